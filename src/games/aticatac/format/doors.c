/* A room's `doors`, `furniture` and `order`, read and written. */
#include <string.h>

#include "games/aticatac/format/castle.h"

typedef struct {
    AticRoomId to;
} Destination;

static const Key door_keys[] = {
    {"to", AS_ROOM, true, AT(Destination, to)},
    OWN("far"),
    OWN("rank"),
    END_OF_KEYS,
};

static const Key circuit_keys[] = {OWN("circuit"), OWN("inverted"), END_OF_KEYS};

typedef struct {
    uint8_t count;
    uint8_t list[ATIC_MAX_FIXTURES];
} Order;

static const Key ORDER = {"order", AS_NUMBER, COUNTED(Order, list, count),
                          FROM(0, ATIC_MAX_FIXTURES - 1)};

static const Key DOOR_KIND = {"door", AS_KIND, true, AT(FixtureStance, kind),
                              WANTS("a door", ATIC_WALL_DOORS)};

static FixtureStance usual_near_end(const Castle *castle, uint8_t wall)
{
    return (FixtureStance){wall == ON_FLOOR ? first_that_is(castle->world, ATIC_OPEN_TRAPDOOR)
                                            : castle->door,
                           wall, 0};
}

/* The same door in the opposite wall; under a trapdoor, a rug; for a teleporter, another. */
static FixtureStance usual_far_end(const AticWorld *world, FixtureStance near)
{
    if (near.wall != ON_FLOOR)
        return (FixtureStance){near.kind, (uint8_t)((near.wall + 2) % ON_FLOOR), near.along};
    if (atic_is(world, near.kind, ONLY(ATIC_TELEPORTER)))
        return near;
    return (FixtureStance){(AticKindId)larger(atic_kind_named(world, "rug"), 0), ON_FLOOR, 0};
}

typedef struct {
    Reader *reader;
    Castle *castle;
} DoorReading;

static bool fit(DoorReading reading, AticRoomId room, FixtureStance stance, const Node *map,
                Position at, AticDoorEnd *end)
{
    Reader *reader = reading.reader;
    AticWorld *world = reading.castle->world;
    AticDoorEnd place;
    if (!stance.kind)
        return complain(reader, at, "a `kind` is missing here, and the world has no usual one%s",
                        end && stance.wall == ON_FLOOR ? " (a trapdoor lands on a 'rug')" : "");
    if (end && atic_is(world, stance.kind, ATIC_SWITCHES))
        return complain(reader, at, "'%s' is no door; move it to the room's `furniture`",
                        world->kinds[stance.kind].name);
    if (atic_is(world, stance.kind, ONLY(ATIC_TELEPORTER)) && stance.wall != ON_FLOOR)
        return complain(reader, at, "'%s' lies in the floor; write it under `doors` as `floor`",
                        world->kinds[stance.kind].name);
    if (!end && !atic_is(world, stance.kind, ATIC_FURNISHINGS))
        return complain(reader, at, "'%s' must lead somewhere; move it to the room's `doors`",
                        world->kinds[stance.kind].name);
    AticFixture fixture = usual_fixture(reading.castle, room, stance, end != NULL);
    read_known_keys(reader, map, fixture_keys, &fixture);
    if (!end)
        read_circuit(reader, reading.castle, map, &fixture);
    if (!atic_add_fixture(world, room, fixture, &place))
        return complain(reader, at, "room '%s' has more than the limit of %d doors and furniture",
                        world->rooms[room].name, ATIC_MAX_FIXTURES);
    reader->origins.contents[room][place.fixture] = at;
    read_says(reader, map,
              (Speech){.room = room + 1, .identity = ATIC_FIRST_FIXTURE + place.fixture});
    if (end)
        *end = place;
    return true;
}

/* One circuit works both ends, but for one that is only landed on. */
static void wire_door(DoorReading reading, const Node *map, const AticDoorEnd ends[2])
{
    AticWorld *world = reading.castle->world;
    AticFixture *near = &world->rooms[ends[0].room].fixtures[ends[0].fixture];
    AticFixture *far = &world->rooms[ends[1].room].fixtures[ends[1].fixture];
    read_circuit(reading.reader, reading.castle, map, near);
    if (!map || !near->circuit || atic_is(world, far->kind, ONLY(ATIC_FURNITURE)))
        return;
    if (atic_is(world, near->kind, ATIC_TIMED_DOORS) &&
        !atic_is(world, far->kind, ATIC_TIMED_DOORS))
        complain(reading.reader, map->at,
                 "a wired door opens and shuts at both ends, and '%s' cannot; remove the `kind` of "
                 "`far`",
                 world->kinds[far->kind].name);
    far->circuit = atic_is(world, far->kind, ATIC_TIMED_DOORS | ATIC_TRAPDOORS | ATIC_CONTROLS)
                       ? near->circuit
                       : 0;
    far->inverted = near->inverted;
}

