#include "library/sharing.h"

#include <stdio.h>

#include "original/recognition.h"

static size_t count_errors(const Source *source)
{
    static Findings findings;
    findings.count = findings.errors = findings.warnings = 0;
    source_find_mistakes(source, &findings);
    return findings.errors;
}

static Recognition recognise_source(const Source *source)
{
    return source->copy ? (Recognition){source->copy->original, {"all of it"}}
                        : recognise_world(source->world);
}

const Original *original_in_mods_picture(const FileSet *mod, const Gallery *gallery, size_t id)
{
    char name[2 * NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s.png", gallery->pictures[id].name);
    return file_set_find(mod, name) ? recognise_picture(gallery, &gallery->pictures[id]).original
                                    : NULL;
}

static Recognition recognise_mods_pictures(const Source *mod)
{
    const Gallery *gallery = mod->world->rules->gallery(mod->world->data);
    Recognition found = {0};
    for (size_t id = 1; !found.original && id <= gallery->count; id++) {
        found.original = original_in_mods_picture(&mod->files, gallery, id);
        (void)snprintf(found.what.text, sizeof found.what.text, "%s.png",
                       gallery->pictures[id].name);
    }
    return found;
}

/* A mod's zip holds only the changes, and leaves its game's data with the player. */
static Recognition find_originals_data(const Source *source, SharedForm form)
{
    const Recognition found = recognise_source(source);
    const bool is_games = form == AS_ZIP && found.original && source->game &&
                          recognise_source(source->game).original == found.original;
    return is_games ? recognise_mods_pictures(source) : found;
}

SharingAdvice advise_on_sharing(const Source *source, SharedForm form, const char *checker)
{
    const Recognition found = find_originals_data(source, form);
    const size_t errors = count_errors(source);
    SharingAdvice advice = {.is_fit = !found.original && !errors};
    Error *next = advice.sentences;
    if (found.original)
        refuse(next++, "It holds data of %s (%s), so it is for your own use: do not upload it.",
               found.original->title, found.what.text);
    if (found.original && source->game && form == AS_PAGE)
        refuse(next++, "To share a mod, pass on its folder or its zip. Players drop that, with "
                       "their own copy, on the whole player.");
    if (errors)
        refuse(next++,
               "The world has %zu error%s, which %s lists. The %s is for trying it "
               "out until %s mended.",
               errors, errors == 1 ? "" : "s", checker, form == AS_PAGE ? "page" : "zip",
               errors == 1 ? "that is" : "they are");
    if (advice.is_fit && form == AS_PAGE)
        refuse(next++, "Open it in a browser, or upload it anywhere.");
    else if (advice.is_fit && source->game)
        refuse(next++, "It is a mod, so whoever plays it needs %s too.",
               world_about(source->game->world)->title);
    else if (advice.is_fit)
        refuse(next++, "Whoever has it can drop it on the window or the whole player.");
    advice.count = (size_t)(next - advice.sentences);
    return advice;
}
