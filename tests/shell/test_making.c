#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "editor/editor.h"
#include "folder/writing.h"
#include "library/members.h"
#include "shell/driver.h"
#include "support/program.h"
#include "support/test.h"
#include "support/with_original.h"

static char original[PATH_SIZE];

static const World *edited_world(void)
{
    assert_true(is_editing(driver.app));
    return editor_view(driver.app->editor)->world;
}

TEST(a_new_world_of_each_rule_set_is_edited_played_and_found_again_in_the_launcher)
{
    const char *const titles[] = {"My world", "My world 2", "My world 3"};
    driver.display = (Display){960, 648, .density = 1};
    for (size_t i = 0; i < GAME_COUNT; i++) {
        char row[64];
        (void)snprintf(row, sizeof row, "Like %s", GAME_TITLES[i]);
        open_app();
        choose("Make a world");
        choose(row);
        pass(1);
        assert_ptr_equal(edited_world()->rules, MODULES[i]->rules);
        strike(SDL_SCANCODE_P);
        pass(10);
        assert_int_equal(open_session()->phase, PHASE_PLAYING);
        strike(SDL_SCANCODE_ESCAPE);
        pass(1);
        click_on("Title");
        notice((Event){EVENT_TEXT, .text = "Hall"});
        strike(SDL_SCANCODE_RETURN);
        click_on("Leave");
        assert_string_equal(driver.app->game_list.games[driver.app->chosen]->owner.title,
                            titles[i]);
    }
    open_app();
    assert_int_equal(driver.app->saves.list.count, 0);
    go("ll");
    choose("Edit this one");
    assert_string_equal(world_about(edited_world())->title, "My world 3");
}

TEST(a_remix_is_a_mod_of_the_chosen_game)
{
    open_app();
    choose("Remix this one");
    assert_string_equal(world_about(edited_world())->title, "Belfry remix");
    assert_true(world_room_count(edited_world()) > 100);
    assert_int_equal(editor_view(driver.app->editor)->files->count, 1);
}

static void put_text(const char *path, const char *text)
{
    Error error;
    assert_true(write_file_and_folders(path, text, strlen(text), &error));
}

/* Downloads go to the home folder, which is the sandbox. */
static void edit(const char *folder)
{
    char home[PATH_SIZE];
    assert_true(disk_whole_path(".", home));
    assert_int_equal(setenv("HOME", home, true), 0);
    driver.display = (Display){960, 648, .density = 1};
    driver.plan.edited_path = folder;
    driver.plan.page_parts = &PAGE_PARTS;
    open_app();
    pass(1);
}

static void edit_new_castle(void)
{
    assert_int_equal(flipscreen("new aticatac castle")->code, 0);
    edit("castle");
}

static bool has_in_zip(const char *path, const char *name)
{
    const Bytes zip = contents_of(path);
    const bool has = has_member(zip.data, zip.size, name);
    free(zip.data);
    return has;
}

TEST(a_zip_is_the_world_with_its_notes_and_can_be_edited_as_a_copy)
{
    edit_new_castle();
    put_text("castle/Café.yaml", "# Nothing yet.\n");
    put_text("castle/README.md", "Mine.\n");
    put_text("castle/_private.txt", "Not for others.\n");
    pass(30);
    const uint64_t id = edited_world()->id;
    click_on("Zip");
    assert_contains(driver.frame->words, "castle.zip");
    assert_contains(driver.told, "can drop it");
    assert_true(has_in_zip("castle.zip", "README.md"));
    assert_false(has_in_zip("castle.zip", "_private.txt"));
    driver.plan.edited_path = NULL;
    open_app();
    drop_file("castle.zip");
    strike(SDL_SCANCODE_ESCAPE);
    choose("All games");
    choose("Edit a copy");
    assert_int_equal(edited_world()->id, id);
    assert_true(path_exists("data/flipscreen/my-worlds/castle/Café.yaml"));
}

