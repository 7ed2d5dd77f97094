#include "games/aticatac/rules/roaming.h"

uint32_t atic_moves_due(const Play *play, const AticKind *kind)
{
    const uint32_t passes = play->state->passes;
    return (passes + 1) * atic_speed(kind) / 100 - passes * atic_speed(kind) / 100;
}

static bool may_be_at(const AticWorld *world, const AticCreature *creature, AticPlace home,
                      AticPlace at)
{
    const uint8_t range = world->kinds[creature->sprite.kind].range;
    const uint8_t shape = world->rooms[creature->room].shape;
    return (!range || atic_pixels_between(at, home) <= range) &&
           (!world->shapes[shape].corner_count || atic_is_floor(world, shape, at));
}

/* A swooper keeps its arc where the others keep their speeds. */
static void turn_back(AticCreature *creature, bool swoops, int8_t *speed, uint8_t bit, int32_t way)
{
    turn_heading(swoops ? &creature->arc_heading : &creature->heading, bit, way);
    if (way && !swoops)
        *speed = (int8_t)(way * ROAMING_SPEED);
}

void atic_confine(const AticWorld *world, AticCreature *creature, AticPlace from, AticPlace home)
{
    const AticPlace to = creature->sprite.at;
    if (may_be_at(world, creature, home, to) || !may_be_at(world, creature, home, from))
        return;
    AticPlace at = {to.x, from.y};
    if (!may_be_at(world, creature, home, at))
        at = may_be_at(world, creature, home, (AticPlace){from.x, to.y}) ? (AticPlace){from.x, to.y}
                                                                         : from;
    const bool swoops = atic_is(world, creature->sprite.kind, ONLY(ATIC_SWOOPER));
    turn_back(creature, swoops, &creature->dx, ATIC_RIGHTWARD, sign(at.x - to.x));
    turn_back(creature, swoops, &creature->dy, ATIC_DOWNWARD, sign(at.y - to.y));
    creature->sprite.at = at;
}
