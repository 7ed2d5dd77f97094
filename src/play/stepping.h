/* What the files of a Session share. Front ends have no need of it. */
#pragma once

#include "play/session.h"

/* Plays on from the start of a new timeline. Changes nothing if it fails. */
bool stepping_begin(Session *session, const Keyframe *first, const Recording *recording,
                    Error *error);

/* Shows the timeline's game as it stands, with no motion or sound leading to it. */
void stepping_cut(Session *session);

/* Takes the timeline's next step, and begins to show it. */
bool stepping_next(Session *session, Error *error);

/* Takes a frame's worth of the steps towards the place that is sought. */
bool stepping_seek(Session *session, Error *error);

/* Lets time pass with the rewind control held. */
void stepping_rewind(Session *session, Tstates time);
