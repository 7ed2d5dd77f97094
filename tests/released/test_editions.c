/* What a release's built-in worlds left goes on in them, however they have been revised since. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder/skin_load.h"
#include "library/editions.h"
#include "library/source.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_released_edition_opens_with_its_id_and_leads_to_the_present_one),
        IN_SANDBOX(a_released_edition_has_the_present_skin_without_a_complaint),
        IN_SANDBOX(a_world_with_a_built_in_base_keeps_its_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
