/*
 * A maker's words for the player: a sign is a speech of one line. A line may name controls, as in
 * "Press {jump}", and fill_in_controls() puts in what the player has for them.
 */
#pragma once

#include "core/fields.h"
#include "core/scene.h"

enum { MAX_SPEECHES = 200, SPEECH_LINES = 4, SPEECH_LINE_SIZE = 128 };

/* Who speaks: whatever is of one of `kinds`, or else the figure with `identity`, or else a room. */
typedef struct {
    char lines[SPEECH_LINES][SPEECH_LINE_SIZE]; /* the first empty one ends them */
    uint16_t room;                              /* one more than its number; 0 for any */
    uint32_t identity;
    KindSet kinds;
} Speech;

extern const Field speech_fields[];

typedef enum {
    CONTROL_MOVE,
    CONTROL_FIRE,
    CONTROL_TAKE,
    CONTROL_MAP,
    CONTROL_HINT,
    CONTROL_REWIND,
    CONTROL_PAUSE,
    CONTROL_MENU,
    CONTROLS,
} Control;

/* What may stand between braces, ended by NULL. */
extern const char *const PLACEHOLDERS[];

/* The control that a text names, if it begins with a placeholder, whose length it gives; or -1. */
int32_t placeholder_at(const char *text, size_t *length);

/* What the player presses for each. Empty for one that he does not have. */
typedef struct {
    char of[CONTROLS][3 * NAME_SIZE];
} ControlNames;

typedef struct {
    char text[4 * SPEECH_LINE_SIZE];
} FilledLine;

/* Empty if the line names a control that the player does not have, and so would not be true. */
FilledLine fill_in_controls(const char *line, const ControlNames *names);
