#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "library/slots.h"
#include "play/saving.h"
#include "play/sessions.h"
#include "support/program.h"
#include "support/test.h"

#define SAVES "data/flipscreen/saves/alien8.small-ship/"

static World *world;
static Session *session;
static Slot slot;
static Error error;

static int start(void **fixture)
{
    world = small_world_numbered(0);
    describe_world(world, "Small Ship", "");
    session = endless_session(world);
    play_at_random(session, 1, 600);
    return enter_sandbox(fixture);
}

static int stop(void **fixture)
{
    slot_close(&slot);
    session_free(session);
    free(world);
    return leave_sandbox(fixture);
}

static bool save(size_t number, uint64_t saved_at)
{
    size_t size = 0;
    uint8_t *bytes = session_save(session, saved_at, &size);
    const bool done = slot_write(world, number, bytes, size, &error);
    free(bytes);
    return done;
}

/* When the slot was saved, or 0 if it is empty. */
static uint64_t saved_at(size_t number)
{
    slot_open(&slot, "alien8.small-ship", number, world);
    return slot.filled ? slot.save.saved_at : 0;
}

TEST(the_latest_of_the_slots_is_found)
{
    assert_true(save(SLOT_AUTO, 5) && save(3, 9) && save(5, 7));
    assert_int_equal(slot_open_latest(&slot, "alien8.small-ship", world), 3);
    assert_int_equal(game_hash(&slot.game), game_hash(&session->timeline.game));
    assert_int_equal(access(SAVES "2.save", F_OK), 0);
}

TEST(a_title_cannot_lead_out_of_the_saves_folder)
{
    char name[SAVES_NAME_SIZE];
    describe_world(world, "../Caf\xC3\xA9/..", "");
    saves_name(world, name);
    assert_string_equal(name, "alien8.---caf\xC3\xA9---");
}

TEST(a_save_opens_in_its_own_world_after_an_edit)
{
    const uint64_t id = world->id;
    assert_true(save(SLOT_AUTO, 1));
    describe_world(world, "Small Ship", "Another goal");
    assert_int_equal(saved_at(SLOT_AUTO), 1);
    assert_int_not_equal(world->id, id);
    assert_int_equal(slot.game.world->id, id);
}

TEST(a_damaged_save_is_named_and_left_in_place)
{
    assert_true(save(SLOT_AUTO, 1));
    assert_int_equal(truncate(SAVES "auto.save", 100), 0);
    assert_int_equal(saved_at(SLOT_AUTO), 0);
    assert_error_says(&slot.trouble, "auto.save: the save is damaged");

    assert_true(slot_set_autosave_aside(world, &error) && save(SLOT_AUTO, 2));
    assert_int_equal(saved_at(SLOT_AUTO), 2);
    const Bytes damaged = contents_of(SAVES "auto.save");
    assert_int_equal(damaged.size, 100);
    free(damaged.data);
}

TEST(a_false_start_does_not_push_out_the_earlier_game)
{
    play_at_random(session, 2, 20000);
    assert_true(save(SLOT_AUTO, 1));
    session_go_back(session, TSTATES_PER_SECOND);
    for (uint64_t game = 2; game <= 3; game++)
        assert_true(slot_set_autosave_aside(world, &error) && save(SLOT_AUTO, game));
    assert_int_equal(saved_at(SLOT_EARLIER), 1);
    assert_int_equal(saved_at(SLOT_AUTO), 3);
}

TEST(a_write_that_runs_out_of_room_loses_no_earlier_save)
{
    assert_true(save(SLOT_AUTO, 1));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    const bool saved = save(SLOT_AUTO, 2);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_error_says(&error, "auto.save: cannot write it");
    assert_int_equal(saved_at(SLOT_AUTO), 1);
}

static void save_for_ever(uint64_t count)
{
    while (save(SLOT_AUTO, count))
        count++;
    _exit(1);
}

TEST(a_kill_at_any_moment_loses_no_earlier_save)
{
    uint64_t chance = 1;
    assert_true(save(SLOT_AUTO, 1));
    for (size_t round = 0; round < 40; round++) {
        const uint64_t before = saved_at(SLOT_AUTO);
        const pid_t writer = fork();
        assert_true(writer >= 0);
        if (!writer)
            save_for_ever(before + 1);
        usleep((useconds_t)(next_random(&chance) % 20000));
        kill(writer, SIGKILL);
        assert_int_equal(await_command(writer), -1);
        assert_true(saved_at(SLOT_AUTO) >= before);
        assert_string_equal(slot.trouble.text, "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_latest_of_the_slots_is_found, start, stop),
        cmocka_unit_test_setup_teardown(a_title_cannot_lead_out_of_the_saves_folder, start, stop),
        cmocka_unit_test_setup_teardown(a_save_opens_in_its_own_world_after_an_edit, start, stop),
        cmocka_unit_test_setup_teardown(a_damaged_save_is_named_and_left_in_place, start, stop),
        cmocka_unit_test_setup_teardown(a_false_start_does_not_push_out_the_earlier_game, start,
                                        stop),
        cmocka_unit_test_setup_teardown(a_write_that_runs_out_of_room_loses_no_earlier_save, start,
                                        stop),
        cmocka_unit_test_setup_teardown(a_kill_at_any_moment_loses_no_earlier_save, start, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
