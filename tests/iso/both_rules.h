/* One small world's text, on each of the isometric rule sets. */
#pragma once

#include "filmation/rules/state.h"
#include "game/game.h"

enum { ON_SHIP, ON_KEEP, RULE_SETS_WITH_DEVICES };

/*
 * The text, under a heading of three lines that has the base `plain`. ITEM is something to carry,
 * CRATE something to push, and GOAL what wants an ITEM. ALSO wants a second. Valid to the next
 * call.
 */
const char *on_rules(uint32_t rules, const char *text);
