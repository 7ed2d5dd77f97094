#include "atlas/map.h"

#include <stdlib.h>

#include "cli/inputs.h"
#include "files/png_file.h"
#include "view/paint_cache.h"

enum { MOST_PIXELS = 100 * 1000 * 1000 };

typedef struct {
    Game game;
    Map map;
    PaintCache cache;
} Mapping;

static bool write_map(Mapping *mapping, const Arguments *arguments, const Inputs *inputs,
                      Error *error)
{
    const World *world = inputs->source.world;
    if (!map_open(&mapping->map, world, error) ||
        !game_start(&mapping->game, world, &arguments->start, error))
        return false;
    do
        game_step(&mapping->game, 0, NULL);
    while (!game_status(&mapping->game).in_play &&
           game_status(&mapping->game).outcome == OUTCOME_PLAYING);
    Surface surface = poster_size(&mapping->map);
    const size_t area = surface.stride * (size_t)surface.height;
    if (area > MOST_PIXELS || larger(surface.width, surface.height) > UINT16_MAX)
        return refuse(
            error,
            "%s: the map would be %d by %d pixels, and the limit is 100 million; join the "
            "rooms more closely",
            arguments->operands[0], surface.width, surface.height);
    surface.pixels = calloc(area, sizeof *surface.pixels);
    if (!surface.pixels)
        return refuse(error, "out of memory");
    surface.palette = *world_palette(world);
    Skin *skin = load_skins(inputs);
    surface.skin = skin;
    surface.square_pixels = arguments->square_pixels;
    surface.cache = &mapping->cache;
    paint_poster(&mapping->map, &mapping->game, &surface);
    paint_cache_free(&mapping->cache);
    skin_free(skin);
    const bool written =
        write_true_colour_png(arguments->output, surface.pixels, (uint32_t)surface.width,
                              (uint32_t)surface.height, error);
    free(surface.pixels);
    return written;
}

static ExitCode draw_map(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    Mapping *mapping = calloc(1, sizeof *mapping);
    const bool done =
        mapping ? write_map(mapping, arguments, inputs, error) : refuse(error, "out of memory");
    free(mapping);
    return done ? EXIT_DONE : EXIT_REFUSED;
}

static ExitCode run(const Arguments *arguments, Error *error)
{
    if (arguments->output)
        return with_inputs(draw_map, arguments->operands[0], arguments, error);
    refuse(error, "map needs a file to write; add -o map.png");
    return EXIT_REFUSED;
}

const Command map_command = {
    .name = "map",
    .operands = "GAME",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Draw the whole world as one PNG",
    .details = "Shows every room as a game with this --seed begins: isometric rooms as one plan,\n"
               "others floor by floor. The name of the first room is yellow.",
    .options = WITH(OUTPUT) | LOOK_OPTIONS | WITH(SEED),
    .run = run,
};
