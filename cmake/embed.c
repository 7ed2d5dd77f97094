/*
 * Writes the worlds that are built into the program as C. Run at build time as
 *     embed SOURCES.c PACKED.c [STARTER]... -- [WORLD [EDITION]...]...
 * where each is a folder, and a starter is named after the one that it is in. An EDITION is the zip
 * of that world as a release had it, the latest first.
 * The win.replay that is built in is a world's own, and the one beside a starter's folder.
 * A world with a mistake stops the build, and says why.
 */
#include <inttypes.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "folder/folder.h"

enum { MAX_WORLDS = 32, BYTES_IN_LINE = 32 };

static void put_braced(FILE *out, const uint8_t *bytes, size_t size)
{
    (void)fputs("{", out);
    for (size_t i = 0; i < size; i++)
        (void)fprintf(out, i % BYTES_IN_LINE ? "%u," : "\n%u,", bytes[i]);
    (void)fputs("0}", out);
}

static void put_bytes(FILE *out, const uint8_t *bytes, size_t size)
{
    (void)fputs("(const uint8_t[])", out);
    put_braced(out, bytes, size);
}

/* As bytes, so that no name needs escaping. */
static void put_text(FILE *out, const char *text)
{
    (void)fputs("(const char *)", out);
    put_bytes(out, (const uint8_t *)text, strlen(text));
    (void)fputs(", ", out);
}

/* Editions have many files in common, and each is built in once: as the first with its bytes. */
static const WorldFile *first_like(const Base *bases, const WorldFile *file)
{
    for (const Base *base = bases;; base++)
        for (size_t i = 0; i < base->files.count; i++) {
            const WorldFile *other = &base->files.list[i];
            if (other->size == file->size && !is_in_skin_folder(other->name) &&
                (!file->size || memcmp(other->data, file->data, file->size) == 0))
                return other;
        }
}

/* The same in every build, as an address would not be. */
static size_t number_of(const Base *bases, const WorldFile *file)
{
    size_t number = 0;
    for (const Base *base = bases;; base++)
        for (size_t i = 0; i < base->files.count; i++, number++)
            if (file == &base->files.list[i])
                return number;
}

static void put_files(FILE *out, const Base *bases)
{
    for (const Base *base = bases; base->name; base++)
        for (size_t i = 0; i < base->files.count; i++) {
            const WorldFile *file = &base->files.list[i];
            if (is_in_skin_folder(file->name) || first_like(bases, file) != file)
                continue;
            (void)fprintf(out, "static const uint8_t FILE_%zu[] = ", number_of(bases, file));
            put_braced(out, file->data, file->size);
            (void)fputs(";\n", out);
        }
}

static bool write_sources(FILE *out, const Base *bases, const char *const *folders, Error *error)
{
    (void)fputs("#include \"folder/folder.h\"\n", out);
    put_files(out, bases);
    (void)fputs("const Base BUILT_IN_SOURCES[] = {\n", out);
    for (const Base *base = bases; base->name; base++) {
        World *world = folder_load_or_refuse(&base->files, bases, folders[base - bases], error);
        if (!world)
            return false;
        (void)fputs("{", out);
        put_text(out, base->name);
        (void)fputs("{.list = (WorldFile[]){\n", out);
        size_t count = 0;
        for (size_t i = 0; i < base->files.count; i++) {
            const WorldFile *file = &base->files.list[i];
            if (is_in_skin_folder(file->name)) /* the packed world has those */
                continue;
            count++;
            (void)fputs("{", out);
            put_text(out, file->name);
            (void)fprintf(out, "FILE_%zu, %zu},\n", number_of(bases, first_like(bases, file)),
                          file->size);
        }
        (void)fprintf(out, "}, .count = %zu}, %" PRIu64 "U, %d, %d},\n", count,
                      base->is_starter ? 0 : world->id, base->is_starter, base->is_earlier);
        free(world);
    }
    (void)fputs("{0}};\n", out);
    return true;
}

