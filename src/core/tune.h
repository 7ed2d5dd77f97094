/* Tunes, as a World holds them. */
#pragma once

#include "core/fields.h"
#include "core/step.h"

enum { PITCHES = 64, MAX_NOTES = 255, MAX_BEATS = 16 };

/* Pitch 0 is a rest; the others rise in semitones from G#1, 52 Hz. A beat is about 1/8 second. */
typedef struct {
    uint8_t pitch, beats;
} Note;

typedef struct {
    uint8_t count;
    Note notes[MAX_NOTES];
} Tune;

extern const Field tune_fields[];

/* Sounds a note in equal temperament, and charges its length. */
void play_tempered_note(Step *step, Note note);
