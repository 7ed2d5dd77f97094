/* Warnings about a maker's letters that cannot be drawn. */
#pragma once

#include "folder/reader.h"

/* Names those of a text that are not Latin. `node` may be NULL. */
void remark_on_text(Reader *reader, const Node *node);

/* Names those of the title, the author, the goal, the rooms and the kinds that are not Latin. */
void remark_on_letters(Reader *reader);

/* Names those of every caption that are blank in the world's font. */
void remark_on_font(Reader *reader, const Font *font);

/* The same for a text that is shown in capitals. `node` may be NULL. */
void remark_on_headline(Reader *reader, const Font *font, const Node *node);
