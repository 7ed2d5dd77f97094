/* The store on a real disk, and which game a save goes with. */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "library/saves.h"
#include "library/stored_games.h"
#include "play/open_game.h"
#include "play/saving.h"
#include "play/sessions.h"
#include "support/program.h"
#include "support/test.h"

static Error error;

static void put_titled_world(const char *path, const char *title, const char *goal)
{
    World *world = small_world_numbered(1);
    describe_world(world, title, goal);
    put_world(path, world);
    free(world);
}

static size_t count_listed(const char *game)
{
    char words[64];
    (void)snprintf(words, sizeof words, "saves %s --json", game);
    size_t count = 0;
    for (const char *at = flipscreen(words)->out; (at = strstr(at, "\"file\"")); at++)
        count++;
    return count;
}

static const char *latest_file(void)
{
    static char path[PATH_SIZE];
    assert_true(format_path(path, &error, "data/flipscreen/%s", stored_games()->entries[0].name));
    return path;
}

TEST(the_command_lists_each_save_with_a_file_that_replays_to_its_furthest_step)
{
    assert_string_equal(flipscreen("saves --json")->out, "{\"games\":[]}\n");
    const uint32_t steps = store_marked_game("belfry", 10, 70);
    char words[2 * PATH_SIZE];
    const char *listed = flipscreen("saves --json")->out;
    (void)snprintf(words, sizeof words, "%s\",\"steps\":%u,\"saved_at\":\"20", latest_file(),
                   steps);
    assert_contains(listed, words);
    assert_contains(listed, "\"kind\":\"mark\",\"name\":\"By the door\"");
    assert_contains(flipscreen("saves belfry")->out, "Belfry: Game, 1:10,");

    (void)snprintf(words, sizeof words, "run belfry --replay %s", latest_file());
    const Result *result = flipscreen(words);
    assert_int_equal(result->code, 0);
    (void)snprintf(words, sizeof words, "steps: %u\n", steps);
    assert_contains(result->out, words);
    (void)snprintf(words, sizeof words, "run derelict --replay %s", latest_file());
    assert_refuses(words, "recorded in another world");
}

TEST(a_copy_of_a_built_in_world_has_saves_of_its_own)
{
    flipscreen("new alien8 copy --like derelict");
    store_game("derelict", 5, 1);
    assert_int_equal(count_listed("copy"), 0);
    store_game("copy", 5, 2);
    store_game("./copy/world.yaml", 5, 3);
    assert_int_equal(count_listed("derelict"), 1);
    assert_int_equal(count_listed("copy"), 2);
}

TEST(saves_follow_a_world_through_edits_and_a_move_and_not_to_its_namesake)
{
    put_titled_world("one", "Cottage", "Get out.");
    put_titled_world("two", "Cottage", "Stay in.");
    store_game("one", 5, 1);
    assert_int_equal(count_listed("two"), 0);
    put_titled_world("one", "Manor", "Get out.");
    assert_int_equal(count_listed("one"), 1);
    store_game("two", 5, 1);
    assert_int_equal(rename("two", "three"), 0);
    assert_int_equal(count_listed("three"), 1);
}

static void store_game_from(Saves *saves, const char *source, const World *world)
{
    Session *session = endless_session(world);
    SaveFile *file = store_hold(&saves->store, world, source, NULL, 0);
    Save *save = calloc(1, sizeof *save);
    assert_true(file && save && session_save(session, save));
    store_put(&saves->store, file, save);
    store_flush(&saves->store, false);
    session_free(session);
    saves_refresh(saves);
}

TEST(a_page_has_the_saves_of_its_address_and_of_its_world_and_only_lists_those_of_its_title)
{
    static Saves saves;
    World *first = small_world_numbered(1);
    World *edited = small_world_numbered(1);
    describe_world(first, "Cottage", "Get out.");
    describe_world(edited, "Cottage", "Stay in.");
    saves_open(&saves);
    store_game_from(&saves, "page /one.html", first);
    const SaveEntry *entry = saves.list.entries;
    const SaveOwner same_address = save_owner("page /one.html", edited);
    const SaveOwner moved_and_edited = save_owner("page /two.html", edited);
    const SaveOwner folder = save_owner("/cottage", first);
    const SaveOwner edited_folder = save_owner("/cottage", edited);
    assert_true(owns_save(&same_address, entry) && !is_namesake_save(&same_address, entry));
    assert_true(!owns_save(&moved_and_edited, entry) && is_namesake_save(&moved_and_edited, entry));
    assert_true(owns_save(&folder, entry));
    assert_false(owns_save(&edited_folder, entry) || is_namesake_save(&edited_folder, entry));

    store_game_from(&saves, "built-in cottage", first);
    const SaveOwner moved = save_owner("page /two.html", first);
    assert_true(owns_save(&moved, saves.list.entries) && !owns_save(&folder, saves.list.entries));
    saves_close(&saves);
    free(first);
    free(edited);
}

TEST(a_title_cannot_lead_out_of_the_saves_folder)
{
    put_titled_world("world", "../../\xC3\xBC/.A b", "");
    store_game("world", 1, 1);
    assert_memory_equal(stored_games()->entries[0].name, "saves/ab-", 9);
}

