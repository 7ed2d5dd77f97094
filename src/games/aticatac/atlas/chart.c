#include "games/aticatac/atlas/chart.h"

enum { ROOM_WORK = 2000, AREA_WORK = 100 };

static void add_area(CastleChart *chart, AticRoomId room, FloorCell seed)
{
    const int32_t label = chart->area_count - chart->first_area[room] + 1;
    if (!chart->flood.unlabelled[seed] || label > AREAS_PER_ROOM)
        return;
    chart->room_of[chart->area_count++] = room;
    flood_floor(&chart->flood, seed, (uint8_t)label, chart->labels[room]);
}

static void add_areas(CastleChart *chart, AticRoomId id)
{
    Flood *flood = &chart->flood;
    const AticRoom *room = &chart->world->rooms[id];
    chart->first_area[id] = chart->area_count;
    lay_floor(chart->world, id, 0, flood->unlabelled);
    for (size_t i = 0; i < room->fixture_count; i++) {
        const AticPlace at = arrival_at(&room->fixtures[i]);
        const FloorCell cell = cell_at(at.x, at.y);
        /* To arrive in the way out is enough, whether or not there is floor to stand on. */
        if (room->is_exit && !chart->labels[id][cell])
            flood->unlabelled[cell] = true;
        if (room->fixtures[i].is_door)
            add_area(chart, id, cell);
    }
    const Plot inside = plot_of_room(chart->world, id);
    for (int32_t y = inside.top; y < inside.top + inside.height; y++)
        for (int32_t x = inside.left; x < inside.left + inside.width; x++)
            add_area(chart, id, cell_at(x, y));
}

AreaId area_near(const CastleChart *chart, AticRoomId room, AticPlace at)
{
    for (int32_t radius = 0; radius <= TOUCHING; radius++) {
        const Plot plot = plot_around(at, radius);
        for (int32_t i = 0; i < plot_size(plot); i++) {
            const uint8_t label = chart->labels[room][plot_cell(plot, i)];
            if (label)
                return (AreaId)(chart->first_area[room] + label - 1);
        }
    }
    return NOWHERE;
}

AreaId area_entered(const CastleChart *chart, AticRoomId room, AticPlace at)
{
    const uint8_t label = chart->labels[room][first_foothold(chart->labels[room], at)];
    return label ? (AreaId)(chart->first_area[room] + label - 1) : NOWHERE;
}

uint32_t areas_in(const CastleChart *chart, AticRoomId room)
{
    const bool last = room + 1 == chart->world->room_count;
    return (uint32_t)((last ? chart->area_count : chart->first_area[room + 1]) -
                      chart->first_area[room]);
}

uint16_t areas_meeting(const CastleChart *chart, AticRoomId room, Plot plot)
{
    uint32_t labels = 0;
    for (int32_t y = plot.top; y < plot.top + plot.height; y++)
        for (int32_t x = plot.left; x < plot.left + plot.width; x++)
            labels |= 1U << chart->labels[room][cell_at(x, y)];
    return (uint16_t)(labels >> 1);
}

uint32_t keys_not_held(const CastleChart *chart, const AticKind *door, KeySet held)
{
    uint32_t lacking = 0;
    for (size_t i = 0; i < keys_asked(door); i++) {
        const KeySet fitting = held & chart->keys_of_kind[door->keys[i]];
        lacking |= (uint32_t)(door->keys[i] && !fitting) << i;
        held &= ~(fitting & -fitting);
    }
    return lacking;
}

static bool can_walk_to(const CastleChart *chart, AreaId area, uint8_t fixture)
{
    const AticRoomId room = chart->room_of[area];
    const Plot reach = plot_of_reach(chart->world, (AticDoorEnd){room, fixture});
    return plot_has(reach, (uint8_t)(area - chart->first_area[room] + 1), chart->labels[room]);
}