static void read_door(DoorReading reading, const Ranked *door, const Node *room_entry)
{
    Reader *reader = reading.reader;
    AticWorld *world = reading.castle->world;
    const Node *map = door->node->type == NODE_MAP ? door->node : NULL;
    const Node *far_map = entry_of(map, "far");
    check_keys(reader, map,
               (const Key *const[]){door_keys, stance_keys, fixture_keys, circuit_keys, NULL});
    check_keys(reader, far_map, (const Key *const[]){stance_keys, fixture_keys, NULL});

    FixtureStance near = usual_near_end(reading.castle, door->wall);
    const Node *sources[] = {reader->top, style_of(reader, room_entry), room_entry};
    for (size_t i = 0; i < COUNT(sources) && door->wall != ON_FLOOR; i++)
        read_key(reader, entry_of(sources[i], DOOR_KIND.name), &DOOR_KIND, &near);
    if (entry_of(map, "circuit") && door->wall != ON_FLOOR &&
        !atic_is(world, near.kind, ATIC_TIMED_DOORS))
        near.kind = first_that_is(world, ATIC_SHUT_DOOR);
    read_known_keys(reader, map, stance_keys, &near);
    FixtureStance far = usual_far_end(world, near);
    read_known_keys(reader, far_map, stance_keys, &far);

    Destination way = {0};
    AticDoorEnd ends[2] = {0};
    if (!(map ? read_known_keys(reader, map, door_keys, &way)
              : read_key(reader, door->node, door_keys, &way)))
        return;
    if (fit(reading, (AticRoomId)door->room, near, map, door->node->at, &ends[0]) &&
        fit(reading, way.to, far, far_map, door->node->at, &ends[1])) {
        atic_join(world, ends[0], ends[1]);
        wire_door(reading, map, ends);
    }
}

static void read_furniture(DoorReading reading, AticRoomId room, Node *list)
{
    Reader *reader = reading.reader;
    for (Node *item = items_of(&reader->tree, list); item; item = item->next) {
        const Node *map = spell_out(reader, item);
        FixtureStance stance = {.wall = ON_FLOOR};
        check_keys(reader, map,
                   (const Key *const[]){stance_keys, fixture_keys, circuit_keys, NULL});
        remark_on_key(reader, map, "along", !entry_of(map, "at"), "without `at`");
        remark_on_key(reader, map, "arrival", false, "at an end of a door");
        if (map && read_known_keys(reader, map, stance_keys, &stance))
            fit(reading, room, stance, map, item->at, NULL);
    }
}

/* Those that `order` names come first. */
static void reorder(Reader *reader, AticWorld *world, AticRoomId index, Node *node)
{
    Order order = {0};
    read_key(reader, node, &ORDER, &order);
    const AticRoom before = world->rooms[index];
    Position origins[ATIC_MAX_FIXTURES];
    memcpy(origins, reader->origins.contents[index], sizeof origins);
    bool moved[ATIC_MAX_FIXTURES] = {0};
    uint8_t places[ATIC_MAX_FIXTURES] = {0};
    uint8_t count = 0;
    for (size_t i = 0; i < (size_t)order.count + before.fixture_count; i++) {
        const size_t old = i < order.count ? order.list[i] : i - order.count;
        if (old >= before.fixture_count)
            remark(reader, A_WARNING, node->at,
                   "room '%s' has %d doors and furniture, counted from 0, so %zu names nothing; "
                   "remove it",
                   before.name, before.fixture_count, old);
        if (old >= before.fixture_count || moved[old])
            continue;
        const AticFixture *fixture = &before.fixtures[old];
        moved[old] = true;
        places[old] = count;
        if (fixture->is_door)
            world->doors[fixture->door].ends[fixture->end].fixture = count;
        reader->origins.contents[index][count] = origins[old];
        world->rooms[index].fixtures[count++] = *fixture;
    }
    for (size_t i = 0; i < reader->world->speech_count; i++) {
        Speech *speech = &reader->world->speeches[i];
        if (speech->room == index + 1 && speech->identity)
            speech->identity = ATIC_FIRST_FIXTURE + places[speech->identity - ATIC_FIRST_FIXTURE];
    }
}

void read_fixtures(Reader *reader, Castle *castle, const Node *const *entries)
{
    AticWorld *world = castle->world;
    const DoorReading reading = {reader, castle};
    Ranking doors = {.plural = "doors", .most = ATIC_MAX_DOORS};
    for (int32_t room = 0; room < world->room_count; room++) {
        for (Node *side = entries_of(reader, entry_of(entries[room], "doors")); side;
             side = side->next) {
            const int32_t wall = read_name(reader, side->key, names_of_words("wall", WALL_NAMES));
            if (wall >= 0)
                rank_items(reader, &doors, side, room, (uint8_t)wall);
        }
    }
    sort_by_rank(&doors);
    for (const Ranked *door = doors.list; door < doors.list + doors.count; door++)
        read_door(reading, door, entries[door->room]);
    for (AticRoomId room = 0; room < world->room_count; room++) {
        read_furniture(reading, room, entry_of(entries[room], "furniture"));
        reorder(reader, world, room, entry_of(entries[room], ORDER.name));
        read_patrols(reader, world, room, entry_of(entries[room], "patrols"));
    }
    remark_on_circuits(reader, castle);
}

