#include "app/frame.h"

#include <stdio.h>
#include <string.h>

#include "view/lettering.h"
#include "view/pixels.h"

enum { LINE_LETTERS = FRAME_WIDTH / LETTER_WIDTH, LINE_HEIGHT = LETTER_HEIGHT + 2 };
enum { FIRST_LINE = FRAME_TOP + SCREEN_HEIGHT + 4 };

bool has_two_steerings(const World *world)
{
    return world->rules->turns;
}

static void write_line(Frame *frame, size_t line, const char *text, uint32_t colour)
{
    const size_t length = strnlen(text, LINE_LETTERS);
    const size_t left = (FRAME_WIDTH - length * LETTER_WIDTH) / 2;
    uint32_t *pixels = (uint32_t *)frame->pixels;
    draw_letters(text, length, colour,
                 pixels + (FIRST_LINE + line * LINE_HEIGHT) * FRAME_WIDTH + left, FRAME_WIDTH);
}

static const char *key_help(const World *world)
{
    return has_two_steerings(world) ? "Arrows move  Space jump  E take  Tab steering"
                                    : "Arrows move  Space throw  E take";
}

static const char *what_next(const Session *session, char text[2 * LINE_LETTERS])
{
    if (session->phase == PHASE_PAUSED)
        return "Paused:  P play on  Q end the game";
    if (session->phase == PHASE_PLAYING)
        return !session->watching ? "" : "Playing a recording";
    if (!session_hero(session))
        return "Enter start  P pause  Esc quit";
    (void)snprintf(text, 2 * LINE_LETTERS, "< %s >  Enter start  P pause  Esc quit",
                   session_hero(session));
    return text;
}

void frame_draw(Frame *frame, const Session *session, const char *notice)
{
    uint32_t *pixels = memset(frame->pixels, 0, sizeof frame->pixels);
    canvas_to_rgb(&session->show.canvas, session->show.now,
                  pixels + FRAME_TOP * FRAME_WIDTH + FRAME_LEFT, FRAME_WIDTH);
    if (session->phase != PHASE_PLAYING)
        write_line(frame, 0, key_help(session->world), PALETTE[WHITE]);
    char text[2 * LINE_LETTERS];
    write_line(frame, 1, notice ? notice : what_next(session, text), PALETTE[YELLOW]);
}
