/* Each pattern gives the brightness at a place, from 0 to 1, and repeats after PATTERN_SIDE. */
#include "view/patterns.h"

#include <math.h>

/* From -1 to 1 for each square of a grid, which has `across` by `down` of them. */
static float chance_at(int32_t column, int32_t row, int32_t across, int32_t down)
{
    const int32_t square = (column + across) % across * 1024 + (row + down) % down;
    return (float)(scramble((uint64_t)square + ((uint64_t)(across * 256 + down) << 32)) & 0xFF) /
               128 -
           1;
}

static float eased(float from, float to, float share)
{
    return from + (to - from) * share * share * (3 - 2 * share);
}

/* The same, changing smoothly from one square to the next. */
static float mottle(Dot at, int32_t across, int32_t down)
{
    const float x = at.x * (float)across / PATTERN_SIDE;
    const float y = at.y * (float)down / PATTERN_SIDE;
    const int32_t column = (int32_t)x;
    const int32_t row = (int32_t)y;
    float rows[2];
    for (int32_t i = 0; i < 2; i++)
        rows[i] = eased(chance_at(column, row + i, across, down),
                        chance_at(column + 1, row + i, across, down), x - (float)column);
    return eased(rows[0], rows[1], y - (float)row);
}

/* One of the stones, plates or boards that are laid in rows. */
typedef struct {
    int32_t column, row;
    float chance;
    float inside; /* how far the place is from its edge */
    float bevel;  /* light along its top and left, and dark along the others */
    Dot within;
} Slab;

/* Each row begins `stagger` further along than the last. */
static Slab slab_at(Dot at, int32_t width, int32_t height, int32_t stagger)
{
    const int32_t row = (int32_t)at.y / height;
    const float x = at.x + (float)(row * stagger);
    const int32_t column = (int32_t)x / width;
    const Dot within = {x - (float)(column * width), at.y - (float)(row * height)};
    const float near = within.x < within.y ? within.x : within.y;
    const Dot rest = {(float)width - within.x, (float)height - within.y};
    const float far = rest.x < rest.y ? rest.x : rest.y;
    return (Slab){column,
                  row,
                  chance_at(column, row, PATTERN_SIDE / width, PATTERN_SIDE / height),
                  near < far ? near : far,
                  within_unit(1.6F - near) - within_unit(1.6F - far),
                  within};
}

static float jointed(float face, float inside, float joint)
{
    return eased(joint, face, within_unit(inside * 1.6F));
}

static float flagstones(Dot at)
{
    const Slab slab = slab_at(at, 16, 16, 8);
    const float wear = mottle(at, 16, 16);
    return jointed(0.66F + 0.07F * slab.chance + 0.04F * wear + 0.025F * mottle(at, 64, 64) +
                       0.09F * slab.bevel,
                   slab.inside - 0.2F * (wear + 1), 0.36F);
}

static float plates(Dot at)
{
    const Slab slab = slab_at(at, 16, 16, 0);
    const Dot off = {5.2F - fabsf(slab.within.x - 8), 5.2F - fabsf(slab.within.y - 8)};
    const float rivet = within_unit(1.2F - 1.5F * (off.x * off.x + off.y * off.y));
    const bool odd = (slab.column + slab.row) % 2;
    const float brushing = odd ? mottle(at, 4, 64) : mottle(at, 64, 4);
    return jointed((odd ? 0.68F : 0.6F) + 0.02F * (slab.chance + brushing) + 0.12F * slab.bevel +
                       0.22F * rivet,
                   slab.inside, 0.3F);
}

static float tiles(Dot at)
{
    const Slab slab = slab_at(at, 16, 16, 0);
    const float vein = within_unit(1 - 6 * fabsf(mottle(at, 8, 8) + 0.4F * mottle(at, 32, 32)));
    return jointed(((slab.column + slab.row) % 2 ? 0.7F : 0.54F) + 0.02F * slab.chance +
                       0.045F * vein + 0.05F * slab.bevel,
                   slab.inside * 1.5F, 0.38F);
}

static float boards(Dot at)
{
    const Slab slab = slab_at(at, 64, 8, 24);
    return jointed(0.68F + 0.08F * slab.chance + 0.05F * mottle(at, 4, 64) +
                       0.03F * mottle(at, 16, 128) + 0.05F * slab.bevel,
                   slab.inside, 0.3F);
}