void write_usual_door(Writer *writer, Castle *castle)
{
    const AticWorld *world = castle->world;
    uint16_t counts[ATIC_MAX_KINDS + 1] = {0};
    for (const AticDoor *door = world->doors; door < world->doors + world->door_count; door++) {
        const AticKindId kind = atic_door_end(world, door->ends[0])->kind;
        if (world->kinds[kind].behaviour == ATIC_DOOR && ++counts[kind] > counts[castle->door])
            castle->door = kind;
    }
    if (castle->door)
        write_key(writer, &DOOR_KIND, &(FixtureStance){.kind = castle->door}, NULL);
}

static void write_fixture(Writer *writer, const Castle *castle, AticDoorEnd place,
                          FixtureStance usual)
{
    const AticFixture *fixture = atic_door_end(castle->world, place);
    const FixtureStance stance = stance_of(castle, place.room, fixture);
    const AticFixture plain = usual_fixture(castle, place.room, stance, fixture->is_door);
    write_keys(writer, stance_keys, &stance, &usual);
    write_keys(writer, fixture_keys, fixture, &plain);
}

static bool is_usual(const Castle *castle, AticDoorEnd place, FixtureStance usual)
{
    const AticFixture plain = usual_fixture(castle, place.room, usual, true);
    const AticFixture *fixture = atic_door_end(castle->world, place);
    return fixture->kind == plain.kind && fixture->wall == plain.wall &&
           has_same_keys(fixture_keys, fixture, &plain);
}

static void write_door(Writer *writer, const Castle *castle, uint16_t index, FixtureStance near)
{
    const AticDoorEnd *ends = castle->world->doors[index].ends;
    const FixtureStance far = usual_far_end(castle->world, near);
    begin_braces(writer);
    write_keys(writer, door_keys, &(Destination){.to = ends[1].room}, NULL);
    write_fixture(writer, castle, ends[0], usual_near_end(castle, near.wall));
    if (!is_usual(castle, ends[1], far)) {
        put_key(writer, "far");
        begin_braces(writer);
        write_fixture(writer, castle, ends[1], far);
        end_braces(writer);
    }
    put_key(writer, "rank");
    emit(writer, " %d", index);
    end_braces(writer);
}

/* Lists the room's fixtures at which a door is written under this wall, and returns how many. */
static size_t doors_in(const Castle *castle, AticRoomId index, uint8_t wall, uint8_t *found)
{
    const AticRoom *room = &castle->world->rooms[index];
    size_t count = 0;
    for (uint8_t i = 0; i < room->fixture_count; i++) {
        const AticFixture *fixture = &room->fixtures[i];
        if (fixture->is_door && fixture->end == 0 && stance_of(castle, index, fixture).wall == wall)
            found[count++] = i;
    }
    return count;
}

static void write_doors(Writer *writer, const Castle *castle, AticRoomId index)
{
    bool begun = false;
    for (size_t wall = 0; wall <= ON_FLOOR; wall++) {
        uint8_t found[ATIC_MAX_FIXTURES] = {0};
        const size_t count = doors_in(castle, index, (uint8_t)wall, found);
        if (!count)
            continue;
        if (!begun)
            begin_section(writer, "doors");
        begun = true;
        put_key(writer, WALL_NAMES[wall]);
        for (size_t i = 0; i < count; i++) {
            const AticFixture *near = &castle->world->rooms[index].fixtures[found[i]];
            if (count > 1)
                put_item(writer);
            write_door(writer, castle, near->door, stance_of(castle, index, near));
        }
    }
    if (begun)
        end_section(writer);
}

/* Doors are read first, by rank, and then furniture. */
static int32_t reading_rank(const AticRoom *room, size_t i)
{
    const AticFixture *fixture = &room->fixtures[i];
    return fixture->is_door ? 2 * fixture->door + fixture->end : 2 * ATIC_MAX_DOORS + (int32_t)i;
}

uint8_t place_in_reading(const AticRoom *room, size_t fixture)
{
    uint8_t place = 0;
    for (size_t other = 0; other < room->fixture_count; other++)
        if (reading_rank(room, other) < reading_rank(room, fixture))
            place++;
    return place;
}

void write_fixtures(Writer *writer, const Castle *castle, AticRoomId index)
{
    const AticRoom *room = &castle->world->rooms[index];
    write_doors(writer, castle, index);
    Order order = {0};
    bool furnished = false;
    for (uint8_t i = 0; i < room->fixture_count; i++) {
        order.list[i] = place_in_reading(room, i);
        if (order.list[i] != i)
            order.count = (uint8_t)(i + 1);
        if (room->fixtures[i].is_door)
            continue;
        if (!furnished)
            put_key(writer, "furniture");
        furnished = true;
        put_item(writer);
        begin_braces(writer);
        write_fixture(writer, castle, (AticDoorEnd){index, i}, (FixtureStance){.wall = ON_FLOOR});
        end_braces(writer);
    }
    write_key(writer, &ORDER, &order, NULL);
}
