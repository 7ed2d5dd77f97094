#include "files/gif_file.h"

#include <cgif.h>
#include <stdlib.h>
#include <string.h>

#include "files/files.h"

/* A frame's delay is 16 bits of hundredths of a second. */
enum { HUNDREDTHS_PER_TICK = 100 / GIF_TICKS_PER_SECOND };
enum { MAX_TICKS = UINT16_MAX / HUNDREDTHS_PER_TICK };

struct Gif {
    CGIF *encoder;
    FILE *stream;
    char *bytes;
    size_t size;

    /* The latest frame waits here until its length is known. */
    uint32_t ticks;
    size_t area;
    uint8_t unchanged; /* a transparent colour added to the palette, as strict readers need */
    bool begun;
    uint8_t *shown, *changes; /* the frame before; room for the difference */
    uint8_t pixels[];
};

static int keep_bytes(void *stream, const uint8_t *bytes, const size_t count)
{
    return fwrite(bytes, 1, count, stream) == count ? 0 : -1;
}

Gif *gif_new(const Bitmap *first)
{
    const size_t area = (size_t)first->width * first->height;
    Gif *gif = calloc(1, sizeof *gif + 3 * area);
    if (!gif)
        return NULL;
    gif->area = area;
    gif->shown = gif->pixels + area;
    gif->changes = gif->shown + area;
    gif->unchanged = (uint8_t)first->colours;
    memcpy(gif->pixels, first->pixels, area);
    gif->stream = open_memstream(&gif->bytes, &gif->size);

    uint8_t palette[3 * MAX_BITMAP_COLOURS] = {0};
    bitmap_palette_bytes(first, palette);
    CGIF_Config config = {.pGlobalPalette = palette,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = first->width,
                          .height = first->height,
                          .numGlobalPaletteEntries = (uint16_t)(first->colours + 1),
                          .pWriteFn = keep_bytes,
                          .pContext = gif->stream};
    gif->encoder = gif->stream ? cgif_newgif(&config) : NULL;
    if (gif->encoder)
        return gif;
    gif_free(gif);
    return NULL;
}

void gif_free(Gif *gif)
{
    if (!gif)
        return;
    if (gif->encoder)
        cgif_close(gif->encoder);
    if (gif->stream)
        (void)fclose(gif->stream);
    free(gif->bytes);
    free(gif);
}

/* The encoder could find what changed by itself, but calls memcmp() for each pixel to do so. */
static void mark_changes(const uint8_t *restrict before, const uint8_t *restrict after, size_t area,
                         uint8_t unchanged, uint8_t *restrict changes)
{
    for (size_t i = 0; i < area; i++)
        changes[i] = before[i] == after[i] ? unchanged : after[i];
}

/* The encoder remembers a failure, and reports it on closing. */
static void encode_frame(Gif *gif, uint32_t ticks)
{
    mark_changes(gif->shown, gif->pixels, gif->area, gif->unchanged, gif->changes);
    memcpy(gif->shown, gif->pixels, gif->area);
    CGIF_FrameConfig frame = {.pImageData = gif->begun ? gif->changes : gif->pixels,
                              .attrFlags = gif->begun ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0,
                              .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                              .transIndex = gif->unchanged,
                              .delay = (uint16_t)(ticks * HUNDREDTHS_PER_TICK)};
    cgif_addframe(gif->encoder, &frame);
    gif->begun = true;
    gif->ticks -= ticks;
}

void gif_add(Gif *gif, const uint8_t *pixels, uint16_t ticks)
{
    if (memcmp(gif->pixels, pixels, gif->area) != 0) {
        if (gif->ticks)
            encode_frame(gif, gif->ticks);
        memcpy(gif->pixels, pixels, gif->area);
    }
    gif->ticks += ticks;
    while (gif->ticks > MAX_TICKS)
        encode_frame(gif, MAX_TICKS);
}

bool gif_write(Gif *gif, const char *path, Error *error)
{
    encode_frame(gif, gif->ticks);
    const bool encoded = cgif_close(gif->encoder) == CGIF_OK && fflush(gif->stream) == 0;
    gif->encoder = NULL;
    return encoded ? write_file(path, gif->bytes, gif->size, error)
                   : refuse(error, "%s: out of memory; take fewer steps", path);
}
