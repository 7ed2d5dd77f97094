/*
 * Carries a recording or a save over to a world that has been edited since it was made.
 *
 * Nothing is assumed about the edit: the recording is played in the world as it now is, and is
 * taken only if it ends in a checksum and every checksum holds. One allowance is made, for words.
 * Printing a letter takes time, and chance follows from the clock, so a longer author's name would
 * change every throw after the title page. The game therefore goes on in a copy of the world whose
 * title page takes as long as it did.
 */
#pragma once

#include "game/save.h"

/*
 * The world for the recording to play in, for free(), and relabels the recording as that one's.
 * NULL, with the recording as it was, if the edit changes how it plays.
 */
World *carry_recording_over(Recording *recording, const World *edited, Error *error);

bool can_be_carried_over(const Recording *recording, const World *edited);

/* The same for a save. */
World *carry_save_over(Save *save, const World *edited, Error *error);
