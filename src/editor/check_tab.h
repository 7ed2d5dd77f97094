/* The list of all that `check` finds in the world. It is every game's last tab. */
#pragma once

#include "editor/parts.h"

extern const EditorTab check_tab;

/* How many findings there are, taken from the left of the bar that the tabs were taken from. */
void show_finding_count(Editor *editor, Box *bar);
