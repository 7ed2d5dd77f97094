/* What the editor has to know of one game. Its module.c fills this table. */
#pragma once

#include "editor/editor.h"

enum { MAX_TABS = 8 };

/* One of the editor's views. It is gone through for each event and each painting. */
typedef struct {
    const char *name, *help;
    size_t state_size; /* of what it remembers, which starts as zeros */
    void (*show)(Editor *editor, void *state, Box box);
    void (*forget)(void *state); /* frees what the state holds; may be NULL */
} EditorTab;

typedef struct FieldSet FieldSet;

typedef struct {
    const Rules *rules;
    const EditorTab *tabs[MAX_TABS]; /* the first shows first; NULL after the last */

    /* Whether a finding is about a figure of the rules' room_scene(). */
    bool (*concerns)(const DocumentView *view, const Remark *finding, uint32_t room,
                     const Figure *figure);
    void (*show_numbers)(const FieldSet *top); /* the World tab's rows for the game's own keys */
} EditorHooks;

extern const EditorTab world_tab;

#define GAME(name, title) extern const EditorHooks name##_editor;
#include "games/list.h"

const EditorHooks *editor_hooks(const Rules *rules);
