#include "files/gif_file.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "files/disk.h"

/* A frame's delay is 16 bits of hundredths of a second. */
enum { HUNDREDTHS_PER_TICK = 100 / GIF_TICKS_PER_SECOND };
enum { MAX_TICKS = UINT16_MAX / HUNDREDTHS_PER_TICK };

struct Gif {
    GifFileType *encoder;
    Draft *file;
    Error failure; /* the file's; empty while there is none */

    /* The latest frame waits here until its length is known. */
    uint32_t ticks;
    size_t width, area;
    uint8_t unchanged; /* a transparent colour added to the palette, as strict readers need */
    bool begun;
    uint8_t *shown, *changes; /* the frame before; room for one row's difference */
    uint8_t pixels[];
};

/* The part of a frame that is written. Its right and bottom are just outside it. */
typedef struct {
    size_t left, top, right, bottom;
} GifWindow;

static int write_bytes(GifFileType *encoder, const GifByteType *bytes, int count)
{
    Gif *gif = encoder->UserData;
    const bool added = gif->file && !*gif->failure.text &&
                       draft_add(gif->file, bytes, (size_t)count, &gif->failure);
    return added ? count : 0;
}

static bool refuse_encoding(const Gif *gif, Error *error)
{
    return *gif->failure.text ? refuse(error, "%s", gif->failure.text)
                              : refuse(error, "out of memory");
}

static bool put_header(GifFileType *encoder, const Bitmap *first)
{
    static const char APPLICATION[] = "NETSCAPE2.0";
    static const uint8_t LOOP_FOR_EVER[] = {1, 0, 0};
    GifColorType colours[MAX_BITMAP_COLOURS] = {0};
    bitmap_palette_bytes(first, (uint8_t *)colours);
    const int bits = GifBitSize((int)first->colours + 1);
    const ColorMapObject palette = {1 << bits, bits, false, colours};
    EGifSetGifVersion(encoder, true);
    return EGifPutScreenDesc(encoder, first->width, first->height, 8, 0, &palette) &&
           EGifPutExtensionLeader(encoder, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(encoder, sizeof APPLICATION - 1, APPLICATION) &&
           EGifPutExtensionBlock(encoder, sizeof LOOP_FOR_EVER, LOOP_FOR_EVER) &&
           EGifPutExtensionTrailer(encoder);
}

Gif *gif_open(const char *path, const Bitmap *first, Error *error)
{
    const size_t area = (size_t)first->width * first->height;
    Gif *gif = calloc(1, sizeof *gif + 2 * area + first->width);
    if (!gif) {
        refuse(error, "out of memory");
        return NULL;
    }
    gif->width = first->width;
    gif->area = area;
    gif->shown = gif->pixels + area;
    gif->changes = gif->shown + area;
    gif->unchanged = (uint8_t)first->colours;
    memcpy(gif->pixels, first->pixels, area);
    memset(gif->shown, gif->unchanged, area);

    gif->file = draft_open(path, &gif->failure);
    if (gif->file)
        gif->encoder = EGifOpen(gif, write_bytes, NULL);
    if (gif->encoder && put_header(gif->encoder, first))
        return gif;
    refuse_encoding(gif, error);
    gif_close(gif);
    return NULL;
}

void gif_close(Gif *gif)
{
    if (!gif)
        return;
    /* The file goes first, or the encoder would end it as though it were whole. */
    draft_close(gif->file);
    gif->file = NULL;
    if (gif->encoder)
        EGifCloseFile(gif->encoder, NULL);
    free(gif);
}

/* A frame that is like the one before still needs a pixel. */
static GifWindow changed_window(const Gif *gif)
{
    GifWindow window = {.left = gif->width};
    for (size_t y = 0; y * gif->width < gif->area; y++) {
        const uint8_t *before = gif->shown + y * gif->width;
        const uint8_t *after = gif->pixels + y * gif->width;
        if (memcmp(before, after, gif->width) == 0)
            continue;
        if (!window.bottom)
            window.top = y;
        window.bottom = y + 1;
        if (memcmp(before, after, window.left) != 0)
            for (window.left = 0; before[window.left] == after[window.left];)
                window.left++;
        if (memcmp(before + window.right, after + window.right, gif->width - window.right) != 0)
            for (window.right = gif->width; before[window.right - 1] == after[window.right - 1];)
                window.right--;
    }
    return window.bottom ? window : (GifWindow){0, 0, 1, 1};
}

static void mark_changes(const uint8_t *restrict before, const uint8_t *restrict after,
                         size_t count, uint8_t unchanged, uint8_t *restrict changes)
{
    for (size_t i = 0; i < count; i++)
        changes[i] = before[i] == after[i] ? unchanged : after[i];
}

/* Only writing can fail here, and write_bytes() remembers that. */
static void encode_frame(Gif *gif, uint32_t ticks)
{
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = (int)(ticks * HUNDREDTHS_PER_TICK),
                                          .TransparentColor =
                                              gif->begun ? gif->unchanged : NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    EGifPutExtension(gif->encoder, GRAPHICS_EXT_FUNC_CODE,
                     (int)EGifGCBToExtension(&control, extension), extension);
    const GifWindow window = changed_window(gif);
    const size_t width = window.right - window.left;
    bool going = EGifPutImageDesc(gif->encoder, (int)window.left, (int)window.top, (int)width,
                                  (int)(window.bottom - window.top), false, NULL);
    for (size_t y = window.top; going && y < window.bottom; y++) {
        const size_t at = y * gif->width + window.left;
        mark_changes(gif->shown + at, gif->pixels + at, width, gif->unchanged, gif->changes);
        memcpy(gif->shown + at, gif->pixels + at, width);
        going = EGifPutLine(gif->encoder, gif->changes, (int)width);
    }
    gif->begun = true;
    gif->ticks -= ticks;
}

bool gif_add(Gif *gif, const uint8_t *pixels, uint16_t ticks, Error *error)
{
    if (memcmp(gif->pixels, pixels, gif->area) != 0) {
        if (gif->ticks)
            encode_frame(gif, gif->ticks);
        memcpy(gif->pixels, pixels, gif->area);
    }
    gif->ticks += ticks;
    while (gif->ticks > MAX_TICKS)
        encode_frame(gif, MAX_TICKS);
    return !*gif->failure.text || refuse_encoding(gif, error);
}

bool gif_finish(Gif *gif, Error *error)
{
    encode_frame(gif, gif->ticks);
    EGifCloseFile(gif->encoder, NULL);
    gif->encoder = NULL;
    return *gif->failure.text ? refuse_encoding(gif, error) : draft_finish(gif->file, error);
}