/* Where one of so many scattered points is the nearest: a stone, a leaf. */
typedef struct {
    Dot off;      /* from its point, in squares of the grid */
    float inside; /* about how far from its edge, likewise */
    float chance;
} Blotch;

static Blotch blotch_at(Dot at, int32_t count)
{
    const Dot place = {at.x * (float)count / PATTERN_SIDE, at.y * (float)count / PATTERN_SIDE};
    Blotch blotch = {0};
    float least = 9;
    float second = 9;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t column = (int32_t)place.x + i % 3 - 1;
        const int32_t row = (int32_t)place.y + i / 3 - 1;
        const float chance = chance_at(column, row, count, count);
        const Dot off = {place.x - (float)column - 0.5F - 0.4F * chance,
                         place.y - (float)row - 0.5F -
                             0.4F * chance_at(row + 1, column, count, count)};
        const float squared = off.x * off.x + off.y * off.y;
        if (squared < least) {
            second = least;
            least = squared;
            blotch = (Blotch){off, 0, chance};
        } else if (squared < second) {
            second = squared;
        }
    }
    blotch.inside = sqrtf(second) - sqrtf(least);
    return blotch;
}

static float earth(Dot at)
{
    const Blotch pebble = blotch_at(at, 10);
    const float size = 0.012F + 0.05F * pebble.chance;
    const Dot off = pebble.off;
    const float stone = within_unit(60 * (size - off.x * off.x - off.y * off.y));
    const float shade = within_unit(60 * (size - off.x * off.x - (off.y - 0.1F) * (off.y - 0.1F)));
    return eased(0.6F + 0.07F * mottle(at, 4, 4) + 0.05F * mottle(at, 16, 16) +
                     0.04F * mottle(at, 64, 64) - 0.16F * shade,
                 0.72F - 0.5F * off.y, stone);
}

static float grass(Dot at)
{
    const float blades = mottle(at, 96, 48);
    /* Mown in squares, which show where cells are. */
    const Slab square = slab_at(at, 16, 16, 0);
    return ((square.column + square.row) % 2 ? 0.61F : 0.55F) + 0.05F * mottle(at, 4, 4) +
           0.06F * mottle(at, 16, 16) + 0.16F * blades * fabsf(blades);
}

static float bricks(Dot at)
{
    const Slab slab = slab_at(at, 16, 8, 8);
    return jointed(0.7F + 0.09F * slab.chance + 0.04F * mottle(at, 32, 32) + 0.08F * slab.bevel,
                   slab.inside, 0.38F);
}

static float panels(Dot at)
{
    const Slab slab = slab_at(at, 16, 32, 0);
    return jointed(0.66F + 0.04F * slab.chance + 0.12F * slab.bevel, slab.inside, 0.3F);
}

static float rock(Dot at)
{
    const Blotch facet = blotch_at(at, 5);
    return jointed(0.68F + 0.06F * facet.chance - 0.16F * facet.off.y + 0.05F * mottle(at, 32, 32),
                   facet.inside * 5, 0.44F);
}

static float leaves(Dot at)
{
    const Blotch leaf = blotch_at(at, 12);
    return jointed(0.6F + 0.14F * leaf.chance - 0.3F * leaf.off.y, leaf.inside * 2, 0.3F);
}

bool make_pattern(GreyPattern pattern, int32_t density, Raster *raster)
{
    static float (*const RULES[PATTERNS])(Dot) = {
        [PATTERN_FLAGSTONES] = flagstones, [PATTERN_PLATES] = plates, [PATTERN_TILES] = tiles,
        [PATTERN_BOARDS] = boards,         [PATTERN_EARTH] = earth,   [PATTERN_GRASS] = grass,
        [PATTERN_BRICKS] = bricks,         [PATTERN_PANELS] = panels, [PATTERN_ROCK] = rock,
        [PATTERN_LEAVES] = leaves,
    };
    if (!raster_new(raster, PATTERN_SIDE * density, PATTERN_SIDE * density))
        return false;
    for (int32_t y = 0; y < raster->height; y++) {
        for (int32_t x = 0; x < raster->width; x++) {
            const Dot at = {((float)x + 0.25F) / (float)density,
                            ((float)y + 0.25F) / (float)density};
            const uint32_t grey = (uint32_t)(within_unit(RULES[pattern](at)) * 255);
            raster_row(raster, y)[x] = OPAQUE_BLACK | grey * 0x010101;
        }
    }
    return true;
}
