#include "core/tune.h"

enum { BEAT = TSTATES_PER_SECOND / 8, SEMITONES = 12 };

static const Field note_fields[] = {NUMBER_UP_TO(Note, pitch, PITCHES - 1),
                                    NUMBER_UP_TO(Note, beats, MAX_BEATS), END_OF_FIELDS};

const Field tune_fields[] = {NUMBER(Tune, count), GROUPS(Tune, notes, note_fields), END_OF_FIELDS};

void play_tempered_note(Step *step, Note note)
{
    static const Tstates LOWEST_HALF_WAVES[SEMITONES] = {33710, 31818, 30032, 28347, 26756, 25254,
                                                         23837, 22499, 21236, 20044, 18919, 17857};
    Tstates left = (Tstates)BEAT * note.beats;
    if (note.pitch && note.beats) {
        const uint32_t semitones = note.pitch - 1U;
        const Tstates half = LOWEST_HALF_WAVES[semitones % SEMITONES] >> semitones / SEMITONES;
        /* It stops a little short, so that a repeated note is heard twice. */
        const uint32_t cycles = (left - BEAT / 16) / (2 * half);
        place_sound(step, 0);
        beep(step, half, half, cycles);
        left -= 2 * half * cycles;
    }
    charge(step, left);
}
