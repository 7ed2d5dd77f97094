#include "library/slots.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/places.h"
#include "game/recording_text.h"

enum { FILES_PER_SLOT = 4, SAVE_LIMIT = MAX_RECORDING_BYTES + MIB, KEPT_WORLD_LIMIT = 16 * MIB };

/* A false start does not push a real game out of SLOT_EARLIER. */
static const uint64_t FALSE_START = 120ULL * TSTATES_PER_SECOND;

static const char *const SLOT_FILES[SLOTS] = {"auto", "earlier", "1", "2", "3", "4"};

void saves_name(const World *world, char name[SAVES_NAME_SIZE])
{
    (void)snprintf(name, SAVES_NAME_SIZE, "%s.%s", world->rules->name, world_about(world)->title);
    for (char *letter = strchr(name, '.') + 1; *letter; letter++)
        if ((uint8_t)*letter < 0x80)
            *letter = (char)(isalnum((uint8_t)*letter) ? tolower((uint8_t)*letter) : '-');
}

static bool kept_world_path(char path[PATH_SIZE], uint64_t id, Error *error)
{
    char name[2 * NAME_SIZE];
    (void)snprintf(name, sizeof name, "worlds/%016" PRIx64 ".world", id);
    return data_path(path, name, error);
}

static World *read_kept_world(uint64_t id, Error *error)
{
    char path[PATH_SIZE];
    Bytes file;
    if (!kept_world_path(path, id, error) || !read_file(path, KEPT_WORLD_LIMIT, &file, error))
        return NULL;
    World *world = world_unpack(file.data, file.size, error);
    free(file.data);
    if (!world)
        refuse_at(error, path);
    return world;
}

static bool keep_world(const World *world, Error *error)
{
    World *kept = read_kept_world(world->id, error);
    const bool there = kept && kept->id == world->id;
    free(kept);
    if (there)
        return true;
    const size_t size = world_pack(world, NULL, 0);
    uint8_t *bytes = malloc(size);
    if (!bytes)
        return refuse(error, "out of memory");
    world_pack(world, bytes, size);
    char path[PATH_SIZE];
    const bool done =
        kept_world_path(path, world->id, error) && write_file_and_folders(path, bytes, size, error);
    free(bytes);
    return done;
}

static void empty_slot(Slot *slot)
{
    recording_free(&slot->save.recording);
    free(slot->kept);
    slot->kept = NULL;
    slot->filled = false;
}

static bool fill_slot(Slot *slot, const char *path, const World *world, Error *error)
{
    Bytes file;
    if (!read_file(path, SAVE_LIMIT, &file, error))
        return false;
    const Snapshot *last = &slot->save.last;
    const bool whole = save_read(&slot->save, file.data, file.size, error);
    free(file.data);
    if (whole && !(world && world->id == last->world_id))
        world = slot->kept = read_kept_world(last->world_id, error);
    slot->filled = whole && world && snapshot_open(last, world, &slot->game, error);
    if (slot->filled)
        return true;
    empty_slot(slot);
    return refuse_at(error, path);
}

static bool slot_path(char path[PATH_SIZE], const char *name, size_t number, size_t file,
                      Error *error)
{
    static const char *const ENDINGS[FILES_PER_SLOT] = {"", "-b", "-c", "-d"};
    char relative[PATH_SIZE];
    return format_path(relative, error, "saves/%s/%s%s.save", name, SLOT_FILES[number],
                       ENDINGS[file]) &&
           data_path(path, relative, error);
}

/* From the last file to the first: a later one was begun because an earlier one was damaged. */
void slot_open(Slot *slot, const char *name, size_t number, const World *world)
{
    slot_close(slot);
    for (size_t file = FILES_PER_SLOT; file--;) {
        char path[PATH_SIZE];
        if (!slot_path(path, name, number, file, &slot->trouble))
            return;
        const bool there = access(path, F_OK) == 0;
        if (!slot->filled && (!there || fill_slot(slot, path, world, &slot->trouble)))
            memcpy(slot->path, path, sizeof path);
    }
}

void slot_close(Slot *slot)
{
    empty_slot(slot);
    slot->path[0] = slot->trouble.text[0] = '\0';
}

size_t slot_open_latest(Slot *slot, const char *name, const World *world)
{
    size_t latest = SLOT_AUTO;
    uint64_t saved_at = 0;
    Error trouble = {""};
    for (size_t number = 0; number < SLOTS; number++) {
        slot_open(slot, name, number, world);
        if (*slot->trouble.text)
            trouble = slot->trouble;
        if (slot->filled && slot->save.saved_at > saved_at) {
            latest = number;
            saved_at = slot->save.saved_at;
        }
    }
    slot_open(slot, name, latest, world);
    slot->trouble = trouble;
    return latest;
}

typedef struct {
    char path[PATH_SIZE];
    uint64_t time; /* played, in the save that is there; 0 if there is none */
} Target;

static bool find_target(Target *target, const World *world, size_t number, Error *error)
{
    char name[SAVES_NAME_SIZE];
    saves_name(world, name);
    Slot slot = {0};
    slot_open(&slot, name, number, world);
    memcpy(target->path, slot.path, sizeof slot.path);
    target->time = slot.filled ? slot.save.last.time : 0;
    *error = slot.trouble;
    slot_close(&slot);
    return *target->path;
}

bool slot_write(const World *world, size_t number, const uint8_t *bytes, size_t size, Error *error)
{
    Target target;
    return find_target(&target, world, number, error) && keep_world(world, error) &&
           write_file_and_folders(target.path, bytes, size, error);
}

bool slot_set_autosave_aside(const World *world, Error *error)
{
    Target from;
    Target to;
    if (!find_target(&from, world, SLOT_AUTO, error) ||
        !find_target(&to, world, SLOT_EARLIER, error))
        return false;
    return !from.time || (from.time < FALSE_START && from.time < to.time) ||
           rename(from.path, to.path) == 0 ||
           refuse(error, "%s: cannot move it: %s", from.path, strerror(errno));
}
