/* A document as a zip or a page, among the player's downloads. */
#include <stdlib.h>
#include <string.h>

#include "editor/document_parts.h"
#include "files/places.h"
#include "folder/world_zip.h"
#include "library/web_page.h"

/* Its folder's, which is how a mod names it. */
static const char *world_name(const Document *document, char whole[PATH_SIZE])
{
    const char *folder = document->source.path;
    const char *name = path_name(disk_whole_path(folder, whole) ? whole : folder);
    name += strspn(name, "._");
    return *name ? name : "world";
}

static bool is_as_written(const ExportedFile *file)
{
    const DiskEntry now = disk_look(file->path);
    return now.kind == DISK_FILE && now.size == file->written.size &&
           now.changed == file->written.changed;
}

/* The last one's, if nothing has touched that since; or else a free one. */
static bool choose_path(ExportedFile *file, const char *folder, const char *name,
                        const char *ending, Error *error)
{
    char first[PATH_SIZE];
    if (is_as_written(file))
        return true;
    *file = (ExportedFile){0};
    return format_path(first, error, "%s%s", name, ending) &&
           join_path(first, folder, first, error) &&
           (path_exists(first) ? numbered_path(file->path, first, error)
                               : format_path(file->path, error, "%s", first));
}

static bool export_zip(Document *document, const char *folder, Error *error)
{
    ExportedFile *file = &document->exported[AS_ZIP];
    char whole[PATH_SIZE];
    const char *name = world_name(document, whole);
    if (!choose_path(file, folder, name, ".zip", error) ||
        !write_world_zip(file->path, name, &document->source.files, document->source.path, error))
        return false;
    file->written = disk_look(file->path);
    document->zipped_revision = document->view.revision;
    return true;
}

static bool export_page(Document *document, const char *folder, const PagePlan *plan, Error *error)
{
    ExportedFile *file = &document->exported[AS_PAGE];
    char whole[PATH_SIZE];
    size_t size = 0;
    if (!choose_path(file, folder, world_name(document, whole), ".html", error) ||
        !write_page(file->path, plan, &size, error))
        return false;
    file->written = disk_look(file->path);
    return true;
}

/* A browser's downloads are out of its disk's sight. */
static void tell_where(const ExportedFile *file, Error *words)
{
    if (file->written.kind == DISK_FILE)
        refuse(words, "Wrote %s.", file->path);
    else
        refuse(words, "Downloaded %s.", path_name(file->path));
}

bool document_export(Document *document, SharedForm form, const PageParts *parts, Error *words)
{
    char folder[PATH_SIZE];
    downloads_folder(folder);
    Source source = document->source;
    source.world = load_with_skin(document, words);
    const PagePlan plan = {parts, .world = source.world};
    const bool written = form == AS_ZIP
                             ? export_zip(document, folder, words)
                             : source.world && export_page(document, folder, &plan, words);
    SharingAdvice advice = {.count = 1, .sentences = {{"The world in it does not load."}}};
    if (written && source.world)
        advice = advise_on_sharing(&source, form, "Check");
    free(source.world);
    if (!written)
        return false;
    tell_where(&document->exported[form], words);
    for (size_t i = 0; i < advice.count; i++) {
        const Error so_far = *words;
        refuse(words, "%s %s", so_far.text, advice.sentences[i].text);
    }
    return advice.is_fit;
}

bool rescue_document(Document *document, Error *error)
{
    const Error *cause = why_unsaved(document);
    if (!cause)
        return true;
    char folders[1 + MAX_REFUGES][PATH_SIZE];
    downloads_folder(folders[0]);
    const size_t count = 1 + find_refuges(folders + 1);
    for (size_t i = 0; i < count && document_is_at_risk(document); i++)
        export_zip(document, folders[i], error);
    Error where = {"No zip of it could be written either."};
    if (!document_is_at_risk(document))
        tell_where(&document->exported[AS_ZIP], &where);
    return refuse(error, "The world was not saved: %s. %s", cause->text, where.text);
}
