/* Rooms as they are drawn: outlines, their lines, turned furniture, and the count of rooms seen. */
#include <string.h>

#include "aticatac/cottage.h"
#include "games/aticatac/original/layout.h"

enum { VERTICES = 0x8000, EDGES = 0x9000, END = 0xFF };

static uint8_t memory[MEMORY_SIZE];

/* A shape of our own: a small square inside a large one, with their corners joined. */
static const uint8_t BOX_VERTICES[] = {10, 180, 10, 10, 180, 10, 180, 180,
                                       40, 150, 40, 40, 150, 40, 150, 150};
static const uint8_t BOX_EDGES[] = {0, 1, 3, 4,   END, 2, 1, 3, 6,   END, 5,
                                    1, 4, 6, END, 7,   3, 4, 6, END, END};

static AticShape read_shape(const uint8_t *edges, size_t size)
{
    AticShape shape = {"box", .half_width = 56, .half_height = 56};
    memcpy(memory + VERTICES, BOX_VERTICES, sizeof BOX_VERTICES);
    memcpy(memory + EDGES, edges, size);
    assert_true(atic_import_outline(memory, VERTICES, EDGES, &shape));
    return shape;
}

static void draw_room(AticShape shape)
{
    cottage_build();
    cottage.world->shapes[0] = shape;
    cottage_open((StartOptions){0});
}

static void draw_line(AticPlace from, AticPlace to)
{
    draw_room((AticShape){"line", 56, 56, 2, 1, {from, to}, {{0, 1}}, false, 0});
}

static uint32_t pixels_in_play_area(void)
{
    uint32_t count = 0;
    for (int32_t i = 0; i < SCREEN_HEIGHT * SCREEN_HEIGHT; i++)
        count += cottage_pixel(i % SCREEN_HEIGHT, i / SCREEN_HEIGHT);
    return count;
}

TEST(a_group_joins_its_first_vertex_to_each_of_the_rest)
{
    const AticShape shape = read_shape((uint8_t[]){5, 1, 4, 6, END, END}, 6);
    assert_int_equal(shape.edge_count, 3);
    assert_memory_equal(shape.edges, ((AticEdge[]){{5, 1}, {5, 4}, {5, 6}}), 3 * sizeof(AticEdge));
}

TEST(one_mark_ends_a_group_and_a_second_ends_the_list)
{
    const AticShape shape = read_shape((uint8_t[]){0, 1, END, 2, 3, END, END, 4, 5, END, END}, 11);
    assert_int_equal(shape.edge_count, 2);
    assert_memory_equal(shape.edges, ((AticEdge[]){{0, 1}, {2, 3}}), 2 * sizeof(AticEdge));
}

TEST(a_vertex_number_picks_a_pair_of_coordinates)
{
    const AticShape shape = read_shape((uint8_t[]){6, 4, END, END}, 4);
    assert_memory_equal(&shape.vertices[6], (&(AticPlace){150, 40}), sizeof(AticPlace));
    assert_memory_equal(&shape.vertices[4], (&(AticPlace){40, 150}), sizeof(AticPlace));
}

TEST(a_list_that_never_ends_is_refused)
{
    AticShape shape = {0};
    memset(memory, 1, sizeof memory);
    assert_false(atic_import_outline(memory, VERTICES, EDGES, &shape));
}

TEST(four_groups_give_the_twelve_edges_of_a_box_once_each)
{
    const AticShape shape = read_shape(BOX_EDGES, sizeof BOX_EDGES);
    uint32_t joins[8][8] = {0};
    assert_int_equal(shape.edge_count, 12);
    for (const AticEdge *edge = shape.edges; edge < shape.edges + 12; edge++) {
        joins[edge->from][edge->to]++;
        joins[edge->to][edge->from]++;
    }
    for (size_t corner = 0; corner < 4; corner++) {
        assert_int_equal(joins[corner][(corner + 1) % 4], 1);
        assert_int_equal(joins[4 + corner][4 + (corner + 1) % 4], 1);
        assert_int_equal(joins[corner][4 + corner], 1);
    }
}

TEST(the_box_is_drawn_as_outer_walls_inner_walls_and_corner_diagonals)
{
    draw_room(read_shape(BOX_EDGES, sizeof BOX_EDGES));
    for (int32_t i = 10; i <= 180; i++) {
        const bool inner = i >= 40 && i <= 150;
        assert_true(cottage_pixel(i, 10) && cottage_pixel(i, 180));
        assert_true(cottage_pixel(10, i) && cottage_pixel(180, i));
        assert_true(inner ? cottage_pixel(i, 40) && cottage_pixel(150, i)
                          : cottage_pixel(i, i) && cottage_pixel(i, 190 - i));
    }
    assert_int_equal(pixels_in_play_area(), 4 * 170 + 4 * 110 + 4 * 29);
}

