/* One visit to a room, from the door in to the door out, and how far a game is with it. */
#pragma once

#include "filmation/solve/observed.h"

/* Beside the exits: wherever the hero now is, and the ends that a task may have. */
enum { FROM_HERE = EXITS, ENTRANCES };
enum { TO_ANY_DOOR = EXITS, TO_NOWHERE, TO_DEATH };

/* A bit for each of a room's own circuits, in order. A plate's is set while an item is on it. */
typedef uint8_t CircuitBits;
enum { ANY_SETTING = UINT8_MAX };

/* As the target of a taking: the item that an earlier task left on a plate, plus its circuit. */
enum { LEFT_ON_PLATE = MAX_PLACES };

/* What is done between the doors. To shift is to leave an item in a new spot, for a later visit. */
typedef enum { DEED_PASS, DEED_TAKE, DEED_DELIVER, DEED_SHIFT } Deed;

/* All bytes, so that it can be stored as it is. */
typedef struct {
    uint8_t room, from, to;
    uint8_t deed;
    uint8_t target;  /* the place of the item to take, or the first delivery to make */
    uint8_t count;   /* of deliveries */
    uint8_t spent;   /* the variety of an item to leave behind, or NO_VARIETY */
    uint8_t gathers; /* from here, a bit for each loose slot whose item he is to pick up as well */
    uint8_t sorted;  /* he must leave with his items in the order in which they are wanted */
    Hand hand;       /* on coming in, with what he gathers */
    Place lying[LOOSE_SLOTS]; /* the loose things that it is practised with, any to take first */
    Point aim;                /* where to shift an item to; or zeros, and then */
    uint8_t reach;            /* how far to shift it, unless it drops */
    CircuitBits on_entry;
    CircuitBits on_exit; /* or ANY_SETTING. A plate that works another room may bear anything */
} Task;

/* A task in the terms of the game that it is for. */
typedef struct {
    Task task;
    Hand hand_out;
    uint8_t delivered;     /* before the task */
    uint8_t receiver_slot; /* 0 without one */
    uint8_t items;         /* in the hand and the room together, none of which may be destroyed */
    uint8_t bystanders[LOOSE_SLOTS]; /* places, counted from 1, whose items must stay here */
    uint8_t bystander_heights[LOOSE_SLOTS];
    bool leaving; /* he is all but through a door, and may go on as he is */
} TaskGoal;

typedef enum { TASK_UNDER_WAY, TASK_DONE, TASK_FAILED } TaskStatus;

/* Tells tasks apart by all but the hand, and the varieties of their items. */
uint64_t task_key(const WorldModel *model, const Task *task);

/* `game` is at the start of the task. */
TaskGoal goal_for(const ObservedGame *game, const Task *task);

/* How many the task has made so far. */
static inline int32_t deliveries_made(const ObservedGame *game, const TaskGoal *goal)
{
    return game->delivered - goal->delivered;
}

/* The variety to deliver next, or else the one delivered last. NO_VARIETY for other deeds. */
static inline uint8_t due_variety(const ObservedGame *game, const TaskGoal *goal)
{
    const Task *task = &goal->task;
    if (task->deed != DEED_DELIVER)
        return NO_VARIETY;
    const int32_t next = task->target + smaller(deliveries_made(game, goal), task->count - 1);
    return game->model->deliveries.list[next].variety;
}

/* Whether the item of a place lies where a task is to shift one to. */
bool is_shifted(const WorldModel *model, const Task *task, Place place);

bool is_deed_done(const ObservedGame *game, const TaskGoal *goal);

/*
 * Fills `carried`, from its first slot, so that a hand's items come out as the deliveries from
 * `next` on want them, and those that none wants come out last.
 */
void sort_hand(const WorldModel *model, Hand hand, uint32_t next, Carried carried[CARRY_SLOTS]);

/* Whether an item would come out of the hand before its turn. */
bool is_unsorted(const ObservedGame *game);

static inline bool needs_sorting(const ObservedGame *game, const TaskGoal *goal)
{
    return goal->task.sorted && is_unsorted(game);
}

/* Whether the items that a task delivers will be the first out of the hand, if they must be. */
bool is_hand_ready(const ObservedGame *game, const Task *task);

/* An item on the floor that the hero must have when it leaves, or is to gather; or NULL. */
const Thing *item_to_fetch(const ObservedGame *game, const TaskGoal *goal);

/* Whether he has to pick that item up before he can make the next delivery. */
bool must_gather_first(const ObservedGame *game, const TaskGoal *goal);

TaskStatus task_status(const ObservedGame *game, const TaskGoal *goal);
