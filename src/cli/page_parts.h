/* What the build makes of web/, in the library web_parts. */
#pragma once

#include "core/basics.h"

/* The bytes are followed by a zero. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} PagePart;

/* The page with its style, and a {{name}} wherever something is to be filled in. */
extern const PagePart PAGE_TEMPLATE;

/* The script, and its SHA-256, by which the page's policy lets it run. */
extern const PagePart PAGE_SCRIPT, PAGE_SCRIPT_DIGEST;

/*
 * The whole player, and the player of one world, as WebAssembly in zlib's format. Empty if there
 * was no toolchain for them.
 */
extern const PagePart PAGE_WHOLE_MODULE, PAGE_WORLD_MODULE;

/* The licences of the libraries in each module, as plain text. */
extern const PagePart PAGE_WHOLE_NOTICES, PAGE_WORLD_NOTICES;