/* The slope is 2/5, or 102 in 256, and the first point is already 102 along. */
TEST(a_line_starts_from_its_slope_and_not_from_a_half)
{
    static const uint8_t ROWS[] = {20, 20, 21, 21, 21, 22}; /* Bresenham's has 22 at the fifth */
    draw_line((AticPlace){10, 20}, (AticPlace){15, 22});
    for (int32_t i = 0; i < 6; i++)
        assert_true(cottage_pixel(10 + i, ROWS[i]));
    assert_int_equal(pixels_in_play_area(), 6);
}

/* Backward the slope is -102, and the first point's fraction is 154. */
TEST(the_same_line_drawn_backward_has_other_pixels)
{
    static const uint8_t ROWS[] = {22, 22, 21, 21, 21, 20};
    draw_line((AticPlace){15, 22}, (AticPlace){10, 20});
    for (int32_t i = 0; i < 6; i++)
        assert_true(cottage_pixel(15 - i, ROWS[i]));
}

TEST(a_steep_line_walks_down_the_screen)
{
    static const uint8_t COLUMNS[] = {20, 20, 21, 21, 21, 22};
    draw_line((AticPlace){20, 10}, (AticPlace){22, 15});
    for (int32_t i = 0; i < 6; i++)
        assert_true(cottage_pixel(COLUMNS[i], 10 + i));
}

TEST(furniture_is_turned_to_its_wall_with_its_colours)
{
    /* Where the top left corner of a picture 32 by 24 goes, from the bottom left of the result. */
    static const AticPlace CORNERS[4][2] = {
        {{0, 23}, {31, 23}}, {{23, 31}, {23, 0}}, {{0, 0}, {31, 0}}, {{0, 31}, {0, 0}}};
    for (uint8_t i = 0; i < 8; i++) {
        cottage_build();
        AticKind *table = &cottage.world->kinds[cottage_kind("table")];
        gallery_add(&cottage.world->gallery, "dot", 4, 24, false, table->frames)[0] = 0x80;
        memset(table->cells, CELL_BACKGROUND, sizeof table->cells);
        table->cells[0] = BLUE;
        const AticFixture turned = {cottage_kind("table"), {40, 79}, i / 2, .mirrored = i % 2};
        atic_add_fixture(cottage.world, HALL, turned, &(AticDoorEnd){0});
        cottage_open((StartOptions){0});
        const AticPlace corner = CORNERS[i / 2][i % 2];
        assert_true(cottage_pixel(40 + corner.x, 79 - corner.y));
        assert_int_equal(pixels_in_play_area(), 1);
        assert_int_equal(cottage_colour(40 + corner.x, 79 - corner.y), BLUE);
        assert_int_equal(cottage_colour(52, 68), HALL_COLOUR);
    }
}

TEST(rooms_are_marked_as_they_are_entered_and_give_the_percentage_at_the_end)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_EAST, LARDER);
    cottage_door("door", LARDER, ATIC_EAST, GARDEN);
    cottage_start((StartOptions){0});
    assert_true(atic_has_visited(cottage.state, HALL));
    assert_false(atic_has_visited(cottage.state, LARDER));
    PLAY_UNTIL(cottage.state->outcome == OUTCOME_WON, INPUT_RIGHT, 300)
    assert_true(atic_has_visited(cottage.state, LARDER));
    assert_false(atic_has_visited(cottage.state, CELLAR));
    assert_true(cottage_shows(8, 12, "SAW     50"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_joins_its_first_vertex_to_each_of_the_rest),
        cmocka_unit_test(one_mark_ends_a_group_and_a_second_ends_the_list),
        cmocka_unit_test(a_vertex_number_picks_a_pair_of_coordinates),
        cmocka_unit_test(a_list_that_never_ends_is_refused),
        cmocka_unit_test(four_groups_give_the_twelve_edges_of_a_box_once_each),
        cmocka_unit_test(the_box_is_drawn_as_outer_walls_inner_walls_and_corner_diagonals),
        cmocka_unit_test(a_line_starts_from_its_slope_and_not_from_a_half),
        cmocka_unit_test(the_same_line_drawn_backward_has_other_pixels),
        cmocka_unit_test(a_steep_line_walks_down_the_screen),
        cmocka_unit_test(furniture_is_turned_to_its_wall_with_its_colours),
        cmocka_unit_test(rooms_are_marked_as_they_are_entered_and_give_the_percentage_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
