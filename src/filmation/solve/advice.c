#include "filmation/solve/advice.h"

#include <stdio.h>
#include <string.h>

#include "atlas/room_title.h"
#include "filmation/rules/scene.h"
#include "filmation/solve/hero.h"

enum { LONG_WAIT = 64 /* turns */, DOOR_DEPTH = 3, DOOR_HALF_WIDTH = 10, DOOR_HEIGHT = 32 };

typedef struct {
    char text[NAME_SIZE];
} ItemWords;

static ItemWords item_words(const WorldModel *model, uint8_t variety)
{
    ItemWords words;
    name_in_words(words.text, item_name(model, variety));
    return words;
}

static RoomTitle room_words(const ObservedGame *game, uint32_t room)
{
    return room == room_in(game) ? (RoomTitle){"this room"} : room_title(game->raw.world, room);
}

#define ADD_WORDS(hint, ...)                                                                       \
    (void)snprintf((hint)->sentence + strlen((hint)->sentence),                                    \
                   sizeof(hint)->sentence - strlen((hint)->sentence), __VA_ARGS__)

uint8_t lacking_variety(const RouteTable *routes)
{
    const ObservedGame *game = routes->game;
    const Deliveries *deliveries = &game->model->deliveries;
    uint8_t left[MAX_VARIETIES + 1] = {0};
    memcpy(left, game->hand.of, sizeof game->hand.of);
    for (size_t i = 0; i < MAX_PLACES; i++)
        left[variety_of(game->model, routes->places[i].kind)]++;
    uint8_t lacking = NO_VARIETY;
    uint32_t possible = 0;
    for (uint32_t i = 0; i < deliveries->count; i++) {
        const uint8_t variety = deliveries->list[i].variety;
        const bool due = !is_delivered(game, i);
        possible += !due || left[variety];
        if (due && left[variety])
            left[variety]--;
        else if (due)
            lacking = variety;
    }
    return possible < deliveries->to_win ? lacking : NO_VARIETY;
}

/* Of the deliveries that are left, the first that the plan does not make. */
static const Delivery *first_missed(const Question *question)
{
    const Deliveries *deliveries = &question->game.model->deliveries;
    bool planned[MAX_DELIVERIES] = {0};
    for (size_t i = 0; i < question->plan.count; i++)
        for (uint32_t made = 0; made < question->plan.tasks[i].count; made++)
            planned[question->plan.tasks[i].target + made] = true;
    for (uint32_t i = 0; i < deliveries->count; i++)
        if (!planned[i] && !is_delivered(&question->game, i))
            return &deliveries->list[i];
    return NULL;
}

static void give_cause(const Question *question, const TaskCosts *costs, Hint *hint)
{
    const ObservedGame *game = &question->game;
    hint->verdict = HINT_NO_WIN;
    if (!question->routes || !game_status(&game->raw).in_play) {
        ADD_WORDS(hint, "The game ends before there is anything to be done");
        return;
    }
    const uint8_t lacking = lacking_variety(question->routes);
    const Delivery *missed = first_missed(question);
    const char *receiver = hooks_of(game)->receiver_noun;
    if (question->out_of_time)
        ADD_WORDS(hint, "Too little time is left for any way that was found");
    else if (lacking != NO_VARIETY)
        ADD_WORDS(hint, "Too few %ss are left: one more %s is needed", hooks_of(game)->item_noun,
                  item_words(game->model, lacking).text);
    else if (!question->plan.count && costs->tables[OF_QUESTION].count)
        ADD_WORDS(hint, "No way on was found from this spot");
    else if (missed)
        ADD_WORDS(hint, "No way was found to bring the %s to the %s in %s",
                  item_words(game->model, missed->variety).text, receiver,
                  room_words(game, missed->room).text);
    else
        ADD_WORDS(hint, "This world has too few %ss to be won", receiver);
}

/* The switch or the plate that a task sees to, unless something is on that plate already. */
static const IsoDevice *control_in(const ObservedGame *game, const Task *task)
{
    const CircuitSet pressed = game->model->circuits[task->room].plates & state_in(game)->circuits &
                               ~plates_left_bare(game);
    return control_of(game->model, task->room,
                      circuits_worked(game->model, task) &
                          ~(task->spent == NO_VARIETY ? pressed : 0));
}

static bool has_deed(const Task *task)
{
    return task->deed != DEED_PASS || task->spent != NO_VARIETY;
}

