/* --record: each game is written as it is closed, and no file that is there is replaced. */
#include <stdio.h>

#include "files/files.h"
#include "files/recording_file.h"
#include "shell/parts.h"

/* Of what was only watched, as much as was. */
static bool write_game(App *app, const Session *session, Error *error)
{
    const Timeline *timeline = &session->timeline;
    const char *path = app->plan->record_path;
    char numbered[PATH_SIZE];
    if (timeline->resumed)
        return refuse(error, "%s: a game without its start cannot be recorded", path);
    if (would_overwrite(path)) {
        if (!numbered_path(numbered, path, error))
            return false;
        path = numbered;
    }
    const Recording part = recording_until(
        &timeline->recording, session->watching ? timeline->steps : timeline->recording.steps);
    const Game *last = session->watching ? &timeline->game : timeline_last_game(timeline);
    Recording copy = {0};
    const bool written =
        recording_copy(&copy, &part, error) && write_recording(path, &copy, last, error);
    recording_free(&copy);
    char text[PATH_SIZE + NAME_SIZE];
    (void)snprintf(text, sizeof text, "recorded the game in %s", path);
    if (written)
        app->host->tell(text);
    return written;
}

void record_game(void *host, const Session *session)
{
    App *app = host;
    if (!write_game(app, session, &app->unrecorded))
        app_complain(app, app->unrecorded.text);
}
