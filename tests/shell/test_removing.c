#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "editor/editor.h"
#include "folder/writing.h"
#include "shell/driver.h"
#include "support/originals.h"
#include "support/program.h"
#include "support/test.h"

#define DATA "data/flipscreen/"
#define MINE DATA "my-worlds/my-world"

static const char SOUND[] = SHIP "title: Mine\nrooms: {hall: {}}\n";
static char original[PATH_SIZE];

static void put_text(const char *path, const char *text)
{
    Error error;
    assert_true(write_file_and_folders(path, text, strlen(text), &error));
}

static int32_t place_of(const char *title)
{
    for (int32_t place = 0; place < driver.app->game_list.count; place++)
        if (strcmp(driver.app->game_list.games[place]->owner.title, title) == 0)
            return place;
    return -1;
}

static void go_to(const char *title)
{
    assert_true(place_of(title) >= 0);
    while (driver.app->chosen != place_of(title))
        go("r");
}

static void open_at(const char *title)
{
    driver.display = (Display){960, 648, .density = 1};
    open_app();
    go_to(title);
}

/* In view or not. */
static bool has_row(const char *label)
{
    bool found = false;
    assert_true(top_cursor(driver.app)->rows > 0);
    for (int32_t rows = top_cursor(driver.app)->rows; rows--; go("d"))
        found |= target_named(label) != NULL;
    return found;
}

static void remove_chosen(void)
{
    choose("Remove this one");
    choose("Remove it");
}

static void play_a_while(void)
{
    choose("Play");
    go(".");
    pass(200);
    close_app();
}

static void make_a_world(void)
{
    choose("Make a world");
    choose("Like Alien 8");
    assert_true(is_editing(driver.app));
}

TEST(enter_twice_removes_nothing_and_a_built_in_world_cannot_be_removed)
{
    open_at("Small");
    choose("Remove this one");
    assert_contains(driver.frame->words, "Small");
    go(".");
    assert_int_equal(driver.app->depth, 1);
    assert_true(path_exists(DATA "games/small"));
    go_to("Belfry");
    assert_false(has_row("Remove this one"));
}

TEST(a_folder_is_set_aside_whole_and_replaces_none_that_went_before)
{
    for (int32_t round = 0; round < 2; round++) {
        put_text(MINE "/world.yaml", SOUND);
        put_text(round ? MINE "/.second" : MINE "/_first/art.xcf", "Mine.");
        open_at("Mine");
        remove_chosen();
        assert_int_equal(place_of("Mine"), -1);
        assert_false(path_exists(MINE));
    }
    assert_true(path_exists(DATA "removed/my-world/_first/art.xcf"));
    assert_true(path_exists(DATA "removed/my-world-2/.second"));
}

TEST(a_game_that_cannot_be_set_aside_stays)
{
    put_text(DATA "removed", "In the way.");
    open_at("Small");
    remove_chosen();
    assert_true(driver.app->notice_is_trouble);
    assert_true(place_of("Small") >= 0 && path_exists(DATA "games/small"));
}

TEST(a_folder_from_elsewhere_is_not_ours_to_remove)
{
    put_text("ship/world.yaml", SOUND);
    open_app();
    drop_file("ship");
    strike(SDL_SCANCODE_ESCAPE);
    choose("All games");
    assert_true(has_row("Edit this one"));
    assert_false(has_row("Remove this one"));
}

TEST(saves_outlast_their_world_and_no_new_world_takes_them_over)
{
    put_text(MINE "/world.yaml", SOUND);
    open_at("Mine");
    play_a_while();
    open_at("Mine");
    remove_chosen();
    go_to("Mine");
    assert_false(has_row("Remove this one"));
    choose("Continue");
    assert_string_equal(world_about(open_session()->world)->title, "Mine");
    open_at("Mine");
    make_a_world();
    assert_false(path_exists(MINE));
}

TEST(the_card_of_a_removed_game_goes_with_its_last_save)
{
    Error error;
    open_at("Small");
    play_a_while();
    open_at("Small");
    remove_chosen();
    Saves *saves = &driver.app->saves;
    assert_int_equal(saves->list.count, 1);
    assert_true(store_set_deleted(&saves->store, saves->list.entries, true, &error));
    open_app();
    assert_int_equal(place_of("Small"), -1);
}

