/* Worlds, recordings, saves and settings, as a release left them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "library/editions.h"
#include "library/source.h"
#include "play/saving.h"
#include "play/sessions.h"
#include "released/released.h"
#include "shell/settings.h"
#include "support/program.h"
#include "support/test.h"

static const Released RECORDINGS[] = {
    {"recordings/derelict.replay", "derelict", 7997, 0x1d7bda9475991a41},
    {"recordings/belfry.replay", "belfry", 10020, 0xf36e9ed01e95f8b1},
    {"recordings/ship.replay", "old/starters/ship", 300, 0xeef966bfbeab5aba},
    {"recordings/castle.replay", "old/starters/castle", 1500, 0xa03bfe84952b8737},
};

static const Released SAVES[] = {
    {"data/saves/alien8.derelict/1.save", "derelict", 900, 0xb9931c295193647c},
    {"data/saves/alien8.derelict/auto.save", "derelict", 115, 0x1ddffb4d8522805d},
    {"data/saves/alien8.derelict/earlier.save", "derelict", 936, 0x647d1688863a3109},
    {"data/saves/alien8.my-ship/auto.save", "old/starters/ship", 93, 0x4396f4095568c346},
    {"data/saves/aticatac.belfry/1.save", "belfry", 3853, 0x3f88b5e3bdd1616c},
    {"data/saves/aticatac.belfry/auto.save", "belfry", 466, 0xb711ac52f6b96202},
    {"data/saves/aticatac.belfry/earlier.save", "belfry", 3981, 0x04056bfc3680f665},
    {"page/belfry.save", "belfry", 802, 0xf78c9f41d1321efb},
    {"page/derelict.save", "derelict", 207, 0x9f8fc37c394f1860},
};

static Error error;

/* The release's folder is "old", and a copy of its data and settings is the player's. */
static int set_up(void **fixture)
{
    return enter_sandbox(fixture) || symlink(released_path(""), "old") ||
           !make_folder("data/flipscreen", &error) ||
           await_command(start_command("cp -r old/data/. old/settings.yaml data/flipscreen",
                                       "stdout", "stderr"));
}

TEST(world_folders_and_packed_worlds_keep_their_ids_and_pass_check)
{
    static const char *const WORLDS[][2] = {
        {"starters/ship", "b2e069d3558d0dce"},
        {"starters/castle", "a66d804949b7f0fd"},
        {"data/worlds/b2e069d3558d0dce.world", "b2e069d3558d0dce"},
        {"data/worlds/44c08742e0251ef6.world", "44c08742e0251ef6"},
        {"data/worlds/faf2dd92849aca51.world", "faf2dd92849aca51"},
    };
    for (size_t i = 0; i < COUNT(WORLDS); i++) {
        char words[128];
        (void)snprintf(words, sizeof words, "info old/%s", WORLDS[i][0]);
        assert_contains(flipscreen(words)->out, WORLDS[i][1]);
        (void)snprintf(words, sizeof words, "check old/%s", WORLDS[i][0]);
        assert_int_equal(flipscreen(words)->code, 0);
    }
}

TEST(recordings_play_to_the_same_state)
{
    for (size_t i = 0; i < COUNT(RECORDINGS); i++)
        assert_replays(&RECORDINGS[i], RECORDINGS[i].game);
}

TEST(saves_open_with_their_state_their_screen_and_all_their_past)
{
    static Save save;
    for (const Released *released = SAVES; released < SAVES + COUNT(SAVES); released++) {
        Source source;
        assert_true(source_open(&source, released->game, &error));
        const Bytes file = contents_of(released_path(released->file));
        assert_true(save_read(&save, file.data, file.size, &error));
        assert_int_equal(present_id(save.label.world_id), source.world->id);
        World *edition = edition_open(save.label.world_id);
        Session *session = endless_session(edition ? edition : source.world);
        assert_true(session_load(session, &save, &error));
        assert_int_equal(session->timeline.steps, released->steps);
        assert_int_equal(game_hash(&session->timeline.game), released->hash);
        assert_follows_recording(session);
        save_free(&save);
        free(file.data);
        session_free(session);
        free(edition);
        source_close(&source);
    }
}

TEST(saves_stand_for_their_recordings)
{
    for (size_t i = 0; i < COUNT(SAVES); i++)
        assert_replays(&SAVES[i], SAVES[i].game);
}

/* A copy of a built-in world has none of its saves, and an edited folder has its own. */
TEST(the_saves_of_a_data_folder_are_listed_each_with_its_game)
{
    const char *all = flipscreen("saves")->out;
    for (size_t i = 0; i < COUNT(SAVES); i++)
        if (strncmp(SAVES[i].file, "data/", 5) == 0)
            assert_contains(all, SAVES[i].file + 4);
    const char *belfry = flipscreen("saves belfry")->out;
    assert_contains(belfry, "Belfry: Slot 1, 1:16, 3853 steps");
    assert_contains(belfry, "Belfry: Game, 1:19, 3981 steps");
    assert_null(strstr(belfry, "Derelict"));
    flipscreen("new aticatac copy --like belfry");
    assert_contains(flipscreen("saves copy")->out, "No game has been saved");
    assert_int_equal(
        await_command(start_command("cp -r old/starters/ship edited", "stdout", "stderr")), 0);
    assert_int_equal(
        await_command(start_command("sed -i s/^author:.*/author:\\x20me/ edited/world.yaml",
                                    "stdout", "stderr")),
        0);
    assert_null(strstr(flipscreen("info edited")->out, "b2e069d3558d0dce"));
    assert_contains(flipscreen("saves edited")->out, "My Ship: Game, 0:05, 93 steps");
}

TEST(settings_keep_every_choice)
{
    static Settings settings;
    assert_true(settings_read(&settings, false, &error));
    const Preferences preferences = settings_preferences(&settings);
    assert_int_equal(preferences.look, LOOK_CLASSIC);
    assert_int_equal(preferences.speed, 110);
    assert_int_equal(preferences.steering, STEERING_SCREEN);
    assert_int_equal(preferences.volume, 90);
    assert_true(preferences.less_flashing);
    Bindings expected = USUAL_BINDINGS;
    expected.codes[ACTION_FIRE][KEYBOARD][0] = KEY_LEFT_SHIFT;
    expected.codes[ACTION_FIRE][KEYBOARD][1] = KEY_SPACE;
    expected.codes[ACTION_SCREENSHOT][KEYBOARD][0] = KEY_F12;
    expected.codes[ACTION_SCREENSHOT][KEYBOARD][1] = 0;
    assert_memory_equal(&settings.bindings, &expected, sizeof expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(world_folders_and_packed_worlds_keep_their_ids_and_pass_check),
        cmocka_unit_test(recordings_play_to_the_same_state),
        cmocka_unit_test(saves_open_with_their_state_their_screen_and_all_their_past),
        cmocka_unit_test(saves_stand_for_their_recordings),
        cmocka_unit_test(the_saves_of_a_data_folder_are_listed_each_with_its_game),
        cmocka_unit_test(settings_keep_every_choice),
    };
    return cmocka_run_group_tests(tests, set_up, leave_sandbox);
}
