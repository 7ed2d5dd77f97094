/*
 * Circuits as a plan sees them. A task is practised for one setting of its room's circuits, and
 * must leave them in another; so pressing a switch is part of a visit, whatever else that is for.
 */
#pragma once

#include "filmation/solve/task.h"

/* How the tasks so far would leave them. */
typedef struct {
    CircuitSet on;
    CircuitSet held;            /* by an item on a plate */
    uint8_t left[MAX_CIRCUITS]; /* that item's variety, counted from 1, if a task left it there */
} PlannedCircuits;

CircuitBits bits_of_circuits(const WorldModel *model, uint32_t room, CircuitSet circuits);
CircuitSet circuits_of_bits(const WorldModel *model, uint32_t room, CircuitBits bits);

/* The circuits of the plates that items lie on. */
CircuitSet plates_held(const WorldModel *model, const Place *places);

/* For a game whose items lie in `places`. */
PlannedCircuits circuits_now(const ObservedGame *game, const Place *places);

CircuitBits entry_setting(const WorldModel *model, uint32_t room, const PlannedCircuits *circuits);

/* The `on_exit` of a task that changes nothing. */
CircuitBits unchanged_setting(const WorldModel *model, const Task *task);

/* Those of a task's own controls that it turns on, or for a switch, on or off. */
CircuitSet circuits_worked(const WorldModel *model, const Task *task);

/* Whether the task has what it takes to put on plates, and its exit can be open. */
bool is_setting_possible(const WorldModel *model, const Task *task);

/* Whether something in the room is off for want of a control in another. */
bool lacks_power(const WorldModel *model, const Task *task);

/* An item is picked up from where it lay. */
void lift_item(const WorldModel *model, PlannedCircuits *circuits, Place item);

/* Once its items are lifted. False if it would have a plate rise under an item. */
bool follow_task(const WorldModel *model, PlannedCircuits *circuits, const Task *task);

uint64_t key_with_circuits(uint64_t key, const PlannedCircuits *circuits);

/* Once he has left the room. */
bool is_left_as_set(const ObservedGame *game, const Task *task);

/* The circuits of the room's plates that have nothing on them but, at most, the hero. */
CircuitSet plates_left_bare(const ObservedGame *game);

/* A switch or a plate that he has yet to see to, or NULL. */
const IsoDevice *control_to_work(const ObservedGame *game, const Task *task);

/* The first of a room's switches and plates that is on one of these circuits, or NULL. */
const IsoDevice *control_of(const WorldModel *model, uint32_t room, CircuitSet circuits);

/* Where something lies that presses a plate. */
static inline Point top_of_plate(const IsoDevice *plate)
{
    Point top = plate->part.at;
    top.z += plate->part.size.z;
    return top;
}
