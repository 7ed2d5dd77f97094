#include "play/race.h"

#include <stdlib.h>

/* A scout runs ahead through the recording, for its splits and for places to go back to. */
enum { STEPS_PER_PLACE = 1024, MAX_PLACES = 4096, SCOUTED_PER_FRAME = 2 * STEPS_PER_PLACE };

/* Split 0 is the start. */
enum { SPLITS = 258, WIN_SPLIT = SPLITS - 1 };

typedef struct {
    Game game;
    size_t steps;
    uint64_t began, time; /* of the last step */
} Runner;

struct Race {
    Recording recording;
    Runner scout, ghost;
    Runner *places[MAX_PLACES];
    size_t place_count;
    uint64_t ghosts_splits[SPLITS], players_splits[SPLITS]; /* 0 until each is reached */

    Enhanced view;
    Companion companion;
    bool shows;
};

static bool has_finished(const Runner *runner, const Recording *recording)
{
    return runner->steps == recording->steps ||
           game_status(&runner->game).outcome != OUTCOME_PLAYING;
}

static void run_step(Runner *runner, const Recording *recording)
{
    const Input input = recorded_input(recording, runner->steps++, &runner->game);
    runner->began = runner->time;
    runner->time += game_step(&runner->game, input, NULL);
}

static bool start_runner(Runner *runner, const Recording *recording, const World *world,
                         Error *error)
{
    Replay replay;
    *runner = (Runner){0};
    return replay_start(&replay, recording, world, &runner->game, error);
}

bool time_win(const Recording *recording, const World *world, uint64_t *time, size_t *steps)
{
    Runner runner;
    Error no_win;
    if (!start_runner(&runner, recording, world, &no_win))
        return false;
    while (!has_finished(&runner, recording))
        run_step(&runner, recording);
    *time = runner.time;
    *steps = runner.steps;
    return game_status(&runner.game).outcome == OUTCOME_WON;
}

Race *race_new(const Recording *recording, const World *world, Error *error)
{
    Race *race = calloc(1, sizeof *race);
    if (!race) {
        refuse(error, "out of memory");
        return NULL;
    }
    if (start_runner(&race->scout, recording, world, error) &&
        recording_copy(&race->recording, recording, error)) {
        race->ghost = race->scout;
        race->companion = (Companion){&race->view, .is_the_ghost = true};
        return race;
    }
    race_free(race);
    return NULL;
}

void race_free(Race *race)
{
    if (!race)
        return;
    while (race->place_count)
        free(race->places[--race->place_count]);
    recording_free(&race->recording);
    free(race);
}

static size_t split_of(const Game *game)
{
    const uint32_t done = game_quest(game).done;
    if (game_status(game).outcome == OUTCOME_WON)
        return WIN_SPLIT;
    return done < WIN_SPLIT ? done : WIN_SPLIT - 1;
}

/* Two parts may be done in one step. */
static void note_split(uint64_t splits[SPLITS], size_t split, uint64_t time)
{
    for (; split && !splits[split]; split--)
        splits[split] = time;
}

/* False once it has come to the end, or to that of the memory that it may have. */
static bool scout_on(Race *race)
{
    Runner *scout = &race->scout;
    for (size_t step = 0; step < SCOUTED_PER_FRAME; step++) {
        if (has_finished(scout, &race->recording))
            return false;
        if (scout->steps == race->place_count * STEPS_PER_PLACE) {
            Runner *place = race->place_count < MAX_PLACES ? malloc(sizeof *place) : NULL;
            if (!place)
                return false;
            *place = *scout;
            race->places[race->place_count++] = place;
        }
        run_step(scout, &race->recording);
        note_split(race->ghosts_splits, split_of(&scout->game), scout->time);
    }
    return true;
}

static const Runner *place_before(const Race *race, uint64_t time)
{
    size_t place = race->place_count - 1;
    while (place && race->places[place]->time >= time)
        place--;
    return race->places[place];
}

/* Only the last few steps are shown to the view, which draws smooth motion from them. */
static void bring_ghost_to(Race *race, uint64_t time)
{
    Runner *ghost = &race->ghost;
    const World *world = ghost->game.world;
    const Runner *place = place_before(race, time);
    if (time < ghost->began || place->steps > ghost->steps + 1) {
        *ghost = *place;
        enhanced_show_page(&race->view);
    }
    while (ghost->time < time && ghost->steps < race->scout.steps) {
        run_step(ghost, &race->recording);
        if (ghost->time + TSTATES_PER_SECOND / 2 > time)
            enhanced_follow(&race->view, world->rules, world->data, &ghost->game.state);
    }
    race->shows = ghost->time >= time && ghost->time > ghost->began;
    if (race->shows)
        race->companion.progress =
            (float)(time - ghost->began) / (float)(ghost->time - ghost->began);
}

bool race_follow(Race *race, const Session *session, Split *split)
{
    const Timeline *timeline = &session->timeline;
    const bool scouting = scout_on(race);
    if (race->place_count)
        bring_ghost_to(race, session_time(session));
    for (size_t each = 0; each < SPLITS; each++)
        if (race->players_splits[each] > timeline->time)
            race->players_splits[each] = 0;
    const size_t reached = split_of(&timeline->game);
    const uint64_t ghosts = race->ghosts_splits[reached];
    if (!reached || race->players_splits[reached] || (scouting && !ghosts))
        return false;
    note_split(race->players_splits, reached, timeline->time);
    *split = (Split){game_quest(&timeline->game), reached == WIN_SPLIT, ghosts != 0,
                     (int64_t)timeline->time - (int64_t)ghosts};
    return true;
}

const Companion *race_ghost(const Race *race)
{
    return race->shows ? &race->companion : NULL;
}
