/* Collision, projection and depth order, on boxes that belong to no game. */
#include "filmation/rules/collision.h"
#include "filmation/rules/depth.h"
#include "filmation/rules/patches.h"
#include "games/alien8/rules/world.h"
#include "support/test.h"

static Step step;

static Space empty_room(void)
{
    return (Space){.half = {64, 64}, .floor = 64};
}

static Thing *add_box(Space *space, uint8_t x, uint8_t y, uint8_t z)
{
    space->things[space->count] = (Thing){.kind = 1, .at = {{x, y, z}}, .size = {{8, 8, 12}}};
    return &space->things[space->count++];
}

static void fill_cells_at_random(Space *space, uint64_t *dice, int boxes)
{
    for (int i = 0; i < boxes; i++) {
        const uint64_t cell = next_random(dice);
        const Thing *box =
            add_box(space, 88 + cell % 6 * 16, 88 + cell / 6 % 6 * 16, 64 + cell / 36 % 3 * 12);
        if (is_obstructed(&alien8_profile, space, box, (Motion){0}, &step))
            space->count--;
    }
}

TEST(a_step_is_cut_short_at_the_floor_and_at_a_box_and_goes_on_along_the_other_axis)
{
    Space space = empty_room();
    Thing *mover = add_box(&space, 100, 100, 66);
    add_box(&space, 118, 100, 64);
    mover->step = (Motion){{5, 3, -7}};
    limit_step(&alien8_profile, &space, mover, (Mover){0}, &step);
    assert_memory_equal(&mover->step, ((int8_t[]){2, 3, -2}), 3);
    assert_memory_equal(mover->stopped, ((bool[]){true, false, true}), 3);
}

TEST(a_ghost_neither_stops_nor_is_stopped)
{
    Space space = empty_room();
    Thing *solid = add_box(&space, 100, 100, 64);
    Thing *ghost = add_box(&space, 116, 100, 64);
    ghost->ghost = true;
    solid->step.x = 4;
    ghost->step.x = -4;
    limit_step(&alien8_profile, &space, solid, (Mover){0}, &step);
    limit_step(&alien8_profile, &space, ghost, (Mover){0}, &step);
    assert_int_equal(solid->step.x - ghost->step.x, 8);
}

TEST(boxes_that_start_apart_never_overlap_or_leave_the_room)
{
    uint64_t dice = 3;
    for (int round = 0; round < 50; round++) {
        Space space = empty_room();
        fill_cells_at_random(&space, &dice, 20);
        for (int move = 0; move < 400; move++) {
            Thing *box = &space.things[next_random(&dice) % space.count];
            for (Axis axis = X; axis < AXES; axis++)
                box->step.on[axis] = (int8_t)(next_random(&dice) % 15 - 8);
            limit_step(&alien8_profile, &space, box, (Mover){0}, &step);
            take_step(box);
            assert_false(is_obstructed(&alien8_profile, &space, box, (Motion){0}, &step));
            assert_true(is_inside_walls(&space, box) && box->at.z >= 64);
        }
    }
}

/* Small as a rule, and at times so large that its edges wrap round. */
static uint8_t any_size(uint64_t *dice)
{
    return (uint8_t)(next_random(dice) % (next_random(dice) % 16 ? 12 : 256));
}

TEST(a_box_of_any_size_is_obstructed_just_when_it_overlaps_another)
{
    uint64_t dice = 6;
    for (int round = 0; round < 5000; round++) {
        Space space = empty_room();
        while (space.count < 1 + round % MAX_THINGS)
            add_box(&space, next_random(&dice), next_random(&dice), 64)->size =
                (Point){{any_size(&dice), any_size(&dice), 12}};
        const Thing *box = &space.things[next_random(&dice) % space.count];
        const Motion shift = {{(int8_t)any_size(&dice), (int8_t)-any_size(&dice), 0}};
        bool overlaps = false;
        for (const Thing *other = space.things; other < space.things + space.count; other++)
            overlaps |= other != box && boxes_overlap(box, shift, other);
        assert_int_equal(is_obstructed(&alien8_profile, &space, box, shift, &step), overlaps);
    }
}

TEST(east_is_down_and_right_north_is_up_and_right)
{
    Thing centre = {.at = {{128, 128, 64}}};
    Thing other = {.at = {{128 + 16, 128 + 4, 64 + 1}}, .offset = {-3, -2}};
    project(&alien8_profile, &centre);
    project(&alien8_profile, &other);
    assert_int_equal(centre.patch.x, 128);
    assert_int_equal(other.patch.x - centre.patch.x, 16 + 4 - 3);
    assert_int_equal(other.patch.y - centre.patch.y, -8 + 2 + 1 - 2);
}

