/* The remote-controlled robots, and the buttons that are stood on to drive them. */
#include "filmation/rules/screen.h"
#include "games/alien8/rules/behaviours.h"
#include "games/alien8/rules/sounds.h"

/* Whatever can be pushed presses a button by trying to fall through it. */
Sequel a8_remote_control(Turn *turn, Thing *button)
{
    if (!button->step.z)
        return GO_ON;
    button->step.z = 0;
    const bool pad = kind_of(turn, button)->behaviour == A8_REMOTE_PAD;
    visit_of(turn)->remote_order =
        (uint8_t)(pad ? ORDER_STAND : ORDER_GO + facing_of(turn, button));
    return GO_ON;
}

static void obey(Turn *turn, Thing *robot, uint8_t order)
{
    animate(turn, robot);
    stop_sliding(robot);
    if (order >= ORDER_GO) {
        head(robot, (Facing)(order - ORDER_GO), speed_of(turn, robot, REMOTE_SPEED));
        fall_and_move(turn, robot);
    }
    a8_sound_motor(turn);
    iso_redraw(turn, robot);
}

/* One robot has the controls at a time. When its orders stop, the next in turn claims them. */
Sequel a8_remote_robot(Turn *turn, Thing *robot)
{
    Visit *visit = visit_of(turn);
    Memory *memory = memory_of(turn, robot);
    if (!visit->remote_claimed) {
        visit->remote_claimed = true;
        memory->activity = AWAITING_ORDERS;
    } else if (memory->activity != IDLE && visit->remote_order) {
        memory->activity = DRIVEN;
        obey(turn, robot, visit->remote_order);
        visit->remote_order = NO_ORDER;
        return GO_ON;
    } else if (memory->activity == DRIVEN) {
        visit->remote_claimed = false;
        memory->activity = IDLE;
        stop_sliding(robot);
    }
    fall_and_move(turn, robot);
    if (is_moving(robot)) {
        iso_sound_glide(turn, robot->at.z);
        iso_redraw(turn, robot);
    }
    return GO_ON;
}
