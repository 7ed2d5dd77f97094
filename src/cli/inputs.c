#include "cli/inputs.h"

#include "cli/report.h"
#include "files/recording_file.h"
#include "game/replay.h"

static bool open_recording(Inputs *inputs, const char *path, Error *error)
{
    Replay replay;
    Game game;
    return read_recording(path, &inputs->recording, error) &&
           (replay_start(&replay, &inputs->recording, inputs->source.world, &game, error) ||
            refuse_at(error, path));
}

static bool open_inputs(Inputs *inputs, const char *game, const Arguments *arguments, Error *error)
{
    const Source *source = &inputs->source;
    if (!source_open(&inputs->source, game, error))
        return false;
    if (source->copy && copy_is_modified(source->copy))
        tell("%s: a modified game: its data differs from that of %s as it was published",
             source->path, source->copy->original->title);
    return (!arguments->replay || open_recording(inputs, arguments->replay, error)) &&
           arguments_check_outputs(arguments, source->path, source, error);
}

ExitCode with_inputs(Job *job, const char *game, const Arguments *arguments, Error *error)
{
    Inputs inputs = {0};
    const ExitCode code = open_inputs(&inputs, game, arguments, error)
                              ? job(arguments, &inputs, error)
                              : EXIT_REFUSED;
    recording_free(&inputs.recording);
    source_close(&inputs.source);
    return code;
}

uint64_t steps_to_take(const Arguments *arguments, const Inputs *inputs, uint64_t usual)
{
    const bool given = arguments->given & WITH(STEPS);
    if (arguments->replay && !(given && arguments->steps < inputs->recording.steps))
        return inputs->recording.steps;
    return given ? arguments->steps : usual;
}
