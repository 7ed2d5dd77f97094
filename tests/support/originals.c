#include "support/originals.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

#include "files/places.h"

static Copy *copy_open(const char *path, Error *error)
{
    Bytes file;
    if (!read_file(path, COPY_LIMIT, &file, error))
        return NULL;
    Copy *copy = copy_read(file.data, file.size, error);
    free(file.data);
    if (!copy)
        refuse_at(error, path);
    return copy;
}

static Copy *open_if_of(const char *rules, const char *path)
{
    Error error;
    Copy *copy = copy_open(path, &error);
    if (!copy)
        (void)fprintf(stderr, "passed over %s\n", error.text);
    else if (same_name(copy->original->rules->name, rules))
        return copy;
    copy_free(copy);
    return NULL;
}

Copy *find_original_file(const char *rules, char path[PATH_SIZE])
{
    Error error;
    char library[PATH_SIZE] = "";
    const char *folder = getenv("FLIPSCREEN_ORIGINALS");
    if (!folder || !folder[0])
        folder = library_path(library, &error) ? library : "";

    Copy *copy = NULL;
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (!copy && name[0] != '.' && format_path(path, &error, "%s/%s", folder, name))
            copy = open_if_of(rules, path);
        free(entries[i]);
    }
    free(entries);
    if (!copy)
        (void)fprintf(stderr, "no copy of %s in %s; see FLIPSCREEN_ORIGINALS\n", rules, folder);
    return copy;
}

Copy *find_original(const char *rules)
{
    char path[PATH_SIZE];
    return find_original_file(rules, path);
}
