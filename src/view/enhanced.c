#include "view/enhanced.h"

#include <stdlib.h>
#include <string.h>

#include "view/hues.h"
#include "view/page_painting.h"
#include "view/room.h"

/* Nothing in any game moves this far in a step, but by being put there. */
enum { LONGEST_MOVE = 16, RELIGHTING_INKS = 12 };

/* An average over five steps, which evens out a move in every second step or every third. */
static const float EASING[TRAIL_STEPS - 1] = {1 / 9.F, 2 / 9.F, 3 / 9.F, 2 / 9.F, 1 / 9.F};

static const FigureTrail *trail_leading_to(const Figure *figure, const FigureTrail *trails,
                                           uint32_t count)
{
    for (const FigureTrail *trail = trails; trail < trails + count; trail++) {
        const Vector was = trail->places[0];
        if (trail->identity == figure->identity && abs(figure->at.x - was.x) < LONGEST_MOVE &&
            abs(figure->at.y - was.y) < LONGEST_MOVE && abs(figure->at.z - was.z) < LONGEST_MOVE)
            return trail;
    }
    return NULL;
}

void enhanced_follow(Enhanced *view, const Rules *rules, const void *world, const void *state)
{
    Scene *scene = &view->scene;
    const Setting setting = scene->setting;
    const uint32_t room = scene->room;
    const uint32_t count = scene->figure_count;
    const bool lit = scene->lit;
    const uint32_t flashes = scene->flashes;
    memcpy(view->earlier, view->trails, count * sizeof(FigureTrail));
    rules->scene(world, state, scene);
    const bool goes_on = scene->setting == setting && scene->room == room && !scene->fresh;
    view->relit = goes_on && (scene->lit != lit || scene->flashes > flashes);
    view->steady = setting != SETTING_PAGE && scene->pace;
    for (uint32_t i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        const FigureTrail *before = trail_leading_to(figure, view->earlier, goes_on ? count : 0);
        view->trails[i].identity = figure->identity;
        for (size_t age = 0; age < TRAIL_STEPS; age++)
            view->trails[i].places[age] = before && age ? before->places[age - 1] : figure->at;
    }
}

void enhanced_show_page(Enhanced *view)
{
    scene_begin(&view->scene, SETTING_PAGE, 0, "", BLACK);
    view->relit = view->steady = false;
}

void enhanced_show_title(Enhanced *view, const Rules *rules, const void *world, uint32_t hero)
{
    enhanced_show_page(view);
    rules->title(world, hero, &(Output){.content = &view->scene.page});
}

void enhanced_cut(Enhanced *view, const Rules *rules, const void *world, const void *state)
{
    enhanced_show_page(view);
    enhanced_follow(view, rules, world, state);
}

static uint64_t length_of(const Tone *tone)
{
    return ((uint64_t)tone->high + tone->low) * tone->cycles;
}

Tstates enhanced_pace(const Enhanced *view, Tstates duration, ToneList *tones)
{
    const Tstates pace = view->scene.pace;
    if (!view->steady || view->relit)
        return duration;
    uint64_t sound = 0;
    for (uint32_t i = 0; tones && i < tones->count; i++)
        sound += length_of(&tones->tones[i]);
    uint64_t at = 0;
    for (uint32_t i = 0; tones && i < tones->count; i++) {
        Tone *tone = &tones->tones[i];
        const uint64_t wave = (uint64_t)tone->high + tone->low;
        if (sound > pace)
            tone->cycles = (uint32_t)(((uint64_t)tone->cycles * pace + sound - 1) / sound);
        if (at + length_of(tone) > pace)
            tone->cycles = (uint32_t)((pace - at) / wave);
        if (!tone->cycles)
            tones->count = i;
        tone->at = (Tstates)at;
        at += length_of(tone);
    }
    return pace;
}

static void add_share(Locus *sum, Vector place, Vector origin, float share)
{
    sum->x += (float)(place.x - origin.x) * share;
    sum->y += (float)(place.y - origin.y) * share;
    sum->z += (float)(place.z - origin.z) * share;
}

Locus enhanced_position(const Enhanced *view, uint32_t figure, float progress)
{
    const Vector *places = view->trails[figure].places;
    const bool uneven = view->scene.figures[figure].uneven;
    Locus position = position_of(places[0]);
    for (size_t age = 0; age < (uneven ? COUNT(EASING) : 1); age++) {
        const float share = uneven ? EASING[age] : 1;
        add_share(&position, places[age], places[0], share * progress);
        add_share(&position, places[age + 1], places[0], share * (1 - progress));
    }
    return position;
}

static void place_figures(const Enhanced *view, float progress, Locus positions[MAX_FIGURES])
{
    for (uint32_t i = 0; i < view->scene.figure_count; i++)
        positions[i] = enhanced_position(view, i, progress);
}

Surface enhanced_room_surface(const Enhanced *view, float progress, Surface surface)
{
    Locus positions[MAX_FIGURES];
    place_figures(view, progress, positions);
    surface.top += room_slide(&(RoomShot){&view->scene, .positions = positions}, surface.scale);
    return surface;
}

void enhanced_paint(const Enhanced *view, const Moment *moment, const Surface *surface)
{
    Locus positions[MAX_FIGURES];
    place_figures(view, moment->progress, positions);
    enhanced_paint_as(view, moment, &view->scene, positions, surface);
}

void enhanced_paint_as(const Enhanced *view, const Moment *moment, const Scene *scene,
                       const Locus *positions, const Surface *surface)
{
    RoomShot shot = {scene, positions, moment->now, moment->less_flashing, BLACK};
    if (view->relit && !moment->less_flashing && moment->progress < 1)
        shot.flash =
            (uint8_t)(BLUE + (int32_t)(moment->progress * RELIGHTING_INKS) % (WHITE - BLUE));
    paint_room(surface, &shot);
    paint_page_or_panel(scene, moment, surface);
}

void paint_scene(const Surface *surface, const Scene *scene)
{
    Locus positions[MAX_FIGURES];
    for (uint32_t i = 0; i < scene->figure_count; i++)
        positions[i] = position_of(scene->figures[i].at);
    paint_room_over(surface, &(RoomShot){scene, positions, .less_flashing = true});
}
