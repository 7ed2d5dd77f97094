#include "worlds/worlds.h"

#include <stdio.h>

#include "files/files.h"
#include "files/recording_file.h"
#include "game/replay.h"
#include "support/test.h"
#include "view/canvas.h"

enum { STEPS_PER_SCREEN = 100 };

const char *under_worlds(const char *world, const char *file)
{
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "worlds/%s/%s", world, file);
    return in_source_tree(path);
}

uint64_t replay_the_win(const char *name, const World *world, size_t *steps)
{
    static const Field SCREEN[] = {NUMBERS(Canvas, pixels), NUMBERS(Canvas, colours),
                                   END_OF_FIELDS};
    static DrawList draws;
    Canvas canvas = {0};
    Recording recording = {0};
    Replay replay = {0};
    Game game;
    Error error;
    bool sound = read_recording(under_worlds(name, "win.replay"), &recording, &error) &&
                 replay_start(&replay, &recording, world, &game, &error);
    uint64_t screens = 0;
    while (sound && !replay_is_over(&replay)) {
        game_step(&game, replay_input(&replay), &(Output){.draws = &draws});
        canvas_draw(&canvas, &draws);
        sound = replay_stepped(&replay, &game, &error);
        if (replay.steps % STEPS_PER_SCREEN == 0)
            screens = screens * 31 + fields_hash(SCREEN, &canvas);
    }
    if (!sound)
        fail_msg("%s", error.text);
    assert_int_equal(game_status(&game).outcome, OUTCOME_WON);
    assert_true(replay.checksums > 0);
    *steps = replay.steps;
    recording_free(&recording);
    return screens;
}
