/* From libyaml's events to a tree whose nodes know their lines and bytes. */
#include "folder/tree.h"

#include <ctype.h>
#include <string.h>
#include <yaml.h>

typedef struct {
    Tree *tree;
    const WorldFile *file;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t line, line_start; /* how far blocks have been followed through the file's bytes */
    size_t letter, offset;   /* the last mark that was turned into bytes */
} Parse;

static Position position_of(const Parse *parse, yaml_mark_t mark)
{
    return (Position){parse->file->name, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

/* libyaml counts letters, from after a byte order mark. Its marks go back only a little. */
static uint32_t offset_of(Parse *parse, yaml_mark_t mark)
{
    const WorldFile *file = parse->file;
    for (; parse->letter < mark.index && parse->offset < file->size; parse->letter++)
        while (++parse->offset < file->size && file->data[parse->offset] >> 6 == 2)
            continue;
    for (; parse->letter > mark.index; parse->letter--)
        while (parse->offset && --parse->offset && file->data[parse->offset] >> 6 == 2)
            continue;
    return (uint32_t)parse->offset;
}

/* Without the line breaks that end a block. */
static ByteSpan span_of_event(Parse *parse)
{
    ByteSpan span = {.start = offset_of(parse, parse->event.start_mark)};
    span.end = offset_of(parse, parse->event.end_mark);
    while (span.end > span.start && isspace(parse->file->data[span.end - 1]))
        span.end--;
    return span;
}

static Node *reject(const Parse *parse, const char *text)
{
    report(parse->tree->findings, AN_ERROR, position_of(parse, parse->event.start_mark), "%s",
           text);
    return NULL;
}

/* What a line that cannot be parsed has from being pasted, and the remedy; or else `usual`. */
static const char *pasting_mistake(const WorldFile *file, uint32_t line, const char *usual)
{
    size_t at = 0;
    for (; line > 1 && at < file->size; at++)
        line -= file->data[at] == '\n';
    if (file->size - at >= 3 && memcmp(file->data + at, "```", 3) == 0)
        return "this line is a fence from Markdown; remove it";
    for (; at + 1 < file->size && file->data[at] != '\n'; at++)
        if (memcmp(file->data + at, "\xC2\xA0", 2) == 0)
            return "this line has a no-break space; type a plain one in its place";
    return usual;
}

static bool advance(Parse *parse)
{
    const yaml_parser_t *parser = &parse->parser;
    yaml_event_delete(&parse->event);
    if (yaml_parser_parse(&parse->parser, &parse->event))
        return true;
    Position at = position_of(parse, parser->problem_mark);
    const bool undecodable = parser->error == YAML_READER_ERROR;
    for (size_t i = 0; undecodable && i < parser->problem_offset && i < parse->file->size; i++)
        at = parse->file->data[i] == '\n' ? (Position){at.file, at.line + 1, 1}
                                          : (Position){at.file, at.line, at.column + 1};
    const char *remedy = "indent with spaces, close each bracket, and put signs in quotes";
    if (parser->context) /* a key without its colon is noticed only on the next line */
        remedy =
            pasting_mistake(parse->file, position_of(parse, parser->context_mark).line, remedy);
    report(parse->tree->findings, AN_ERROR, at, "%s%s%s; %s",
           parser->problem ? parser->problem : "out of memory", parser->context ? " " : "",
           parser->context ? parser->context : "",
           undecodable ? "save the file as UTF-8" : pasting_mistake(parse->file, at.line, remedy));
    return false;
}

/* libyaml gives the place of the `|`. The text begins on the next line, at its indentation. */
static Position start_of_block(Parse *parse, Position bar)
{
    const WorldFile *file = parse->file;
    for (; parse->line < bar.line && parse->line_start < file->size; parse->line_start++)
        parse->line += file->data[parse->line_start] == '\n';
    Position at = {bar.file, bar.line + 1, 1};
    for (size_t i = parse->line_start; i < file->size && isspace(file->data[i]); i++)
        at.column = file->data[i] == '\n' ? 1 : at.column + 1;
    return at;
}

static const char *respelt(const char *key)
{
    static const char *const SPELLINGS[][2] = {{"color", "colour"},
                                               {"page-color", "page-colour"},
                                               {"front-color", "front-colour"},
                                               {"behavior", "behaviour"},
                                               {"license", "licence"}};
    for (size_t i = 0; i < COUNT(SPELLINGS); i++)
        if (same_word(key, SPELLINGS[i][0]))
            return SPELLINGS[i][1];
    return key;
}

static Node *parse_node(Parse *parse, uint32_t depth);

static Node *parse_entry(Parse *parse, uint32_t depth)
{
    if (parse->event.type == YAML_MAPPING_START_EVENT ||
        parse->event.type == YAML_SEQUENCE_START_EVENT)
        return reject(parse, "a key must be a word; put signs in quotes");
    Node *key = parse_node(parse, depth);
    Node *entry = key && advance(parse) ? parse_node(parse, depth) : NULL;
    if (entry) {
        key->text = respelt(key->text);
        entry->key = key;
    }
    return entry;
}

static Node *parse_collection(Parse *parse, Node *node, uint32_t depth)
{
    Node **end = &node->first;
    while (advance(parse)) {
        if (parse->event.type == YAML_MAPPING_END_EVENT ||
            parse->event.type == YAML_SEQUENCE_END_EVENT) {
            if (node->is_flow)
                node->span.end = span_of_event(parse).end;
            return node;
        }
        const bool is_map = node->type == NODE_MAP;
        Node *inner = is_map ? parse_entry(parse, depth + 1) : parse_node(parse, depth + 1);
        if (!inner || (is_map && !tree_link_entry(parse->tree, node, inner)))
            break;
        node->span.end = inner->span.end;
        if (!is_map) {
            *end = inner;
            end = &inner->next;
        }
    }
    return NULL;
}

static Node *parse_node(Parse *parse, uint32_t depth)
{
    const yaml_event_t *event = &parse->event;
    const Position at = position_of(parse, event->start_mark);
    const ByteSpan span = span_of_event(parse);
    if (event->type == YAML_ALIAS_EVENT)
        return reject(parse, "aliases are not allowed; write the value out, or put * in quotes");
    if (event->type == YAML_SCALAR_EVENT) {
        const bool block = event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
        Node *node =
            tree_add_text(parse->tree, block ? start_of_block(parse, at) : at,
                          (const char *)event->data.scalar.value, event->data.scalar.length);
        if (node) {
            node->is_block = block;
            node->is_quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
            node->span = span;
        }
        return node;
    }
    if (depth == MAX_YAML_DEPTH)
        return reject(parse, "nested deeper than the limit of 32 levels");
    const NodeType type = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    const bool flow = type == NODE_MAP
                          ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                          : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    Node *node = tree_add_node(
        parse->tree, (Node){.type = type, .is_flow = flow, .at = at, .span = span, .text = ""});
    return node ? parse_collection(parse, node, depth) : NULL;
}

static bool advance_by(Parse *parse, size_t events)
{
    while (events && advance(parse))
        events--;
    return !events;
}

static Node *parse_document(Parse *parse)
{
    if (!advance_by(parse, 2))
        return NULL;
    if (parse->event.type == YAML_STREAM_END_EVENT)
        return tree_add_map(parse->tree, (Position){parse->file->name, 1, 1});
    if (!advance(parse))
        return NULL;
    if (parse->event.type != YAML_MAPPING_START_EVENT)
        return reject(parse,
                      pasting_mistake(parse->file, position_of(parse, parse->event.start_mark).line,
                                      "this file should be made of lines such as `key: value`"));
    Node *top = parse_node(parse, 0);
    if (!top || !advance_by(parse, 2))
        return NULL;
    return parse->event.type == YAML_STREAM_END_EVENT
               ? top
               : reject(parse, "a second document begins here; remove the ---");
}

Node *tree_parse(Tree *tree, const WorldFile *file)
{
    /* Positions outlast the file. */
    const Node *name =
        tree_add_text(tree, (Position){file->name, 1, 1}, file->name, strlen(file->name));
    if (!name)
        return NULL;
    Parse parse = {.tree = tree, .file = &(WorldFile){name->text, file->data, file->size}};
    tree->yaml_size += file->size;
    if (tree->yaml_size > MAX_YAML_BYTES)
        return reject(&parse, "with this file, the world has more than the limit of 4 MiB of YAML");
    if (!yaml_parser_initialize(&parse.parser))
        return reject(&parse, "out of memory");
    if (file->size >= 3 && memcmp(file->data, "\xEF\xBB\xBF", 3) == 0)
        parse.offset = 3;
    yaml_parser_set_input_string(&parse.parser, file->data, file->size);
    Node *top = parse_document(&parse);
    yaml_event_delete(&parse.event);
    yaml_parser_delete(&parse.parser);
    return top;
}

bool needs_quotes(const char *text)
{
    bool plain = isalnum((uint8_t)*text);
    for (const char *letter = text; *letter; letter++)
        plain &=
            isalnum((uint8_t)*letter) || strchr("+-%._", *letter) || (*letter == ' ' && letter[1]);
    return !plain;
}
