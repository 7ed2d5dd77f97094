/* The rows of the editor's World tab. */
#pragma once

#include "editor/fields.h"

void show_knightlore_numbers(const FieldSet *set);
