/* Any bytes as a recording, which must come back the same from its own text, and is then played. */
#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "game/built_in.h"
#include "game/recording_text.h"
#include "game/replay.h"

enum { LONGEST_REWRITTEN = 100000, STEPS_PLAYED = 2100, MAX_BUILT_INS = 8 };

static void rewrite(const Recording *recording)
{
    const size_t size = recording_write(recording, NULL, 0);
    char *text = malloc(size);
    Recording again = {0};
    Error error;
    if (!text || recording_write(recording, text, size) != size ||
        !recording_read(&again, text, size, &error) || again.steps != recording->steps ||
        (again.steps && memcmp(again.inputs, recording->inputs, again.steps) != 0))
        abort();
    recording_free(&again);
    free(text);
}

static void play(const Recording *recording, const World *world)
{
    Replay replay;
    Game game;
    Error error;
    bool going = replay_start(&replay, recording, world, &game, &error);
    while (going && !replay_is_over(&replay) && replay.steps < STEPS_PLAYED) {
        step_and_draw(&game, replay_input(&replay, &game));
        going = replay_stepped(&replay, &game, &error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static World *worlds[MAX_BUILT_INS];
    Recording recording = {0};
    Error error;
    if (!recording_read(&recording, (const char *)data, size, &error))
        return 0;
    if (recording.steps <= LONGEST_REWRITTEN)
        rewrite(&recording);
    for (size_t i = 0; i < MAX_BUILT_INS && BUILT_IN_WORLDS[i].name; i++) {
        if (!worlds[i])
            worlds[i] = world_unpack(BUILT_IN_WORLDS[i].packed, BUILT_IN_WORLDS[i].size, &error);
        play(&recording, worlds[i]);
    }
    recording_free(&recording);
    return 0;
}
