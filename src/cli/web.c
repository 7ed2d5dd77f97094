#include <stdlib.h>

#include "cli/inputs.h"
#include "cli/report.h"
#include "folder/skin_files.h"
#include "library/sharing.h"
#include "library/web_page.h"

enum { KILOBYTE = 1000, USUAL_MOST_KILOBYTES = 1000 };

static size_t in_kilobytes(size_t size)
{
    return (size + KILOBYTE - 1) / KILOBYTE;
}

static ExitCode make_whole_player(const Arguments *arguments, Error *error)
{
    size_t size = 0;
    if (!write_page(arguments->output, &(PagePlan){.parts = &PAGE_PARTS}, &size, error))
        return EXIT_REFUSED;
    say("Wrote %s (%zu KB). Open it in a browser, or upload it anywhere; then drop a tape on it.",
        arguments->output, in_kilobytes(size));
    return EXIT_DONE;
}

static ExitCode make_page(const Arguments *arguments, const Inputs *inputs, Error *error)
{
    PagePlan plan = {.parts = &PAGE_PARTS,
                     .world = named_world(inputs),
                     .options = arguments->start,
                     .keeps_seed = arguments->given & WITH(SEED),
                     .replay = arguments->replay ? &inputs->recording : NULL};
    size_t size = 0;
    skin_free(load_skins(inputs)); /* to tell of its mistakes */
    const bool written = pack_skin_files(&inputs->skin, 0, &plan.skin, error) &&
                         write_page(arguments->output, &plan, &size, error);
    free(plan.skin.data);
    if (!written)
        return EXIT_REFUSED;
    const size_t kilobytes = in_kilobytes(size);
    say("Wrote %s (%zu KB).", arguments->output, kilobytes);
    const SharingAdvice advice = advise_on_sharing(&inputs->source, AS_PAGE, "`flipscreen check`");
    for (size_t i = 0; i < advice.count; i++)
        say("%s", advice.sentences[i].text);
    if (kilobytes > USUAL_MOST_KILOBYTES)
        tell("the page is over %d KB; it plays all the same, but takes longer to arrive",
             USUAL_MOST_KILOBYTES);
    return EXIT_DONE;
}

static ExitCode run(const Arguments *arguments, Error *error)
{
    if (!arguments->output)
        refuse(error, "web needs a file to write; add -o game.html");
    else if (arguments->operand_count)
        return with_inputs(make_page, arguments->operands[0], arguments, error);
    else if (arguments->given & (WITH(REPLAY) | WITH(SKIN) | START_OPTIONS))
        refuse(error, "these options need a GAME; see `flipscreen web --help`");
    else
        return make_whole_player(arguments, error);
    return EXIT_REFUSED;
}

const Command web_command = {
    .name = "web",
    .operands = "[GAME]",
    .most_operands = 1,
    .summary = "Write one page that plays in a browser",
    .details = "The page needs no other file and no network. Without GAME it is the whole player,\n"
               "on which to drop a tape or a world. With GAME it plays that one; with --replay it\n"
               "also offers that recording to watch, and without --seed each game has a new one.",
    .options = WITH(OUTPUT) | WITH(SKIN) | WITH(REPLAY) | START_OPTIONS,
    .run = run,
};
