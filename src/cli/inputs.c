#include "cli/inputs.h"

#include <stdlib.h>

#include "cli/outputs.h"
#include "cli/report.h"
#include "files/recording_file.h"
#include "files/system.h"
#include "folder/skin_files.h"
#include "game/edited_world.h"
#include "game/replay.h"
#include "library/editions.h"

static bool open_recorded_world(Inputs *inputs, const char *path, Error *error)
{
    Recording *recording = &inputs->recording;
    World *named = inputs->source.world;
    if (recording->world_id == named->id)
        return true;
    World *own =
        is_other_edition(named, recording->world_id) ? edition_open(recording->world_id) : NULL;
    if (!own) {
        own = carry_recording_over(recording, named, error);
        if (!own)
            return false;
        tell("%s: the world has been edited since this was recorded, and it still plays the same",
             path);
    }
    inputs->named = named;
    inputs->source.world = own;
    return true;
}

static bool open_recording(Inputs *inputs, const char *path, Error *error)
{
    Replay replay;
    Game game;
    return read_recording(path, &inputs->recording, error) &&
           ((open_recorded_world(inputs, path, error) &&
             replay_start(&replay, &inputs->recording, inputs->source.world, &game, error)) ||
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

/* The game goes on without a skin that is broken or huge. */
static bool open_skin(Inputs *inputs, const Arguments *arguments, Error *error)
{
    FileSet *skin = &inputs->skin;
    if (read_skin_files(skin, arguments->skin, file_set_read_skin_zip, error))
        return arguments_spare_skin(arguments, skin, error);
    if (!has_skin_files(skin))
        return false;
    tell_lines(error->text);
    file_set_free(skin);
    return true;
}

static bool open_inputs(Inputs *inputs, const char *game, const Arguments *arguments, Error *error)
{
    const Source *source = &inputs->source;
    if (!source_open(&inputs->source, game, error))
        return false;
    if (source->copy && copy_is_modified(source->copy))
        tell("%s: a modified game: its data differs from that of %s as it was published",
             source->path, source->copy->original->title);
    return (!arguments->skin || open_skin(inputs, arguments, error)) &&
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
    if (inputs.named) {
        free(inputs.source.world);
        inputs.source.world = inputs.named;
    }
    source_close(&inputs.source);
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
