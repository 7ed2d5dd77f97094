/* The tabs that the isometric games share, for their EditorHooks. */
#pragma once

#include "editor/hooks.h"

extern const EditorTab iso_room_tab, iso_map_tab;
