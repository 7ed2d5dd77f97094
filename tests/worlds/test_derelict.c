/* Derelict, as it is built into the program: its size, its fairness, its puzzles and its sheets. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "filmation/rules/collision.h"
#include "filmation/rules/devices.h"
#include "filmation/rules/start.h"
#include "folder/skin_load.h"
#include "game/game.h"
#include "games/alien8/rules/state.h"
#include "library/source.h"
#include "support/program.h"
#include "support/test.h"
#include "worlds/worlds.h"

static Source source;
static const Alien8World *ship;

static int open_derelict(__attribute__((unused)) void **fixture)
{
    Error error;
    if (!source_open(&source, "derelict", &error))
        fail_msg("%s", error.text);
    ship = (const Alien8World *)source.world->data;
    return 0;
}

static int close_derelict(__attribute__((unused)) void **fixture)
{
    source_close(&source);
    return 0;
}

static const char *in_folder(const char *file)
{
    return under_worlds("derelict", file);
}

typedef struct {
    uint32_t count;
    Part parts[MAX_ROOM_THINGS];
} Contents;

static Contents contents(uint32_t room)
{
    Contents all;
    all.count = iso_room_parts(&ship->iso, room, all.parts);
    return all;
}

static Alien8Behaviour behaviour_of(const Part *part)
{
    return ship->iso.kinds[part->kind].behaviour;
}

/* The first thing with a behaviour from `first` to `last`, or NULL. */
static const Part *find(const Contents *room, Alien8Behaviour first, Alien8Behaviour last)
{
    for (const Part *part = room->parts; part < room->parts + room->count; part++)
        if (behaviour_of(part) >= first && behaviour_of(part) <= last)
            return part;
    return NULL;
}

static const Alien8State *state_of(const Game *game)
{
    return (const Alien8State *)&game->state;
}

TEST(check_finds_nothing_wrong_with_the_folder)
{
    static Findings findings;
    Error error;
    assert_true(source_check(in_folder(""), NULL, &findings, &error));
    assert_int_equal(findings.errors + findings.warnings, 0);
}

TEST(six_districts_have_77_rooms_and_14_chambers)
{
    uint32_t chambers = 0;
    uint32_t inks = 0;
    for (uint32_t room = 0; room < ship->iso.room_count; room++) {
        const Contents all = contents(room);
        chambers += find(&all, A8_SOCKET, A8_SOCKET) && find(&all, A8_CREW, A8_CREW);
        inks |= 1U << ship->iso.rooms[room].ink;
    }
    assert_int_equal(ship->iso.room_count, 77);
    assert_int_equal(chambers, 14);
    assert_int_equal(ship->chambers_to_win, 14);
    assert_int_equal(size_of_set(inks), 6);
}

TEST(every_behaviour_that_a_room_can_hold_is_in_one)
{
    for (Alien8Behaviour wanted = A8_PUSHABLE; wanted < (Alien8Behaviour)ISO_OFF; wanted++) {
        bool found = wanted > A8_REMOTE_PAD && wanted < (Alien8Behaviour)ISO_FLIER;
        for (uint32_t room = 0; room < ship->iso.room_count; room++) {
            const Contents all = contents(room);
            found = found || find(&all, wanted, wanted);
        }
        if (!found)
            fail_msg("no room has behaviour %d", wanted);
    }
}

TEST(the_first_six_rooms_lead_on_one_by_one_and_hold_no_danger)
{
    static const Facing WAY[] = {WEST, NORTH, EAST, EAST, NORTH, WEST};
    for (size_t i = 0; i < START_ROOMS; i++)
        assert_string_equal(ship->iso.rooms[ship->iso.start_rooms[i]].name, "cradle");
    uint32_t room = ship->iso.start_rooms[0];
    for (size_t i = 0; i < COUNT(WAY); i++) {
        const Contents all = contents(room);
        assert_null(find(&all, A8_HAZARD, A8_SPARK_CHASER));
        assert_true(iso_find_doorway(&ship->iso, room, WAY[i], NULL));
        room = (uint32_t)iso_neighbour(&ship->iso, room, WAY[i]);
    }
}

