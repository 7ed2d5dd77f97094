/* What a release's built-in worlds left goes on in them, however they have been revised since. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/recording_file.h"
#include "folder/skin_load.h"
#include "library/editions.h"
#include "library/source.h"
#include "released/released.h"
#include "shell/driver.h"
#include "support/program.h"
#include "support/test.h"

/* The ids are those that the release printed. */
static const struct {
    const char *name, *rules, *rooms;
    uint64_t id, id_as_base;
} RELEASED[] = {
    {"derelict", "alien8", "rooms: {hall: {}}", 0x44c08742e0251ef6, 0xf2b7afd61a49784f},
    {"belfry", "aticatac", "rooms: {hall: {doors: {north: roof}}, roof: {exit: yes}}",
     0xfaf2dd92849aca51, 0xe0597e54ffefb19d},
};

static uint64_t id_of(const char *game)
{
    Source source;
    Error error;
    if (!source_open(&source, game, &error))
        fail_msg("%s", error.text);
    const uint64_t id = source.world->id;
    source_close(&source);
    return id;
}

TEST(a_released_edition_opens_with_its_id_and_leads_to_the_present_one)
{
    for (size_t i = 0; i < COUNT(RELEASED); i++) {
        World *edition = edition_open(RELEASED[i].id);
        assert_int_equal(edition->id, RELEASED[i].id);
        assert_int_equal(present_id(edition->id), id_of(RELEASED[i].name));
        free(edition);
    }
    assert_null(edition_open(1));
    assert_int_equal(present_id(1), 1);
}

TEST(a_released_edition_has_the_present_skin_without_a_complaint)
{
    World *edition = edition_open(RELEASED[1].id);
    Error trouble;
    Skin *skin = skin_for_world(edition, NULL, &trouble);
    assert_string_equal(trouble.text, "");
    assert_true(skin->picture_count > edition->rules->gallery(edition->data)->count / 2);
    skin_free(skin);
    free(edition);
}

TEST(a_world_with_a_built_in_base_keeps_its_id)
{
    for (size_t i = 0; i < COUNT(RELEASED); i++) {
        char text[512];
        (void)snprintf(text, sizeof text, "flipscreen: 1\nrules: %s\nbase: %s\n%s",
                       RELEASED[i].rules, RELEASED[i].name, RELEASED[i].rooms);
        put_file("world.yaml", text, strlen(text));
        assert_int_equal(id_of("."), RELEASED[i].id_as_base);
    }
}

TEST(a_released_save_goes_on_in_its_edition_and_a_new_game_in_the_present_one)
{
    open_app();
    drop_file(released_path("page/derelict.save"));
    assert_int_equal(open_session()->world->id, RELEASED[0].id);
    assert_int_equal(game_hash(&open_session()->timeline.game), 0x9f8fc37c394f1860);
    open_app();
    choose("Continue");
    assert_int_equal(open_session()->world->id, RELEASED[0].id);
    playing_start(driver.app);
    assert_int_equal(open_session()->world->id, id_of("derelict"));
    assert_int_not_equal(open_session()->world->id, RELEASED[0].id);
}

TEST(a_best_time_from_before_a_revision_is_raced_in_its_edition)
{
    Recording win = {0};
    uint64_t time = 0;
    Error error;
    World *edition = edition_open(RELEASED[0].id);
    assert_true(read_recording(released_path("recordings/derelict.replay"), &win, &error));
    assert_true(keep_if_best(&win, edition, &time, &error));
    recording_free(&win);
    free(edition);
    open_app();
    drop_file(in_source_tree("worlds/derelict"));
    open_game_menu(driver.app);
    pass(1);
    assert_null(target_named("Race my best"));
    choose("Race my old best");
    assert_non_null(driver.app->playing.race);
    assert_int_equal(open_session()->world->id, RELEASED[0].id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_released_edition_opens_with_its_id_and_leads_to_the_present_one),
        IN_SANDBOX(a_released_edition_has_the_present_skin_without_a_complaint),
        IN_SANDBOX(a_world_with_a_built_in_base_keeps_its_id),
        WITH_DRIVER(a_released_save_goes_on_in_its_edition_and_a_new_game_in_the_present_one),
        WITH_DRIVER(a_best_time_from_before_a_revision_is_raced_in_its_edition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
