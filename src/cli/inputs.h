/* The files that a command reads: its GAME, and the recording of --replay or --after. */
#pragma once

#include "cli/command.h"
#include "folder/skin_load.h"
#include "game/recording.h"
#include "library/source.h"

typedef struct {
    Source source;       /* with the form of its world that the recording plays in */
    Recording recording; /* empty without one */
    World *named;        /* the form that GAME names, if that is another */
    FileSet skin;        /* those of --skin */
} Inputs;

/* Where a player's new games start. */
static inline const World *named_world(const Inputs *inputs)
{
    return inputs->named ? inputs->named : inputs->source.world;
}

typedef ExitCode Job(const Arguments *arguments, const Inputs *inputs, Error *error);

/* Opens the inputs, makes sure that no output would overwrite one, and does the job. */
ExitCode with_inputs(Job *job, const char *game, const Arguments *arguments, Error *error);

/* The world's skin with that of --skin over it, or NULL. Tells of whatever it leaves out. */
Skin *load_skins(const Inputs *inputs);

/* The steps to take: those of --steps, but no more than --replay has; else `usual`. */
uint64_t steps_to_take(const Arguments *arguments, const Inputs *inputs, uint64_t usual);

/* Plays --after to its end, or else starts a game. `past`, which is empty, gets its recording. */
bool play_so_far(const Arguments *arguments, const Inputs *inputs, Game *game, Recording *past,
                 Error *error);
