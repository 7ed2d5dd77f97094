#include "files/palette_fit.h"

enum { CHANNELS = 3 };

/* A run of the cells in use, which become one colour. */
typedef struct {
    size_t first, end;
    double means[CHANNELS];
    size_t widest; /* the channel in which its pixels differ most */
    double spread; /* their squared distances from its mean there, summed */
} ColourGroup;

void palette_fit_begin(PaletteFit *fit)
{
    while (fit->used_count)
        fit->cells[fit->used[--fit->used_count]] = (ColourCell){0};
}

void palette_fit_add(PaletteFit *fit, uint32_t colour)
{
    ColourCell *cell = &fit->cells[colour_cell(colour)];
    if (!cell->pixels++)
        fit->used[fit->used_count++] = colour_cell(colour);
    for (size_t channel = 0; channel < CHANNELS; channel++)
        cell->sums[channel] += colour >> 8 * channel & 0xFF;
}

static ColourGroup measure(const PaletteFit *fit, size_t first, size_t end)
{
    ColourGroup group = {.first = first, .end = end};
    double pixels = 0;
    double sums[CHANNELS] = {0};
    double squares[CHANNELS] = {0};
    for (size_t i = first; i < end; i++) {
        const ColourCell *cell = &fit->cells[fit->used[i]];
        pixels += cell->pixels;
        for (size_t channel = 0; channel < CHANNELS; channel++) {
            sums[channel] += cell->sums[channel];
            squares[channel] += (double)cell->sums[channel] * cell->sums[channel] / cell->pixels;
        }
    }
    for (size_t channel = 0; first < end && channel < CHANNELS; channel++) {
        group.means[channel] = sums[channel] / pixels;
        const double spread = squares[channel] - sums[channel] * group.means[channel];
        if (spread > group.spread) {
            group.spread = spread;
            group.widest = channel;
        }
    }
    return group;
}

/* At the mean of its widest channel. Returns the upper half. */
static ColourGroup halve(PaletteFit *fit, ColourGroup *group)
{
    size_t middle = group->first;
    for (uint32_t *used = fit->used + group->first; used < fit->used + group->end; used++) {
        const ColourCell *cell = &fit->cells[*used];
        if (cell->sums[group->widest] < group->means[group->widest] * cell->pixels) {
            const uint32_t lower = *used;
            *used = fit->used[middle];
            fit->used[middle++] = lower;
        }
    }
    const ColourGroup upper = measure(fit, middle, group->end);
    *group = measure(fit, group->first, middle);
    return upper;
}

uint16_t palette_fit_choose(PaletteFit *fit, uint16_t most, uint32_t palette[MAX_BITMAP_COLOURS])
{
    ColourGroup groups[MAX_BITMAP_COLOURS] = {measure(fit, 0, fit->used_count)};
    uint16_t count = 1;
    for (; count < most; count++) {
        ColourGroup *worst = groups;
        for (ColourGroup *group = groups; group < groups + count; group++)
            worst = group->spread > worst->spread ? group : worst;
        if (worst->spread < 1)
            break;
        groups[count] = halve(fit, worst);
    }
    for (size_t i = 0; i < count; i++) {
        palette[i] = 0;
        for (size_t channel = 0; channel < CHANNELS; channel++)
            palette[i] |= (uint32_t)(groups[i].means[channel] + 0.5) << 8 * channel;
        for (size_t used = groups[i].first; used < groups[i].end; used++)
            fit->indices[fit->used[used]] = (uint8_t)i;
    }
    return count;
}
