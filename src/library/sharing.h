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
