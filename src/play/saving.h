/* A session's game as bytes, and back. Where they are kept is the front end's affair. */
#pragma once

#include "play/session.h"

/* The game as far as it has come, with its past. For free(); NULL without a game or memory. */
uint8_t *session_save(const Session *session, uint64_t saved_at, size_t *size);

/*
 * Goes on with a game from save_read(), which must be of the session's world. If today's rules do
 * not replay it, its past is dropped. A save that is refused changes nothing.
 */
bool session_load(Session *session, const Save *save, Error *error);

/* The same without the past, in a fixed size: for a front end that keeps history itself. */
void session_snapshot(const Session *session, Snapshot *snapshot);
bool session_resume(Session *session, const Snapshot *snapshot, Error *error);
