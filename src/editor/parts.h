/* The inside of an Editor, for the files that make it up and for the games' tabs. */
#pragma once

#include "editor/editor.h"
#include "editor/form.h"
#include "editor/hooks.h"
#include "game/game.h"
#include "view/paint_cache.h"
#include "view/room.h"

/* Of the column on the right of a tab's picture. */
enum { FORM_WIDTH = 132 };

/* A line's highest byte is how much shows through it. */
static const uint32_t FAINT = 0xC0000000, HALF_CLEAR = 0x80000000;

struct Editor {
    const Host *host;
    char folder[PATH_SIZE];
    Document *document;
    const DocumentView *view;
    uint64_t now;
    Ui ui;
    Dot last_click;
    uint64_t second_click_ends;
    bool stale;
    EditorRequest request;

    /* These follow from the world, and are renewed with it. */
    uint64_t revision;
    const EditorHooks *hooks; /* NULL while there is no world */
    Game game;                /* as it begins */
    uint32_t room;

    char room_name[NAME_SIZE]; /* which outlasts edits, as its number does not */
    char from[NAME_SIZE];      /* the door that Play comes in by, or empty */
    char kind_name[NAME_SIZE]; /* that the Kinds tab shows */
    size_t tab;
    void *tab_states[MAX_TABS];
    struct VerdictMarks *verdict; /* NULL unless a room is shown */

    /* What the changes of this pass are called. */
    char edit_label[2 * NAME_SIZE];
    bool edit_joins;

    Error notice;
    uint64_t notice_ends;
    bool notice_is_trouble;

    Display display;
    uint32_t *pixels;
    PaintCache cache;
    Scene scene; /* for whoever needs one during a pass */
};

static inline const World *editor_world(const Editor *editor)
{
    return editor->view->world;
}

/*
 * Names the changes that have been given to the document, as in "Move crate". They are committed
 * when the pass ends, or refused with the reason. `joins` makes them part of the last step of undo.
 */
void name_edit(Editor *editor, bool joins, const char *format, ...) PRINTF_LIKE(3, 4);

/* By its name. */
void editor_go_to_tab(Editor *editor, const char *name);

/* The pixels of a box in the world's colours and skin. It has none unless this pass paints. */
Surface editor_surface(Editor *editor, Box box);

/* Where a room is shown: as large as fits a box, in its middle. */
typedef struct {
    Box box;
    Surface surface; /* its scale, left and top hold in every pass */
    Dot pointer;     /* on the Spectrum's screen */
    Dot pressed_at;
    bool hovered, pressed_in;
} RoomWindow;

/* `shown` is the part of the Spectrum's screen that must be in view. */
RoomWindow room_window(Editor *editor, Box box, Box shown);

/* A rectangle between two places on the Spectrum's screen. */
void paint_frame_in(const RoomWindow *window, Dot from, Dot to, uint32_t colour);

/* The present room as a game begins, in `editor->scene`, for a tab to change and then paint. */
Scene *editor_room_scene(Editor *editor);
void paint_room_window(Editor *editor, const RoomWindow *window, const Scene *scene);