static bool put_packed(FILE *out, const char *name, const World *world, Error *error)
{
    const size_t size = world_pack(world, NULL, 0);
    uint8_t *bytes = malloc(size);
    if (!bytes)
        return refuse(error, "out of memory");
    world_pack(world, bytes, size);
    (void)fputs("{", out);
    put_text(out, name);
    put_bytes(out, bytes, size);
    (void)fprintf(out, ", %zu, ", size);
    free(bytes);
    return true;
}

static bool put_win(FILE *out, const char *folder, Error *error)
{
    char path[PATH_SIZE];
    Bytes win = {0};
    if (!format_path(path, error, "%s/win.replay", folder) ||
        (access(path, F_OK) == 0 && !read_file(path, WORLD_LIMIT, &win, error)))
        return false;
    put_bytes(out, win.data, win.size);
    (void)fprintf(out, ", %zu},\n", win.size);
    free(win.data);
    return true;
}

static bool write_packed(FILE *out, const Base *bases, const char *const *folders, Error *error)
{
    (void)fputs("#include \"game/built_in.h\"\nconst BuiltIn BUILT_IN_WORLDS[] = {\n", out);
    for (size_t i = 0; bases[i].name; i++) {
        if (bases[i].is_starter || bases[i].is_earlier)
            continue;
        World *world = folder_load_or_refuse(&bases[i].files, bases, folders[i], error);
        const bool done = world && put_packed(out, bases[i].name, world, error) &&
                          put_win(out, folders[i], error);
        free(world);
        if (!done)
            return false;
    }
    (void)fputs("{0}};\nconst BuiltIn ORIGINAL_WINS[] = {\n", out);
    for (size_t i = 0; bases[i].name && bases[i].is_starter; i++) {
        (void)fputc('{', out);
        put_text(out, bases[i].name);
        (void)fputs("0, 0, ", out);
        if (!put_win(out, folders[i], error))
            return false;
    }
    (void)fputs("{0}};\n", out);
    return true;
}

typedef bool Author(FILE *out, const Base *bases, const char *const *folders, Error *error);

static bool generate(const char *path, Author *author, const Base *bases,
                     const char *const *folders, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return refuse(error, "out of memory");
    const bool written = author(out, bases, folders, error);
    const bool done = (fclose(out) == 0 || refuse(error, "out of memory")) && written &&
                      write_file(path, text, size, error);
    free(text);
    return done;
}

static bool read_edition(Base *edition, const char *path, Error *error)
{
    Bytes zip = {0};
    *edition = (Base){edition[-1].name, .is_earlier = true};
    const bool read = read_file(path, WORLD_LIMIT, &zip, error) &&
                      file_set_read_zip(&edition->files, zip.data, zip.size, error);
    free(zip.data);
    return read;
}

int main(int count, char **words)
{
    static Base bases[MAX_WORLDS + 1];
    const char *folders[MAX_WORLDS] = {0};
    Error error = {"usage: embed SOURCES.c PACKED.c [STARTER]... -- [WORLD [EDITION]...]..."};
    bool going = count > 3 && count <= 3 + MAX_WORLDS;
    bool starters = true;
    for (int i = 3, found = 0; going && i < count; i++) {
        if (strcmp(words[i], "--") == 0) {
            starters = false;
            continue;
        }
        folders[found] = words[i];
        if (found && same_name(path_ending(words[i]), ".zip")) {
            going = read_edition(&bases[found++], words[i], &error);
            continue;
        }
        going = file_set_read_folder(&bases[found].files, words[i], &error);
        bases[found].is_starter = starters;
        bases[found++].name = basename(starters ? dirname(words[i]) : words[i]);
    }
    if (going && generate(words[2], write_packed, bases, folders, &error) &&
        generate(words[1], write_sources, bases, folders, &error))
        return EXIT_SUCCESS;
    (void)fprintf(stderr, "%s\n", error.text);
    return EXIT_FAILURE;
}
