/* The editor within an App: it has the window until its world is played, or it is left. */
#include <stdio.h>

#include "editor/editor.h"
#include "shell/loader/loader.h"

static bool open_editor(App *app, const char *folder, Error *error)
{
    app->editor = editor_new(folder, app->host, error);
    if (!app->editor)
        return false;
    playing_close(app);
    close_screens(app);
    return true;
}

/* A click outside a text that is being typed keeps it. */
static bool close_editor(App *app, Error *error)
{
    if (editor_is_typing(app->editor))
        editor_notice(app->editor, &(Event){EVENT_MOUSE, .down = true, .x = -1, .y = -1});
    char folder[PATH_SIZE];
    (void)snprintf(folder, sizeof folder, "%s", editor_folder(app->editor));
    const bool written = editor_close(app->editor, error);
    app->editor = NULL;
    drop_if_untouched(app, folder);
    return written;
}

/* The App has not seen the keys that were let go meanwhile. */
static void give_window_to_app(App *app)
{
    devices_notice(&app->devices, &app->settings.bindings, &(Event){.type = EVENT_FOCUS_LOST});
    app->pointers = (Pointers){0};
    app->stale = true;
}

/* It is played as under --watch, so nothing is saved, and a text editor's changes show. */
static void play_from(App *app, const StartOptions *start)
{
    Error error;
    app->watched_path = editor_folder(app->editor);
    if (live_reload_open(app, NULL, start, &error)) {
        give_window_to_app(app);
        return;
    }
    app->watched_path = NULL;
    editor_complain(app->editor, error.text);
}

static void end_play(App *app)
{
    const Session *session = shown_session(app);
    const Status status = session_status(session);
    if (status.in_play &&
        !same_name(world_room_name(session->world, status.room), app->live_reload.options.room))
        editor_go_to_room(app->editor, world_room_name(session->world, status.room));
    playing_close(app);
    close_screens(app);
    app->watched_path = NULL;
    editor_resume(app->editor);
}

static void leave(App *app)
{
    Error error;
    char folder[PATH_SIZE];
    (void)snprintf(folder, sizeof folder, "%s", editor_folder(app->editor));
    const bool written = close_editor(app, &error);
    give_window_to_app(app);
    open_launcher_at(app, folder);
    if (!written)
        app_complain(app, error.text);
}

static void export_world(App *app, SharedForm form)
{
    Error words;
    if (document_export(editor_document(app->editor), form, app->plan->page_parts, &words))
        editor_say(app->editor, "%s", words.text);
    else
        editor_complain(app->editor, words.text);
    app->host->tell(words.text);
}

static void grant_request(App *app)
{
    const EditorRequest request = editor_take_request(app->editor);
    if (request.wish == WANTS_PLAY)
        play_from(app, &request.start);
    else if (request.wish == WANTS_ZIP || request.wish == WANTS_PAGE)
        export_world(app, request.wish == WANTS_ZIP ? AS_ZIP : AS_PAGE);
    else if (request.wish == WANTS_LEAVING)
        leave(app);
}

static bool notice(App *app, const Event *event)
{
    const bool used = editor_notice(app->editor, event);
    grant_request(app);
    return used;
}

static void run(App *app, uint64_t tstates)
{
    editor_run(app->editor, tstates);
}

static const Frame *paint(App *app, Display display)
{
    return editor_paint(app->editor, display);
}

/* What is being typed is in no file yet. */
static void amend_request(const App *app, WindowRequest *request)
{
    const World *world = editor_view(app->editor)->world;
    request->at_risk |=
        document_is_at_risk(editor_document(app->editor)) || editor_is_typing(app->editor);
    if (!is_editing(app))
        return;
    request->title = world ? world_about(world)->title : NULL;
    request->editing = true;
    request->typing = editor_is_typing(app->editor);
}

const EditorTable EDITOR = {
    .open = open_editor,
    .close = close_editor,
    .notice = notice,
    .run = run,
    .paint = paint,
    .amend_request = amend_request,
    .end_play = end_play,
};
