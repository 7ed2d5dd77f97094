#include "play/show.h"

#include <string.h>

#include "view/holds.h"

static void draw_due(Show *show, Tstates elapsed)
{
    show->drawn = canvas_draw_due(&show->canvas, &show->draws, show->drawn, elapsed);
}

void show_init(Show *show, uint32_t sample_rate)
{
    memset(show, 0, sizeof *show);
    if (sample_rate)
        beeper_init(&show->beeper, sample_rate);
}

Output show_output(Show *show)
{
    draw_due(show, UINT32_MAX);
    show->draws.count = show->tones.count = show->drawn = 0;
    return (Output){.draws = &show->draws, .tones = show->beeper.rate ? &show->tones : NULL};
}

void show_begin(Show *show, Tstates duration)
{
    show->elapsed = 0;
    show->duration = duration;
    draw_due(show, 0);
    beeper_play(&show->beeper, &show->tones);
}

Tstates show_time_still(const Show *show)
{
    const bool holding = show->drawn < show->draws.count;
    const Tstates until = holding ? show->draws.ops[show->drawn].until : show->duration;
    return shorter(until, show->duration) - show->elapsed;
}

void show_run(Show *show, Tstates time)
{
    show->now += time;
    show->elapsed += shorter(time, show_time_left(show));
    draw_due(show, show_time_left(show) ? show->elapsed : UINT32_MAX);
    if (show->beeper.rate)
        beeper_run(&show->beeper, time, &show->samples);
}
