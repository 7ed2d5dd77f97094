#include "folder/says.h"

#include <stdio.h>
#include <string.h>

#include "core/phrase.h"
#include "core/utf8.h"
#include "folder/legibility.h"

static void remark_on_placeholders(Reader *reader, const Node *line)
{
    for (const char *next = line->text; (next = strpbrk(next, "{}"));) {
        size_t length = 0;
        if (placeholder_at(next, &length) < 0) {
            length = strcspn(next, "}");
            length += next[length] != '\0';
            remark(reader, AN_ERROR, line->at, "'%.*s' names no control; between braces, write %s",
                   (int)smaller((int32_t)length, NAME_SIZE), next,
                   join_words(PLACEHOLDERS, " or ").text);
        }
        next += length;
    }
}

static bool read_line(Reader *reader, const Node *node, char line[SPEECH_LINE_SIZE])
{
    size_t length = strlen(node->text);
    while (length && strchr("\n ", node->text[length - 1]))
        length--;
    if (node->type != NODE_TEXT)
        return complain(reader, node->at,
                        "expected words here; put quotes round those with a brace or a colon");
    if (length >= SPEECH_LINE_SIZE)
        return complain(
            reader, node->at,
            "these words are %zu bytes long, and a line holds %d; shorten them, or make "
            "them a list of up to %d lines",
            length, SPEECH_LINE_SIZE - 1, SPEECH_LINES);
    (void)snprintf(line, SPEECH_LINE_SIZE, "%.*s", (int)length, node->text);
    make_printable(line);
    remark_on_placeholders(reader, node);
    remark_on_text(reader, node);
    return length > 0;
}

void read_says(Reader *reader, const Node *map, Speech speaker)
{
    World *world = reader->world;
    Node *says = entry_of(map, "says");
    size_t count = 0;
    for (const Node *line = items_of(&reader->tree, says); line; line = line->next) {
        if (count == SPEECH_LINES) {
            complain(reader, line->at, "a speech has at most %d lines; shorten it", SPEECH_LINES);
            return;
        }
        count += read_line(reader, line, speaker.lines[count]);
    }
    if (count && world->speech_count == MAX_SPEECHES)
        complain(reader, says->at, "more than the limit of %d signs and speeches", MAX_SPEECHES);
    else if (count)
        world->speeches[world->speech_count++] = speaker;
}
