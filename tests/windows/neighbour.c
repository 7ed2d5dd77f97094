/*
 * Does to the program what the rest of Windows does. A holding lasts until stdin ends.
 *
 *     neighbour scan FILE      holds a file open, as a scanner does
 *     neighbour lock FOLDER    holds a folder's lock, as another window does
 *     neighbour drop FILE      drops a file on the window
 *     neighbour click LINE     starts a command line without a console, as Explorer does
 *     neighbour drives FOLDER  prints each folder above this one, and then the drives
 */
#include <stdio.h>
#include <string.h>

#include "files/process.h"
#include "files/windows/win32.h"

#include <shlobj.h>

static bool hold(void)
{
    print_to(STANDARD_OUT, "held\n");
    return getchar() == EOF;
}

static bool scan(const wchar_t *path)
{
    return CreateFileW(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) !=
               INVALID_HANDLE_VALUE &&
           hold();
}

/* Wine does not carry a drop's memory from one process to another, as Windows would. */
static bool drop(const wchar_t *path)
{
    static struct {
        DROPFILES head;
        wchar_t paths[PATH_SIZE + 1];
    } files = {{.pFiles = sizeof(DROPFILES), .fWide = true}, L""};
    lstrcpynW(files.paths, path, PATH_SIZE);
    HWND window = FindWindowW(L"SDL_app", NULL);
    DWORD id = 0;
    GetWindowThreadProcessId(window, &id);
    HANDLE process = OpenProcess(PROCESS_VM_OPERATION | PROCESS_VM_WRITE, false, id);
    void *there = VirtualAllocEx(process, NULL, sizeof files, MEM_COMMIT, PAGE_READWRITE);
    return GetWindowLongW(window, GWL_EXSTYLE) & WS_EX_ACCEPTFILES && there &&
           WriteProcessMemory(process, there, &files, sizeof files, NULL) &&
           PostMessageW(window, WM_DROPFILES, (WPARAM)there, 0);
}

static bool click(wchar_t *line)
{
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started;
    FreeConsole();
    return CreateProcessW(NULL, line, NULL, NULL, false, 0, NULL, NULL, &start, &started) &&
           WaitForSingleObject(started.hProcess, INFINITE) == WAIT_OBJECT_0;
}

static bool print_line(void *unused, const char *text)
{
    (void)unused;
    print_to(STANDARD_OUT, text);
    print_to(STANDARD_OUT, "\n");
    return true;
}

static bool climb(const char *folder)
{
    char path[PATH_SIZE];
    Error error;
    (void)snprintf(path, sizeof path, "%s", folder);
    while (go_to_parent(path))
        print_line(NULL, path);
    return disk_list(path, print_line, NULL, &error);
}

int main(int count, char **words)
{
    static wchar_t wide[PATH_SIZE];
    Error error;
    words = process_begin(&count, words);
    if (count != 3 || !MultiByteToWideChar(CP_UTF8, 0, words[2], -1, wide, PATH_SIZE))
        return 2;
    if (strcmp(words[1], "scan") == 0)
        return !scan(wide);
    if (strcmp(words[1], "lock") == 0)
        return disk_lock(words[2], &error) < 0 || !hold();
    if (strcmp(words[1], "drop") == 0)
        return !drop(wide);
    return strcmp(words[1], "click") == 0 ? !click(wide) : !climb(words[2]);
}
