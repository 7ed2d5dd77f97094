/* Writes a tree as YAML again. Each is for what follows a key's colon, and begins with its gap. */
#pragma once

#include "folder/tree.h"
#include "folder/writer.h"

/* What is short goes on one line, unless it is a section. */
void put_node(Writer *writer, const Node *node);

void put_scalar_text(Writer *writer, const Node *node);
