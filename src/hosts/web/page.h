/* The shell in a web page. A page has an instance of the module to itself, and so one App. */
#pragma once

#include "shell/app.h"

/* Passes an event on, and grants at once what it leads to, while a browser allows that. */
bool page_notice(const Event *event);

/* events.c, for the Host. */
const char *page_key_label(KeyPlace key);

/* screen.c */
void page_show(const Frame *frame);
