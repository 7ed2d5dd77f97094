#include "cli/command.h"
#include "cli/report.h"
#include "files/files.h"
#include "hosts/sdl/desktop.h"

static ExitCode edit(const Arguments *arguments, Error *error)
{
    const AppPlan plan = {.loader = &LOADER,
                          .editor = &EDITOR,
                          .page_parts = &PAGE_PARTS,
                          .edited_path = arguments->operands[0]};
    if (!is_folder(plan.edited_path)) {
        refuse(error, "%s: it is not a folder; `flipscreen new` makes one", plan.edited_path);
        return EXIT_REFUSED;
    }
    return display_open(error) && desktop_play(&plan, tell_lines, error) ? EXIT_DONE : EXIT_REFUSED;
}

const Command edit_command = {
    .name = "edit",
    .operands = "DIR",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Edit a world in a window",
    .details = "Every edit is written at once to the world's own files, and keeps their comments\n"
               "and their order. What a text editor changes meanwhile is taken in.\n"
               "Its Zip and Page buttons write the world to your downloads folder.",
    .run = edit,
};
