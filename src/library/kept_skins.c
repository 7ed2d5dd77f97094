#include "library/kept_skins.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/key.h"
#include "core/rules.h"
#include "core/utf8.h"
#include "files/places.h"

const char OWN_SKIN[] = "own", NO_SKIN[] = "none";
static const char FOLDER[] = "skins", ENDING[] = ".skin";

enum { LONGEST_PLAIN_NAME = SKIN_NAME_SIZE - sizeof "-100" };

void name_plainly(char name[SKIN_NAME_SIZE], const char *words)
{
    size_t length = 0;
    for (; *words && length < LONGEST_PLAIN_NAME; words++) {
        const uint8_t letter = (uint8_t)*words;
        if (letter >= 0x80 || isalnum(letter))
            name[length++] = (char)(letter < 0x80 ? tolower(letter) : letter);
        else if (length && name[length - 1] != '-')
            name[length++] = '-';
    }
    /* Neither in the middle of a letter, nor at a dash. */
    while (length && ((uint8_t)*words >> 6 == 2 || name[length - 1] == '-')) {
        length--;
        words--;
    }
    name[length] = '\0';
    make_printable(name);
    if (!length)
        (void)snprintf(name, SKIN_NAME_SIZE, "unnamed");
}

static bool kept_skin_path(char path[PATH_SIZE], const char *name, Error *error)
{
    char file[SKIN_NAME_SIZE + sizeof ENDING];
    (void)snprintf(file, sizeof file, "%s%s", name, ENDING);
    return data_path(path, FOLDER, error) && join_path(path, path, file, error);
}

static bool take_name(void *list, const char *file)
{
    KeptSkins *kept = list;
    const size_t length = (size_t)(path_ending(file) - file);
    if (strcmp(file + length, ENDING) == 0 && length && length < SKIN_NAME_SIZE)
        (void)snprintf(kept->names[kept->count++], SKIN_NAME_SIZE, "%.*s", (int)length, file);
    return kept->count < MAX_KEPT_SKINS;
}

static int by_alphabet(const void *a, const void *b)
{
    return strcmp(a, b);
}

void list_kept_skins(KeptSkins *kept)
{
    char folder[PATH_SIZE];
    Error none_then;
    kept->count = 0;
    if (data_path(folder, FOLDER, &none_then))
        disk_list(folder, take_name, kept, &none_then);
    qsort(kept->names, kept->count, sizeof kept->names[0], by_alphabet);
}

static bool is_free_for(const char *name, const char *path, uint64_t origin)
{
    Bytes head = {0};
    Error unreadable;
    const bool is_free =
        !path_exists(path) || (disk_read(path, SKIN_HEAD_SIZE, &head, &unreadable) &&
                               packed_skin_origin(head.data, head.size) == origin);
    free(head.data);
    return is_free && !same_name(name, OWN_SKIN) && !same_name(name, NO_SKIN);
}

static bool choose_name(const char *from, uint64_t origin, char name[SKIN_NAME_SIZE],
                        char path[PATH_SIZE], Error *error)
{
    char first[SKIN_NAME_SIZE];
    (void)snprintf(path, PATH_SIZE, "%.*s",
                   (int)((is_folder(from) ? strchr(from, '\0') : path_ending(from)) - from), from);
    name_plainly(first, path_name(path));
    for (uint32_t number = 1; number <= MAX_KEPT_SKINS; number++) {
        (void)snprintf(name, SKIN_NAME_SIZE, number > 1 ? "%.*s-%u" : "%.*s", LONGEST_PLAIN_NAME,
                       first, number);
        if (!kept_skin_path(path, name, error))
            return false;
        if (is_free_for(name, path, origin))
            break;
    }
    KeptSkins kept;
    list_kept_skins(&kept);
    return (is_free_for(name, path, origin) &&
            (kept.count < MAX_KEPT_SKINS || path_exists(path))) ||
           refuse(error, "you have %d skins, which is the limit; remove one in Settings",
                  MAX_KEPT_SKINS);
}

bool keep_skin(const FileSet *skin, const char *from, const char *game, char name[SKIN_NAME_SIZE],
               Error *error)
{
    char whole[PATH_SIZE];
    if (!disk_whole_path(from, whole))
        (void)snprintf(whole, sizeof whole, "%s", from);
    if (is_skin_yaml(path_name(whole)))
        step_up_to_folder(whole);
    SearchKey key = EMPTY_KEY;
    key_add_bytes(&key, whole, strlen(whole) + 1);
    key_add_bytes(&key, game, strlen(game));
    char path[PATH_SIZE];
    Bytes packed = {0};
    const bool done = choose_name(whole, key_value(&key), name, path, error) &&
                      pack_skin_files(skin, key_value(&key), &packed, error) &&
                      write_file_and_folders(path, packed.data, packed.size, error);
    free(packed.data);
    return done;
}

bool read_kept_skin(FileSet *skin, const char *name, Error *error)
{
    char path[PATH_SIZE];
    return kept_skin_path(path, name, error) && read_skin_files(skin, path, NULL, error);
}

void remove_kept_skin(const char *name)
{
    char path[PATH_SIZE];
    Error not_there;
    if (kept_skin_path(path, name, &not_there))
        disk_remove(path);
}
