/* Compilations in the window. Here the toys' copies give small ships, which can be played. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "alien8/small_world.h"
#include "original/toy_games.h"
#include "shell/driver.h"
#include "support/program.h"
#include "support/test.h"

Originals known_originals(void)
{
    return (Originals){TOY_ORIGINALS};
}

static bool import_ship(const Image *image, void *data, Error *error)
{
    (void)error;
    World *ship = small_world();
    memcpy(data, ship->data, ship->rules->world_size);
    free(ship);
    About *about = data;
    memset(about->title, 0, sizeof about->title);
    memcpy(about->title, image->memory + TOY_ADDRESS, 3);
    return true;
}

static void put_compilation(const char *path)
{
    for (size_t i = 0; i < TOYS; i++) {
        toy_originals[i].rules = driver.world->rules;
        toy_originals[i].import = import_ship;
    }
    const Bytes tape = toy_compilation();
    put_file(path, tape.data, tape.size);
    free(tape.data);
}

static void assert_all_are_there_next_time(void)
{
    open_app();
    const GameList *game_list = &driver.app->game_list;
    Error titles = {""};
    for (int32_t place = 0; place < game_list->count; place++) {
        const Error before = titles;
        refuse(&titles, "%s<%s>", before.text,
               world_about(game_list->games[place]->source.world)->title);
    }
    assert_contains(titles.text, "<Toy>");
    assert_contains(titles.text, "<Top>");
    assert_contains(titles.text, "<Tip>");
}

TEST(a_dropped_compilation_adds_all_its_games)
{
    put_compilation("all.tap");
    open_app();
    drop_file("./all.tap");
    assert_contains(driver.app->notice.text, "Top is now among your games. Tip is now");
    drop_file("./all.tap");
    assert_contains(driver.app->notice.text, "Top is already among your games.");
    assert_all_are_there_next_time();
}

TEST(removing_one_game_of_a_compilation_in_the_library_keeps_the_others)
{
    put_compilation("data/flipscreen/games/all.tap");
    open_app();
    const GameList *list = &driver.app->game_list;
    const int32_t before = list->count;
    while (strcmp(list->games[driver.app->chosen]->owner.title, "Top") != 0)
        go("r");
    const uint64_t removed = list->games[driver.app->chosen]->owner.source;
    choose("Remove this one");
    choose("Remove it");
    open_app();
    assert_int_equal(driver.app->game_list.count, before - 1);
    assert_int_equal(game_list_find_source(&driver.app->game_list, removed), -1);
    assert_true(path_exists("data/flipscreen/removed/all.tap"));
}

TEST(finding_games_adds_all_those_of_a_compilation)
{
    put_compilation("all.tap");
    open_app();
    FolderSearch *search = &driver.app->search;
    find_copies(&search->files, "./");
    for (size_t i = 0; i < search->files.count; i++)
        search_on(driver.app);
    assert_string_equal(search->verdicts[0].word, "Added");
    assert_all_are_there_next_time();
}

TEST(a_compilation_that_is_put_in_the_library_shows_all_its_games)
{
    put_compilation("data/flipscreen/games/all.tap");
    assert_all_are_there_next_time();
    assert_string_equal(driver.told, "");
    const int32_t last = driver.app->game_list.count - 2;
    driver.plan.offered = driver.app->game_list.games[last]->owner.world_id;
    open_app();
    assert_int_equal(driver.app->chosen, last);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_dropped_compilation_adds_all_its_games, set_up_driver,
                                        tear_down_driver),
        cmocka_unit_test_setup_teardown(
            removing_one_game_of_a_compilation_in_the_library_keeps_the_others, set_up_driver,
            tear_down_driver),
        cmocka_unit_test_setup_teardown(finding_games_adds_all_those_of_a_compilation,
                                        set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(
            a_compilation_that_is_put_in_the_library_shows_all_its_games, set_up_driver,
            tear_down_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
