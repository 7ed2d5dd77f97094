/* Racing a ghost, and keeping each world's best time. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "shell/parts.h"

void end_race(App *app)
{
    race_free(app->playing.race);
    app->playing.race = NULL;
}

/* The recording may be that of the session which the new game replaces. */
void start_race(App *app, const Recording *recording)
{
    Recording ghost = {0};
    Error error;
    if (!recording_copy(&ghost, recording, &error) || !playing_start_as(app, &ghost, &error) ||
        !(app->playing.race = race_new(&ghost, shown_session(app)->world, &error)))
        app_complain(app, error.text);
    recording_free(&ghost);
}

void race_best(App *app, uint64_t world_id)
{
    Recording best = {0};
    Error error;
    if (read_best(world_id, &best, &error))
        start_race(app, &best);
    else
        app_complain(app, error.text);
    recording_free(&best);
}

static void tell_of_split(App *app, const Split *split)
{
    const uint64_t gap = (uint64_t)llabs(split->behind);
    const uint64_t tenths = gap * 10 / TSTATES_PER_SECOND;
    char time[NAME_SIZE];
    char standing[3 * NAME_SIZE];
    name_time(time, gap);
    (void)snprintf(standing, sizeof standing, "%s.%" PRIu64 " %s the ghost", time, tenths % 10,
                   split->behind < 0 ? "ahead of" : "behind");
    const char *words = tenths ? standing : "level with the ghost";
    if (!split->ghost_got_there)
        words = "further than the ghost ever came";
    if (split->is_win)
        app_say(app, "Won, %s", words);
    else
        app_say(app, "%u of %u %s, %s", split->quest.done, split->quest.total, split->quest.things,
                words);
}

static void keep_time(App *app, const Session *session)
{
    const Recording played = recording_until(&session->timeline.recording, session->timeline.steps);
    uint64_t best = 0;
    char time[NAME_SIZE];
    Error error;
    if (!keep_if_best(&played, session->world, &best, &error)) {
        app_complain(app, error.text);
    } else if (best) {
        const Error split =
            app->now < app->notice_ends && app->playing.race ? app->notice : (Error){""};
        name_time(time, best);
        app_say(app, "%s%sYour best time: %s. You can race its ghost.", split.text,
                *split.text ? ". " : "", time);
        app->playing.best = best_time(app->playing.owner.world_id);
        app->playing.earlier_best = earlier_best_time(app->playing.owner.world_id);
    }
}

void follow_race(App *app, Outcome before)
{
    const Session *session = shown_session(app);
    Split split;
    if (session->watching || session->phase == PHASE_TITLE)
        return;
    if (app->playing.race && race_follow(app->playing.race, session, &split))
        tell_of_split(app, &split);
    if (before == OUTCOME_PLAYING && session_status(session).outcome == OUTCOME_WON &&
        !session->timeline.resumed && !app->watched_path)
        keep_time(app, session);
}
