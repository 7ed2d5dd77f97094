/* The editor's tabs for a castle. */
#pragma once

#include "editor/hooks.h"

extern const EditorTab castle_room_tab, castle_map_tab, castle_kinds_tab, castle_outline_tab;

void show_castle_numbers(const FieldSet *set);

bool castle_finding_concerns(const DocumentView *view, const Remark *finding, uint32_t room,
                             const Figure *figure);
