#include "cli/inputs.h"
#include "cli/outputs.h"
#include "cli/report.h"
#include "folder/folder.h"
#include "folder/skin_templates.h"

static ExitCode write_folder(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    const Source *source = &inputs->source;
    const char *folder = arguments->operands[1];
    if (!source->copy) {
        refuse(error, "%s is not a tape or a snapshot; to copy a built-in world, use `new --like`",
               source->path);
        return EXIT_REFUSED;
    }
    FileSet files = {0};
    const bool done =
        (folder_extract(source->world, &files, error) || refuse_at(error, source->path)) &&
        add_skin_templates(&files, source->world, error) &&
        write_world_folder(&files, folder, error);
    file_set_free(&files);
    if (done)
        say("Wrote %s, for your own use. Begin with its %s.", folder, WORLD_YAML);
    return done ? EXIT_DONE : EXIT_REFUSED;
}

static ExitCode extract(const Arguments *arguments, Error *error)
{
    return with_inputs(write_folder, arguments->operands[0], arguments, error);
}

const Command extract_command = {
    .name = "extract",
    .operands = "COPY DIR",
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = "Write your own copy as a world folder",
    .details = "The folder loads as the very same world until you change it.\n"
               "DIR must be new or empty.",
    .run = extract,
};
