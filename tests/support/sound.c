#include "support/sound.h"

#include <math.h>
#include <stdlib.h>

double strength_at(const int16_t *samples, size_t count, double pitch)
{
    double along = 0;
    double across = 0;
    for (size_t i = 0; i < count; i++) {
        const double window = 1 - cos(2 * M_PI * (double)i / (double)count);
        along += window * samples[i] * cos(2 * M_PI * pitch * (double)i);
        across += window * samples[i] * sin(2 * M_PI * pitch * (double)i);
    }
    return 2 * hypot(along, across) / (double)count;
}

int32_t peak(const int16_t *samples, size_t count)
{
    int32_t greatest = 0;
    for (size_t i = 0; i < count; i++)
        greatest = larger(greatest, abs(samples[i]));
    return greatest;
}