TEST(a_damaged_save_is_named_and_left_in_place_with_its_world)
{
    put_titled_world("world", "Cottage", "");
    store_game("world", 1, 1);
    const char *path = latest_file();
    put_file(path, "FLIPSAV\2", 8);
    for (uint64_t edit = 0; edit < 8; edit++) {
        put_titled_world("world", "Cottage", &"12345678"[edit]);
        store_game("world", 1, edit);
    }
    const Result *result = flipscreen("saves");
    assert_int_equal(result->code, 0);
    assert_contains(result->err, path_name(path));
    assert_contains(result->err, "the save is damaged");
    glob_t worlds;
    assert_int_equal(glob("data/flipscreen/worlds/*", 0, NULL, &worlds), 0);
    assert_int_equal(worlds.gl_pathc, 9);
    globfree(&worlds);
}

TEST(the_worlds_of_pruned_games_go_with_them)
{
    for (uint64_t edit = 0; edit < 8; edit++) {
        put_titled_world("world", "Cottage", &"12345678"[edit]);
        store_game("world", edit ? 1 : 61, edit);
    }
    glob_t worlds;
    assert_int_equal(glob("data/flipscreen/worlds/*", 0, NULL, &worlds), 0);
    assert_int_equal(worlds.gl_pathc, 7);
    assert_int_equal(stored_games()->count, 7);
    globfree(&worlds);
}

/* Each time that a step has been written, a byte goes down the pipe. */
static void play_on_for_ever(const char *name, uint64_t seed, int progress)
{
    static Saves saves;
    Source source;
    saves_open(&saves);
    if (!source_open(&source, "belfry", &error))
        _exit(1);
    OpenGame *game = open_game_new(&(GamePlan){&saves.store, source.world, .source = "x"}, &error);
    if (!open_game_load(game, name, &error))
        _exit(1);
    /* Until both have loaded; a late one would go on from the steps of the other. */
    (void)raise(SIGSTOP);
    game->own->phase = PHASE_PLAYING;
    session_hold(game->own, (Input)seed);
    while (open_game_run(game, TSTATES_PER_FRAME, &error) && open_game_save(game, &error)) {
        store_flush(&saves.store, true);
        if (store_trouble(&saves.store) || write(progress, "", 1) != 1)
            break;
    }
    _exit(1);
}

static bool has_game_of(Input held, size_t steps)
{
    const SaveList *list = stored_games();
    bool found = false;
    for (size_t i = 0; i < list->count; i++) {
        char path[PATH_SIZE];
        Recording recording = {0};
        assert_true(format_path(path, &error, "data/flipscreen/%s", list->entries[i].name));
        const Bytes file = contents_of(path);
        assert_true(recording_or_save_read(&recording, file.data, file.size, &error));
        found |= recording.steps >= steps && (recording.inputs[steps - 1] & INPUT_BUTTONS) == held;
        recording_free(&recording);
        free(file.data);
    }
    return found;
}

TEST(two_programs_on_one_game_that_are_killed_at_any_moment_lose_nothing_written)
{
    uint64_t dice = 1;
    store_game("belfry", 61, 1);
    for (size_t round = 0; round < 10; round++) {
        const SaveEntry entry = stored_games()->entries[0];
        pid_t writers[2];
        int pipes[2][2];
        for (size_t i = 0; i < 2; i++) {
            assert_int_equal(pipe(pipes[i]), 0);
            if (!(writers[i] = fork()))
                play_on_for_ever(entry.name, INPUT_LEFT << i, pipes[i][1]);
            close(pipes[i][1]);
            assert_int_equal(waitpid(writers[i], NULL, WUNTRACED), writers[i]);
        }
        for (size_t i = 0; i < 2; i++)
            kill(writers[i], SIGCONT);
        char bytes[4096];
        for (size_t i = 0; i < 2; i++)
            assert_int_equal(read(pipes[i][0], bytes, 1), 1);
        usleep((useconds_t)(next_random(&dice) % 30000));
        for (size_t i = 0; i < 2; i++) {
            kill(writers[i], SIGKILL);
            assert_int_equal(await_command(writers[i]), -1);
        }
        for (size_t i = 0; i < 2; i++) {
            const size_t written = 1 + (size_t)read(pipes[i][0], bytes, sizeof bytes);
            assert_true(has_game_of((Input)(INPUT_LEFT << i), entry.label.steps + written));
            close(pipes[i][0]);
        }
    }
    assert_string_equal(stored_games()->trouble.text, "");
    assert_int_equal(
        await_command(start_command("find data -name *part* -o -name .* ", "found", "found")), 0);
    const Bytes found = contents_of("found");
    assert_string_equal((char *)found.data, "");
    free(found.data);
}

int main(void)
{
#define SANDBOXED(test) cmocka_unit_test_setup_teardown(test, enter_sandbox, leave_sandbox)
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_command_lists_each_save_with_a_file_that_replays_to_its_furthest_step),
        SANDBOXED(a_copy_of_a_built_in_world_has_saves_of_its_own),
        SANDBOXED(saves_follow_a_world_through_edits_and_a_move_and_not_to_its_namesake),
        SANDBOXED(
            a_page_has_the_saves_of_its_address_and_of_its_world_and_only_lists_those_of_its_title),
        SANDBOXED(a_title_cannot_lead_out_of_the_saves_folder),
        SANDBOXED(a_damaged_save_is_named_and_left_in_place_with_its_world),
        SANDBOXED(the_worlds_of_pruned_games_go_with_them),
        SANDBOXED(two_programs_on_one_game_that_are_killed_at_any_moment_lose_nothing_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
