/*
 * Dropped files are gone once the shell has been told of them. It keeps tapes and saves itself, but
 * of a world only the path. So a world is packed into the library, and the shell is told of that.
 * Its files are kept too, for the editor.
 */
#include <stdlib.h>
#include <string.h>

#include "files/places.h"
#include "hosts/web/exports.h"
#include "hosts/web/page.h"
#include "library/members.h"
#include "library/mods.h"
#include "library/own_worlds.h"

static bool keeps_worlds(void)
{
#ifdef WHOLE_PLAYER
    return page_has_launcher();
#else
    return false;
#endif
}

/* Finding a game on a tape is slow enough to be done only once. */
static bool may_be_world(const char *path)
{
    Bytes file;
    Error told_by_shell;
    if (!read_file(path, WORLD_LIMIT, &file, &told_by_shell))
        return is_folder(path);
    const bool found =
        world_is_packed(file.data, file.size) || has_member(file.data, file.size, WORLD_YAML);
    free(file.data);
    return found;
}

/* Strangers' worlds may come in files of one name. */
static bool is_free_for(const char *path, const World *world)
{
    Source kept;
    Error nothing_to_lose;
    if (!source_open(&kept, path, &nothing_to_lose))
        return true;
    const About *old = world_about(kept.world);
    const About *new = world_about(world);
    const bool edited =
        kept.world->rules == world->rules &&
        (strcmp(old->title, new->title) == 0 || strcmp(old->author, new->author) == 0);
    source_close(&kept);
    return edited;
}

static bool find_place(char path[PATH_SIZE], const char *dropped, const World *world, Error *error)
{
    const char *name = strcmp(dropped, ".") == 0 ? world_about(world)->title : dropped;
    char stem[PATH_SIZE];
    char library[PATH_SIZE];
    const char *end = name == dropped && !is_folder(name) ? path_ending(name) : strchr(name, '\0');
    if (!library_path(library, error) || !format_path(stem, error, "%.*s", (int)(end - name), name))
        return false;
    for (char *letter = stem; (letter = strpbrk(letter, "./"));)
        *letter = '-';
    bool fits = format_path(path, error, "%s/%.200s.world", library, stem);
    for (uint32_t number = 2; fits && !is_free_for(path, world); number++)
        fits = format_path(path, error, "%s/%.200s-%u.world", library, stem, number);
    return fits;
}

/* A mod that was dropped before its game. Its files are gone, so they are kept here. */
static Source waiting_mod;

/* Closes the source. */
static bool keep_world(char path[PATH_SIZE], Source *source)
{
    Error error;
    const size_t size = world_pack(source->world, NULL, 0);
    uint8_t *packed = source->copy ? NULL : malloc(size);
    const bool kept = packed && find_place(path, source->path, source->world, &error) &&
                      write_file(path, packed, world_pack(source->world, packed, size), &error);
    if (kept)
        keep_files_for(path, source, &error);
    free(packed);
    source_close(source);
    return kept;
}

/* What is wrong with a world is for the shell to say. */
static bool keep_dropped_world(char path[PATH_SIZE], const char *dropped)
{
    Source source;
    Error error;
    if (!may_be_world(dropped) || !source_read(&source, dropped, &error))
        return false;
    if (source_load(&source, &error))
        return keep_world(path, &source);
    if (source.game && !source.game->world) {
        source_close(&waiting_mod);
        waiting_mod = source;
    } else {
        source_close(&source);
    }
    return false;
}

static void drop(const char *dropped)
{
    char kept[PATH_SIZE];
    Error still_waiting;
    const char *path = keeps_worlds() && keep_dropped_world(kept, dropped) ? kept : dropped;
    page_notice(&(Event){EVENT_DROP, .text = path});
    if (keeps_worlds() && waiting_mod.files.count && source_load(&waiting_mod, &still_waiting) &&
        keep_world(kept, &waiting_mod))
        page_notice(&(Event){EVENT_DROP, .text = kept});
}

static bool is_played_game(const char *name)
{
    return same_name(path_ending(name), ".save") || same_name(path_ending(name), ".replay");
}

static bool drop_if_wanted(void *played, const char *name)
{
    if (is_played_game(name) == *(const bool *)played)
        drop(name);
    return true;
}

static bool drop_on_editor(void *context, const char *name)
{
    (void)context;
    page_notice(&(Event){EVENT_DROP, .text = name});
    return true;
}

typedef struct {
    size_t pictures, others;
    bool has_skin_yaml;
} LooseFiles;

static bool count_loose_file(void *counts, const char *name)
{
    LooseFiles *loose = counts;
    ++*(is_png(name) ? &loose->pictures : &loose->others);
    loose->has_skin_yaml |= is_skin_yaml(name);
    return true;
}

/*
 * A save comes after the game that it may need. Files beside a world.yaml are that world's, and
 * those beside a skin.yaml, or pictures alone, are one skin.
 */
void host_take_dropped(void)
{
    Error without_memory;
    if (page_is_editing()) {
        disk_list(".", drop_on_editor, NULL, &without_memory);
        return;
    }
    LooseFiles loose = {0};
    disk_list(".", count_loose_file, &loose, &without_memory);
    if (path_exists(WORLD_YAML) || loose.has_skin_yaml || (loose.pictures > 1 && !loose.others)) {
        drop(".");
        return;
    }
    disk_list(".", drop_if_wanted, &(bool){false}, &without_memory);
    disk_list(".", drop_if_wanted, &(bool){true}, &without_memory);
}
