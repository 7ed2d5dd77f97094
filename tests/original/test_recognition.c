/* Telling an original's data by its content: pieces of one are put in worlds of our own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "filmation/rules/world.h"
#include "folder/folder.h"
#include "game/catalogue.h"
#include "games/aticatac/rules/world.h"
#include "original/recognition.h"
#include "support/originals.h"
#include "support/test.h"

static Error error;
static Gallery gallery;

static World *starter(const char *rules)
{
    return folder_load_or_refuse(&find_base(BUILT_IN_SOURCES, rules, true)->files, BUILT_IN_SOURCES,
                                 "", &error);
}

static Copy *copy_of(const char *rules)
{
    Copy *copy = find_original(rules);
    if (!copy)
        skip();
    return copy;
}

/* Frees the world. */
static void assert_holds(World *world, const Copy *copy, const char *what)
{
    const Recognition found = recognise_world(world);
    assert_ptr_equal(found.original, copy->original);
    assert_string_equal(found.what.text, what);
    free(world);
}

TEST(our_own_worlds_hold_nothing)
{
    for (const Base *base = BUILT_IN_SOURCES; base->name; base++) {
        World *world = folder_load_or_refuse(&base->files, BUILT_IN_SOURCES, "", &error);
        const Recognition found = recognise_world(world);
        if (found.original)
            fail_msg("%s is taken to have the %s of %s", base->name, found.what.text,
                     found.original->title);
        free(world);
    }
}

static bool is_ink(int32_t figure, int32_t x, int32_t y, int32_t radius)
{
    const int32_t square = x * x + y * y;
    const bool figures[] = {false,
                            true,
                            (x + y) & 1,
                            x & 2,
                            square <= radius * radius,
                            abs(square - radius * radius) <= radius,
                            abs(x) + 2 * abs(y) == radius || abs(x) == radius || !x,
                            abs(x) == radius || abs(y) == radius || abs(x) == abs(y)};
    return figures[figure];
}

TEST(nor_do_blanks_stripes_discs_and_boxes)
{
    enum { SIDE = 32, FIGURES = 8 };
    for (int32_t i = 0; i < FIGURES * SIDE / 2; i++) {
        PictureId id = 0;
        uint8_t *bits = gallery_add(&gallery, "figure", SIDE / 8, SIDE, false, &id);
        for (int32_t at = 0; at < SIDE * SIDE; at++)
            if (is_ink(i % FIGURES, at % SIDE - SIDE / 2, at / SIDE - SIDE / 2, i / FIGURES))
                bits[at / 8] |= (uint8_t)(0x80 >> at % 8);
        assert_null(recognise_picture(&gallery, &gallery.pictures[id]).original);
    }
}

/* Mirrored, upside down, and with a blank column of bytes beside it. */
static const Picture *disguised(const Gallery *from, const Picture *picture)
{
    const size_t columns = picture->columns;
    PictureId id = 0;
    memset(&gallery, 0, sizeof gallery);
    uint8_t *bits = gallery_add(&gallery, "mine", (uint8_t)smaller((int32_t)columns + 1, 32),
                                picture->height, false, &id);
    for (size_t y = 0; y < picture->height; y++)
        for (size_t x = 0; x < columns; x++)
            bits[(picture->height - 1 - y) * gallery.pictures[id].columns + columns - 1 - x] =
                (uint8_t)mirror_bytes(gallery_bits(from, picture)[y * columns + x]);
    return &gallery.pictures[id];
}

TEST(most_single_pictures_are_known_in_disguise)
{
    for (const char *const *rules = GAME_NAMES; *rules; rules++) {
        Copy *copy = copy_of(*rules);
        const Gallery *own = copy->world->rules->gallery(copy->world->data);
        size_t known = 0;
        for (size_t id = 1; id <= own->count; id++)
            known +=
                recognise_picture(&gallery, disguised(own, &own->pictures[id])).original != NULL;
        print_message("%s: %zu of %d pictures\n", *rules, known, own->count);
        assert_true(known * 4 >= (size_t)own->count * 3);
        copy_free(copy);
    }
}

TEST(a_font_or_a_tune_in_another_key_is_known_in_a_world_on_other_rules)
{
    Copy *copy = copy_of("knightlore");
    const IsoLooks *looks = &((const IsoWorld *)copy->world->data)->looks;
    World *world = starter("aticatac");
    ((AticWorld *)world->data)->font = looks->font;
    assert_holds(world, copy, "font");

    world = starter("aticatac");
    Tune *tune = &((AticWorld *)world->data)->won_tune;
    *tune = looks->tunes[TUNE_TITLE];
    for (size_t i = 0; i < tune->count; i++)
        tune->notes[i].pitch += 3;
    assert_holds(world, copy, "tunes");
    copy_free(copy);
}

TEST(most_single_rooms_are_known_when_mirrored)
{
    Copy *copy = copy_of("alien8");
    const IsoWorld *own = (const IsoWorld *)copy->world->data;
    World *world = starter("alien8");
    IsoWorld *ship = (IsoWorld *)world->data;
    memcpy(ship->prefabs, own->prefabs, sizeof ship->prefabs);
    for (Prefab *prefab = ship->prefabs; prefab < ship->prefabs + MAX_PREFABS; prefab++)
        for (size_t i = 0; i < prefab->count; i++)
            prefab->parts[i].at.x = (uint8_t)-prefab->parts[i].at.x;
    ship->room_count = 1;
    size_t known = 0;
    for (size_t room = 0; room < own->room_count; room++) {
        ship->rooms[0] = own->rooms[room];
        for (size_t i = 0; i < ship->rooms[0].count; i++)
            ship->rooms[0].placements[i].at.x = (uint8_t)-ship->rooms[0].placements[i].at.x;
        known += recognise_world(world).original != NULL;
    }
    print_message("%zu of %d rooms\n", known, own->room_count);
    assert_true(known * 2 >= own->room_count);
    free(world);
    copy_free(copy);
}

TEST(a_castle_is_known_by_its_outlines_and_without_them_by_its_rooms_and_their_map)
{
    Copy *copy = copy_of("aticatac");
    World *world = starter("aticatac");
    AticWorld *castle = (AticWorld *)world->data;
    memcpy(castle->shapes, ((const AticWorld *)copy->world->data)->shapes, sizeof castle->shapes);
    assert_holds(world, copy, "shapes");

    world = world_copy(copy->world);
    castle = (AticWorld *)world->data;
    memset(castle->gallery.bytes, 0, sizeof castle->gallery.bytes);
    castle->font = (Font){0};
    castle->shape_count = 0;
    assert_holds(world, copy, "rooms and map");
    copy_free(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_own_worlds_hold_nothing),
        cmocka_unit_test(nor_do_blanks_stripes_discs_and_boxes),
        cmocka_unit_test(most_single_pictures_are_known_in_disguise),
        cmocka_unit_test(a_font_or_a_tune_in_another_key_is_known_in_a_world_on_other_rules),
        cmocka_unit_test(most_single_rooms_are_known_when_mirrored),
        cmocka_unit_test(
            a_castle_is_known_by_its_outlines_and_without_them_by_its_rooms_and_their_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
