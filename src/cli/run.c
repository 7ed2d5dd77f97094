#include "cli/film.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "files/recording_file.h"
#include "game/random_play.h"
#include "game/replay.h"

enum { USUAL_STEPS = 1000, STEPS_PER_PROGRESS = 4096 };

typedef struct {
    const Arguments *arguments;
    uint64_t steps, tstates;
    uint64_t won_at; /* the step that first won a game, or 0 */
    Game game;
    Game ended; /* at that step, or else at the one that lost the latest game */
    bool over;  /* a game has been won, or the latest is lost */
    RandomPlayer player;
    Replay replay;
    Recording recording;
    Look look;
    Film *film; /* NULL if nothing is drawn or heard */
} HeadlessRun;

/* Without a word, `place` stays as it is. */
static bool find_word(const char *word, const char *const *words, size_t *place)
{
    if (!word)
        return true;
    for (*place = 0; words[*place] && !same_name(word, words[*place]);)
        ++*place;
    return words[*place];
}

static bool start(HeadlessRun *run, const Inputs *inputs, Error *error)
{
    const Arguments *arguments = run->arguments;
    const World *world = inputs->source.world;
    const StartOptions *options =
        arguments->replay ? &inputs->recording.options : &arguments->start;
    size_t look = arguments->given & LOOK_OPTIONS ? LOOK_ENHANCED : LOOK_CLASSIC;
    size_t voice = VOICE_AS_LOOK;
    if (!find_word(arguments->view, (const char *[]){LOOK_WORDS, NULL}, &look))
        return refuse(error, "there is no view \"%s\"; use --view classic, enhanced or crt",
                      arguments->view);
    if (!find_word(arguments->sound, (const char *[]){VOICE_WORDS, NULL}, &voice))
        return refuse(error, "there is no sound \"%s\"; use --sound soft or --sound beeper",
                      arguments->sound);
    run->look = (Look)look;
    if (arguments->record && run->steps > MAX_RECORDED_STEPS)
        return refuse(error, "a recording holds at most 20 million steps; take fewer");
    if (arguments->given & (WITH(VIEW) | LOOK_OPTIONS | WITH(PNG) | WITH(GIF) | WITH(WAV))) {
        run->film = film_new(arguments, inputs, run->look, (Voice)voice);
        if (!run->film)
            return refuse(error, "out of memory");
    }
    run->player.sequence = options->seed;
    recording_begin(&run->recording, world, options);
    return arguments->replay
               ? replay_start(&run->replay, &inputs->recording, world, &run->game, error)
               : game_start(&run->game, world, options, error);
}

static Input next_input(HeadlessRun *run)
{
    if (!replay_is_over(&run->replay))
        return replay_input(&run->replay, &run->game);
    return run->arguments->given & WITH(RANDOM) ? random_input(&run->player) : 0;
}

/* `run` is a copy, so the game is still at its start afterwards. */
static bool measure(HeadlessRun run, bool as_filmed, uint64_t *length, Error *error)
{
    *length = 0;
    for (uint64_t step = 0; step < run.steps; step++) {
        const Input input = next_input(&run);
        *length += as_filmed ? film_measure_step(run.film, &run.game, input)
                             : game_step(&run.game, input, NULL);
        if (!replay_is_over(&run.replay))
            run.replay.steps++;
        if (!film_check_length(run.film, *length, error))
            return false;
    }
    return true;
}

/* The enhanced view's pace is far slower to measure, so too long a game is refused without it. */
static bool begin_film(const HeadlessRun *run, Error *error)
{
    uint64_t length = 0;
    if (run->arguments->wav &&
        (!measure(*run, false, &length, error) ||
         (run->look == LOOK_ENHANCED && !measure(*run, true, &length, error))))
        return false;
    return !run->film || film_begin(run->film, length, error);
}

