#include "library/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/rules.h"
#include "files/places.h"

typedef struct {
    Library *library;
    size_t seen;
} LibraryWalk;

static bool take_name(void *context, const char *name)
{
    LibraryWalk *walk = context;
    Library *library = walk->library;
    if (*name != '.' && walk->seen++ < MAX_LIBRARY_GAMES)
        (void)snprintf(library->files[library->count++], FILE_NAME_SIZE, "%s", name);
    return true;
}

static int compare_files(const void *a, const void *b)
{
    return strcmp(a, b);
}

bool library_list(Library *library, Error *error)
{
    library->count = 0;
    return library_path(library->folder, error) && library_list_folder(library, error);
}

bool library_list_folder(Library *library, Error *error)
{
    LibraryWalk walk = {library, 0};
    if (!disk_list(library->folder, take_name, &walk, error))
        return false;
    qsort(library->files, library->count, FILE_NAME_SIZE, compare_files);
    return walk.seen <= MAX_LIBRARY_GAMES ||
           refuse(error, "%s: more than the limit of %d games; move some out", library->folder,
                  MAX_LIBRARY_GAMES);
}

/* Copies a text up to `end`, without what people put between words. */
static void squeeze(const char *text, char end, char letters[FILE_NAME_SIZE])
{
    size_t length = 0;
    for (; *text && *text != end && length < FILE_NAME_SIZE - 1; text++)
        if (!strchr(" -_", *text))
            letters[length++] = *text;
    letters[length] = '\0';
}

static bool same_words(const char *text, char end, const char *name)
{
    char letters[FILE_NAME_SIZE];
    char wanted[FILE_NAME_SIZE];
    squeeze(text, end, letters);
    squeeze(name, '\0', wanted);
    return same_name(letters, wanted);
}

bool same_game_name(const char *a, const char *b)
{
    return same_words(a, '\0', b);
}

const char *library_find(const Library *library, const char *name)
{
    for (size_t i = 0; i < library->count; i++)
        if (same_words(library->files[i], '.', name))
            return library->files[i];
    return NULL;
}

void library_names(const Library *library, char *text, size_t capacity)
{
    size_t length = 0;
    text[0] = '\0';
    for (size_t i = 0; i < library->count && length < capacity; i++) {
        const char *file = library->files[i];
        length += (size_t)snprintf(text + length, capacity - length, "%s%.*s", i ? ", " : "",
                                   (int)strcspn(file, "."), file);
    }
}
