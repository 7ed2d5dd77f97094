/*
 * A search finds a way with detours and needless tricks in it. This replaces stretches of its
 * script with plain walks, wherever that takes less effort and still fulfils the task.
 */
#pragma once

#include "filmation/solve/moves.h"

typedef struct Shortener Shortener;

/*
 * The player is judging, and at the task's beginning. It and the script are the shortener's until
 * that is freed. It stops looking after about `budget` steps. If `careful`, it then adds to the
 * player's effort for each walk or wait that would kill if it were one move longer or shorter.
 */
Shortener *shortener_new(MovePlayer *player, Trail *script, uint64_t budget, bool careful);
void shortener_free(Shortener *s);

/* Tries one short cut. False once the player is at the end of the script. */
bool shorten_further(Shortener *s);
