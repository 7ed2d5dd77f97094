/* What an attempt comes to, in a player's words. Each sets the hint's verdict and sentence. */
#pragma once

#include "games/aticatac/solve/attempt.h"
#include "solve/hint.h"

/* The next thing worth doing in a win, from a leg on. Returns the leg that does it. */
size_t say_goal(const Attempt *win, size_t first, Hint *hint);

void say_why_not(Attempt *attempt, Hint *hint);