TEST(a_removed_original_is_asked_for_by_its_mod_and_can_be_dropped_again)
{
    if (!*original)
        skip();
    put_text(MINE "/world.yaml", "flipscreen: 1\nmod-of: alien8\ntitle: Mine\n");
    assert_int_equal(symlink(original, DATA "games/tape"), 0);
    open_at("Alien 8");
    play_a_while();
    open_at("Alien 8");
    remove_chosen();
    assert_true(path_exists(original) && !path_exists(DATA "games/tape"));
    go_to("Mine");
    choose("Play");
    assert_contains(driver.told, "needs your own copy of Alien 8");
    drop_file(original);
    choose("All games");
    assert_true(has_row("Remix this one") && has_row("Remove this one"));
    go_to("Mine");
    choose("Play");
    assert_non_null(open_session());
}

TEST(a_new_world_stays_only_if_something_in_its_folder_has_changed)
{
    open_at("Belfry");
    const int32_t before = driver.app->game_list.count;
    make_a_world();
    click_on("Leave");
    assert_contains(driver.frame->words, "not kept");
    choose("Remix this one");
    click_on("Leave");
    assert_int_equal(driver.app->game_list.count, before);
    make_a_world();
    open_at("Belfry");
    assert_int_equal(driver.app->game_list.count, before);
    make_a_world();
    put_text(MINE "/_plans.txt", "A tower.");
    click_on("Leave");
    assert_int_equal(driver.app->chosen, place_of("My world"));
    choose("Edit this one");
    click_on("Leave");
    assert_true(path_exists(MINE "/world.yaml"));
}

TEST(a_world_that_does_not_load_says_why_and_opens_in_the_editor)
{
    put_text(MINE "/world.yaml", SHIP "rooms: {hall: {colour: plaid}}\n");
    open_at("my-world");
    assert_contains(driver.frame->words, "plaid");
    choose("Edit this one");
    assert_null(editor_view(driver.app->editor)->world);
    click_on("Leave");
    assert_int_equal(driver.app->chosen, place_of("my-world"));
    put_text(MINE "/world.yaml", SOUND);
    choose("Try again");
    play_a_while();
    put_text(MINE "/world.yaml", "[");
    open_at("Mine");
    assert_contains(driver.frame->words, "do not load");
    choose("Continue");
    assert_non_null(open_session());
}

TEST(a_world_that_breaks_while_it_is_first_edited_gets_its_card)
{
    open_at("Belfry");
    make_a_world();
    put_text(MINE "/world.yaml", "[");
    click_on("Leave");
    assert_int_equal(driver.app->chosen, place_of("my-world"));
    remove_chosen();
    assert_int_equal(place_of("my-world"), -1);
}

int main(void)
{
    char path[PATH_SIZE];
    Copy *copy = find_original_file("alien8", path);
    if (copy) {
        assert_non_null(realpath(path, original));
        copy_free(copy);
    }
    const struct CMUnitTest tests[] = {
        WITH_DRIVER(enter_twice_removes_nothing_and_a_built_in_world_cannot_be_removed),
        WITH_DRIVER(a_folder_is_set_aside_whole_and_replaces_none_that_went_before),
        WITH_DRIVER(a_game_that_cannot_be_set_aside_stays),
        WITH_DRIVER(a_folder_from_elsewhere_is_not_ours_to_remove),
        WITH_DRIVER(saves_outlast_their_world_and_no_new_world_takes_them_over),
        WITH_DRIVER(the_card_of_a_removed_game_goes_with_its_last_save),
        WITH_DRIVER(a_removed_original_is_asked_for_by_its_mod_and_can_be_dropped_again),
        WITH_DRIVER(a_new_world_stays_only_if_something_in_its_folder_has_changed),
        WITH_DRIVER(a_world_that_does_not_load_says_why_and_opens_in_the_editor),
        WITH_DRIVER(a_world_that_breaks_while_it_is_first_edited_gets_its_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
