/* Guessing why nothing shows a picture. */
#include "folder/cuts.h"

/* The picture in use that has the same name but for a frame's number, or NULL. */
static const Cut *find_sibling(const Sheets *sheets, const char *name, char stem[NAME_SIZE])
{
    series_name(name, stem, NAME_SIZE);
    for (const Cut *cut = sheets->cuts; cut < sheets->cuts + sheets->cut_count; cut++)
        if (cut->used && (same_word(cut->name, stem) || frame_number(cut->name, stem) >= 0))
            return cut;
    return NULL;
}

static void remark_on_unused(Reader *reader, const Cut *cut)
{
    const Gallery *gallery = reader->lexicon.gallery;
    char stem[NAME_SIZE];
    const Cut *sibling = find_sibling(reader->sheets, cut->name, stem);
    const char *meant = closest_name(picture_names(gallery), cut->name);
    if (sibling)
        remark(
            reader, A_WARNING, cut->at,
            "the picture '%s' is not used, though '%s' is; have either one called %s, or up to %d "
            "frames numbered from 1 without a gap, as %s-1, %s-2",
            cut->name, sibling->name, stem, MAX_FRAMES, stem, stem);
    else if (meant)
        remark(reader, A_WARNING, cut->at, "the picture '%s' is not used; did you mean '%s'?",
               cut->name, meant);
    else
        remark(reader, A_WARNING, cut->at,
               "the picture '%s' is not used; give a kind its name, or %s", cut->name,
               cut->frames ? "remove it" : "begin the file's name with _");
}

void remark_on_unused_pictures(Reader *reader)
{
    const Sheets *sheets = reader->sheets;
    for (size_t i = 0; reader->checking && i < sheets->own_cuts; i++)
        if (!sheets->cuts[i].used && reader->findings->count < MAX_FINDINGS)
            remark_on_unused(reader, &sheets->cuts[i]);
}
