#include <string.h>

#include "library/hint_cache.h"
#include "shell/parts.h"

/* What a waiting game can spare of a frame. */
enum { THINKING_MILLISECONDS = 9 };

/* A world is learnt ahead only once it is being played in earnest. */
enum { LEARNING_FROM_SECONDS = 15, MARK_SECONDS = 6 };

void forget_hint(App *app)
{
    app->hinting.route_length = app->hinting.mark_left = 0;
    app->hinting.stage = HINTING_THINKS;
}

void close_hints(App *app)
{
    hinter_free(app->hinting.hinter);
    memset(&app->hinting, 0, sizeof app->hinting);
}

/* A save may go on in an earlier form of the world. A world that is being made is not cached. */
Hinter *hinter_for(App *app, const Game *game)
{
    Hinting *hinting = &app->hinting;
    if (hinting->world == game->world && hinting->world_id == game->world->id)
        return hinting->hinter;
    close_hints(app);
    hinting->world = game->world;
    hinting->world_id = game->world->id;
    hinting->hinter = hinter_new(game);
    hinting->cached = app->watched_path != NULL;
    if (hinting->hinter && !hinting->cached)
        read_hint_cache(hinting->hinter, game->world);
    return hinting->hinter;
}

bool can_hint(const Session *session)
{
    const Status status = session_status(session);
    return session->phase != PHASE_TITLE && !session->watching && !session->seeking &&
           !status.starting && status.outcome != OUTCOME_WON;
}

void ask_for_hint(App *app)
{
    Hinting *hinting = &app->hinting;
    Session *session = shown_session(app);
    Hinter *hinter = hinter_for(app, &session->timeline.game);
    Error error;
    if (!hinter) {
        refuse_lacking(session->world->rules, "hints", &error);
        app_complain(app, error.text);
        return;
    }
    close_screens(app);
    open_over_game(app, hint_screen);
    app->playing.goal = GOAL_READ;
    app->notice_ends = 0;
    hinting->asked = session->timeline.game;
    game_switch_assists(&hinting->asked, session_assists(session));
    hinting->stage = HINTING_THINKS;
    hinting->goes_on = false;
    hinting->thought_for = 0;
    hinter_ask(hinter, &hinting->asked);
}

static void take_answer(App *app, const Hint *hint)
{
    Hinting *hinting = &app->hinting;
    Session *session = shown_session(app);
    const Timeline *timeline = &session->timeline;
    session_mark_hinted(session);
    if (!hinting->cached)
        write_hint_cache(hinting->hinter, hinting->world);
    hinting->cached = true;
    if (hinting->stage == HINTING_LOOKS_BACK) {
        hinting->stage = hint->verdict == HINT_FOUND ? HINTING_OFFERS_PAST : HINTING_GIVES_UP;
    } else if (hint->verdict == HINT_FOUND) {
        hinting->stage = HINTING_TELLS;
        memcpy(hinting->route, hint->route, sizeof hinting->route);
        hinting->route_length = hint->route_length;
        hinting->mark = hint->mark;
        hinting->marked_room = hint->route[0];
        hinting->mark_left = seconds(MARK_SECONDS);
    } else {
        const Recording past = recording_until(&timeline->recording, timeline->steps);
        forget_hint(app);
        memcpy(hinting->cause, hint->sentence, sizeof hinting->cause);
        hinting->stage = HINTING_LOOKS_BACK;
        hinter_look_back(hinting->hinter, &timeline->keyframes.list[0]->game, &past);
    }
}

const Hint *think_this_frame(Hinter *hinter)
{
    const uint64_t began = disk_now();
    while (!hinter_answer(hinter) && disk_now() - began < THINKING_MILLISECONDS)
        hinter_work(hinter);
    return hinter_answer(hinter);
}

static void think(App *app, uint64_t tstates)
{
    Hinting *hinting = &app->hinting;
    hinting->thought_for += tstates;
    const Hint *hint = think_this_frame(hinting->hinter);
    if (hint)
        take_answer(app, hint);
}

void deepen_hint(App *app)
{
    Hinting *hinting = &app->hinting;
    Session *session = shown_session(app);
    const Hint *hint = hinter_answer(hinting->hinter);
    if (hinting->stage == HINTING_OFFERS_PAST) {
        session_go_to(session, hint->place);
        ask_for_hint(app);
    } else if (hinting->stage == HINTING_TELLS && !hinting->goes_on) {
        hinting->stage = HINTING_SHOWS;
        demonstration_begin(&hinting->demonstration, &hinting->asked, hint->inputs.inputs,
                            hint->inputs.count);
    } else if (hinting->stage == HINTING_TELLS || hinting->stage == HINTING_SHOWS) {
        hinting->stage = HINTING_DOES;
        hinting->mark_left = 0;
        close_screens(app);
        session_play_script(session, hint->inputs.inputs, hint->inputs.count);
    }
}

/* The route shortens as it is walked, and goes at its goal. */
static void follow_route(Hinting *hinting, const Session *session, uint64_t tstates)
{
    const uint32_t room = session_status(session).room;
    if (session->phase == PHASE_PLAYING)
        hinting->mark_left -= tstates < hinting->mark_left ? tstates : hinting->mark_left;
    if (room != hinting->marked_room)
        hinting->mark_left = 0;
    if (hinting->route_length > 1 && room == hinting->route[1])
        memmove(hinting->route, hinting->route + 1, --hinting->route_length * sizeof room);
    if (hinting->route_length == 1 && !hinting->mark_left)
        hinting->route_length = 0;
}

/* Inputs that were played to their end lead to the next hint; those that were stopped do not. */
static void follow_doing(App *app, const Session *session)
{
    Hinting *hinting = &app->hinting;
    const Trail *inputs = &hinter_answer(hinting->hinter)->inputs;
    hinting->stage = HINTING_THINKS;
    if (session->script == inputs->inputs + inputs->count && can_hint(session) && !app->depth) {
        ask_for_hint(app);
        hinting->goes_on = true;
    }
}

void run_hints(App *app, uint64_t tstates)
{
    Hinting *hinting = &app->hinting;
    const Session *session = shown_session(app);
    const bool open = top_screen(app) == hint_screen;
    app->stale |= open;
    follow_route(hinting, session, tstates);
    if (open && (hinting->stage == HINTING_THINKS || hinting->stage == HINTING_LOOKS_BACK))
        think(app, tstates);
    else if (open && hinting->stage == HINTING_SHOWS)
        demonstration_run(&hinting->demonstration, &session->preferences,
                          tstates < MAX_BEEPER_RUN ? (Tstates)tstates : MAX_BEEPER_RUN);
    else if (hinting->stage == HINTING_DOES && !session->script_left)
        follow_doing(app, session);
    else if (!hinting->learnt && can_hint(session) &&
             session->timeline.time > seconds(LEARNING_FROM_SECONDS)) {
        Hinter *hinter = hinter_for(app, &session->timeline.game);
        hinting->learnt = !hinter || !hinter_work(hinter);
    }
}

void leave_hint(App *app)
{
    hinter_drop(app->hinting.hinter);
    app->hinting.stage = HINTING_THINKS;
    close_screens(app);
}
