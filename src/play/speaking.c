#include "play/speaking.h"

#include <stdio.h>
#include <string.h>

#include "view/isometric.h"

/* The widest gap between the hero and a thing that speaks, in the scene's units. */
enum { NEAR = 12 };

/* Rows of the screen. Between the two the words stay where they are, so that they do not flit. */
enum { HIGH_ROW = 104, LOW_ROW = 128 };

enum { LINE_TSTATES = 3 * TSTATES_PER_SECOND / 2, LETTER_TSTATES = TSTATES_PER_SECOND / 18 };

/* Seen from above, much furniture has no box, so its picture stands for it. */
static Extent extent_of(const Figure *figure, Setting setting)
{
    if (setting == SETTING_ISOMETRIC)
        return figure->box;
    const int32_t sides[] = {8 * figure->picture->columns, figure->picture->height};
    const bool turned = figure->flips & FLIP_TRANSPOSED;
    return (Extent){{figure->left, (int16_t)(figure->bottom - sides[!turned]), 0},
                    {(int16_t)(figure->left + sides[turned]), figure->bottom, 0}};
}

static int32_t gap_between(const Figure *a, const Figure *b, Setting setting)
{
    const Extent p = extent_of(a, setting);
    const Extent q = extent_of(b, setting);
    const int32_t x = b->at.x - a->at.x;
    const int32_t y = b->at.y - a->at.y;
    const int32_t z = b->at.z - a->at.z;
    return larger(larger(larger(x + q.low.x - p.high.x, p.low.x - x - q.high.x),
                         larger(y + q.low.y - p.high.y, p.low.y - y - q.high.y)),
                  larger(z + q.low.z - p.high.z, p.low.z - z - q.high.z));
}

static bool is_of_a_room(const Speech *speech)
{
    return speech->room && !speech->identity;
}

/* A thing's own words come before its kind's. With no figure, the room's. */
static uint8_t speech_of(const World *world, const Scene *scene, const Figure *figure)
{
    uint8_t of_kind = 0;
    for (uint8_t i = 0; i < world->speech_count; i++) {
        const Speech *speech = &world->speeches[i];
        if (speech->room && speech->room != scene->room + 1)
            continue;
        if (figure ? speech->identity && speech->identity == figure->identity
                   : is_of_a_room(speech))
            return i + 1;
        if (figure && has_bit(speech->kinds, figure->kind))
            of_kind = i + 1;
    }
    return of_kind;
}

static uint8_t nearest_speech(const World *world, const Scene *scene, const Figure *hero)
{
    uint8_t nearest = 0;
    int32_t least = NEAR + 1;
    for (const Figure *one = scene->figures; one < scene->figures + scene->figure_count; one++) {
        const int32_t gap = gap_between(hero, one, scene->setting);
        const uint8_t speech =
            gap < least && one->role != ROLE_HERO ? speech_of(world, scene, one) : 0;
        if (speech) {
            nearest = speech;
            least = gap;
        }
    }
    return nearest;
}

/* Returns the speech that he is near. */
static uint8_t follow_hero(Speaking *speaking, const World *world, const Scene *scene)
{
    const Figure *hero = scene->figures;
    while (hero < scene->figures + scene->figure_count && hero->role != ROLE_HERO)
        hero++;
    if (hero == scene->figures + scene->figure_count)
        return 0;
    const Locus at = position_of(hero->at);
    const float row = scene->setting == SETTING_ISOMETRIC
                          ? project_dot(&(Surface){.scale = 1}, at.x, at.y, at.z).y
                          : at.y;
    speaking->hero_is_low = row > (float)(speaking->hero_is_low ? HIGH_ROW : LOW_ROW);
    return nearest_speech(world, scene, hero);
}

static void begin_speech(Speaking *speaking, uint8_t speech, uint64_t now)
{
    speaking->speech = speech;
    speaking->since = now;
}

/* Each line stays for long enough to be read. */
static void find_line(Speaking *speaking, const World *world, uint64_t now)
{
    speaking->line = 0;
    uint64_t until = speaking->since;
    for (uint8_t i = 0; speaking->speech && i < SPEECH_LINES && !speaking->line; i++) {
        const size_t length = strlen(world->speeches[speaking->speech - 1].lines[i]);
        if (!length)
            return;
        until += LINE_TSTATES + (uint64_t)LETTER_TSTATES * length;
        speaking->line = now < until ? i + 1 : 0;
    }
}

bool speaking_is_in_range(const Speaking *speaking, const World *world)
{
    return speaking->speech <= world->speech_count &&
           speaking->line <= (speaking->speech ? SPEECH_LINES : 0);
}

void speaking_follow(Speaking *speaking, const World *world, const Scene *scene, uint64_t now)
{
    if (!world->speech_count ||
        (scene->setting != SETTING_ISOMETRIC && scene->setting != SETTING_OVERHEAD)) {
        *speaking = (Speaking){0};
        return;
    }
    const uint8_t near = follow_hero(speaking, world, scene);
    const bool entering = speaking->room != scene->room + 1;
    const uint8_t of_room = entering ? speech_of(world, scene, NULL) : 0;
    if (of_room || (entering && now < speaking->since))
        begin_speech(speaking, of_room, now);
    else if (near && near != speaking->near && near != speaking->speech)
        begin_speech(speaking, near, now);
    else if (now < speaking->since)
        speaking->since = now;
    speaking->room = scene->room + 1;
    speaking->near = near;
    find_line(speaking, world, now);
    if (!speaking->line) {
        begin_speech(speaking, near, now);
        find_line(speaking, world, now);
    }
}

FilledLine spoken_line(const Speaking *speaking, const World *world, const ControlNames *names)
{
    if (!speaking->line)
        return (FilledLine){0};
    const Speech *speech = &world->speeches[speaking->speech - 1];
    FilledLine line = fill_in_controls(speech->lines[speaking->line - 1], names);
    const size_t length = strlen(line.text);
    if (length && speaking->line < SPEECH_LINES && *speech->lines[speaking->line])
        (void)snprintf(line.text + length, sizeof line.text - length, "\u00A0>");
    return line;
}
