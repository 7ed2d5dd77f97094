/* Spans are compared with what it means for a point to be inside each shape. */
#include <math.h>

#include "sculpt/solid.h"
#include "support/test.h"

enum { TRIALS = 2000, POINTS = 100 };

static double between(uint64_t *sequence, double low, double high)
{
    return low + (high - low) * (double)(next_random(sequence) >> 11) / (double)(1ULL << 53);
}

static Triple any_triple(uint64_t *sequence, double low, double high)
{
    Triple values;
    for (Axis axis = X; axis < AXES; axis++)
        values.on[axis] = between(sequence, low, high);
    return values;
}

static Affine any_affine(uint64_t *sequence)
{
    Affine affine = affine_scale(any_triple(sequence, 0.5, 2));
    for (Axis axis = X; axis < AXES; axis++)
        affine = affine_within(affine_turn(axis, between(sequence, 0, 360)), affine);
    return affine_within(affine_move(any_triple(sequence, -0.5, 0.5)), affine);
}

static bool is_inside(const Solid *solid, Triple point)
{
    const Triple at = affine_point(&solid->from_model, point);
    const double half_width = 1 + (solid->top - 1) * (at.z + 1) / 2;
    if (solid->shape == SHAPE_BALL)
        return dot(at, at) < 1;
    return fabs(at.z) < 1 && (solid->shape == SHAPE_BOX ? fmax(fabs(at.x), fabs(at.y))
                                                        : hypot(at.x, at.y)) < half_width;
}

TEST(a_span_holds_just_the_points_of_a_ray_that_are_inside_the_solid)
{
    static const double TOPS[] = {0, 0.4, 1, 2.5};
    uint64_t sequence = 1;
    size_t inside = 0;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        const Solid solid = {.from_model = any_affine(&sequence),
                             .shape = (Shape)(trial % 3),
                             .top = TOPS[trial % COUNT(TOPS)]};
        const Ray ray = {any_triple(&sequence, -1, 1), any_triple(&sequence, -1, 1)};
        Span span;
        const bool met = solid_span(&solid, ray, &span);
        for (size_t i = 0; i < POINTS; i++) {
            const double distance = between(&sequence, -3, 3);
            const bool expected = is_inside(&solid, along(ray.from, ray.direction, distance));
            assert_int_equal(met && span.in.distance < distance && distance < span.out.distance,
                             expected);
            inside += expected;
        }
    }
    assert_true(inside > TRIALS);
}

TEST(an_inverse_brings_every_point_back)
{
    uint64_t sequence = 2;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        const Affine there = any_affine(&sequence);
        const Affine back = affine_inverse(there);
        const Triple point = any_triple(&sequence, -9, 9);
        const Triple miss = along(affine_point(&back, affine_point(&there, point)), point, -1);
        assert_true(dot(miss, miss) < 1e-18);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_span_holds_just_the_points_of_a_ray_that_are_inside_the_solid),
        cmocka_unit_test(an_inverse_brings_every_point_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
