/* What the files of a Session share. Front ends have no need of it. */
#pragma once

#include "play/session.h"

/* Plays on from the start of a new timeline. Changes nothing if it fails. */
bool course_begin(Session *session, const Keyframe *first, const Recording *recording,
                  Error *error);

/* Shows the timeline's game as it stands, with no motion or sound leading to it. */
void course_cut(Session *session);

/* Takes the timeline's next step, and begins to show it. */
bool course_step(Session *session, Error *error);

/* Lets time pass with the rewind control held. */
void course_rewind(Session *session, Tstates time);
