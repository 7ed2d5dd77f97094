#include "library/removal.h"

#include <stdlib.h>
#include <string.h>

#include "core/basics.h"
#include "files/places.h"
#include "folder/world_zip.h"
#include "library/own_worlds.h"
#include "library/saves.h"

static bool lies_in(const char *path, bool (*find_folder)(char[PATH_SIZE], Error *))
{
    char folder[PATH_SIZE];
    char above[PATH_SIZE];
    char one[PATH_SIZE];
    char other[PATH_SIZE];
    Error has_none;
    return find_folder(folder, &has_none) && format_path(above, &has_none, "%s", path) &&
           go_to_parent(above) && disk_whole_path(folder, one) && disk_whole_path(above, other) &&
           strcmp(one, other) == 0;
}

bool is_kept_game(const char *path)
{
    return lies_in(path, library_path) || lies_in(path, own_worlds_folder);
}

bool removed_folder(char path[PATH_SIZE], Error *error)
{
    return data_path(path, "removed", error);
}

static bool erase_entry(void *folder, const char *name);

/* A link goes at the first try, and so is not followed. */
static void erase(const char *path)
{
    char folder[PATH_SIZE];
    Error stays;
    disk_remove(path);
    if (is_folder(path) && format_path(folder, &stays, "%s", path) &&
        disk_list(folder, erase_entry, folder, &stays))
        disk_remove(path);
}

static bool erase_entry(void *folder, const char *name)
{
    char path[PATH_SIZE];
    Error stays;
    if (join_path(path, folder, name, &stays))
        erase(path);
    return true;
}

static bool free_path(char path[PATH_SIZE], const char *folder, const char *name,
                      const char *ending, Error *error)
{
    char first[PATH_SIZE];
    return format_path(first, error, "%s%s", name, ending) &&
           join_path(first, folder, first, error) &&
           (path_exists(first) ? numbered_path(path, first, error)
                               : format_path(path, error, "%s", first));
}

static bool download_folder(const char *folder, Error *words)
{
    char downloads[PATH_SIZE];
    char zip[PATH_SIZE];
    FileSet files = {0};
    downloads_folder(downloads);
    const bool written = file_set_read_folder(&files, folder, words) &&
                         free_path(zip, downloads, path_name(folder), ".zip", words) &&
                         write_world_zip(zip, path_name(folder), &files, folder, words);
    file_set_free(&files);
    if (written)
        refuse(words, "Removed, and downloaded as %s.", path_name(zip));
    return written;
}

static bool remove_path(const char *path, Removal how, Error *words)
{
    char aside[PATH_SIZE];
    if (how == SET_ASIDE) {
        const bool moved = removed_folder(aside, words) && make_folder(aside, words) &&
                           free_path(aside, aside, path_name(path), "", words) &&
                           disk_move(path, aside, words);
        if (moved)
            refuse(words, "Moved to %s.", aside);
        return moved;
    }
    refuse(words, "Removed.");
    if (is_folder(path) && !download_folder(path, words))
        return false;
    erase(path);
    return keep_files_for(path, &(Source){0}, words);
}

static bool has_origin(const Source *source, const char *origin)
{
    char text[SOURCE_SIZE];
    describe_source(source, text);
    return strcmp(text, origin) == 0;
}

static bool holds_game(const char *path, const char *origin)
{
    char whole[PATH_SIZE];
    if (is_whole_path(origin))
        return disk_whole_path(path, whole) && strcmp(whole, origin) == 0;
    Source all;
    Error holds_none;
    bool found = false;
    if (source_open_all(&all, path, &holds_none))
        for (Source game; source_take_game(&all, &game); source_close(&game))
            found |= has_origin(&game, origin);
    return found;
}

/* The other games of a compilation stay, each in a file of its own. */
static bool remove_from_file(const char *path, const char *origin, Removal how, Error *words)
{
    Source all = {0};
    bool going = (is_whole_path(origin) || source_open_all(&all, path, words)) &&
                 remove_path(path, how, words);
    char name[2 * NAME_SIZE];
    for (Source game; source_take_game(&all, &game); source_close(&game))
        going = going && (has_origin(&game, origin) || source_add_to_library(&game, name, words));
    return going;
}

static bool remove_from_shelf(bool (*list_shelf)(Library *, Error *), const char *origin,
                              Removal how, Error *words)
{
    Library shelf;
    bool going = list_shelf(&shelf, words) || shelf.count;
    for (size_t i = 0; going && i < shelf.count; i++) {
        char path[PATH_SIZE];
        going = join_path(path, shelf.folder, shelf.files[i], words) &&
                (!holds_game(path, origin) || remove_from_file(path, origin, how, words));
    }
    return going;
}

bool remove_kept_game(const char *origin, Removal how, Error *words)
{
    refuse(words, "Removed.");
    return remove_from_shelf(library_list, origin, how, words) &&
           remove_from_shelf(own_worlds_list, origin, how, words);
}

typedef struct {
    const char *folder;
    uint32_t depth;
    uint64_t sum; /* since names come in any order */
    bool whole;
} HashWalk;

static uint64_t hash_file(const Bytes *file)
{
    uint64_t hash = scramble(file->size + 1);
    for (size_t i = 0; i < file->size; i++)
        hash = scramble(hash + file->data[i]);
    return hash;
}

static uint64_t hash_folder(const char *folder, uint32_t depth);

static bool hash_entry(void *context, const char *name)
{
    HashWalk *walk = context;
    char path[PATH_SIZE];
    Bytes file = {0};
    Error unread;
    uint64_t inside = 0;
    const DiskKind kind =
        join_path(path, walk->folder, name, &unread) ? disk_look(path).kind : DISK_NOTHING;
    if (kind == DISK_FOLDER && walk->depth <= MAX_FOLDER_DEPTH)
        inside = hash_folder(path, walk->depth + 1);
    else if (kind == DISK_FILE && read_file(path, WORLD_LIMIT, &file, &unread))
        inside = hash_file(&file);
    free(file.data);
    walk->sum += scramble(inside + source_key(name));
    return walk->whole = inside != 0;
}

static uint64_t hash_folder(const char *folder, uint32_t depth)
{
    HashWalk walk = {folder, depth, .whole = true};
    Error unread;
    return disk_list(folder, hash_entry, &walk, &unread) && walk.whole ? walk.sum : 0;
}

uint64_t contents_hash(const char *folder)
{
    return hash_folder(folder, 0);
}

bool erase_if_unchanged(const char *folder, uint64_t hash)
{
    const bool unchanged = hash && contents_hash(folder) == hash;
    if (unchanged)
        erase(folder);
    return unchanged;
}
