/*
 * flipscreen.com, which a terminal prefers to flipscreen.exe. A terminal does not wait for a
 * window's program, so this one runs that beside it with the same words and awaits its exit code.
 */
#define WIN32_LEAN_AND_MEAN
#include <stdbool.h>
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, EXIT_REFUSED = 2 };

static PROCESS_INFORMATION program;

/* The program hears of it too, and may have a game to save. */
static BOOL WINAPI leave_to_program(DWORD event)
{
    if (event == CTRL_CLOSE_EVENT)
        WaitForSingleObject(program.hProcess, INFINITE);
    return true;
}

/* Whatever kills this one then kills the program too. */
static void share_fate(void)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, program.hProcess);
}

int main(void)
{
    static wchar_t path[LONGEST_PATH];
    const DWORD length = GetModuleFileNameW(NULL, path, LONGEST_PATH);
    if (length > 3)
        wmemcpy(path + length - 3, L"exe", 3);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    SetConsoleCtrlHandler(leave_to_program, true);
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, true, 0, NULL, NULL, &start,
                        &program)) {
        (void)fputs("flipscreen: cannot start flipscreen.exe; keep it in the same folder\n",
                    stderr);
        return EXIT_REFUSED;
    }
    share_fate();
    DWORD code = EXIT_REFUSED;
    WaitForSingleObject(program.hProcess, INFINITE);
    GetExitCodeProcess(program.hProcess, &code);
    return (int)code;
}
