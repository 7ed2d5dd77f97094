#include "games/knightlore/rules/world.h"

#include "filmation/rules/check.h"

static const Field sky_fields[] = {
    GROUP(Sky, at, pixel_fields),     NUMBER(Sky, sun), NUMBER(Sky, moon),
    GROUPS(Sky, frame, stamp_fields), END_OF_FIELDS,
};

const Field knightlore_world_fields[] = {
    GROUP(KnightWorld, iso, iso_world_fields),
    NUMBER_UP_TO(KnightWorld, days, MOST_DAYS),
    NUMBER_UP_TO(KnightWorld, wanted_count, MAX_WANTED),
    NUMBERS_UP_TO(KnightWorld, wanted, MAX_VARIETIES - 1),
    NUMBER(KnightWorld, fixed_order),
    GROUP(KnightWorld, cauldron, spot_fields),
    NUMBERS(KnightWorld, changing),
    NUMBER(KnightWorld, bubbles),
    NUMBER(KnightWorld, final_spark),
    GROUP(KnightWorld, sky, sky_fields),
    END_OF_FIELDS,
};

bool kl_find_cauldron(KnightWorld *world)
{
    for (uint32_t room = 0; room < world->iso.room_count; room++) {
        Part parts[MAX_ROOM_THINGS];
        const uint32_t count = iso_room_parts(&world->iso, room, parts);
        for (uint32_t i = 0; i < count && i < MAX_ROOM_THINGS; i++) {
            if (world->iso.kinds[parts[i].kind].behaviour == KL_CAULDRON) {
                world->cauldron = (Spot){.room = (uint8_t)room, .at = parts[i].at};
                return true;
            }
        }
    }
    return false;
}

uint32_t kl_round_of_deal(const IsoWorld *world, IsoKindId round[LONGEST_ROUND])
{
    const uint32_t varieties = iso_varieties(world);
    memcpy(round, world->items, sizeof world->items);
    round[varieties] = world->extra_life;
    return varieties + (world->extra_life != KIND_NONE);
}

static bool check_roles(const KnightWorld *world, Error *error)
{
    const IsoWorld *iso = &world->iso;
    bool sound = iso_check_role(iso, iso->vanishing, KL_LAST_SPARKLE, "vanishing", error) &&
                 iso_check_role(iso, world->bubbles, KL_BUBBLES, "the cauldron's bubbles", error) &&
                 iso_check_role(iso, world->final_spark, KL_FINAL_SPARK, "the last sparks", error);
    if (sound && iso->extra_life)
        sound = iso_check_role(iso, iso->extra_life, KL_EXTRA_LIFE, "an extra life", error);
    for (size_t i = 0; sound && i < CHANGING_VIEWS; i++)
        sound = iso_check_role(iso, world->changing[i], KL_CHANGING, "changing form", error);
    for (size_t i = 0; sound && i < iso_varieties(iso); i++)
        sound = iso_check_role(iso, iso->kinds[iso->items[i]].next, KL_OFFERING,
                               "a charm on its way into the cauldron", error);
    return sound;
}

bool kl_check_world(const void *any_world, Error *error)
{
    const KnightWorld *world = any_world;
    if (!world->iso.lives || !world->wanted_count || world->days < FEWEST_DAYS)
        return refuse(error, "there must be at least 1 life, 1 charm wanted and %d days",
                      FEWEST_DAYS);
    if (!iso_check_world(&knightlore_profile, &world->iso, error) || !check_roles(world, error))
        return false;
    for (size_t i = 0; i < world->wanted_count; i++)
        if (!iso_item_of(&world->iso, world->wanted[i]))
            return refuse(error, "the cauldron wants a charm that does not exist");
    return world->cauldron.room < world->iso.room_count ||
           refuse(error, "the cauldron is in a room that does not exist");
}