static const Task *next_errand(const ObservedGame *game, const Task *task, const Task *last)
{
    while (task < last && !has_deed(task) && !control_in(game, task))
        task++;
    return task;
}

static bool delivers(const WorldModel *model, const Task *task, uint8_t variety)
{
    for (uint32_t i = 0; i < task->count; i++)
        if (model->deliveries.list[task->target + i].variety == variety)
            return true;
    return false;
}

static ItemWords device_words(const WorldModel *model, const IsoDevice *device)
{
    ItemWords words;
    name_in_words(words.text, model->world->kinds[device->part.kind].name);
    return words;
}

static void name_control(const ObservedGame *game, const Task *task, const IsoDevice *control,
                         Hint *hint)
{
    const WorldModel *model = game->model;
    if (iso_behaviour_of(model->world, control) == ISO_SWITCH)
        ADD_WORDS(hint, "Press");
    else if (task->spent == NO_VARIETY)
        ADD_WORDS(hint, "Get something on to");
    else
        ADD_WORDS(hint, "Leave the %s on", item_words(model, task->spent).text);
    ADD_WORDS(hint, " the %s in %s", device_words(model, control).text,
              room_words(game, task->room).text);
}

static void name_deed(const Question *question, const Task *goal, Hint *hint)
{
    const ObservedGame *game = &question->game;
    const WorldModel *model = game->model;
    const Task *last = &question->plan.tasks[question->plan.count - 1];
    const RoomTitle room = room_words(game, goal->room);
    if (goal->deed == DEED_DELIVER) {
        const Delivery *list = &model->deliveries.list[goal->target];
        ADD_WORDS(hint, "Take the %s", item_words(model, list->variety).text);
        for (uint32_t i = 1; i < goal->count; i++) {
            const bool again =
                list[i].variety == list->variety || list[i].variety == list[i - 1].variety;
            ADD_WORDS(hint, "%s %s %s", i + 1 < goal->count ? "," : " and",
                      again ? "another" : "the", item_words(model, list[i].variety).text);
        }
        ADD_WORDS(hint, " to the %s in %s", model->hooks->receiver_noun, room.text);
    } else if (goal->deed == DEED_TAKE) {
        const uint8_t variety = variety_of(model, goal->lying[0].kind);
        const Task *then = next_errand(game, goal + 1, last);
        if (delivers(model, then, variety) && then->room != goal->room)
            ADD_WORDS(hint, "Take the %s from %s to %s", item_words(model, variety).text, room.text,
                      room_words(game, then->room).text);
        else
            ADD_WORDS(hint, "Fetch the %s from %s", item_words(model, variety).text, room.text);
    } else if (goal->spent != NO_VARIETY) {
        ADD_WORDS(hint, "Leave the %s in %s", item_words(model, goal->spent).text, room.text);
    } else {
        ADD_WORDS(hint, "Move a %s in %s", model->hooks->item_noun, room.text);
    }
    if (goal->deed == DEED_SHIFT)
        ADD_WORDS(hint, ", ready for a later visit");
}

static void name_goal(const Question *question, const Task *goal, Hint *hint)
{
    const IsoDevice *control = control_in(&question->game, goal);
    if (control)
        name_control(&question->game, goal, control, hint);
    if (control && goal->deed != DEED_PASS)
        ADD_WORDS(hint, ". ");
    if (!control || goal->deed != DEED_PASS)
        name_deed(question, goal, hint);
}

/* The switches that the hint's way flips, and the plates that it leaves down. */
static CircuitSet worked_on_the_way(const Question *question)
{
    const ObservedGame *game = &question->game;
    const RoomCircuits *own = &game->model->circuits[room_in(game)];
    ObservedGame later = *game;
    CircuitSet changed = 0;
    for (size_t i = 0; i < question->inputs.count && own->all; i++) {
        game_step(&later.raw, question->inputs.inputs[i], NULL);
        changed |= state_in(&later)->circuits ^ state_in(game)->circuits;
    }
    return changed &
           (own->switches | (own->plates & state_in(&later)->circuits & ~state_in(game)->circuits));
}

/* A plan knows only how a visit leaves the circuits, and nothing of a plate for this room alone. */
static void name_unplanned_control(const Question *question, Hint *hint)
{
    const ObservedGame *game = &question->game;
    const RoomCircuits *own = &game->model->circuits[room_in(game)];
    const CircuitSet worked = worked_on_the_way(question);
    const IsoDevice *control = control_of(
        game->model, room_in(game), worked & ~circuits_worked(game->model, question->plan.tasks));
    if (control)
        ADD_WORDS(hint, "%s the %s. ", control->circuits & own->plates ? "Weigh down" : "Press",
                  device_words(game->model, control).text);
}

