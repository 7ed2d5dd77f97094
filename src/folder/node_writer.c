#include "folder/node_writer.h"

#include <ctype.h>
#include <string.h>

#include "folder/difference.h"
#include "folder/overlay.h"

enum { HEAVIEST_LINE = 64 };

static bool has_block(const Node *node)
{
    bool has = node->is_block;
    for (const Node *inner = node->type == NODE_TEXT ? NULL : node->first; inner;
         inner = inner->next)
        has |= has_block(inner);
    return has;
}

static void put_block(Writer *writer, const char *text)
{
    const size_t length = strlen(text);
    emit(writer, " |%s%s", text[strspn(text, "\n")] == ' ' ? "2" : "",
         length && text[length - 1] != '\n' ? "-" : "");
    writer->indent++;
    while (*text) {
        const size_t line = strcspn(text, "\n");
        put_line(writer);
        emit(writer, "%.*s", (int)line, text);
        text += line + (text[line] != '\0');
    }
    writer->indent--;
}

void put_scalar_text(Writer *writer, const Node *node)
{
    const char *text = node->text;
    bool plain = (isalnum((uint8_t)*text) || strncmp(text, "../", 3) == 0) &&
                 text[strlen(text) - 1] != ' ' && !(node->is_quoted && same_word(text, REMOVE));
    for (const char *letter = text; *letter; letter++)
        plain = plain && (isalnum((uint8_t)*letter) || strchr(" -_./+", *letter));
    emit(writer, " ");
    if (plain)
        emit(writer, "%s", text);
    else
        put_quoted(writer, text, false);
}

static void put_list_in_brackets(Writer *writer, const Node *list)
{
    emit(writer, " [");
    writer->in_braces++;
    for (const Node *item = list->first; item; item = item->next) {
        const size_t start = writer->size;
        put_node(writer, item);
        if (item == list->first && !writer->failed) /* no space follows the bracket */
            memmove(writer->text + start, writer->text + start + 1, writer->size-- - start);
        emit(writer, "%s", item->next ? "," : "");
    }
    writer->in_braces--;
    writer->wants_comma = true;
    emit(writer, "]");
}

static void put_entries(Writer *writer, const Node *map)
{
    for (const Node *entry = map->first; entry; entry = entry->next) {
        put_key(writer, entry->key->text);
        put_node(writer, entry);
    }
}

void put_node(Writer *writer, const Node *node)
{
    const bool is_short = writer->in_braces || !node->first ||
                          (!has_block(node) && weight_of(node) <= HEAVIEST_LINE &&
                           (writer->indent || node->type == NODE_LIST));
    if (node->is_block) {
        put_block(writer, node->text);
    } else if (node->type == NODE_TEXT) {
        put_scalar_text(writer, node);
    } else if (is_short && node->type == NODE_LIST) {
        put_list_in_brackets(writer, node);
    } else if (is_short) {
        begin_braces(writer);
        put_entries(writer, node);
        end_braces(writer);
    } else {
        writer->indent++;
        if (node->type == NODE_MAP)
            put_entries(writer, node);
        for (const Node *item = node->type == NODE_LIST ? node->first : NULL; item;
             item = item->next) {
            put_line(writer);
            emit(writer, "-");
            put_node(writer, item);
        }
        writer->indent--;
    }
}
