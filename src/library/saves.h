/*
 * The player's store of games, and which of them go with a GAME.
 *
 * A save goes with its source: a built-in world, an original whatever its copy, or the path of a
 * folder or file, whatever is edited there. Where nothing is at that path any more, or the save
 * names no source, it goes with any game of the same world.
 *
 * The source "page ADDRESS" is a published page of one world. It has every save of that world too,
 * and to any other game its saves are as those whose path has gone.
 */
#pragma once

#include "library/data_storage.h"
#include "library/source.h"
#include "play/store.h"

/* It points into itself, so it must stay where it is. */
typedef struct {
    DataStorage data;
    Store store;
    SaveList list; /* as saves_refresh() last found it */
} Saves;

void saves_open(Saves *saves);
void saves_close(Saves *saves);
void saves_refresh(Saves *saves);

/* A GamePlan's `source`. It is a path if is_whole_path() says so. */
void describe_source(const Source *source, char text[SOURCE_SIZE]);

/* That text for a SaveLabel's `source`; empty if it is not known. */
void read_source(const Saves *saves, uint64_t key, char text[SOURCE_SIZE]);

/* What tells the saves of one game from those of others. */
typedef struct {
    uint64_t source, world_id;
    bool editable, published;
    char rules[NAME_SIZE];
    char title[sizeof MEMBER_(About, title)];
} SaveOwner;

SaveOwner save_owner(const char *source, const World *world);
bool owns_save(const SaveOwner *owner, const SaveEntry *entry);

/* Whether a page shares only its title with a save. It lists those, but continues none unasked. */
bool is_namesake_save(const SaveOwner *owner, const SaveEntry *entry);

/* The one played last, unless deleted; or NULL. Lasts until the list changes. */
const SaveEntry *latest_save(const Saves *saves, const SaveOwner *owner, bool mark_only);
