#include "games/aticatac/solve/perils.h"

#include "games/aticatac/atlas/floor.h"
#include "games/aticatac/rules/patrols.h"

/* From the hero to the nearest of the first so many creatures: the crowd, then the monsters. */
static int32_t clearance(const AticWorld *world, const AticState *state, size_t count)
{
    const AticPlace hero = state->hero.sprite.at;
    int32_t least = FLOOR_SIDE;
    for (size_t i = 0; i < count; i++) {
        const AticSprite *sprite = &state->creatures[i].sprite;
        if (sprite->kind && sprite->kind != world->burst && state->creatures[i].room == state->room)
            least = smaller(least, larger(abs(sprite->at.x - hero.x), abs(sprite->at.y - hero.y)));
    }
    return least;
}

int32_t clearance_of_crowd(const AticWorld *world, const AticState *state)
{
    return clearance(world, state, world->crowd);
}

int32_t clearance_of_all(const AticWorld *world, const AticState *state)
{
    const AticRoom *room = &world->rooms[state->room];
    int32_t least = clearance(world, state, (size_t)world->crowd + world->monster_count);
    for (const AticPatrol *one = room->patrols; one < room->patrols + room->patrol_count; one++)
        if (atic_is_harmful(&world->kinds[one->kind]))
            least = smaller(least, atic_pixels_between(
                                       state->hero.sprite.at,
                                       atic_patrol_sprite(world, one, state->patrol_frames).at));
    return least;
}

bool is_too_late(const AticWorld *world, const AticState *state, uint8_t fixture)
{
    const AticRoom *room = &world->rooms[state->room];
    if (state->hero.walls_passed)
        return false;
    const AticFixture *door = &room->fixtures[fixture];
    int32_t frames = -1;
    for (size_t i = 0; door->circuit && !door->inverted && i < room->fixture_count; i++)
        if (room->fixtures[i].circuit == door->circuit &&
            atic_is(world, room->fixtures[i].kind, ONLY(ATIC_PLATE)))
            frames = larger(frames, state->plates_left[i]);
    return frames >= 0 &&
           frames * ATIC_HERO_SPEED < gap_to_door(world, (AticDoorEnd){state->room, fixture},
                                                  plot_around(state->hero.sprite.at, 0));
}