/* What has to be done before he sets out, or the hint would only be given again. */
static void name_preparations(const Question *question, const Task *goal, Hint *hint)
{
    const ObservedGame *game = &question->game;
    const IsoSolver *hooks = hooks_of(game);
    const Task *first = question->plan.tasks;
    if (question->died)
        ADD_WORDS(hint, "No way on was found without losing a life. ");
    if (question->run.first_wait > LONG_WAIT && hooks->is_night)
        ADD_WORDS(hint, "Wait here for %s. ",
                  hooks->is_night(&question->run.starts->game.raw) ? "nightfall" : "dawn");
    if (size_of_set(first->gathers) > 1)
        ADD_WORDS(hint, "Pick up both %ss. ", hooks->item_noun);
    else if (first->gathers)
        ADD_WORDS(hint, "Pick up the %s. ",
                  item_words(game->model,
                             kind_in(game, loose_thing(game, first_in(first->gathers)))->variety)
                      .text);
    if (question->run.first_sorts)
        ADD_WORDS(hint, "Take up your %ss again, in the order in which they are wanted. ",
                  hooks->item_noun);
    name_unplanned_control(question, hint);
    if (goal != first && first->to >= FACINGS)
        ADD_WORDS(hint, "Step on the %s. ",
                  device_words(game->model, game->model->devices[first->room][first->to]).text);
    if (goal != first && goal->room == first->room)
        ADD_WORDS(hint, "Go out and come back in. ");
}

Extent extent_of(const ObservedGame *game, Point at, Point size)
{
    const int16_t z = (int16_t)(at.z - hooks_of(game)->profile->floor + SCENE_FLOOR);
    return (Extent){{(int16_t)(at.x - size.x), (int16_t)(at.y - size.y), z},
                    {(int16_t)(at.x + size.x), (int16_t)(at.y + size.y), (int16_t)(z + size.z)}};
}

Extent extent_of_exit(const ObservedGame *game, uint32_t room, uint32_t exit)
{
    const Point at = game->model->doors[room][exit];
    if (exit >= FACINGS)
        return extent_of(game, at, game->model->devices[room][exit]->part.size);
    Point size = {{DOOR_HALF_WIDTH, DOOR_HALF_WIDTH, DOOR_HEIGHT}};
    size.on[axis_of(exit)] = DOOR_DEPTH;
    return extent_of(game, at, size);
}

static Extent mark_for(const ObservedGame *game, const Task *task)
{
    const TaskGoal goal = goal_for(game, task);
    const Thing *thing = item_to_fetch(game, &goal);
    if (task->deed == DEED_DELIVER && !must_gather_first(game, &goal))
        thing = &space_in(game)->things[goal.receiver_slot];
    const IsoDevice *control = control_to_work(game, task);
    if (control)
        return extent_of(game, control->part.at, control->part.size);
    if (thing)
        return extent_of(game, thing->at, thing->size);
    if (task->deed == DEED_SHIFT && !is_deed_done(game, &goal))
        return extent_of(game, task->aim, (Point){{LOOSE_WIDTH, LOOSE_WIDTH, LOOSE_HEIGHT}});
    return extent_of_exit(game, task->room, task->to);
}

void word_answer(const Question *question, const TaskCosts *costs, Hint *hint)
{
    const ObservedGame *game = &question->game;
    if (!question->found) {
        give_cause(question, costs, hint);
        return;
    }
    hint->verdict = HINT_FOUND;
    hint->route[0] = room_in(game);
    hint->route_length = 1;
    trail_add(&hint->inputs, question->opening.inputs, question->opening.count);
    trail_add(&hint->inputs, question->inputs.inputs, question->inputs.count);
    if (!question->inputs.count) {
        ADD_WORDS(hint, "Watch: the game is all but won");
        hint->mark = extent_of(game, legs_in(game)->at, legs_in(game)->size);
        return;
    }
    const Task *first = question->plan.tasks;
    const Task *goal = next_errand(game, first, first + question->plan.count - 1);
    for (const Task *task = first + 1; task <= goal && hint->route_length < MAX_HINT_ROUTE; task++)
        hint->route[hint->route_length++] = task->room;
    hint->mark = mark_for(game, first);
    name_preparations(question, goal, hint);
    name_goal(question, goal, hint);
}
