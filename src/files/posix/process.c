#include "files/process.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;

char **process_begin(int *count, char **words) /* NOLINT(readability-non-const-parameter) */
{
    (void)count;
    /* A limit on the size of files is then an error to report, as a full disk is. */
    (void)signal(SIGXFSZ, SIG_IGN);
    return words;
}

void print_to(StandardStream stream, const char *text)
{
    (void)fputs(text, stream == STANDARD_OUT ? stdout : stderr);
}

bool finish_printing(Error *error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           refuse(error, "cannot write the results: %s", strerror(errno));
}

bool can_show_progress(void)
{
    return isatty(STDERR_FILENO);
}

void alert_if_unseen(const char *text)
{
    (void)text;
}

static void interrupt(int number)
{
    (void)number;
    interrupted = true;
}

void catch_interruptions(void)
{
    const struct sigaction action = {.sa_handler = interrupt,
                                     .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

/* Except under nohup. What is then told to the closed terminal must not end the program either. */
void catch_hang_up(void)
{
    struct sigaction action;
    if (sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART},
                  NULL);
    (void)signal(SIGPIPE, SIG_IGN);
}

bool is_interrupted(void)
{
    return interrupted;
}

/* Passing a limit on the size of files is one too. */
void defer_interruptions(bool deferred)
{
    static sigset_t before;
    sigset_t all;
    sigfillset(&all);
    if (deferred)
        sigprocmask(SIG_BLOCK, &all, &before);
    else
        sigprocmask(SIG_SETMASK, &before, NULL);
}
