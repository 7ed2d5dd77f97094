/*
 * flipscreen.exe is a window's program, so that a double click opens no console. It joins that of
 * whatever started it. Text goes to a console as UTF-16, whatever its code page, and anywhere else
 * as UTF-8 with plain line feeds.
 */
#include "files/process.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "files/windows/win32.h"

#include <shellapi.h>

/* Windows ends a program once it has answered a closing or a log-off, so the answer is put off. */
enum { LAST_MILLISECONDS = 5000 };

static HANDLE streams[2]; /* NULL for one that leads nowhere */
static DWORD printing_failure;
static atomic_bool interrupted, catches_interruptions, catches_hang_up;
static SRWLOCK deferral = SRWLOCK_INIT;

static bool leads_somewhere(HANDLE stream)
{
    return stream && stream != INVALID_HANDLE_VALUE && GetFileType(stream) != FILE_TYPE_UNKNOWN;
}

/* Joining a console may replace the handles of what was redirected, so those are taken first. */
static void open_streams(void)
{
    static const DWORD NUMBERS[COUNT(streams)] = {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    for (size_t i = 0; i < COUNT(streams); i++)
        streams[i] = GetStdHandle(NUMBERS[i]);
    const bool joined = AttachConsole(ATTACH_PARENT_PROCESS);
    for (size_t i = 0; i < COUNT(streams); i++) {
        if (joined && !leads_somewhere(streams[i]))
            streams[i] = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, SHARE_ALL, NULL,
                                     OPEN_EXISTING, 0, NULL);
        if (!leads_somewhere(streams[i]))
            streams[i] = NULL;
        SetStdHandle(NUMBERS[i], streams[i]);
    }
}

static void hang_up(void)
{
    interrupted = true;
    if (catches_hang_up || catches_interruptions)
        Sleep(LAST_MILLISECONDS);
}

/* On a thread of its own. Returning false ends the program. */
static BOOL WINAPI take_console_event(DWORD event)
{
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        hang_up();
    else if (catches_interruptions && !atomic_exchange(&interrupted, true))
        return true;
    AcquireSRWLockExclusive(&deferral);
    ReleaseSRWLockExclusive(&deferral);
    return false;
}

/* The C library's own words are in a code page that lacks most letters. */
char **process_begin(int *count, char **words)
{
    /* An empty card reader is then an error to report, and not a box. */
    SetErrorMode(SEM_FAILCRITICALERRORS);
    open_streams();
    SetConsoleCtrlHandler(take_console_event, true);
    const wchar_t *line = GetCommandLineW();
    int wide_count = 0;
    wchar_t **wide = CommandLineToArgvW(line, &wide_count);
    const size_t pointers = ((size_t)wide_count + 1) * sizeof *words;
    const size_t letters = 3 * (wcslen(line) + (size_t)wide_count);
    char **narrow = wide ? calloc(1, pointers + letters) : NULL;
    if (!narrow)
        return words;
    char *const start = (char *)narrow + pointers;
    char *end = start;
    for (int i = 0; i < wide_count; i++) {
        narrow[i] = end;
        end += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, end, (int)(start + letters - end), NULL,
                                   NULL);
    }
    /* In "my world\", as PowerShell completes a folder, the backslash escapes the quote. */
    if (end - start >= 2 && end[-2] == '"')
        end[-2] = '\\';
    LocalFree(wide);
    *count = wide_count;
    return narrow;
}

/* For free(); NULL without memory. */
static wchar_t *widen_text(const char *text)
{
    const size_t size = strlen(text) + 1;
    wchar_t *wide = calloc(size, sizeof *wide);
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, (int)size);
    return wide;
}

static bool write_text(HANDLE stream, const char *text)
{
    DWORD mode = 0;
    DWORD written = 0;
    if (!GetConsoleMode(stream, &mode))
        return WriteFile(stream, text, (DWORD)strlen(text), &written, NULL);
    wchar_t *wide = widen_text(text);
    const bool done = wide && WriteConsoleW(stream, wide, (DWORD)wcslen(wide), &written, NULL);
    free(wide);
    return done;
}

void print_to(StandardStream stream, const char *text)
{
    if (streams[stream] && *text && !write_text(streams[stream], text) && stream == STANDARD_OUT)
        printing_failure = GetLastError();
}

/* A reader that has seen enough, such as `more`, is no failure. */
bool finish_printing(Error *error)
{
    SetLastError(printing_failure);
    return !printing_failure || printing_failure == ERROR_NO_DATA ||
           printing_failure == ERROR_BROKEN_PIPE || printing_failure == ERROR_PIPE_NOT_CONNECTED ||
           refuse_file("write", "the output", error);
}

bool can_show_progress(void)
{
    DWORD mode = 0;
    return GetConsoleMode(streams[STANDARD_ERROR], &mode);
}

void alert_if_unseen(const char *text)
{
    wchar_t *wide = streams[STANDARD_ERROR] || interrupted ? NULL : widen_text(text);
    if (wide)
        MessageBoxW(NULL, wide, L"Flipscreen", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    free(wide);
}

static LRESULT CALLBACK take_message(HWND window, UINT message, WPARAM first, LPARAM second)
{
    if (message == WM_ENDSESSION && first)
        hang_up();
    return DefWindowProcW(window, message, first, second);
}

/* Only a window hears of a log-off. This unseen one can wait while the program's own goes on. */
static DWORD WINAPI await_log_off(void *unused)
{
    (void)unused;
    const WNDCLASSW kind = {.lpfnWndProc = take_message, .lpszClassName = L"FlipscreenLogOff"};
    RegisterClassW(&kind);
    CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;)
        DispatchMessageW(&message);
    return 0;
}

void catch_interruptions(void)
{
    catches_interruptions = true;
}

void catch_hang_up(void)
{
    catches_interruptions = true;
    if (!atomic_exchange(&catches_hang_up, true))
        CloseHandle(CreateThread(NULL, 0, await_log_off, NULL, 0, NULL));
}

bool is_interrupted(void)
{
    return interrupted;
}

void defer_interruptions(bool deferred)
{
    if (deferred)
        AcquireSRWLockExclusive(&deferral);
    else
        ReleaseSRWLockExclusive(&deferral);
}
