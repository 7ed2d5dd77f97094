#include "hosts/libretro/speech_lines.h"

#include <string.h>

#include "core/letters.h"
#include "view/hues.h"
#include "view/lettering.h"

enum { LINE_LETTERS = SCREEN_WIDTH / LETTER_WIDTH - 1, LINE_PITCH = LETTER_HEIGHT + 2, EDGE = 2 };

/* A front end tells a core only of its RetroPad. The map, hints and the rest are the shell's. */
static ControlNames name_pad_controls(const Session *session)
{
    ControlNames names = {.of = {[CONTROL_MOVE] = "the D-pad",
                                 [CONTROL_FIRE] = "[B]",
                                 [CONTROL_TAKE] = "[A]",
                                 [CONTROL_PAUSE] = "[Start]"}};
    static const char TURNING[] = "[Left Right] (turn) and [Up] (walk)";
    if (session->world->rules->turns && session->preferences.steering == STEERING_TURN)
        memcpy(names.of[CONTROL_MOVE], TURNING, sizeof TURNING);
    return names;
}

/* The bytes of as many words as fit a line, or of as much of one. */
static size_t bytes_in_line(const char *text)
{
    size_t words = 0;
    size_t letters = 0;
    const char *next = text;
    while (*next) {
        const size_t taken = (size_t)(next - text);
        words = *next == ' ' ? taken : words;
        letters += strlen(next_spelling(&next).plain);
        if (letters > LINE_LETTERS)
            return words ? words : taken;
    }
    return (size_t)(next - text);
}

/* With no surface, it only counts them. */
static int32_t paint_lines(const Surface *surface, const char *text, int32_t top)
{
    int32_t count = 0;
    for (; *text; count++, text += strspn(text, " ")) {
        FilledLine line = {0};
        const size_t length = bytes_in_line(text);
        memcpy(line.text, text, length);
        text += length;
        if (surface)
            paint_capitals(surface,
                           dot_at(surface, SCREEN_WIDTH / 2.F, (float)(top + count * LINE_PITCH)),
                           line.text, surface->scale, shade_of(WHITE, SHADES));
    }
    return count;
}

void paint_speech_lines(const Surface *surface, const Session *session)
{
    const ControlNames names = name_pad_controls(session);
    const FilledLine line = spoken_line(&session->speaking, session->world, &names);
    const int32_t height = paint_lines(NULL, line.text, 0) * LINE_PITCH;
    paint_lines(surface, line.text, session->speaking.hero_is_low ? EDGE : SCREEN_HEIGHT - height);
}
