#include "games/alien8/rules/world.h"

#include "filmation/rules/check.h"

static const Field actor_fields[] = {
    NUMBER(Actor, kind), NUMBER(Actor, x), NUMBER(Actor, y), NUMBER(Actor, colour), END_OF_FIELDS,
};

static const Field scene_fields[] = {
    GROUP(EndScene, caption, caption_fields),
    NUMBER(EndScene, front_colour),
    NUMBER_UP_TO(EndScene, count, MAX_ACTORS),
    GROUPS(EndScene, actors, actor_fields),
    END_OF_FIELDS,
};

/* World ids fix the order of these rows, in which shared fields and our own alternate. */
const Field alien8_world_fields[] = {
    GROUP(Alien8World, iso.about, about_fields),
    NUMBER_UP_TO(Alien8World, iso.lives, MOST_LIVES),
    NUMBER_UP_TO(Alien8World, light_years, 9999),
    NUMBER_UP_TO(Alien8World, chambers_to_win, 99),
    GROUPS(Alien8World, iso.kinds, iso_kind_fields),
    GROUP(Alien8World, iso.hero, hero_kinds_fields),
    NUMBERS(Alien8World, iso.items),
    NUMBER(Alien8World, iso.extra_life),
    NUMBER(Alien8World, iso.vanishing),
    GROUPS(Alien8World, iso.prefabs, prefab_fields),
    NUMBER_UP_TO(Alien8World, iso.room_count, MAX_GRID_ROOMS),
    GROUPS(Alien8World, iso.rooms, iso_room_fields),
    NUMBERS(Alien8World, iso.start_rooms),
    NUMBER_UP_TO(Alien8World, iso.spot_count, MAX_PLACES),
    GROUPS(Alien8World, iso.spots, spot_fields),
    GROUP(Alien8World, lost_scene, scene_fields),
    GROUP(Alien8World, won_scene, scene_fields),
    GROUP(Alien8World, iso.looks, iso_looks_fields),
    GROUPS(Alien8World, iso.circuits, circuit_fields),
    GROUPS(Alien8World, iso.devices, device_fields),
    END_OF_FIELDS,
};

void a8_round_of_deal(const IsoWorld *world, uint32_t first, uint32_t life,
                      IsoKindId round[LIFE_EVERY])
{
    for (uint32_t i = 0; i < LIFE_EVERY; i++)
        round[i] = world->items[(first + i) % VALVE_VARIETIES];
    round[life % LIFE_EVERY] = world->extra_life;
}

static bool check_kinds(const IsoWorld *world, Error *error)
{
    for (const IsoKind *kind = world->kinds; kind < world->kinds + MAX_KINDS; kind++)
        if (kind->variety >= VALVE_VARIETIES)
            return refuse(error, "kind '%s' has a variety that these rules lack", kind->name);
    bool sound = iso_check_role(world, world->vanishing, A8_SPARKLE, "vanishing", error) &&
                 iso_check_role(world, world->extra_life, A8_EXTRA_LIFE, "an extra life", error);
    for (size_t i = 0; sound && i < FACINGS; i++)
        sound = iso_check_role(world, world->hero.turning[i], A8_TURNING_LEGS, "turning", error);
    return sound && (iso_varieties(world) == VALVE_VARIETIES ||
                     refuse(error, "there must be %d kinds of valve", VALVE_VARIETIES));
}

bool a8_check_world(const void *any_world, Error *error)
{
    const Alien8World *world = any_world;
    if (!world->iso.lives || !world->light_years || !world->chambers_to_win)
        return refuse(error, "lives, light years and chambers to win must each be at least 1");
    return iso_check_world(&alien8_profile, &world->iso, error) && check_kinds(&world->iso, error);
}
