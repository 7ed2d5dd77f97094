/* Putting up a room's doorposts, sills and walls from its size and its doors. */
#include "filmation/format/rooms.h"

enum { DOOR_HALF = 16 };

const char *const ORDER_WORDS[ORIGINS] = {
    [FROM_SILLS] = "sills", [FROM_WALLS] = "walls", [FROM_LIST] = "+"};

static const Key cells_keys[] = {
    {"cells from west to east", AS_NUMBER, AT(RoomSettings, cells[X]), FROM(2, MAX_SIDE)},
    {"cells from south to north", AS_NUMBER, AT(RoomSettings, cells[Y]), FROM(2, MAX_SIDE)},
    END_OF_KEYS,
};

const Key setting_keys[] = {
    {"colour", AS_WORD, AT(RoomSettings, ink), .words = INK_NAMES},
    {"size", AS_TUPLE, .keys = cells_keys},
    {"doorway", AS_KIND, AT(RoomSettings, doorway), WANTS("a doorway", ONLY(ISO_DOORWAY))},
    {"walls", AS_KIND, COUNTED(RoomSettings, walls, wall_count),
     WANTS("a wall", ONLY(ISO_SCENERY))},
    {"drops-wait", AS_FLAG, AT(RoomSettings, drops_wait)},
    {"early-sills", AS_FLAG, AT(RoomSettings, early_sills)},
    OWN("wall-pieces"),
    OWN("legend"),
    END_OF_KEYS,
};

RoomSettings usual_settings(const KindTable *kinds)
{
    RoomSettings settings = {.cells = {MAX_SIDE, MAX_SIDE},
                             .ink = CYAN,
                             .doorway = first_kind(kinds, "doorway")->first[0]};
    for (const KindSpec *one = kinds->specs; one < kinds->specs + kinds->count; one++) {
        if (same_word(one->name, "block") && one->behaviour->traits & SILL)
            settings.sill = one->first[0];
        for (size_t i = 0; behaves_as(one, "wall") && i < one->views[0].count; i++)
            if (settings.wall_count < MAX_WALL_KINDS)
                settings.walls[settings.wall_count++] = (IsoKindId)(one->first[0] + i);
    }
    return settings;
}

void add_room_thing(RoomThings *things, RoomThing thing)
{
    if (things->count < MAX_LISTED_THINGS)
        things->list[things->count++] = thing;
    else
        things->beyond++;
}

Point first_cell(const KindTable *kinds, const RoomSettings *settings)
{
    return (Point){{(uint8_t)(ROOM_CENTRE - (settings->cells[X] - 1) * CELL / 2),
                    (uint8_t)(ROOM_CENTRE - (settings->cells[Y] - 1) * CELL / 2),
                    kinds->format->profile->floor}};
}

/* A point `out` beyond a wall, and `along` it to the east or the north of its middle. */
static Point by_wall(const KindTable *kinds, const RoomSettings *settings, Facing side, int32_t out,
                     int32_t along, int32_t layer)
{
    const Axis axis = axis_of(side);
    Point at = {.z = (uint8_t)(kinds->format->profile->floor + layer * LAYER)};
    at.on[axis] =
        (uint8_t)(ROOM_CENTRE + direction_of(side) * (settings->cells[axis] * CELL / 2 + out));
    at.on[axis == X ? Y : X] = (uint8_t)(ROOM_CENTRE + along);
    return at;
}

static void add_door(const KindTable *kinds, const RoomSettings *settings, size_t door,
                     RoomThings *things)
{
    const Facing side = settings->doors[door].side;
    const bool mirrored = axis_of(side) == Y;
    const IsoKindId posts[] = {settings->doorway, spec_of(kinds, settings->doorway)->with};
    for (size_t i = 0; settings->doorway && i < COUNT(posts); i++) {
        const Point at =
            by_wall(kinds, settings, side, kinds->format->posts_out[side],
                    mirrored == i ? -POST_TO_MIDDLE : POST_TO_MIDDLE, settings->doors[door].layer);
        add_room_thing(things, (RoomThing){posts[i], mirrored, at, FROM_DOORS});
    }
}

