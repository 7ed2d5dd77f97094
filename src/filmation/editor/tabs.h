/* The tabs that the isometric games share, for their EditorHooks. */
#pragma once

#include "editor/hooks.h"

extern const EditorTab iso_room_tab, iso_map_tab, iso_kinds_tab;

/* The rows of the World tab that they all have. */
void show_iso_numbers(const FieldSet *set);

bool iso_finding_concerns(const DocumentView *view, const Remark *finding, uint32_t room,
                          const Figure *figure);