static Game enter(uint32_t room, Facing door, uint64_t seed)
{
    StartOptions options = {.seed = seed};
    memcpy(options.room, ship->iso.rooms[room].name, NAME_SIZE);
    (void)snprintf(options.from, NAME_SIZE, "%s", FACING_NAMES[door]);
    Game game;
    Error error;
    assert_true(game_start(&game, source.world, &options, &error));
    return game;
}

static void assert_safe_to_wait(uint32_t room, Facing door, uint64_t seed)
{
    enum { TURNS = 150 };
    Game game = enter(room, door, seed);
    for (size_t turn = 0; turn < TURNS; turn++) {
        game_step(&game, 0, NULL);
        const Thing *things = state_of(&game)->iso.space.things;
        if (things[LEGS_SLOT].killed || things[TOP_SLOT].killed)
            fail_msg("%s kills at its %s door, in turn %zu", ship->iso.rooms[room].name,
                     FACING_NAMES[door], turn);
    }
    assert_int_equal(game_status(&game).room, room);
}

TEST(no_room_kills_a_droid_that_comes_in_and_waits)
{
    for (uint32_t room = 0; room < ship->iso.room_count; room++)
        for (Facing door = WEST; door < FACINGS; door++)
            for (uint64_t seed = 0; seed < 8 && iso_find_doorway(&ship->iso, room, door, NULL);
                 seed++)
                assert_safe_to_wait(room, door, seed);
}

/* At the speed with which a held jump comes down, with only the droid's edge on the block. */
static void assert_safe_to_land(uint32_t room, const Part *block, Facing side)
{
    enum { APPEARING_TURNS = 20, OVERHANG = 13, FALL = -9 };
    Facing door = WEST;
    while (!iso_find_doorway(&ship->iso, room, door, NULL))
        door++;
    Game game = enter(room, door, 0);
    for (size_t turn = 0; turn < APPEARING_TURNS; turn++)
        game_step(&game, 0, NULL);
    Space *space = &((Alien8State *)&game.state)->iso.space;
    Thing *legs = &space->things[LEGS_SLOT];
    legs->at = block->at;
    legs->at.z += block->size.z + 1;
    legs->at.on[axis_of(side)] += direction_of(side) * OVERHANG;
    legs->step.z = FALL;
    const bool clear = !is_obstructed(&alien8_profile, space, legs, (Motion){0}, &(Step){0});
    game_step(&game, 0, NULL);
    if (clear && legs->killed)
        fail_msg("%s kills at the %s edge of the block at %d, %d", ship->iso.rooms[room].name,
                 FACING_NAMES[side], block->at.x, block->at.y);
}

TEST(landing_on_the_edge_of_a_block_beside_a_deadly_floor_is_safe)
{
    for (uint32_t room = 0; room < ship->iso.room_count; room++) {
        const Contents all = contents(room);
        if (!find(&all, A8_HAZARD, A8_HAZARD) || find(&all, A8_PACER, A8_SLOW_CHASER))
            continue;
        for (const Part *part = all.parts; part < all.parts + all.count; part++) {
            const bool footing = behaviour_of(part) == A8_CONVEYOR ||
                                 (behaviour_of(part) == A8_SCENERY && part->size.z == 12);
            for (Facing side = WEST; footing && side < FACINGS; side++)
                assert_safe_to_land(room, part, side);
        }
    }
}

/* Valves go round the spots in turn, and every sixteenth is an extra life instead. */
TEST(every_deal_has_a_spare_valve_of_each_kind)
{
    uint32_t sockets[VALVE_VARIETIES] = {0};
    for (uint32_t room = 0; room < ship->iso.room_count; room++) {
        const Contents all = contents(room);
        const Part *socket = find(&all, A8_SOCKET, A8_SOCKET);
        if (socket)
            sockets[ship->iso.kinds[socket->kind].variety]++;
    }
    uint32_t dealt = 0;
    uint32_t placed[VALVE_VARIETIES] = {0};
    for (const Spot *spot = ship->iso.spots; spot < ship->iso.spots + ship->iso.spot_count;
         spot++) {
        const IsoKind *kind = &ship->iso.kinds[spot->kind];
        dealt += !spot->kind;
        placed[kind->variety] += kind->behaviour == A8_VALVE;
    }
    const uint32_t fewest = dealt / VALVE_VARIETIES - (dealt + 15U) / 16;
    for (size_t variety = 0; variety < VALVE_VARIETIES; variety++)
        assert_true(fewest + placed[variety] > sockets[variety]);
}

