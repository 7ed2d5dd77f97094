/* libarchive spells names in the thread's locale, and drops those that it cannot. */
#pragma once

/* Has them spelt in UTF-8 until the result is given to end_utf8_names(). */
void *begin_utf8_names(void);
void end_utf8_names(void *before);
