/* The pages, the panel and the tunes of an isometric world. */
#pragma once

#include "filmation/format/format.h"

enum { LAST_X = SCREEN_WIDTH - 1, LAST_Y = SCREEN_HEIGHT - 1 };

/* For a game's own screens: a Stamp, and a Caption with its defaults. */
extern const Key stamp_keys[], caption_keys[];
extern const Caption USUAL_CAPTION;
#define CAPTIONS .keys = caption_keys, .usual = &USUAL_CAPTION

/* Once they are read from `list`: centres those without an x, and remarks on any that run off. */
void finish_captions(Reader *reader, Node *list, Caption *captions, size_t most);

void remark_on_stamps(Reader *reader, Node *stamps);

/* The tables of keys, in one game's words. `screens` and `music` go into an IsoLooks. */
typedef struct {
    Key screens[7], music[3];
    Key panel[8], summary[9], tunes[TUNES + 1];
} ScreenKeys;

void make_screen_keys(const IsoFormat *format, ScreenKeys *keys);

void read_screens(Reader *reader, const ScreenKeys *keys, IsoWorld *world);
