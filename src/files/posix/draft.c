/*
 * Until it is finished a draft has no name, so a killed program leaves nothing. Where the file
 * system needs one, the name is hidden and the file is locked, and the next draft in that folder
 * removes those that nobody holds.
 */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "files/posix/posix.h"

/* Drafts take the lowest free number, so the abandoned are found without listing the folder. */
enum { USUAL_DRAFTS = 16, MOST_DRAFTS = 4096 };
enum { MOST_LINKS = 40, DESCRIPTOR_PATH_SIZE = 32 };

struct Draft {
    FILE *stream;
    int failure;            /* the first errno */
    char path[PATH_SIZE];   /* as it was given */
    char target[PATH_SIZE]; /* the file to replace; empty if the pieces go straight out */
    char name[PATH_SIZE];   /* the draft's own, while it has one */
};

/* `name` in the folder of `path`, which may be `result` itself. Sets errno on failure. */
static bool beside(char result[PATH_SIZE], const char *path, const char *name)
{
    const size_t folder = *name == '/' ? 0 : (size_t)(path_name(path) - path);
    if (folder + strlen(name) >= PATH_SIZE) {
        errno = ENAMETOOLONG;
        return false;
    }
    memmove(result, path, folder);
    memcpy(result + folder, name, strlen(name) + 1);
    return true;
}

bool follow_links(char path[PATH_SIZE])
{
    for (int links = 0; links < MOST_LINKS; links++) {
        char next[PATH_SIZE] = "";
        if (readlink(path, next, sizeof next - 1) < 0)
            return true;
        if (!beside(path, path, next))
            return false;
    }
    errno = ELOOP;
    return false;
}

static bool numbered_draft(char name[PATH_SIZE], const char *target, int number)
{
    char own[32];
    (void)snprintf(own, sizeof own, ".flipscreen-%d.part", number);
    return beside(name, target, own);
}

