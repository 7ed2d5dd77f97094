#include <stdlib.h>
#include <string.h>

#include "aticatac/cottage.h"
#include "atlas/manual.h"
#include "game/built_in.h"

static Manual manual;
static const KindSet NOTHING_SEEN;

static const char *line_of(const char *title)
{
    for (size_t i = 0; i < manual.count; i++)
        if (strcmp(manual.entries[i].title, title) == 0)
            return manual.entries[i].line;
    return "";
}

TEST(a_thing_is_listed_once_its_room_has_been_visited)
{
    cottage_build();
    cottage_door("locked", HALL, ATIC_WEST, LOFT);
    cottage_door("door", HALL, ATIC_EAST, LARDER);
    cottage_item("key", LARDER, 100, 60);
    cottage_item("key", LARDER, 60, 60);
    cottage_start((StartOptions){0});
    list_things_met(&manual, &cottage.game, NOTHING_SEEN);
    assert_int_equal(manual.count, 1);
    assert_contains(line_of("Locked"), "with the key");
    PLAY_UNTIL(cottage.state->room == LARDER, INPUT_RIGHT, 200);
    list_things_met(&manual, &cottage.game, NOTHING_SEEN);
    assert_int_equal(manual.count, 2);
    assert_contains(line_of("Key"), "unlocks");
}

TEST(a_monster_is_listed_once_seen_and_its_weakness_is_named_once_found)
{
    KindSet seen = {0};
    cottage_build();
    cottage_monster("vampire", HALL, 60, 60);
    cottage_open((StartOptions){0});
    list_things_met(&manual, &cottage.game, seen);
    assert_string_equal(line_of("Vampire"), "");
    put_bit(seen, cottage_kind("vampire"), true);
    list_things_met(&manual, &cottage.game, seen);
    assert_contains(line_of("Vampire"), "yet to find its weakness");
    put_bit(seen, cottage_kind("cup"), true);
    list_things_met(&manual, &cottage.game, seen);
    assert_contains(line_of("Vampire"), "flees while you carry the cup");
    assert_contains(line_of("Cup"), "weakness of the vampire");
}

TEST(every_thing_of_the_built_in_worlds_has_a_whole_line_and_a_picture)
{
    KindSet all;
    memset(all, 0xFF, sizeof all);
    for (const BuiltIn *built_in = BUILT_IN_WORLDS; built_in->name; built_in++) {
        Error error;
        Game game;
        World *world = world_unpack(built_in->packed, built_in->size, &error);
        assert_true(game_start(&game, world, &(StartOptions){0}, &error));
        list_things_met(&manual, &game, all);
        assert_true(manual.count > 30);
        assert_int_equal(manual.entries[0].parts[0].role, ROLE_HERO);
        for (const ManualEntry *entry = manual.entries; entry < manual.entries + manual.count;
             entry++) {
            uint32_t pixels[64 * 64] = {0};
            size_t painted = 0;
            paint_entry(&(Surface){pixels, 64, 64, 64, .scale = 2}, entry);
            for (size_t i = 0; i < COUNT(pixels); i++)
                painted += pixels[i] != 0;
            assert_true(painted > 20);
            assert_int_equal(entry->line[strlen(entry->line) - 1], '.');
            assert_ptr_equal(line_of(entry->title), entry->line);
        }
        free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thing_is_listed_once_its_room_has_been_visited),
        cmocka_unit_test(a_monster_is_listed_once_seen_and_its_weakness_is_named_once_found),
        cmocka_unit_test(every_thing_of_the_built_in_worlds_has_a_whole_line_and_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
