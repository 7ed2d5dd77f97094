/* The command. tests/web/ tries the page that it writes in a browser. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/program.h"
#include "support/test.h"
#include "support/with_original.h"

/* Skips the test if the program says, as it should, what it was built without. */
static const Result *web(const char *game)
{
    char words[2 * PATH_SIZE];
    (void)snprintf(words, sizeof words, "web %s -o game.html", game);
    const Result *result = flipscreen(words);
    if (strstr(result->err, "without WebAssembly")) {
        assert_int_equal(result->code, 2);
        assert_contains(result->err, "wasi-libc");
        assert_int_not_equal(access("game.html", F_OK), 0);
        skip();
    }
    assert_int_equal(result->code, 0);
    return result;
}

TEST(a_built_in_world_makes_a_small_page_to_upload)
{
    static const char *const WORLDS[] = {"derelict", "belfry"};
    for (size_t i = 0; i < COUNT(WORLDS); i++) {
        const Result *result = web(WORLDS[i]);
        assert_contains(result->out, "upload it anywhere");
        assert_string_equal(result->err, "");
        const Bytes page = contents_of("game.html");
        assert_in_range(page.size, 50000, 1000000);
        assert_null(strstr((const char *)page.data, ">{{"));
        assert_null(strstr((const char *)page.data, "\"{{"));
        free(page.data);
    }
}

TEST(the_whole_player_is_under_two_megabytes_and_takes_no_games_options)
{
    assert_contains(web("")->out, "upload it anywhere");
    const Bytes page = contents_of("game.html");
    assert_in_range(page.size, 50000, 2000000);
    assert_contains((const char *)page.data, "<title>Flipscreen</title>");
    assert_contains((const char *)page.data, "id=\"packed-world\"></script>");
    free(page.data);
    assert_refuses("web", "-o game.html");
    assert_refuses("web --hero nun -o game.html", "need a GAME");
}

TEST(a_world_that_fails_check_is_not_called_fit_to_upload)
{
    static const char CUT_OFF[] = "rooms: {cell: {}}\n";
    flipscreen("new aticatac castle");
    assert_contains(web("castle")->out, "upload it anywhere");
    put_file("castle/more.yaml", CUT_OFF, strlen(CUT_OFF));
    const Result *result = web("castle");
    assert_contains(result->out, "1 error, which `flipscreen check` lists");
    assert_null(strstr(result->out, "upload"));
}

static char original[PATH_SIZE];

TEST(a_copy_its_folder_and_its_mod_are_for_the_owners_own_use)
{
    if (!*original)
        skip();
    assert_int_equal(symlink(original, "copy"), 0);
    assert_contains(web("./copy")->out, "for your own use");

    assert_int_equal(flipscreen("extract ./copy folder")->code, 0);
    const Bytes yaml = contents_of("folder/world.yaml");
    for (char *name; (name = strstr((char *)yaml.data, "Ultimate"));)
        *name = 'A';
    const char *uncommented = strstr((char *)yaml.data, "\nflipscreen:");
    put_file("folder/world.yaml", uncommented, strlen(uncommented));
    free(yaml.data);
    assert_contains(web("folder")->out, "for your own use");

    Error error;
    assert_true(make_folder("data/flipscreen/games", &error));
    assert_int_equal(symlink(original, "data/flipscreen/games/mine"), 0);
    assert_int_equal(flipscreen("mod folder mod")->code, 0);
    const Result *result = web("mod");
    assert_contains(result->out, "do not upload it");
    assert_contains(result->out, "To share a mod, pass on its folder");
}

TEST(a_page_that_could_not_start_is_refused_and_the_old_one_kept)
{
    web("belfry");
    const Bytes before = contents_of("game.html");
    assert_refuses("web belfry", "-o game.html");
    assert_refuses("web belfry --hero nobody -o game.html", "nobody");
    const Bytes after = contents_of("game.html");
    assert_string_equal(before.data, after.data);
    free(before.data);
    free(after.data);
}

TEST(without_a_display_playing_writes_a_page)
{
    web("belfry");
    assert_contains(flipscreen("")->out, "/data/flipscreen/pictures/belfry.html\n");
    const Bytes page = contents_of("data/flipscreen/pictures/belfry.html");
    assert_contains((const char *)page.data, "<title>Belfry</title>");
    free(page.data);
}

int main(void)
{
    find_original_path("alien8", original);
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_built_in_world_makes_a_small_page_to_upload),
        IN_SANDBOX(the_whole_player_is_under_two_megabytes_and_takes_no_games_options),
        IN_SANDBOX(a_world_that_fails_check_is_not_called_fit_to_upload),
        IN_SANDBOX(a_copy_its_folder_and_its_mod_are_for_the_owners_own_use),
        IN_SANDBOX(a_page_that_could_not_start_is_refused_and_the_old_one_kept),
        IN_SANDBOX(without_a_display_playing_writes_a_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
