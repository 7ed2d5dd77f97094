#include "sculpt/sculpt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/report.h"

enum { KEY_SIZE = 2 * PATH_SIZE + 1 };

/* Any name may be written between single quotes, in which a quote is doubled. */
static const char *as_key(char key[KEY_SIZE], const char *name)
{
    if (*name != '-' && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789.-")])
        return name;
    char *at = key;
    *at++ = '\'';
    for (; *name; name++) {
        if (*name == '\'')
            *at++ = '\'';
        *at++ = *name;
    }
    *at++ = '\'';
    *at = '\0';
    return key;
}

/* A world knows a sheet by its path from the world's folder, if that is on the way to it. */
static const char *name_in_world(const char *sheet)
{
    for (size_t length = strlen(sheet); length--;) {
        char path[PATH_SIZE];
        Error ignored;
        const bool begins_a_part =
            length ? is_separator(sheet[length - 1]) : *sheet != '.' && !root_length(sheet);
        if (begins_a_part &&
            format_path(path, &ignored, "%.*s%s", (int)length, sheet, WORLD_YAML) &&
            path_exists(path))
            return sheet + length;
    }
    return path_name(sheet);
}

static void print_pictures(const Sculpture *sculpture, const char *sheet)
{
    char key[KEY_SIZE];
    char name[PATH_SIZE];
    (void)snprintf(name, sizeof name, "%s", name_in_world(sheet));
    use_slashes(name);
    say("pictures:");
    say("  %s:", as_key(key, name));
    for (size_t i = 0; i < sculpture->count; i++) {
        const SheetPlace *place = &sculpture->places[i];
        say("    %s: [%d, %d, %d, %d]", as_key(key, place->name), place->x, place->y, place->width,
            place->height);
    }
}

static bool write_sheet(const WorldFile *models, const char *path, Error *error)
{
    Sculpture sculpture;
    if (!sculpt(models, &sculpture, error))
        return false;
    FileSet png = {0};
    const bool done = sheet_encode(&sculpture.sheet, path, &png, error) &&
                      write_file(path, png.list->data, png.list->size, error);
    if (done)
        print_pictures(&sculpture, path);
    file_set_free(&png);
    free(sculpture.sheet.pixels);
    return done;
}

static ExitCode run_sculpt(const Arguments *arguments, Error *error)
{
    const char *path = arguments->operands[0];
    if (!arguments->output) {
        refuse(error, "say where the sheet goes, with -o SHEET.png");
        return EXIT_REFUSED;
    }
    Bytes text = {0};
    const bool done =
        arguments_check_outputs(arguments, path, NULL, error) &&
        read_file(path, MAX_YAML_BYTES, &text, error) &&
        write_sheet(&(WorldFile){path, text.data, text.size}, arguments->output, error);
    free(text.data);
    return done ? EXIT_DONE : EXIT_REFUSED;
}

const Command sculpt_command = {
    .name = "sculpt",
    .operands = "MODELS",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Draw solid models as a sheet of isometric sprites",
    .details =
        "MODELS is a YAML file of boxes, balls and cylinders. The sheet goes to -o, and the\n"
        "`pictures` section that cuts it up is printed, ready for a world folder.",
    .options = WITH(OUTPUT),
    .run = run_sculpt,
};