TEST(a_change_marks_exactly_the_things_whose_patches_it_meets)
{
    uint64_t dice = 4;
    for (int round = 0; round < 200; round++) {
        Space space = empty_room();
        while (space.count < MAX_THINGS)
            add_box(&space, 0, 0, 0)->patch =
                (Patch){next_random(&dice) % 200, next_random(&dice) % 150, 4, 30};
        const Thing moved = {.patch = {80, 70, 3, 20}, .last_patch = {88, 60, 3, 20}};
        Patchwork patchwork;
        survey_patches(&space, &patchwork);
        mark_overlapped(&alien8_profile, &space, &patchwork, &moved, &step);
        for (uint32_t slot = 0; slot < MAX_THINGS; slot++) {
            const Patch patch = space.things[slot].patch;
            const bool meets =
                patch.x / 8 < 14 && patch.x / 8 + 4 > 10 && patch.y < 90 && patch.y + 30 > 60;
            assert_int_equal(space.to_draw >> slot & 1, meets);
        }
    }
}

/* As the originals compare them: an empty span meets one that it starts inside. */
static bool spans_meet(int start, int length, int other_start, int other_length)
{
    return other_start >= start ? other_start - start < length : start - other_start < other_length;
}

static Patch any_patch(uint64_t *dice)
{
    return (Patch){next_random(dice) % 4 * 85, next_random(dice) % 18 * 15, next_random(dice) % 12,
                   any_size(dice) / 5 * 5};
}

TEST(patches_that_are_empty_or_run_off_the_screen_are_marked_as_the_originals_do)
{
    uint64_t dice = 7;
    for (int round = 0; round < 3000; round++) {
        Space space = empty_room();
        while (space.count < 1 + round % MAX_THINGS)
            add_box(&space, 0, 0, 0)->patch = any_patch(&dice);
        const Patch patch = any_patch(&dice);
        const Thing moved = {.patch = patch, .last_patch = round % 2 ? patch : any_patch(&dice)};
        const ScreenArea area = changed_area(&moved);
        Patchwork patchwork;
        survey_patches(&space, &patchwork);
        mark_overlapped(&alien8_profile, &space, &patchwork, &moved, &step);
        for (uint32_t slot = 0; slot < MAX_THINGS; slot++) {
            const Patch other = space.things[slot].patch;
            assert_int_equal(
                space.to_draw >> slot & 1,
                slot < space.count &&
                    spans_meet(area.column, area.columns, other.x / 8, other.columns) &&
                    spans_meet(area.y, area.height, other.y, other.height));
        }
    }
}

TEST(boxes_on_a_grid_are_drawn_after_all_that_is_west_north_or_below)
{
    uint64_t dice = 5;
    for (int round = 0; round < 200; round++) {
        Space space = empty_room();
        fill_cells_at_random(&space, &dice, 1 + round % MAX_THINGS);
        DepthOrder order;
        sort_by_depth(&alien8_profile, &space, only(space.count) - 1, 0, &order, &step);
        assert_int_equal(order.count, space.count);
        for (uint32_t i = 0; i < order.count; i++) {
            for (uint32_t j = i + 1; j < order.count; j++) {
                const Point first = space.things[order.slots[i]].at;
                const Point later = space.things[order.slots[j]].at;
                assert_false(later.x <= first.x && later.y >= first.y && later.z <= first.z);
            }
        }
    }
}

TEST(a_brittle_box_is_crushed_by_a_solid_one_in_its_space_but_not_by_a_ghost)
{
    Space space = empty_room();
    Thing *other = add_box(&space, 100, 100, 64);
    add_box(&space, 104, 104, 70);
    DepthOrder order;
    sort_by_depth(&alien8_profile, &space, 3, only(1), &order, &step);
    assert_int_equal(order.crushed, only(1));
    other->ghost = true;
    sort_by_depth(&alien8_profile, &space, 3, only(1), &order, &step);
    assert_int_equal(order.crushed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_step_is_cut_short_at_the_floor_and_at_a_box_and_goes_on_along_the_other_axis),
        cmocka_unit_test(a_ghost_neither_stops_nor_is_stopped),
        cmocka_unit_test(boxes_that_start_apart_never_overlap_or_leave_the_room),
        cmocka_unit_test(a_box_of_any_size_is_obstructed_just_when_it_overlaps_another),
        cmocka_unit_test(east_is_down_and_right_north_is_up_and_right),
        cmocka_unit_test(a_change_marks_exactly_the_things_whose_patches_it_meets),
        cmocka_unit_test(
            patches_that_are_empty_or_run_off_the_screen_are_marked_as_the_originals_do),
        cmocka_unit_test(boxes_on_a_grid_are_drawn_after_all_that_is_west_north_or_below),
        cmocka_unit_test(a_brittle_box_is_crushed_by_a_solid_one_in_its_space_but_not_by_a_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
