/*
 * The editor of one world's folder, driven as an App is (shell/app.h):
 *
 *     editor_notice(editor, &event);               for each
 *     editor_run(editor, tstates_passed);
 *     ... grant editor_take_request(editor) ...
 *     frame = editor_paint(editor, display);       and show it, unless it is NULL
 */
#pragma once

#include "editor/document.h"
#include "shell/event.h"
#include "shell/frame.h"
#include "shell/host.h"

typedef struct Editor Editor;

/* What the editor leaves to the shell round it. */
typedef enum { WANTS_NOTHING, WANTS_PLAY, WANTS_ZIP, WANTS_PAGE, WANTS_LEAVING } EditorWish;

typedef struct {
    EditorWish wish;
    StartOptions start; /* to play */
} EditorRequest;

/* The host must outlive it. */
Editor *editor_new(const char *folder, const Host *host, Error *error);

/* False if something could not be written. */
bool editor_close(Editor *editor, Error *error);

/* False for a key that means nothing here, and so is the browser's. */
bool editor_notice(Editor *editor, const Event *event);
void editor_run(Editor *editor, uint64_t tstates);
EditorRequest editor_take_request(Editor *editor);

/* NULL if the last frame still holds. */
const Frame *editor_paint(Editor *editor, Display display);

/* Whether letters are wanted, and not only keys. */
bool editor_is_typing(const Editor *editor);

/* Back from a game: no key is down any more, and all is to be painted. */
void editor_resume(Editor *editor);

const char *editor_folder(const Editor *editor);
Document *editor_document(const Editor *editor);
const DocumentView *editor_view(const Editor *editor);

/* For the status line. */
void editor_say(Editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);
void editor_complain(Editor *editor, const char *text);

/* Shows a room from now on. It may be one that a waiting change adds. */
void editor_go_to_room(Editor *editor, const char *name);
