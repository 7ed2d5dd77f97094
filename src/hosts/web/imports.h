/* What the page's script gives to the WebAssembly module. Places and sizes are in pixels. */
#pragma once

#include "core/basics.h"

#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) name

/* web/screen.js. A pixel is red, green, blue and alpha bytes; `surround` is 0xRRGGBB. */
void IMPORTED(browser_paint)(const uint32_t *pixels, int32_t stride, int32_t width, int32_t height);
void IMPORTED(browser_place)(int32_t x, int32_t y, int32_t width, int32_t height,
                             uint32_t surround);

/* web/mirror.js */
void IMPORTED(browser_mirror)(const char *words, size_t targets);
void IMPORTED(browser_mirror_target)(size_t number, const char *label, bool chosen, float x,
                                     float y, float width, float height);

/* web/about.js. The texts are empty in the launcher, and `steps` is 0. */
void IMPORTED(browser_describe)(const char *title, const char *author, const char *goal,
                                const char *licence);
void IMPORTED(browser_show_state)(size_t steps, uint64_t hash);

/* web/speaker.js */
void IMPORTED(browser_play)(const int16_t *left, const int16_t *right, uint32_t count);

/* web/requests.js. The members of a WindowRequest. */
void IMPORTED(browser_grant)(bool in_game, bool editing, bool typing, bool full_screen,
                             bool at_risk, uint32_t choosing_files, uint32_t showing_credits);
void IMPORTED(browser_tell)(const char *text);
void IMPORTED(browser_download)(const char *name, const uint8_t *bytes, size_t size);

/* web/disk.js. A whole path is a stored file's, and any other a dropped file's. */
enum { SIZE_OF_NOTHING = -1, SIZE_OF_FOLDER = -2 };
double IMPORTED(browser_file_size)(const char *path);
/* A number that changes when the file does. */
uint32_t IMPORTED(browser_file_version)(const char *path);
/* False for a dropped file that the script could not read. */
bool IMPORTED(browser_read)(const char *path, uint8_t *bytes, size_t size);
/* The names, each ended by a zero, and then a zero; from host_allocate(), or NULL. */
char *IMPORTED(browser_list)(const char *folder);
void IMPORTED(browser_write)(const char *path, const uint8_t *bytes, size_t size);
void IMPORTED(browser_move)(const char *from, const char *to);
void IMPORTED(browser_remove)(const char *path);

typedef enum { STORAGE_WELL, STORAGE_FULL, STORAGE_REFUSED } StorageTrouble;
/* Of a file, or with NULL of any. */
StorageTrouble IMPORTED(browser_trouble)(const char *path);
bool IMPORTED(browser_has_stored_all)(void);
/* Tries at once what has failed. */
void IMPORTED(browser_retry)(void);
double IMPORTED(browser_now)(void);
/* In seconds, at a time in seconds since 1970. */
int32_t IMPORTED(browser_utc_offset)(double time);
uint64_t IMPORTED(browser_random)(void);
