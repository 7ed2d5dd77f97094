/* Deadly things that cannot be avoided, and plates that spring back too soon. */
#include "games/aticatac/atlas/checks.h"

/* Whether he is put in a plot of a room, by rising or by a door, with no say in it. */
static bool is_forced_into(const AticWorld *castle, AticRoomId index, Plot plot)
{
    const AticRoom *room = &castle->rooms[index];
    bool forced = plot_holds(plot, atic_rising_place(castle, index));
    for (const AticFixture *door = room->fixtures; door < room->fixtures + room->fixture_count;
         door++) {
        const AticPlace at = arrival_at(door);
        const Vector way = atic_way_in(castle, door);
        for (int32_t far = 0; is_way_in(castle, door) && far <= ATIC_WALK_IN;
             far += ATIC_HERO_SPEED)
            forced |= plot_holds(
                plot, (AticPlace){(uint8_t)(at.x + way.x * far), (uint8_t)(at.y + way.y * far)});
    }
    return forced && !room->is_exit;
}

static void check_trap(const AticWorld *castle, const Inspection *inspection, Position origin,
                       AticKindId kind, AticRoomId room, Plot plot)
{
    if (castle->kinds[kind].deadly && is_forced_into(castle, room, plot))
        report(inspection->findings, AN_ERROR, origin,
               "'%s' is deadly, and the hero cannot help touching it as he enters or rises in room "
               "'%s'; move it away from the middle and the doors",
               castle->kinds[kind].name, castle->rooms[room].name);
}

static void check_plate(const CastleChart *chart, const Inspection *inspection,
                        const AreaPassage *passage)
{
    const AticWorld *castle = chart->world;
    const AticDoorEnd end = passage->door;
    const AticFixture *plate = &castle->rooms[end.room].fixtures[passage->plate];
    const AticKind *kind = &castle->kinds[plate->kind];
    const int32_t gap =
        gap_to_door(castle, end, atic_touch_plot(castle, end.room, plate, plate->kind));
    if (gap > kind->seconds * ATIC_FRAMES_PER_SECOND * ATIC_HERO_SPEED)
        report(inspection->findings, AN_ERROR,
               inspection->origins->contents[end.room][passage->plate],
               "'%s' springs back before the hero can run to %s; give it more `seconds`, or move "
               "it nearer",
               kind->name, name_of_door(castle, end).text);
}

void check_traps(const CastleChart *chart, const Inspection *inspection)
{
    const AticWorld *castle = chart->world;
    for (AticRoomId room = 0; room < castle->room_count; room++) {
        for (size_t i = 0; i < castle->rooms[room].fixture_count; i++) {
            const AticFixture *fixture = &castle->rooms[room].fixtures[i];
            check_trap(castle, inspection, inspection->origins->contents[room][i], fixture->kind,
                       room, atic_touch_plot(castle, room, fixture, fixture->kind));
        }
    }
    for (size_t i = 0; i < castle->item_count; i++) {
        const AticItemPlan *item = &castle->items[i];
        for (size_t room = 0; room < item->hiding.count; room++)
            check_trap(castle, inspection, inspection->origins->loose[i], item->kind,
                       item->hiding.rooms[room], plot_around(item->at, TOUCHING));
        if (castle->kinds[item->kind].deadly && chart->keys_of_kind[item->kind])
            report(inspection->findings, AN_ERROR, inspection->origins->loose[i],
                   "'%s' is a key, but is deadly and so cannot be picked up; remove its `deadly`",
                   castle->kinds[item->kind].name);
    }
    for (size_t i = 0; i < chart->passage_count; i++)
        if (chart->passages[i].plate != NO_FIXTURE)
            check_plate(chart, inspection, &chart->passages[i]);
}