/* A draft's name is moved or removed only by whoever holds the lock on the file that has it. */
static void remove_if_abandoned(const char *name)
{
    const int file = open(name, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return;
    if (flock(file, LOCK_EX | LOCK_NB) == 0 && leads_to(name, file))
        (void)unlink(name);
    (void)close(file);
}

/* Where the file system has no locks, nobody can take the draft for abandoned either. */
static bool hold(int file)
{
    return flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static const char *path_of_descriptor(char path[DESCRIPTOR_PATH_SIZE], int file)
{
    (void)snprintf(path, DESCRIPTOR_PATH_SIZE, "/proc/self/fd/%d", file);
    return path;
}

static int create_nameless(const char *target)
{
#ifdef O_TMPFILE
    char path[PATH_SIZE];
    const int file =
        beside(path, target, ".") ? open(path, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666) : -1;
    if (file < 0 || (hold(file) && leads_to(path_of_descriptor(path, file), file)))
        return file;
    (void)close(file);
#endif
    (void)target;
    return -1;
}

static int create_named(const char *name)
{
    const int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0 || (hold(file) && leads_to(name, file)))
        return file;
    /* Another writer took it for abandoned before it was locked. */
    (void)close(file);
    errno = EEXIST;
    return -1;
}

static int link_nameless(int file, const char *name)
{
    char path[DESCRIPTOR_PATH_SIZE];
    path_of_descriptor(path, file);
    return linkat(AT_FDCWD, path, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0 ? file : -1;
}

/* Gives the first free name to the file `nameless` or, if that is -1, to a new one. Returns it. */
static int take_name(Draft *draft, int nameless)
{
    for (int number = 0; number < MOST_DRAFTS && numbered_draft(draft->name, draft->target, number);
         number++) {
        remove_if_abandoned(draft->name);
        const int file =
            nameless < 0 ? create_named(draft->name) : link_nameless(nameless, draft->name);
        if (file >= 0)
            return file;
        if (errno != EEXIST)
            break;
    }
    draft->name[0] = '\0';
    return -1;
}

static int create_beside_target(Draft *draft)
{
    memcpy(draft->target, draft->path, PATH_SIZE);
    if (!follow_links(draft->target))
        return -1;
    char name[PATH_SIZE];
    for (int number = 0; number < USUAL_DRAFTS && numbered_draft(name, draft->target, number);
         number++)
        remove_if_abandoned(name);
    const int file = create_nameless(draft->target);
    return file >= 0 ? file : take_name(draft, -1);
}

static int open_file(Draft *draft)
{
    struct stat old;
    if (stat(draft->path, &old) != 0)
        return errno == ENOENT ? create_beside_target(draft) : -1;
    /* Opening it anew would lose its place. */
    const int inherited = inherited_file(draft->path, &old);
    if (inherited >= 0)
        return fcntl(inherited, F_DUPFD_CLOEXEC, 0);
    if (!S_ISREG(old.st_mode))
        return open(draft->path, O_WRONLY | O_CLOEXEC);
    const int file = create_beside_target(draft);
    if (file >= 0)
        (void)fchmod(file, old.st_mode & 0777);
    return file;
}

/* Notes whether a call succeeded, and refuses if it or an earlier one did not. */
static bool check(Draft *draft, bool succeeded, Error *error)
{
    if (!succeeded && !draft->failure)
        draft->failure = errno;
    return !draft->failure ||
           refuse(error, "%s: cannot write it: %s", draft->path, strerror(draft->failure));
}

Draft *draft_open(const char *path, Error *error)
{
    Draft *draft = calloc(1, sizeof *draft);
    if (!draft)
        refuse(error, "%s: out of memory", path);
    if (!draft || !format_path(draft->path, error, "%s", path)) {
        free(draft);
        return NULL;
    }
    const int file = open_file(draft);
    draft->stream = file >= 0 ? fdopen(file, "wb") : NULL;
    if (check(draft, draft->stream, error))
        return draft;
    draft_close(draft);
    if (file >= 0)
        (void)close(file);
    return NULL;
}

bool draft_add(Draft *draft, const void *data, size_t size, Error *error)
{
    return check(draft, !size || fwrite(data, 1, size, draft->stream) == size, error);
}

/* So that the new name outlasts a power cut. Not every folder can be opened, or synced. */
static void sync_folder(const char *target)
{
    char path[PATH_SIZE];
    const int folder = beside(path, target, ".") ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (folder < 0)
        return;
    (void)fsync(folder);
    (void)close(folder);
}

static bool replace_target(Draft *draft)
{
    const int file = fileno(draft->stream);
    /* EINVAL says that this file system has nothing to sync. */
    if ((fsync(file) != 0 && errno != EINVAL) || (!draft->name[0] && take_name(draft, file) < 0) ||
        rename(draft->name, draft->target) != 0)
        return false;
    draft->name[0] = '\0';
    sync_folder(draft->target);
    return true;
}

bool draft_finish(Draft *draft, Error *error)
{
    return check(draft, fflush(draft->stream) == 0, error) &&
           check(draft, !draft->target[0] || replace_target(draft), error);
}

void draft_close(Draft *draft)
{
    if (!draft)
        return;
    /* Closing gives up the lock, and with it the right to the name. */
    if (draft->name[0])
        (void)unlink(draft->name);
    if (draft->stream)
        (void)fclose(draft->stream);
    free(draft);
}

/* The PID of NAME.PID.part, or 0. */
static pid_t writer_of_part(const char *name)
{
    const char *ending = path_ending(name);
    const char *digits = ending;
    while (digits > name && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    const bool is_part = strcmp(ending, ".part") == 0 && digits - name >= 2 && digits[-1] == '.' &&
                         ending - digits <= 9;
    return is_part ? (pid_t)strtol(digits, NULL, 10) : 0;
}

/* Version 0.1.0 wrote by way of NAME.PID.part. */
void disk_sweep(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const pid_t writer = writer_of_part(entry->d_name);
        if (writer && kill(writer, 0) != 0 && errno == ESRCH)
            (void)unlinkat(dirfd(listing), entry->d_name, 0);
    }
    (void)closedir(listing);
}
