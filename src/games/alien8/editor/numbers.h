/* The rows of the editor's World tab. */
#pragma once

#include "editor/fields.h"

void show_alien8_numbers(const FieldSet *set);
