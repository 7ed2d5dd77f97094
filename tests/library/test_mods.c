/* How a mod finds its game: in the commands, and dropped on the window. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "folder/names.h"
#include "folder/skin_load.h"
#include "shell/driver.h"
#include "support/program.h"
#include "support/test.h"
#include "support/with_original.h"

static char tape[PATH_SIZE]; /* the tester's own Alien 8, or empty */
static Error error;

static void put_mod(const char *folder, const char *game, const char *changes)
{
    char path[PATH_SIZE];
    char text[512];
    (void)snprintf(path, sizeof path, "%s/world.yaml", folder);
    (void)snprintf(text, sizeof text, "flipscreen: 1\nmod-of: %s\n%s\n", game, changes);
    assert_true(write_file_and_folders(path, text, strlen(text), &error));
}

static void run_tool(const char *words)
{
    assert_int_equal(await_command(start_command(words, "stdout", "stderr")), 0);
}

static void assert_same_world(const char *one, const char *other)
{
    Source sources[2];
    if (!source_open(&sources[0], one, &error) || !source_open(&sources[1], other, &error))
        fail_msg("%s", error.text);
    assert_int_equal(sources[0].world->id, sources[1].world->id);
    source_close(&sources[0]);
    source_close(&sources[1]);
}

TEST(an_empty_mod_has_the_id_of_a_built_in_world_a_folder_or_another_mod)
{
    flipscreen("new knightlore worlds/garden");
    put_mod("worlds/belfry", "Belfry", "");
    put_mod("worlds/beside", "garden", "");
    put_mod("far/away", "../../worlds/beside", "");
    assert_same_world("worlds/belfry", "belfry");
    assert_same_world("far/away", "worlds/garden");
    assert_contains(flipscreen("check far/away")->out, "0 errors, 0 warnings");
}

TEST(a_mod_of_a_mod_has_the_changes_of_both)
{
    flipscreen("new alien8 ship");
    put_mod("first", "ship", "title: First\nrooms: {engine: remove}");
    put_mod("second", "first", "author: Second\nmap: {3: {1: cell}}\nrooms: {cell: {}}");
    const char *said = flipscreen("info second")->out;
    assert_contains(said, "title: First\n");
    assert_contains(said, "author: Second\n");
    assert_contains(said, "rooms: 4\n");
}

TEST(a_game_that_cannot_be_had_is_named_with_the_remedy)
{
    put_mod("egg", "hen", "");
    assert_refuses("run egg", "this is a mod of 'hen'");
    put_mod("hen", "egg", "");
    assert_refuses("check egg", "leads round in a circle, back to egg");
    put_mod("egg", ".", "");
    assert_refuses("info egg", "circle");
    put_mod("egg", "knightlore", "");
    assert_refuses("solve egg", "egg: this mod needs your own copy of Knight Lore");
    put_world("small.world", driver.world);
    put_mod("egg", "small.world", "");
    assert_refuses("info egg", "a packed world has no files");
}

TEST(the_command_writes_the_way_to_a_folder_and_only_what_differs)
{
    flipscreen("new aticatac games/castle");
    run_tool("cp -r games/castle edited");
    run_tool("sed -i s/^spare-lives:.*/spare-lives:\\x207/ edited/world.yaml");
    assert_refuses("mod edited mods/easy", "say with --of which game");
    assert_refuses("mod edited mods/easy --of derelict", "has other rules");
    assert_contains(flipscreen("mod edited mods/easy --of games/castle")->out, "1 file,");
    const Bytes yaml = contents_of("mods/easy/world.yaml");
    assert_string_equal(yaml.data, "flipscreen: 1\nmod-of: ../../games/castle\nspare-lives: 7\n");
    free(yaml.data);
    assert_same_world("mods/easy", "edited");
    assert_refuses("mod edited mods/easy --of games/castle", "has files in it");
}

static bool is_skinned(const char *game, const char *picture)
{
    Source source;
    assert_true(source_open(&source, game, &error));
    const Gallery *gallery = source.world->rules->gallery(source.world->data);
    const int32_t id = find_name(NAMES_IN("picture", gallery->pictures, MAX_PICTURES), picture);
    Skin *skin = skin_for_world(source.world, NULL, &error);
    assert_string_equal(error.text, "");
    const bool is = skin_picture(skin, (PictureId)id, ANY, (Whereabouts){0});
    skin_free(skin);
    source_close(&source);
    return is;
}

TEST(a_mods_skin_lies_over_its_games_which_does_not_hide_what_the_mod_redraws)
{
    flipscreen("new alien8 ship");
    run_tool("cp ship/skin/_templates/block.png ship/skin/_templates/crate.png ship/skin");
    put_mod("mod", "ship", "pictures: {crate: {copy-of: block}}");
    run_tool("mkdir mod/skin");
    run_tool("cp ship/skin/_templates/cube.png mod/skin");
    assert_true(is_skinned("ship", "crate"));
    assert_true(is_skinned("mod", "block"));
    assert_true(is_skinned("mod", "cube"));
    assert_false(is_skinned("mod", "crate"));
}

TEST(a_mod_says_why_its_games_skin_is_refused)
{
    flipscreen("new alien8 ship");
    const char *tabbed = "skin: 1\nlights:\n\tmine: {}\n";
    assert_true(write_file_and_folders("ship/skin/skin.yaml", tabbed, strlen(tabbed), &error));
    put_mod("mod", "ship", "lives: 9");
    assert_contains(flipscreen("map mod -o map.png")->err, "(the mod's game)/skin/skin.yaml:3:1");
}

TEST(a_dropped_mod_asks_for_the_players_copy_and_goes_on_when_that_is_dropped)
{
    if (!*tape)
        skip();
    put_mod("mod", "alien8", "title: Alien 9");
    open_app();
    drop_file("./mod");
    assert_contains(driver.app->notice.text, "needs your own copy of Alien 8");
    assert_null(open_session());
    drop_file(tape);
    assert_string_equal(world_about(open_session()->world)->title, "Alien 9");
    assert_contains(flipscreen("check mod")->out, "0 errors, 0 warnings");
}

TEST(a_watched_mod_is_loaded_again_when_its_game_is_saved)
{
    Source source;
    flipscreen("new alien8 ship");
    put_mod("mod", "ship", "");
    assert_true(source_open(&source, "mod", &error));
    driver.plan.world = source.world;
    driver.plan.watched_path = "mod";
    open_app();
    run_tool("sed -i s/^title:.*/title:\\x20Saved/ ship/world.yaml");
    pass(30);
    assert_string_equal(world_about(open_session()->world)->title, "Saved");
    close_app();
    source_close(&source);
}

int main(void)
{
    find_original_path("alien8", tape);
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(an_empty_mod_has_the_id_of_a_built_in_world_a_folder_or_another_mod),
        IN_SANDBOX(a_mod_of_a_mod_has_the_changes_of_both),
        WITH_DRIVER(a_game_that_cannot_be_had_is_named_with_the_remedy),
        IN_SANDBOX(the_command_writes_the_way_to_a_folder_and_only_what_differs),
        IN_SANDBOX(a_mods_skin_lies_over_its_games_which_does_not_hide_what_the_mod_redraws),
        IN_SANDBOX(a_mod_says_why_its_games_skin_is_refused),
        WITH_DRIVER(a_dropped_mod_asks_for_the_players_copy_and_goes_on_when_that_is_dropped),
        WITH_DRIVER(a_watched_mod_is_loaded_again_when_its_game_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
