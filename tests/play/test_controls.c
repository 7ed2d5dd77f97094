#include "play/controls.h"
#include "support/test.h"

static void tap(Controls *controls, Input button)
{
    controls_hold(controls, controls->held | button);
    controls_hold(controls, controls->held & ~button);
}

TEST(a_tap_between_two_steps_goes_to_one_step)
{
    Controls controls = {0};
    tap(&controls, INPUT_FIRE);
    assert_int_equal(controls_take(&controls), INPUT_FIRE);
    assert_int_equal(controls_take(&controls), 0);
}

TEST(a_held_button_goes_to_every_step_until_it_comes_up)
{
    Controls controls = {0};
    controls_hold(&controls, INPUT_UP);
    assert_int_equal(controls_take(&controls), INPUT_UP);
    tap(&controls, INPUT_TAKE);
    assert_int_equal(controls_take(&controls), INPUT_UP | INPUT_TAKE);
    controls_hold(&controls, 0);
    assert_int_equal(controls_take(&controls), 0);
}

TEST(taps_in_two_steps_running_do_not_merge_into_a_hold)
{
    Controls controls = {0};
    tap(&controls, INPUT_TAKE);
    assert_int_equal(controls_take(&controls), INPUT_TAKE);
    tap(&controls, INPUT_TAKE);
    assert_int_equal(controls_take(&controls), 0);
    assert_int_equal(controls_take(&controls), INPUT_TAKE);
    assert_int_equal(controls_take(&controls), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_two_steps_goes_to_one_step),
        cmocka_unit_test(a_held_button_goes_to_every_step_until_it_comes_up),
        cmocka_unit_test(taps_in_two_steps_running_do_not_merge_into_a_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
