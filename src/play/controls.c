#include "play/controls.h"

Input controls_hold(Controls *controls, Input held)
{
    const Input pressed = held & (Input)~controls->held;
    controls->pressed |= pressed;
    controls->held = held;
    return pressed;
}

Input controls_take(Controls *controls)
{
    /* A second press waits a step, so that the rules see the button come up in between. */
    const Input waiting = controls->pressed & controls->given;
    controls->given = (controls->held | controls->pressed) & (Input)~waiting;
    controls->pressed = waiting;
    return controls->given;
}
