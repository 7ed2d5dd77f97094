/* The shell in a web page. A page has an instance of the module to itself, and so one App. */
#pragma once

#include "shell/app.h"

/* Passes an event on, and grants at once what it leads to, while a browser allows that. */
bool page_notice(const Event *event);

bool page_has_launcher(void);
bool page_is_editing(void);

/* events.c, for the Host. */
const char *page_key_label(KeyPlace key);

/* editions.c. Takes packed worlds, each after its size, and returns the first; or NULL. */
const World *page_unpack_editions(const uint8_t *bytes, size_t size, Error *error);

/* screen.c */
void page_show(const Frame *frame);