/* The plate in an area that is nearest to a door of its circuit, or NO_FIXTURE. */
static uint8_t plate_for(const CastleChart *chart, AreaId area, const AticFixture *door)
{
    const AticRoom *room = &chart->world->rooms[chart->room_of[area]];
    uint8_t nearest = NO_FIXTURE;
    int32_t least = INT32_MAX;
    for (uint8_t i = 0; i < room->fixture_count; i++) {
        const AticFixture *plate = &room->fixtures[i];
        if (atic_is(chart->world, plate->kind, ONLY(ATIC_PLATE)) &&
            plate->circuit == door->circuit && atic_pixels_between(plate->at, door->at) < least &&
            can_walk_to(chart, area, i)) {
            nearest = i;
            least = atic_pixels_between(plate->at, door->at);
        }
    }
    return nearest;
}

static void add_passage(CastleChart *chart, AreaId area, AticDoorEnd end)
{
    const AticFixture *door = atic_door_end(chart->world, end);
    const AticDoorEnd far = atic_far_end(chart->world, door);
    const AreaId to = area_entered(chart, far.room, arrival_at(atic_door_end(chart->world, far)));
    const bool needs_plate = atic_circuit_of(door) & chart->plated && !door->inverted;
    const uint8_t plate = needs_plate ? plate_for(chart, area, door) : NO_FIXTURE;
    if (to != NOWHERE && needs_plate == (plate != NO_FIXTURE) &&
        chart->passage_count < MAX_PASSAGES)
        chart->passages[chart->passage_count++] = (AreaPassage){area, to, end, plate};
}

static void add_passages(CastleChart *chart, AreaId area)
{
    const AticWorld *world = chart->world;
    const AticRoom *room = &world->rooms[chart->room_of[area]];
    for (uint8_t i = 0; i < room->fixture_count && !room->is_exit; i++) {
        const AticDoorEnd end = {chart->room_of[area], i};
        if (is_way_out(world, &room->fixtures[i]) && can_walk_to(chart, area, i))
            add_passage(chart, area, end);
        else if (atic_is(world, room->fixtures[i].kind, ONLY(ATIC_SWITCH)) &&
                 chart->switch_count < MAX_SWITCHES && can_walk_to(chart, area, i))
            chart->switches[chart->switch_count++] = (AreaSwitch){area, end};
    }
    chart->first_passage[area + 1] = chart->passage_count;
}

static void add_keys(CastleChart *chart)
{
    const AticWorld *world = chart->world;
    bool asked_for[ATIC_MAX_KINDS + 1] = {0};
    for (size_t end = 0; end < 2U * world->door_count; end++) {
        const AticFixture *door = atic_door_end(world, world->doors[end / 2].ends[end % 2]);
        const AticKind *kind = &world->kinds[door->kind];
        for (size_t i = 0; i < keys_asked(kind); i++)
            asked_for[kind->keys[i]] = true;
    }
    for (uint8_t item = 0; item < world->item_count && chart->key_count < MAX_KEYS; item++) {
        if (asked_for[world->items[item].kind]) {
            chart->keys_of_kind[world->items[item].kind] |= just(chart->key_count);
            chart->key_items[chart->key_count++] = item;
        }
    }
}

size_t chart_size(const AticWorld *world)
{
    return sizeof(CastleChart) + (size_t)world->room_count * FLOOR_CELLS;
}

void chart_begin(CastleChart *chart, const AticWorld *world)
{
    chart->world = world;
    add_keys(chart);
    for (size_t room = 0; room < world->room_count; room++)
        chart->plated |= atic_circuits_in(world, &world->rooms[room], ONLY(ATIC_PLATE));
}

uint32_t chart_advance(CastleChart *chart)
{
    if (chart->rooms_flooded < chart->world->room_count) {
        add_areas(chart, (AticRoomId)chart->rooms_flooded++);
        return ROOM_WORK;
    }
    if (chart->areas_joined == chart->area_count)
        return 0;
    add_passages(chart, chart->areas_joined++);
    return AREA_WORK;
}
