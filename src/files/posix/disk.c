#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "files/posix/posix.h"

/* Another window holds the lock for one writing. One that was stopped meanwhile never lets go. */
enum { LOCK_NAPS = 2000, NAP_NANOSECONDS = 2000000 };

bool refuse_file(const char *verb, const char *path, Error *error)
{
    return refuse(error, "%s: cannot %s it: %s", path, verb, strerror(errno));
}

static bool is_open_as(const struct stat *named, int file)
{
    struct stat opened;
    return file >= 0 && fstat(file, &opened) == 0 && named->st_dev == opened.st_dev &&
           named->st_ino == opened.st_ino;
}

bool leads_to(const char *path, int file)
{
    struct stat named;
    return stat(path, &named) == 0 && is_open_as(&named, file);
}

int inherited_file(const char *path, const struct stat *named)
{
    const bool numbered =
        strstr(path, "/dev/fd/") == path || strstr(path, "/proc/self/fd/") == path;
    const int files[] = {STDOUT_FILENO, STDERR_FILENO,
                         numbered ? (int)strtol(path_name(path), NULL, 10) : -1};
    for (size_t i = 0; i < COUNT(files); i++)
        if (is_open_as(named, files[i]))
            return files[i];
    return -1;
}

static uint64_t nanoseconds(struct timespec time)
{
    return (uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec;
}

DiskEntry disk_look(const char *path)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return (DiskEntry){.kind = DISK_NOTHING};
    DiskEntry entry = {DISK_OTHER, (uint64_t)found.st_size, nanoseconds(found.st_ctim)};
    const bool names_a_stream = strstr(path, "/dev/") == path || strstr(path, "/proc/") == path;
    if (S_ISDIR(found.st_mode))
        entry.kind = DISK_FOLDER;
    else if (S_ISREG(found.st_mode) && !(names_a_stream && inherited_file(path, &found) >= 0))
        entry.kind = DISK_FILE;
    return entry;
}

/* A pipe has no size to ask for, so the room grows. */
static bool read_stream(FILE *file, size_t most, Bytes *bytes)
{
    size_t room = 1 << 15;
    do {
        room = room < most / 2 ? room * 2 : most;
        uint8_t *grown = realloc(bytes->data, room + 1);
        if (!grown)
            return false;
        bytes->data = grown;
        bytes->size += fread(grown + bytes->size, 1, room - bytes->size, file);
        grown[bytes->size] = 0;
    } while (bytes->size == room && room < most);
    return !ferror(file);
}

bool disk_read(const char *path, size_t most, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    FILE *file = fopen(path, "rb");
    const bool done = (file && read_stream(file, most, bytes)) || refuse_file("read", path, error);
    if (file)
        (void)fclose(file);
    if (!done) {
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    return done;
}

bool disk_list(const char *folder, DiskNameTaker *take, void *taker, Error *error)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return errno == ENOENT || (errno == ENOTDIR && !path_exists(folder)) ||
               refuse_file("read", folder, error);
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            !take(taker, entry->d_name))
            break;
    (void)closedir(listing);
    return true;
}

bool disk_make_folder(const char *path, Error *error)
{
    return mkdir(path, 0777) == 0 || (errno == EEXIST && is_folder(path)) ||
           refuse_file("make", path, error);
}

bool disk_move(const char *from, const char *to, Error *error)
{
    return rename(from, to) == 0 || refuse_file("move", from, error);
}

void disk_remove(const char *path)
{
    (void)remove(path);
}

bool disk_whole_path(const char *path, char whole[PATH_SIZE])
{
    return realpath(path, whole) != NULL;
}

/* A file system without locks is used without them. */
int32_t disk_lock(const char *folder, Error *error)
{
    const int32_t lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        refuse_file("open", folder, error);
        return -1;
    }
    for (uint32_t naps = 0; naps < LOCK_NAPS; naps++) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return lock;
        (void)nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    }
    (void)close(lock);
    refuse(error, "%s: another program keeps it locked", folder);
    return -1;
}

void disk_unlock(int32_t lock)
{
    (void)close(lock);
}

const Error *disk_trouble(const char *path)
{
    (void)path;
    return NULL;
}

bool disk_is_written(void)
{
    return true;
}

static uint64_t nanoseconds_now(void)
{
    struct timespec now;
    (void)timespec_get(&now, TIME_UTC);
    return nanoseconds(now);
}

uint64_t disk_now(void)
{
    return nanoseconds_now() / 1000000;
}

uint64_t disk_seed(void)
{
    return scramble(nanoseconds_now()) + (uint64_t)getpid();
}
