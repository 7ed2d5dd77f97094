/* The TextEntry's part in ui_begin() and ui_end(). */
#pragma once

#include "editor/ui.h"

void run_text_entry(Ui *ui);
void finish_text_entry(Ui *ui);
