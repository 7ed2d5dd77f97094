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

static uint32_t at_speed(uint32_t length, uint32_t speed)
{
    return (uint32_t)((uint64_t)length * 100 / speed);
}

void show_begin_at(Show *show, Tstates duration, uint32_t speed)
{
    for (DrawOp *op = show->draws.ops; op < show->draws.ops + show->draws.count; op++)
        if (op->type == DRAW_HOLD)
            op->until = at_speed(op->until, speed);
    for (Tone *tone = show->tones.tones; tone < show->tones.tones + show->tones.count; tone++) {
        tone->at = at_speed(tone->at, speed);
        if (tone->cycles > 1)
            tone->cycles = at_speed(tone->cycles, speed);
    }
    show_begin(show, at_speed(duration, speed));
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
    show_skip(show, time);
    show_wait(show, time);
}

void show_skip(Show *show, Tstates time)
{
    show->elapsed += shorter(time, show_time_left(show));
    draw_due(show, show_time_left(show) ? show->elapsed : UINT32_MAX);
}

void show_wait(Show *show, Tstates time)
{
    if (show->beeper.rate)
        beeper_run(&show->beeper, time, &show->samples);
}

void show_stop(Show *show)
{
    show_output(show);
    show_begin(show, 0);
    beeper_hush(&show->beeper);
}
