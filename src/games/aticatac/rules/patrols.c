#include "games/aticatac/rules/patrols.h"

#include "games/aticatac/rules/play.h"

enum { FRAMES_PER_PICTURE = 8 };

static int32_t leg_length(const AticPatrol *patrol, size_t leg)
{
    return atic_pixels_between(patrol->path[leg], patrol->path[(leg + 1) % patrol->length]);
}

static AticPlace place_after(const AticPatrol *patrol, uint64_t pixels)
{
    uint32_t round = 0;
    for (size_t leg = 0; leg < patrol->length; leg++)
        round += (uint32_t)leg_length(patrol, leg);
    if (!round)
        return patrol->path[0];
    int32_t left = (int32_t)((pixels + round * patrol->phase / 100) % round);
    size_t leg = 0;
    for (; left >= leg_length(patrol, leg); leg++)
        left -= leg_length(patrol, leg);
    const AticPlace from = patrol->path[leg];
    const AticPlace to = patrol->path[(leg + 1) % patrol->length];
    return moved(from, (to.x - from.x) * left / leg_length(patrol, leg),
                 (to.y - from.y) * left / leg_length(patrol, leg));
}

AticSprite atic_patrol_sprite(const AticWorld *world, const AticPatrol *patrol, uint32_t frames)
{
    const AticKind *kind = &world->kinds[patrol->kind];
    const uint8_t frame = frames / FRAMES_PER_PICTURE % 4;
    return (AticSprite){patrol->kind, frame,
                        place_after(patrol, (uint64_t)frames * atic_speed(kind) / 100),
                        atic_colour(kind, frame)};
}

/* Drawing them takes no time, or a room with many would slow the hero's hands and the doors. */
static void redraw_patrols(Play *play, const uint32_t *drawn_at)
{
    const AticRoom *room = play->room;
    const Clock clock = play->step.clock;
    for (size_t i = 0; is_drawing(&play->step) && i < room->patrol_count; i++) {
        const AticSprite now =
            atic_patrol_sprite(play->world, &room->patrols[i], play->state->patrol_frames);
        const AticSprite was =
            drawn_at ? atic_patrol_sprite(play->world, &room->patrols[i], *drawn_at) : now;
        const AticPlace last_moved_from = play->state->last_moved_from;
        begin_move(play, &was);
        atic_redraw(play, drawn_at ? &was : &(AticSprite){0}, &now);
        play->state->last_moved_from = last_moved_from;
    }
    play->step.clock = clock;
}

void atic_set_out_patrols(Play *play)
{
    play->state->patrol_frames = 0;
    redraw_patrols(play, NULL);
}

/* They stand still over a hero who sinks, and wait at their starts for one who rises. */
void atic_move_patrols(Play *play)
{
    AticState *state = play->state;
    const uint32_t before = state->patrol_frames;
    if (!play->room->patrol_count || state->hero.posture == ATIC_SINKING)
        return;
    state->patrol_frames = hero_is_up(play) ? before + 1 : 0;
    redraw_patrols(play, &before);
    for (size_t i = 0; i < play->room->patrol_count && is_playing(play); i++) {
        const AticCreature one = {.sprite = atic_patrol_sprite(play->world, &play->room->patrols[i],
                                                               state->patrol_frames),
                                  .room = state->room};
        const AticKind *kind = kind_of(play, one.sprite.kind);
        if (!atic_is_harmful(kind) || !atic_touches_hero(play, &one))
            continue;
        /* On every other frame, which is about as often as a monster has its turn. */
        const int32_t energy = state->energy - (state->patrol_frames % 2 ? 0 : kind->strength);
        if (kind->deadly || energy <= 0)
            atic_lose_life(play);
        else
            atic_set_energy(play, energy);
    }
}
