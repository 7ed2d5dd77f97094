/*
 * Saves on the disk: saves/NAME/SLOT.save in the data folder, where NAME follows from the world's
 * title and so outlasts its edits. Each save's packed world is kept as worlds/ID.world.
 *
 * A file that cannot be opened is never written over. Its slot goes on in the next file of a few.
 */
#pragma once

#include "files/files.h"
#include "game/save.h"

enum { SLOT_AUTO, SLOT_EARLIER, FIRST_OWN_SLOT, SLOTS = 6 };
enum { SAVES_NAME_SIZE = sizeof MEMBER_(About, title) + NAME_SIZE };

/* A Slot of zeros is empty, and may be closed. */
typedef struct {
    bool filled;
    Save save;
    Game game;            /* as it was saved, in its own world */
    World *kept;          /* that world, unless it is the one that the caller gave */
    char path[PATH_SIZE]; /* to write to; empty if there is none */
    Error trouble;        /* names a damaged file, if its text is not empty */
} Slot;

void saves_name(const World *world, char name[SAVES_NAME_SIZE]);

/* `world` may be NULL. It spares reading the kept one, if it is the same. */
void slot_open(Slot *slot, const char *name, size_t number, const World *world);
void slot_close(Slot *slot);

/* The slot that was saved last, with the trouble of any. Returns its number. */
size_t slot_open_latest(Slot *slot, const char *name, const World *world);

/* Takes the bytes of a save in this world. If it fails, the slot is as it was. */
bool slot_write(const World *world, size_t number, const uint8_t *bytes, size_t size, Error *error);

/* Moves the autosave to SLOT_EARLIER, before another game takes its place. */
bool slot_set_autosave_aside(const World *world, Error *error);
