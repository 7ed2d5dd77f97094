#include "cli/inputs.h"

#include <stdlib.h>

#include "cli/outputs.h"
#include "cli/report.h"
#include "files/recording_file.h"
#include "files/system.h"
#include "game/replay.h"
#include "game/save.h"
#include "library/editions.h"

static bool open_recorded_edition(Inputs *inputs, Error *error)
{
    if (!is_other_edition(inputs->source.world, inputs->recording.world_id))
        return true;
    inputs->named = inputs->source.world;
    inputs->source.world = edition_open(inputs->recording.world_id);
    return inputs->source.world || refuse(error, "out of memory");
}

static bool open_recording(Inputs *inputs, const char *path, Error *error)
{
    Replay replay;
    Game game;
    return read_recording(path, &inputs->recording, error) &&
           open_recorded_edition(inputs, error) &&
           (replay_start(&replay, &inputs->recording, inputs->source.world, &game, error) ||
            refuse_at(error, path));
}

/* An output may replace a recording that it begins with, but a save holds more than that. */
static bool check_continuing(const Arguments *arguments, Error *error)
{
    Bytes file = {0};
    if (!arguments->output || !same_file(arguments->output, arguments->after))
        return true;
    const bool safe = read_file(arguments->after, MAX_RECORDING_BYTES, &file, error) &&
                      (!is_save(file.data, file.size) ||
                       check_output(arguments->output, &arguments->after, 1, NULL, error));
    free(file.data);
    return safe;
}

static bool open_inputs(Inputs *inputs, const char *game, const Arguments *arguments, Error *error)
{
    const Source *source = &inputs->source;
    if (!source_open(&inputs->source, game, error))
        return false;
    if (source->copy && copy_is_modified(source->copy))
        tell("%s: a modified game: its data differs from that of %s as it was published",
             source->path, source->copy->original->title);
    return (!arguments->skin || file_set_read_skin(&inputs->skin, arguments->skin, error)) &&
           (!arguments->replay || open_recording(inputs, arguments->replay, error)) &&
           (!arguments->after || (open_recording(inputs, arguments->after, error) &&
                                  check_continuing(arguments, error))) &&
           arguments_check_outputs(arguments, source->path, source, error);
}

ExitCode with_inputs(Job *job, const char *game, const Arguments *arguments, Error *error)
{
    Inputs inputs = {0};
    const ExitCode code = open_inputs(&inputs, game, arguments, error)
                              ? job(arguments, &inputs, error)
                              : EXIT_REFUSED;
    recording_free(&inputs.recording);
    file_set_free(&inputs.skin);
    source_close(&inputs.source);
    free(inputs.named);
    return code;
}

Skin *load_skins(const Inputs *inputs)
{
    Error trouble;
    Skin *skin = skin_for_world(inputs->source.world, &inputs->skin, &trouble);
    if (*trouble.text)
        tell_lines(trouble.text);
    return skin;
}

uint64_t steps_to_take(const Arguments *arguments, const Inputs *inputs, uint64_t usual)
{
    const bool given = arguments->given & WITH(STEPS);
    if (arguments->replay && !(given && arguments->steps < inputs->recording.steps))
        return inputs->recording.steps;
    return given ? arguments->steps : usual;
}

bool play_so_far(const Arguments *arguments, const Inputs *inputs, Game *game, Recording *past,
                 Error *error)
{
    const World *world = inputs->source.world;
    if (!arguments->after) {
        recording_begin(past, world, &arguments->start);
        return game_start(game, world, &arguments->start, error);
    }
    Replay replay;
    bool matching = replay_start(&replay, &inputs->recording, world, game, error);
    while (matching && !replay_is_over(&replay)) {
        game_step(game, replay_input(&replay, game), NULL);
        matching = replay_stepped(&replay, game, error);
    }
    return matching ? recording_copy(past, &inputs->recording, error)
                    : refuse_at(error, arguments->after);
}
