/* What a page is written from. */
#pragma once

#include "core/basics.h"

/* The bytes are followed by a zero. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} PagePart;

typedef struct {
    PagePart code;    /* WebAssembly in zlib's format; empty if there was no toolchain for it */
    PagePart notices; /* the licences of the libraries in it, as plain text */
} PageModule;

typedef struct {
    PagePart html;           /* with its style, and a {{name}} wherever something is filled in */
    PagePart script, digest; /* by its SHA-256, the page's policy lets the script run */
    PageModule whole, world; /* the whole player, and one that can play a single world */
} PageParts;

/* What the build makes of web/, in the library web_parts. */
extern const PageParts PAGE_PARTS;
