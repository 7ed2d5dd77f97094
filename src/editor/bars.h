/* What stands round every tab: the buttons along the top, and the status line. */
#pragma once

#include "editor/parts.h"

enum { TOP_BAR_HEIGHT = UI_ROW + 2 * UI_GAP, STATUS_HEIGHT = UI_ROW + 1 };

typedef enum { HISTORY_STAYS, HISTORY_BACK, HISTORY_FORWARD } HistoryMove;

HistoryMove show_top_bar(Editor *editor, Box bar);
void move_in_history(Editor *editor, HistoryMove move);
void show_status_line(Editor *editor, Box line);

/* In place of the tabs, while the files do not load. */
void show_mistakes(Editor *editor, Box box);
