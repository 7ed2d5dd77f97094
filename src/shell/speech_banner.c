/* What a sign or a speaker says, with the names of the controls that the player has in hand. */
#include <stdio.h>
#include <string.h>

#include "shell/widgets.h"

static void name_moving(const App *app, bool turning, char name[3 * NAME_SIZE])
{
    char across[2 * NAME_SIZE];
    char on[2 * NAME_SIZE];
    name_keys(app, (Prompt){ACTION_LEFT, turning ? 2 : 4, ""}, across);
    name_keys(app, (Prompt){ACTION_UP, 1, ""}, on);
    (void)snprintf(name, 3 * NAME_SIZE, turning ? "[%.40s] (turn) and [%.20s] (walk)" : "[%s]",
                   across, on);
}

static ControlNames name_controls(const App *app, const ShellPage *page, const Session *session)
{
    const Rules *rules = session->world->rules;
    const Prompt prompts[CONTROLS] = {
        [CONTROL_FIRE] = {ACTION_FIRE, 1, rules->fire_name},
        [CONTROL_TAKE] = {ACTION_TAKE, 1, "Take"},
        [CONTROL_MAP] = {ACTION_MAP, 1, "Map"},
        [CONTROL_HINT] = {ACTION_HINT, 1, "Hint"},
        [CONTROL_REWIND] = {ACTION_REWIND, 1, "Rewind"},
        [CONTROL_PAUSE] = {ACTION_PAUSE, 1, "Pause"},
        [CONTROL_MENU] = {MENU_OPEN, 1, "Menu"},
    };
    ControlNames names = {.of[CONTROL_MOVE] = "the stick"};
    if (!page->layout.touch)
        name_moving(app, rules->turns && session->preferences.steering == STEERING_TURN,
                    names.of[CONTROL_MOVE]);
    for (Control control = CONTROL_FIRE; control < CONTROLS; control++) {
        char keys[2 * NAME_SIZE];
        name_keys(app, prompts[control], keys);
        const char *name = page->layout.touch ? prompts[control].words : keys;
        if (*name)
            (void)snprintf(names.of[control], sizeof *names.of, "[%s]", name);
    }
    return names;
}

bool paint_speech(const App *app, ShellPage *page, const Session *session)
{
    const Speaking *speaking = &session->speaking;
    if (!speaking->line)
        return false;
    const ControlNames names = name_controls(app, page, session);
    const FilledLine line = spoken_line(speaking, session->world, &names);
    /* Held upright, a telephone has room above the game. */
    const bool at_top = speaking->hero_is_low || page->layout.game.y > 4 * LINE;
    if (*line.text)
        paint_sheer_banner(page, !at_top, line.text);
    return *line.text && at_top;
}
