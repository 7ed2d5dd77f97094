/* The key `says`, of a kind, a room or a placed thing. */
#pragma once

#include "folder/reader.h"

/* If the map has the key, adds its words to the world for `speaker`, a Speech without lines. */
void read_says(Reader *reader, const Node *map, Speech speaker);