static int32_t top_of(const Part *part)
{
    return part->at.z + part->size.z;
}

/*
 * A held jump rises 7 + 6 + ... + 1, at 3 forward a turn. It is 20 up until its tenth turn, and
 * lasts at most 17. The droid can take off and land with only its edge on a block. It can also
 * start from the valve that it carries, by putting it down and taking it back as it jumps.
 */
enum { JUMP_HEIGHT = 28, HIGH_UP = 20, HIGH_REACH = 11 * 3 + 14, LONGEST_REACH = 17 * 3 + 14 };

static bool can_jump(const Part *from, const Part *to)
{
    const int32_t rise = top_of(to) - top_of(from) - LOOSE_HEIGHT;
    const int32_t gap = larger(abs(to->at.x - from->at.x) - to->size.x - from->size.x,
                               abs(to->at.y - from->at.y) - to->size.y - from->size.y);
    return rise <= JUMP_HEIGHT && gap < (rise >= HIGH_UP ? HIGH_REACH : LONGEST_REACH);
}

/* Gates, walls, doorposts, pillars and sleepers are 44 high or more. */
static bool can_stand_on(const Contents *room, const Part *part)
{
    const bool deadly = ship->iso.kinds[part->kind].deadly ||
                        (behaviour_of(part) >= A8_HAZARD && behaviour_of(part) <= A8_SLOW_CHASER);
    bool covered = false;
    for (const Part *other = room->parts; other < room->parts + room->count; other++)
        covered |= !other->ghost && other->at.x == part->at.x && other->at.y == part->at.y &&
                   other->at.z == top_of(part);
    return !deadly && !covered && !part->ghost && part->size.z < 44;
}

/*
 * The screen's top is 192 up, and the middle of the floor 88. A held jump from the bare far corner,
 * 56 above that, just keeps the droid's eyes in view. A lift rises by four layers.
 */
static int32_t highest_on_screen(uint32_t room, const Contents *all, const Part *part)
{
    enum { LIFT_RISE = 48 };
    const IsoDevice *device = iso_device_at(&ship->iso, room, (uint32_t)(part - all->parts));
    int32_t highest = (part->at.y - part->at.x) / 2 + part->at.z;
    for (size_t i = 0; device && i < device->stop_count; i++)
        highest =
            larger(highest, (device->stops[i].y - device->stops[i].x) / 2 + device->stops[i].z);
    return highest + part->size.z - ship->iso.rooms[room].floor +
           (behaviour_of(part) == A8_LIFT ? LIFT_RISE : 0);
}

TEST(nothing_to_stand_on_is_higher_on_the_screen_than_the_far_corner)
{
    enum { FAR_CORNER = 56 };
    for (uint32_t room = 0; room < ship->iso.room_count; room++) {
        const Contents all = contents(room);
        for (const Part *part = all.parts; part < all.parts + all.count; part++) {
            const bool is_sill = abs(part->at.x - ROOM_CENTRE) > ship->iso.rooms[room].half[X] ||
                                 abs(part->at.y - ROOM_CENTRE) > ship->iso.rooms[room].half[Y];
            const int32_t height = highest_on_screen(room, &all, part);
            if (!is_sill && can_stand_on(&all, part) && height > FAR_CORNER)
                fail_msg("%s has a %s that is %d too high", ship->iso.rooms[room].name,
                         ship->iso.kinds[part->kind].name, height - FAR_CORNER);
        }
    }
}

/* Whether jumps alone might lead on to the socket, with everything left where it stands. */
static bool leads_to_socket(const Contents *room, const Part *from, ThingSet *tried)
{
    for (uint32_t i = 0; i < room->count; i++) {
        const Part *to = &room->parts[i];
        if (*tried & only(i) || !can_stand_on(room, to) || !can_jump(from, to))
            continue;
        *tried |= only(i);
        if (behaviour_of(to) == A8_SOCKET || leads_to_socket(room, to, tried))
            return true;
    }
    return false;
}

