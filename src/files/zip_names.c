#include "files/zip_names.h"

#include <locale.h>
#include <stddef.h>

#if defined(_WIN32) || defined(__wasi__)
/* The libarchive that is built for these knows only UTF-8. */
void *begin_utf8_names(void)
{
    return NULL;
}

void end_utf8_names(void *before)
{
    (void)before;
}
#else
void *begin_utf8_names(void)
{
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return utf8 ? uselocale(utf8) : NULL;
}

void end_utf8_names(void *before)
{
    if (before)
        freelocale(uselocale(before));
}
#endif
