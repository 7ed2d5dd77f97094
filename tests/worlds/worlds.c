#include "worlds/worlds.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/files.h"
#include "files/recording_file.h"
#include "game/replay.h"
#include "support/program.h"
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
        game_step(&game, replay_input(&replay, &game), &(Output){.draws = &draws});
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

static void assert_sheet_is_sculpted(const char *folder, const char *path, SculptureCheck *check)
{
    static Sculpture sculpture;
    char stem[NAME_SIZE];
    char name[PATH_SIZE];
    assert_int_equal(sscanf(strrchr(path, '/'), "/%31[a-z]", stem), 1);
    (void)snprintf(name, sizeof name, "%s/%s.png", folder, stem);
    const Bytes models = contents_of(path);
    const Bytes png = contents_of(in_source_tree(name));
    Sheet sheet = {0};
    Error error;
    if (!sculpt(&(WorldFile){path, models.data, models.size}, 1, ONE_BIT, &sculpture, &error) ||
        !sheet_decode(&sheet, &(WorldFile){name, png.data, png.size}, SIZE_MAX, &error))
        fail_msg("%s", error.text);
    assert_int_equal(sheet.width, sculpture.sheet.width);
    assert_int_equal(sheet.height, sculpture.sheet.height);
    if (!sheet.pixels ||
        memcmp(sheet.pixels, sculpture.sheet.pixels, (size_t)sheet.width * sheet.height) != 0)
        fail_msg("%s is not what its models give; sculpt it again", name);
    check(stem, &sculpture);
    free(sculpture.sheet.pixels);
    free(sheet.pixels);
    free(png.data);
    free(models.data);
}

void assert_sheets_are_sculpted(const char *folder, SculptureCheck *check)
{
    char pattern[PATH_SIZE];
    glob_t files;
    (void)snprintf(pattern, sizeof pattern, "%s/_models/*.yaml", folder);
    assert_int_equal(glob(in_source_tree(pattern), 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        assert_sheet_is_sculpted(folder, files.gl_pathv[i], check);
    globfree(&files);
}