TEST(a_zip_replaces_only_the_last_one_and_only_while_that_is_untouched)
{
    put_text("castle.zip", "A stranger's");
    edit_new_castle();
    click_on("Zip");
    click_on("Zip");
    assert_true(has_in_zip("castle-2.zip", WORLD_YAML));
    assert_false(path_exists("castle-3.zip"));
    put_text("castle-2.zip", "Another's");
    click_on("Zip");
    assert_true(has_in_zip("castle-3.zip", WORLD_YAML));
    assert_int_equal(disk_look("castle.zip").size, strlen("A stranger's"));
    assert_int_equal(disk_look("castle-2.zip").size, strlen("Another's"));
}

TEST(a_page_is_the_one_that_the_command_writes)
{
    edit_new_castle();
    click_on("Page");
    if (!PAGE_PARTS.world.code.size) {
        assert_contains(driver.told, "without WebAssembly");
        return;
    }
    assert_contains(driver.told, "upload it anywhere");
    assert_int_equal(flipscreen("web castle -o command.html")->code, 0);
    const Bytes ours = contents_of("castle.html");
    const Bytes commands = contents_of("command.html");
    assert_int_equal(ours.size, commands.size);
    assert_memory_equal(ours.data, commands.data, ours.size);
    free(ours.data);
    free(commands.data);
}

TEST(a_world_that_fails_check_is_not_called_fit_to_pass_on)
{
    put_text("shut/world.yaml", CASTLE "rooms: {a: {}, b: {exit: yes}}\n");
    edit("shut");
    click_on("Zip");
    assert_contains(driver.told, "for trying it out");
    click_on("Page");
    assert_null(strstr(driver.told, "can drop it"));
    assert_null(strstr(driver.told, "upload"));
}

TEST(a_mods_zip_names_the_game_that_it_needs)
{
    put_text("wing/world.yaml", "flipscreen: 1\nmod-of: belfry\n");
    edit("wing");
    click_on("Zip");
    assert_contains(driver.told, "needs Belfry too");
    assert_int_equal(flipscreen("info wing.zip")->code, 0);
}

TEST(an_originals_data_is_for_own_use_and_its_mod_is_passed_on_as_a_zip)
{
    if (!*original)
        skip();
    assert_int_equal(symlink(original, "data/flipscreen/games/mine"), 0);
    put_text("mod/world.yaml", "flipscreen: 1\nmod-of: alien8\n");
    edit("mod");
    click_on("Zip");
    assert_contains(driver.told, "needs Alien 8 too");
    assert_null(strstr(driver.told, "own use"));
    click_on("Page");
    assert_contains(driver.told, PAGE_PARTS.world.code.size ? "do not upload" : "WebAssembly");
    assert_int_equal(flipscreen("extract mine extracted")->code, 0);
    edit("extracted");
    driver.told[0] = '\0';
    click_on("Zip");
    assert_contains(driver.told, "do not upload");
}

TEST(what_is_being_typed_is_kept_when_the_window_closes)
{
    put_text("ship/world.yaml", SHIP "rooms: {hall: {}}\n");
    edit("ship");
    click_on("Title");
    notice((Event){EVENT_TEXT, .text = "Half a name"});
    assert_true(app_window_request(driver.app).at_risk);
    notice((Event){.type = EVENT_QUIT});
    close_app();
    const Bytes yaml = contents_of("ship/world.yaml");
    assert_contains((char *)yaml.data, "Half a name");
    free(yaml.data);
}

int main(void)
{
    find_original_path("alien8", original);
    const struct CMUnitTest tests[] = {
        WITH_DRIVER(a_new_world_of_each_rule_set_is_edited_played_and_found_again_in_the_launcher),
        WITH_DRIVER(a_remix_is_a_mod_of_the_chosen_game),
        WITH_DRIVER(a_zip_is_the_world_with_its_notes_and_can_be_edited_as_a_copy),
        WITH_DRIVER(a_zip_replaces_only_the_last_one_and_only_while_that_is_untouched),
        WITH_DRIVER(a_page_is_the_one_that_the_command_writes),
        WITH_DRIVER(a_world_that_fails_check_is_not_called_fit_to_pass_on),
        WITH_DRIVER(a_mods_zip_names_the_game_that_it_needs),
        WITH_DRIVER(an_originals_data_is_for_own_use_and_its_mod_is_passed_on_as_a_zip),
        WITH_DRIVER(what_is_being_typed_is_kept_when_the_window_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