static ExitCode take_step(HeadlessRun *run, Error *error)
{
    const Arguments *arguments = run->arguments;
    const Input input = next_input(run);
    if (!run->film)
        run->tstates += game_step(&run->game, input, NULL);
    else if (!film_step(run->film, &run->game, input, error))
        return EXIT_REFUSED;
    if (arguments->record && !recording_step(&run->recording, input, &run->game, error))
        return EXIT_REFUSED;
    if (arguments->replay && !replay_stepped(&run->replay, &run->game, error)) {
        refuse_at(error, arguments->replay);
        return EXIT_ANSWER_IS_NO;
    }
    return EXIT_DONE;
}

static void add_hero(cJSON *results, const Game *game)
{
    const Status status = game_status(game);
    const HeroFacts hero = game_hero(game);
    double position[3];
    const int axes = hero_position(&hero, position);
    int carried = 0;
    while (carried < MOST_CARRIED && hero.carried[carried])
        carried++;
    cJSON_AddItemToObject(results, "room",
                          status.starting
                              ? cJSON_CreateNull()
                              : cJSON_CreateString(world_room_name(game->world, status.room)));
    cJSON_AddItemToObject(results, "position",
                          status.starting ? cJSON_CreateNull()
                                          : cJSON_CreateDoubleArray(position, axes));
    cJSON_AddNumberToObject(results, "lives", hero.lives);
    cJSON_AddItemToObject(results, "carried", cJSON_CreateStringArray(hero.carried, carried));
}

static void note_ending(HeadlessRun *run, uint64_t steps)
{
    const Outcome outcome = game_status(&run->game).outcome;
    if (outcome != OUTCOME_PLAYING && !run->over) {
        run->ended = run->game;
        run->won_at = outcome == OUTCOME_WON ? steps : 0;
    }
    run->over = outcome != OUTCOME_PLAYING;
}

static ExitCode finish(HeadlessRun *run, Error *error)
{
    const char *record = run->arguments->record;
    if ((record && !write_recording(record, &run->recording, &run->game, error)) ||
        (run->film && !film_finish(run->film, error)))
        return EXIT_REFUSED;
    const uint64_t tstates = run->film ? film_tstates(run->film) : run->tstates;
    const uint64_t milliseconds = tstates / (TSTATES_PER_SECOND / 1000);
    cJSON *results = cJSON_CreateObject();
    cJSON_AddNumberToObject(results, "steps", (double)run->steps);
    cJSON_AddNumberToObject(results, "game_seconds", (double)milliseconds / 1000);
    add_outcome(results, game_status(&run->game).outcome, run->won_at, run->arguments);
    add_hash(results, "state_hash", game_hash(&run->game));
    if (run->arguments->given & WITH(JSON))
        add_hero(results, run->over ? &run->ended : &run->game);
    print_results(results, run->arguments);
    return EXIT_DONE;
}

static ExitCode play_through(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    HeadlessRun run = {.arguments = arguments,
                       .steps = steps_to_take(arguments, inputs, USUAL_STEPS)};
    ExitCode code =
        start(&run, inputs, error) && begin_film(&run, error) ? EXIT_DONE : EXIT_REFUSED;
    for (uint64_t step = 0; step < run.steps && code == EXIT_DONE; step++) {
        if (step % STEPS_PER_PROGRESS == 0)
            show_progress(step, run.steps);
        code = take_step(&run, error);
        if (!run.won_at)
            note_ending(&run, step + 1);
    }
    if (code == EXIT_DONE)
        code = finish(&run, error);
    film_free(run.film);
    recording_free(&run.recording);
    return code;
}

static ExitCode run(const Arguments *arguments, Error *error)
{
    return with_inputs(play_through, arguments->operands[0], arguments, error);
}

const Command run_command = {
    .name = "run",
    .operands = "GAME",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Play without a window, as fast as possible",
    .details = "Takes all the steps of --replay, or else 1000, holding nothing unless --random.\n"
               "A new game starts when one ends; the outcome is won if any game was.\n"
               "Exits with 1 if the game differs from a checksum in the recording.",
    .options = WITH(REPLAY) | WITH(RANDOM) | WITH(STEPS) | WITH(VIEW) | LOOK_OPTIONS | WITH(PNG) |
               WITH(GIF) | WITH(WAV) | WITH(SOUND) | WITH(RECORD) | START_OPTIONS | WITH(JSON),
    .run = run,
};