TEST(eight_chambers_need_pushing_a_tug_or_a_second_valve)
{
    uint32_t puzzles = 0;
    for (uint32_t room = 0; room < ship->iso.room_count; room++) {
        const Contents all = contents(room);
        const Part floor = {
            .at = {{ROOM_CENTRE, ROOM_CENTRE, ship->iso.rooms[room].floor}},
            .size = {{ship->iso.rooms[room].half[X], ship->iso.rooms[room].half[Y], 0}}};
        ThingSet tried = 0;
        puzzles += find(&all, A8_SOCKET, A8_SOCKET) && !find(&all, A8_BOBBING, A8_SHUTTLE) &&
                   !ship->iso.rooms[room].device_count && !leads_to_socket(&all, &floor, &tried);
    }
    assert_in_range(puzzles, 8, 11); /* the first chamber is no puzzle */
}

TEST(the_kept_recording_wins_with_three_quarters_of_the_clock_to_spare)
{
    size_t steps = 0;
    assert_int_equal(replay_the_win("derelict", source.world, &steps), 0x115738A6FCAEA2E2U);
    assert_true(4 * steps < (size_t)ship->light_years * ROLL_TURNS);
}

TEST(the_skin_has_a_floor_for_every_room_and_a_picture_for_all_that_is_in_it)
{
    Error trouble;
    Skin *skin = skin_for_world(source.world, NULL, &trouble);
    for (uint32_t room = 0; room < ship->iso.room_count; room++) {
        const Contents all = contents(room);
        const Whereabouts where = {.room = room};
        assert_non_null(skin_decor(skin, where).floor.frames.pixels);
        for (const Part *part = all.parts; part < all.parts + all.count; part++) {
            const IsoKind *kind = &ship->iso.kinds[part->kind];
            if (kind->picture && !skin_picture(skin, kind->picture, part->kind, where))
                fail_msg("the skin has no picture for %s", kind->name);
        }
    }
    skin_free(skin);
}

static void assert_cut_as_sculpted(const char *stem, const Sculpture *sculpture)
{
    char text[PATH_SIZE];
    (void)snprintf(text, sizeof text, "cuts/%s.yaml", stem);
    const Bytes cuts = contents_of(in_folder(text));
    for (const SheetPlace *at = sculpture->places; at < sculpture->places + sculpture->count;
         at++) {
        (void)snprintf(text, sizeof text, " %.31s: [%d, %d, %d, %d]", at->name, at->x, at->y,
                       at->width, at->height);
        assert_contains((const char *)cuts.data, text);
    }
    free(cuts.data);
}

TEST(each_sheet_is_what_its_models_give)
{
    assert_sheets_are_sculpted("worlds/derelict", assert_cut_as_sculpted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_finds_nothing_wrong_with_the_folder),
        cmocka_unit_test(six_districts_have_77_rooms_and_14_chambers),
        cmocka_unit_test(every_behaviour_that_a_room_can_hold_is_in_one),
        cmocka_unit_test(the_first_six_rooms_lead_on_one_by_one_and_hold_no_danger),
        cmocka_unit_test(no_room_kills_a_droid_that_comes_in_and_waits),
        cmocka_unit_test(landing_on_the_edge_of_a_block_beside_a_deadly_floor_is_safe),
        cmocka_unit_test(every_deal_has_a_spare_valve_of_each_kind),
        cmocka_unit_test(nothing_to_stand_on_is_higher_on_the_screen_than_the_far_corner),
        cmocka_unit_test(eight_chambers_need_pushing_a_tug_or_a_second_valve),
        cmocka_unit_test(the_kept_recording_wins_with_three_quarters_of_the_clock_to_spare),
        cmocka_unit_test(the_skin_has_a_floor_for_every_room_and_a_picture_for_all_that_is_in_it),
        cmocka_unit_test(each_sheet_is_what_its_models_give),
    };
    return cmocka_run_group_tests(tests, open_derelict, close_derelict);
}
