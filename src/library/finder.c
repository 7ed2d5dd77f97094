#include "library/finder.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "original/copy.h"

typedef struct {
    Found *found;
    bool wants_folders;
    size_t looked_at, depth;
    const char *folder;
} FinderWalk;

static void add_path(Found *found, const char *path)
{
    char *copy = found->count < MAX_FOUND ? strdup(path) : NULL;
    if (copy)
        found->paths[found->count++] = copy;
    found->cut_short |= !copy;
}

static bool walk_entry(void *context, const char *name)
{
    FinderWalk *walk = context;
    const char *folder = walk->folder;
    char path[PATH_SIZE];
    Error ignored;
    walk->found->cut_short = ++walk->looked_at > MAX_LOOKED_AT;
    const DiskKind kind = *name != '.' && join_path(path, folder, name, &ignored)
                              ? disk_look(path).kind
                              : DISK_NOTHING;
    if (walk->wants_folders ? kind == DISK_FOLDER : kind == DISK_FILE && is_named_as_copy(name)) {
        add_path(walk->found, path);
    } else if (kind == DISK_FOLDER && walk->depth < FINDER_DEPTH && !walk->found->cut_short) {
        walk->folder = path;
        walk->depth++;
        disk_list(path, walk_entry, walk, &ignored);
        walk->depth--;
        walk->folder = folder;
    }
    return !walk->found->cut_short;
}

static int compare_paths(const void *a, const void *b)
{
    return strcasecmp(*(char *const *)a, *(char *const *)b);
}

static void find(Found *found, const char *folder, bool wants_folders)
{
    found_free(found);
    Error ignored;
    disk_list(folder, walk_entry, &(FinderWalk){found, wants_folders, .folder = folder}, &ignored);
    qsort(found->paths, found->count, sizeof *found->paths, compare_paths);
}

void find_folders(Found *found, const char *folder)
{
    find(found, folder, true);
}

void find_copies(Found *found, const char *folder)
{
    find(found, folder, false);
}

void found_free(Found *found)
{
    while (found->count)
        free(found->paths[--found->count]);
    found->cut_short = false;
}
