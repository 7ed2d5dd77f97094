/*
 * What the WebAssembly module gives to the page's script, which web/engine.js declares again for
 * the type checker. The script gets each text or block of bytes that it passes from
 * host_allocate(), and gives it back with host_free().
 */
#pragma once

#include "shell/keys.h"

#pragma GCC visibility push(default)

/* Zeros, or NULL. */
void *host_allocate(size_t size);
void host_free(void *block);

/*
 * page.c. `start` is a recording that holds the options for new games. The whole player has no
 * `world` and no `start`, and any page may lack a `showcase`. Returns why it cannot start, or NULL.
 */
const char *host_open(const uint8_t *world, size_t world_size, const char *start,
                      const char *showcase, const char *address, bool keeps_seed,
                      bool less_flashing);

/* For that to read: a packed skin to lie over the world's own. It may be empty. */
void host_give_skin(uint8_t *packed, size_t size);

/*
 * What the whole player is made of, for the editor to write pages from. From 0: the HTML with its
 * blanks, the script, its digest, the module and its notices. The bytes are kept.
 */
void host_give_part(uint32_t number, const uint8_t *bytes, size_t size);

/* Lets time pass, and shows a frame. The size is in pixels. */
void host_run(double milliseconds, int32_t width, int32_t height, float density, bool touch);

/* events.c. Each is one of shell/event.h. False if the key is left to the browser. */
bool host_key(KeyPlace key, KeyPlace remapped, uint32_t modifiers, bool down, bool repeat);
void host_text(const char *text);
void host_mouse(int32_t x, int32_t y, bool down);
void host_right_click(int32_t x, int32_t y);
void host_wheel(int32_t by);
void host_finger(int32_t id, int32_t x, int32_t y, bool down);
void host_finger_lost(int32_t id);
void host_focus_lost(void);
void host_files_changed(void);
void host_left_full_screen(void);

/* A `standard` pad has the Gamepad API's numbers for its parts. An axis goes from -1 to 1. */
void host_pad_plugged(int32_t id, bool standard, bool playstation, int32_t buttons, int32_t axes);
void host_pad_unplugged(int32_t id);
void host_pad_button(int32_t id, bool standard, int32_t number, bool down);
void host_pad_axis(int32_t id, int32_t number, float value, float rest);

/* What the player's layout prints on a key. */
void host_label_key(KeyPlace key, const char *label);

/* dropped.c. Takes what was dropped or picked, which is in the folder "." until this returns. */
void host_take_dropped(void);

/*
 * old_storage.c. An item that an earlier page left in localStorage, with `bytes` decoded from its
 * `text`. Each is offered before host_open(), and is noted once what that wrote has been stored.
 */
void host_take_old_item(const char *name, const char *text, const uint8_t *bytes, size_t size);
void host_note_old_item(const char *name, const char *text);

#pragma GCC visibility pop
