/* Playing in a window, with sound, keyboard and pads. */
#pragma once

#include "game/recording.h"

typedef struct {
    const World *world;
    StartOptions options;
    const Recording *replay; /* to watch first; may be NULL */
    /* May be NULL. Games after the first go beside it, under the first free numbered name. */
    const char *record_path;
    void (*tell)(const char *text); /* for what the player should know but need not stop for */
} AppPlan;

/* Returns when the player leaves. */
bool app_play(const AppPlan *plan, Error *error);
