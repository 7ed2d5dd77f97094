/* Rows of a form that show one key of a map in the document, and edit it. */
#pragma once

#include "editor/parts.h"

enum { MAX_PATH_KEYS = 8 };

/* A YamlPath that is kept, with copies of its keys. */
typedef struct {
    size_t length;
    char keys[MAX_PATH_KEYS][NAME_SIZE];
} KeptPath;

/* For a call: `path_to(&kept, "at").keys`. A NULL key adds nothing. */
typedef struct {
    const char *keys[MAX_PATH_KEYS + 2];
} PathKeys;

KeptPath kept_path(YamlPath path);
KeptPath longer_path(KeptPath path, const char *key);
PathKeys path_to(const KeptPath *path, const char *key);

/* The map whose keys the rows are. */
struct FieldSet {
    Editor *editor;
    EditorForm *form;
    KeptPath map;
    const char *long_form; /* unless NULL, YAML to write in place of the map before it is changed */
};

typedef struct {
    const char *label, *key, *help;
} FieldWords;

/* An empty text removes the key. */
void field_text(const FieldSet *set, FieldWords words);

/* Words with commas or spaces between, written as a list. */
void field_list(const FieldSet *set, FieldWords words);

/* `none` names what holds without the key. */
void field_choice(const FieldSet *set, FieldWords words, Names options, const char *none);

/* `value` is what the world has, which shows if the key is not written. */
void field_name(const FieldSet *set, FieldWords words, const char *value, Names options);
void field_flag(const FieldSet *set, FieldWords words, bool value);
void field_number(const FieldSet *set, FieldWords words, int32_t value, NumberRange range);

void field_colour(const FieldSet *set, FieldWords words);
void field_says(const FieldSet *set, const char *help);

/* The keys of a section, such as `styles`. */
typedef struct {
    const char *names[MAX_OPTIONS];
    size_t count;
} NameList;

Names keys_of(const Node *map, NameList *list);

/* "stem-1", or the first after it that is not taken. */
void free_name(Names taken, const char *stem, char name[NAME_SIZE]);

/* What was typed as a name: with hyphens for spaces. False, with a complaint, if the map has it. */
bool take_new_name(Editor *editor, const Node *map, char name[NAME_SIZE]);