Point place_of_gate(const KindTable *kinds, const RoomSettings *settings, size_t door)
{
    const Facing side = settings->doors[door].side;
    return by_wall(kinds, settings, side, kinds->format->posts_out[side], 0,
                   settings->doors[door].layer);
}

static void add_sill(const KindTable *kinds, const RoomSettings *settings, size_t door,
                     RoomThings *things)
{
    const int32_t layer = settings->doors[door].layer;
    for (int32_t along = -CELL / 2; layer && settings->sill && along < CELL; along += CELL) {
        const Point at =
            by_wall(kinds, settings, settings->doors[door].side, CELL / 2, along, layer - 1);
        add_room_thing(things, (RoomThing){settings->sill, false, at,
                                           settings->early_sills ? FROM_DOORS : FROM_SILLS});
    }
}

void put_up_doors(const KindTable *kinds, const RoomSettings *settings, RoomThings *things)
{
    for (size_t door = 0; door < settings->door_count; door++) {
        add_door(kinds, settings, door, things);
        if (settings->early_sills)
            add_sill(kinds, settings, door, things);
    }
    for (size_t door = 0; door < settings->door_count && !settings->early_sills; door++)
        add_sill(kinds, settings, door, things);
}

static bool has_door(const RoomSettings *settings, Facing side)
{
    for (size_t i = 0; i < settings->door_count; i++)
        if (settings->doors[i].side == side)
            return true;
    return false;
}

static int32_t length_of(const IsoWorld *world, IsoKindId piece)
{
    return 8 * world->looks.gallery.pictures[world->kinds[piece].picture].columns;
}

/* The longest piece that fits, or 0. Pieces of one length take turns, starting after `last`. */
static IsoKindId choose_piece(const RoomSettings *settings, const IsoWorld *world, int32_t room,
                              size_t *last)
{
    IsoKindId best = KIND_NONE;
    const size_t after = *last;
    for (size_t i = 1; i <= settings->wall_count; i++) {
        const size_t index = (after + i) % settings->wall_count;
        const int32_t length = length_of(world, settings->walls[index]);
        if (length <= room && length > length_of(world, best)) {
            best = settings->walls[index];
            *last = index;
        }
    }
    return best;
}

/* Pieces are chosen from the far corner outward, and listed from the south or the west. */
static void add_wall(const KindTable *kinds, const RoomSettings *settings, Facing side,
                     RoomThings *things)
{
    const IsoWorld *world = kinds->world;
    const int32_t half = settings->cells[side == WEST ? Y : X] * CELL / 2;
    const bool gap = has_door(settings, side);
    const int32_t stretches[2][2] = {{-half, gap ? -DOOR_HALF : half},
                                     {gap ? DOOR_HALF : half, half}};
    RoomThing pieces[2 * MAX_SIDE];
    size_t count = 0;
    size_t last = settings->wall_count - 1U;
    for (size_t i = 0; i < COUNT(stretches); i++) {
        IsoKindId kind = KIND_NONE;
        for (int32_t from = stretches[i][0];
             (kind = choose_piece(settings, world, stretches[i][1] - from, &last));
             from += length_of(world, kind)) {
            const int32_t middle = from + length_of(world, kind) / 2;
            pieces[count++] = (RoomThing){
                .kind = kind,
                .mirrored = side == WEST,
                .at = by_wall(kinds, settings, side, 0, side == WEST ? -middle : middle, 0),
                .from = FROM_WALLS};
        }
    }
    for (size_t i = 0; i < count; i++)
        add_room_thing(things, pieces[side == WEST ? count - 1 - i : i]);
}

void put_up_walls(const KindTable *kinds, const RoomSettings *settings, RoomThings *things)
{
    const bool north_first = has_door(settings, WEST) && !has_door(settings, NORTH);
    add_wall(kinds, settings, north_first ? NORTH : WEST, things);
    add_wall(kinds, settings, north_first ? WEST : NORTH, things);
}
