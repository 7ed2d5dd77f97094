/* Reading values from a world's tree. Whatever is wrong is reported, and reading goes on. */
#pragma once

#include "atlas/check.h"
#include "folder/keys.h"
#include "folder/tree.h"

enum { MAX_LETTERINGS = 128 };

typedef struct Sheets Sheets;

typedef struct {
    Tree tree;
    Node *top;
    World *world; /* that is being filled */
    Findings *findings;
    Lexicon lexicon;
    Sheets *sheets;
    Origins origins;
    void *kind_table; /* of the format's own, if it keeps one; freed with the Reader */
    bool checking;    /* whether remarks are wanted */
    size_t spoilers;  /* the errors among them */
    size_t lettering_count;
    const Node *letterings[MAX_LETTERINGS]; /* the texts that are shown in the world's font */
} Reader;

/* Stands for a base's files in a finding, so that they are not taken for the world's own. */
extern const char IN_THE_BASE[];

/* Readies a Reader of zeros. Close it even if this fails. Closing sorts the findings. */
bool reader_open(Reader *reader, bool checking, Findings *findings);
void reader_close(Reader *reader);

/* Reports an error, and returns false. */
bool complain(Reader *reader, Position at, const char *format, ...) PRINTF_LIKE(3, 4);

/* Tells `check` of something that does not keep the world from loading. */
void remark(Reader *reader, Severity severity, Position at, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Warns if the map has a key that does not apply here. `when` ends "it counts only ...". */
void remark_on_key(Reader *reader, const Node *map, const char *key, bool applies,
                   const char *when);

/* Warns of each file that is not read. */
void remark_on_files(Reader *reader, const FileSet *files);

static inline bool is_inherited(const Node *node)
{
    return node->at.file == IN_THE_BASE;
}

/* Where a map's entry has its key, or where anything else is. */
static inline Position heading_of(const Node *node)
{
    return node->key ? node->key->at : node->at;
}

/* The first entry of what must be a map, if it is there at all. */
Node *entries_of(Reader *reader, const Node *map);

/* Whether the key of a map's entry will do as a name. */
bool check_own_name(Reader *reader, const Node *entry, int32_t longest);

/* Copies the key of a map's entry as the name of what it describes. */
bool read_own_name(Reader *reader, const Node *entry, char name[NAME_SIZE]);

/* Reports that a text is none of the names, with the likeliest one. Returns false. */
bool complain_of_name(Reader *reader, const Node *node, Names names);

/* The place of the text among the names, or -1. */
int32_t read_name(Reader *reader, const Node *node, Names names);

bool read_number(Reader *reader, const Node *node, int32_t lowest, int32_t highest, int32_t *value);

/* A number that may have a fraction, times `scale` and rounded. */
bool read_measure(Reader *reader, const Node *node, int32_t scale, int32_t highest, int32_t *value);

/* One colour for all, rows of letters, or a list of colours. */
void read_cells(Reader *reader, Node *node, size_t columns, size_t rows, uint8_t *cells);

/* Reads one key's value into the struct at `into`. A NULL node leaves it as it is. */
bool read_key(Reader *reader, Node *node, const Key *key, void *into);

/* Reads those of the keys that the map has, and ignores any others. */
bool read_known_keys(Reader *reader, const Node *map, const Key *keys, void *into);

/* Reports each key of the map that is in none of the tables, which end with NULL. */
void check_keys(Reader *reader, const Node *map, const Key *const *tables);

/* Both of those, for one table. */
bool read_keys(Reader *reader, const Node *map, const Key *keys, void *into);

/* The entry that `name` names in a section of the top map. Without one, reports it: NULL. */
Node *entry_named(Reader *reader, const char *section, const char *noun, const Node *name);

/* The `styles` entry that a room names as its `style`, or NULL. */
Node *style_of(Reader *reader, const Node *room);

/* 1 for yes, 0 for no, and -1 for any other word. */
int32_t flag_in(const char *text);
