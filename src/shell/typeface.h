/* The menus' own letters: proportional, with capitals seven dots high. */
#pragma once

#include "core/accents.h"

/* Signs that may stand in a text. */
#define SIGN_LEFT "\001"
#define SIGN_RIGHT "\002"
#define SIGN_UP "\003"
#define SIGN_DOWN "\004"
#define SIGN_BACK "\005"
#define SIGN_ON "\006"
#define SIGN_DOT "\007"

/* A capital's rows and a tail's, and the rows above them that only an accent uses. */
enum { LETTER_ROWS = 9, LETTER_HEADROOM = ACCENT_ROWS_ABOVE };

typedef struct {
    int32_t width;
    uint32_t rows[LETTER_HEADROOM + LETTER_ROWS]; /* the lowest bit is the leftmost dot */
} Letter;

/* Takes the first letter of a UTF-8 text that is not empty. One that is not Latin is "?". */
Letter next_letter(const char **text);
