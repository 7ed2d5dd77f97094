/* What a maker is told of a world that has been written out to be passed on. */
#pragma once

#include "library/source.h"

typedef enum { AS_ZIP, AS_PAGE } SharedForm;

typedef struct {
    bool is_fit; /* to be published */
    size_t count;
    Error sentences[3];
} SharingAdvice;

/* Only a world that is the maker's own, and that passes `check`, is called fit. `checker` is
 * where this maker can see its errors. */
SharingAdvice advise_on_sharing(const Source *source, SharedForm form, const char *checker);

/* The original that a picture is taken from, if the mod has that picture in a file of its own. */
const Original *original_in_mods_picture(const FileSet *mod, const Gallery *gallery, size_t id);
