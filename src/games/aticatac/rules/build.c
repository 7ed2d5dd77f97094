#include "games/aticatac/rules/build.h"

#include <stdio.h>

static void give_usual_traits(AticKind *kind)
{
    if (kind->behaviour == ATIC_FOOD) {
        kind->strength = 64;
    } else if (is_among(kind->behaviour, ATIC_CREATURES) && kind->behaviour != ATIC_BURST) {
        kind->strength = kind->behaviour == ATIC_SPARKLE ? 0 : 32;
        kind->points = 155;
    } else if (is_among(kind->behaviour, ATIC_MONSTERS)) {
        kind->strength = kind->behaviour == ATIC_THIEF ? 16 : 8;
        kind->points = kind->behaviour == ATIC_HUNTER ? 1155 : 0;
    } else if (kind->behaviour == ATIC_OPEN_TRAPDOOR) {
        kind->reach_right = kind->reach_up = 24;
    } else if (kind->behaviour == ATIC_PATROLLER) {
        kind->strength = 8;
    } else if (kind->behaviour == ATIC_PLATE) {
        kind->seconds = 3;
    } else if (is_among(kind->behaviour, ATIC_WALL_DOORS | ATIC_TRAPDOORS)) {
        kind->reach_right = kind->reach_up = 17;
    }
}

AticKind atic_usual_kind(AticBehaviour behaviour)
{
    AticKind kind = {.behaviour = (uint8_t)behaviour};
    give_usual_traits(&kind);
    return kind;
}

AticKindId atic_add_kind(AticWorld *world, const char *name, AticBehaviour behaviour)
{
    if (world->kind_count == ATIC_MAX_KINDS)
        return 0;
    const AticKindId id = ++world->kind_count;
    AticKind *kind = &world->kinds[id];
    *kind = atic_usual_kind(behaviour);
    (void)snprintf(kind->name, sizeof kind->name, "%s", name);
    return id;
}

bool atic_add_fixture(AticWorld *world, AticRoomId room, AticFixture fixture, AticDoorEnd *place)
{
    AticRoom *into = &world->rooms[room];
    if (into->fixture_count == ATIC_MAX_FIXTURES)
        return false;
    *place = (AticDoorEnd){room, into->fixture_count};
    into->fixtures[into->fixture_count++] = fixture;
    return true;
}

bool atic_join(AticWorld *world, AticDoorEnd first, AticDoorEnd second)
{
    if (world->door_count == ATIC_MAX_DOORS)
        return false;
    const AticDoor door = {{first, second}};
    for (uint8_t end = 0; end < 2; end++) {
        AticFixture *fixture = &world->rooms[door.ends[end].room].fixtures[door.ends[end].fixture];
        fixture->is_door = true;
        fixture->door = world->door_count;
        fixture->end = end;
    }
    world->doors[world->door_count++] = door;
    return true;
}
