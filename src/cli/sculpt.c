#include "sculpt/sculpt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/report.h"

enum { KEY_SIZE = 2 * PATH_SIZE + 1, MOST_FILES = 128 };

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

/* A world or a skin knows a sheet by its path from its own folder, if that is on the way to it. */
static const char *name_in_folder(const char *sheet, const char *main_file)
{
    for (size_t length = strlen(sheet); length--;) {
        char path[PATH_SIZE];
        Error ignored;
        const bool begins_a_part =
            length ? is_separator(sheet[length - 1]) : *sheet != '.' && !root_length(sheet);
        if (begins_a_part && format_path(path, &ignored, "%.*s%s", (int)length, sheet, main_file) &&
            path_exists(path))
            return sheet + length;
    }
    return path_name(sheet);
}

static void print_pictures(const Sculpture *sculpture, const char *sheet, int32_t density)
{
    char key[KEY_SIZE];
    char name[PATH_SIZE];
    (void)snprintf(name, sizeof name, "%s",
                   name_in_folder(sheet, density == ONE_BIT ? WORLD_YAML : "skin.yaml"));
    use_slashes(name);
    say("pictures:");
    say("  %s:", as_key(key, name));
    for (size_t i = 0; i < sculpture->count; i++) {
        const SheetPlace *place = &sculpture->places[i];
        say("    %s: [%d, %d, %d, %d]", as_key(key, place->name), place->x, place->y, place->width,
            place->height);
    }
}

static bool write_in_one_bit(const Sheet *sheet, const char *path, Error *error)
{
    FileSet png = {0};
    const bool done = sheet_encode(sheet, path, &png, error) &&
                      write_file(path, png.list->data, png.list->size, error);
    file_set_free(&png);
    return done;
}

static bool write_in_colour(const Sheet *sheet, const char *path, Error *error)
{
    Bytes png = {0};
    const bool done =
        encode_png(&(RgbaImage){sheet->width, sheet->height, sheet->pixels}, &png, error) &&
        write_file(path, png.data, png.size, error);
    free(png.data);
    return done;
}

static bool write_sheet(const WorldFile *files, const Arguments *arguments, Error *error)
{
    const char *path = arguments->output;
    const int32_t density = (int32_t)arguments->density;
    Sculpture sculpture;
    if (!sculpt(files, arguments->operand_count, density, &sculpture, error))
        return false;
    const bool done =
        (density == ONE_BIT ? write_in_one_bit : write_in_colour)(&sculpture.sheet, path, error);
    if (done)
        print_pictures(&sculpture, path, density);
    free(sculpture.sheet.pixels);
    return done;
}

static ExitCode run_sculpt(const Arguments *arguments, Error *error)
{
    if (!arguments->output) {
        refuse(error, "say where the sheet goes, with -o SHEET.png");
        return EXIT_REFUSED;
    }
    if (arguments->given & WITH(DENSITY) &&
        (arguments->density < 1 || arguments->density > MAX_SCULPT_DENSITY)) {
        refuse(error, "--density is from 1 to %d", MAX_SCULPT_DENSITY);
        return EXIT_REFUSED;
    }
    Bytes texts[MOST_FILES] = {0};
    WorldFile files[MOST_FILES];
    bool done = true;
    for (size_t i = 0; done && i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        done = arguments_check_outputs(arguments, path, NULL, error) &&
               read_file(path, MAX_YAML_BYTES, &texts[i], error);
        files[i] = (WorldFile){path, texts[i].data, texts[i].size};
    }
    done = done && write_sheet(files, arguments, error);
    for (size_t i = 0; i < arguments->operand_count; i++)
        free(texts[i].data);
    return done ? EXIT_DONE : EXIT_REFUSED;
}

const Command sculpt_command = {
    .name = "sculpt",
    .operands = "MODELS [MORE...]",
    .fewest_operands = 1,
    .most_operands = MOST_FILES,
    .summary = "Draw solid models as a sheet of sprites",
    .details =
        "MODELS is a YAML file of boxes, balls and cylinders. The sheet goes to -o, and the\n"
        "`pictures` section that cuts it up is printed, ready for a world folder, or with\n"
        "--density for a skin. MORE files lend it their models and materials.",
    .options = WITH(OUTPUT) | WITH(DENSITY),
    .run = run_sculpt,
};
