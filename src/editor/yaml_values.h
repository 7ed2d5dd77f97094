/* Values as a maker would write them, and changes to lists of names, for any game's tabs. */
#pragma once

#include "editor/document.h"
#include "editor/form.h"

/* One line of YAML. Start with zeros. It holds the longest speech, however that is quoted. */
typedef struct {
    char text[3 * SPEECH_LINES * SPEECH_LINE_SIZE];
} YamlText;

void yaml_add(YamlText *yaml, const char *format, ...) PRINTF_LIKE(2, 3);

/* In quotes, if it needs them. */
void yaml_add_text(YamlText *yaml, const char *text);

/* Of those that are not empty: nothing, the one, or a list. */
YamlText yaml_of_texts(Names texts);

/* An empty value removes the key. */
void set_or_remove(Document *document, YamlPath path, const char *yaml);

/* The value of `says`. */
typedef struct {
    char lines[SPEECH_LINES][SPEECH_LINE_SIZE];
} SpokenLines;

SpokenLines spoken_lines_of(const Node *says);
YamlText yaml_of_spoken_lines(const SpokenLines *says);

/* A row for each line, and one for the next. True if it changed them. */
bool form_spoken_lines(EditorForm *form, SpokenLines *says, const char *help);

/*
 * Replaces a name in a list that is written in any way, but for the first `kept` times that it
 * comes. With NULL it removes the name, and the key once nothing is left.
 */
void replace_in_list(Document *document, YamlPath list, const char *name, const char *by,
                     size_t kept);

/* Replaces a name wherever it is the value of this key. */
void replace_under_key(Document *document, const char *key, const char *name, const char *by);

/* An item's number as a key of a path. */
typedef struct {
    char text[24];
} ItemKey;

ItemKey item_key(size_t place);
