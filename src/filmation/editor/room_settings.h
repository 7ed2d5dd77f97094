/* The rows of a form for the present room, which the Room tab and the Map tab share. */
#pragma once

#include "filmation/editor/written_world.h"

/* Its name and title, and whether a game begins in it. */
void form_room_names(WrittenWorld *world, EditorForm *form);
void form_room_doors(WrittenWorld *world, EditorForm *form);

/* True if it changed them. A control sets its circuit, and cannot be inverted. */
bool form_wiring(EditorForm *form, CircuitNames *wiring, bool is_control);
