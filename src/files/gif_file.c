#include "files/gif_file.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "files/disk.h"
#include "files/palette_fit.h"

/* A frame's delay is 16 bits of hundredths of a second. */
enum { HUNDREDTHS_PER_TICK = 100 / GIF_TICKS_PER_SECOND };
enum { MAX_TICKS = UINT16_MAX / HUNDREDTHS_PER_TICK };

/* A true colour is left as it shows while no channel is further out, so flicker costs little. */
enum { TOLERANCE = 5 };

struct Gif {
    GifFileType *encoder;
    Draft *file;
    Error failure; /* the file's; empty while there is none */

    /* The latest frame waits here until its length is known. */
    uint32_t ticks;
    size_t width, height, size; /* the last is a frame's, in bytes */
    PaletteFit *fit;            /* NULL unless they are in true colour */
    uint8_t unchanged; /* a transparent colour added to the palette, as strict readers need */
    bool begun;
    uint8_t *shown, *changes; /* the frame before; room for one row's difference */
    _Alignas(uint32_t) uint8_t pixels[];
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

/* With room for the transparent colour. */
static ColorMapObject colour_map(const Bitmap *bitmap, GifColorType colours[MAX_BITMAP_COLOURS])
{
    memset(colours, 0, MAX_BITMAP_COLOURS * sizeof *colours);
    bitmap_palette_bytes(bitmap, (uint8_t *)colours);
    const int bits = GifBitSize((int)bitmap->colours + 1);
    return (ColorMapObject){1 << bits, bits, false, colours};
}

static bool put_header(GifFileType *encoder, const Bitmap *first)
{
    static const char APPLICATION[] = "NETSCAPE2.0";
    static const uint8_t LOOP_FOR_EVER[] = {1, 0, 0};
    GifColorType colours[MAX_BITMAP_COLOURS];
    const ColorMapObject palette = colour_map(first, colours);
    EGifSetGifVersion(encoder, true);
    return EGifPutScreenDesc(encoder, first->width, first->height, 8, 0, &palette) &&
           EGifPutExtensionLeader(encoder, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(encoder, sizeof APPLICATION - 1, APPLICATION) &&
           EGifPutExtensionBlock(encoder, sizeof LOOP_FOR_EVER, LOOP_FOR_EVER) &&
           EGifPutExtensionTrailer(encoder);
}

/* A bitmap without pixels stands for frames in true colour. */
Gif *gif_open(const char *path, const Bitmap *first, Error *error)
{
    const size_t size =
        (size_t)first->width * first->height * (first->pixels ? 1 : sizeof(uint32_t));
    Gif *gif = calloc(1, sizeof *gif + 2 * size + first->width);
    if (!gif) {
        refuse(error, "out of memory");
        return NULL;
    }
    gif->width = first->width;
    gif->height = first->height;
    gif->size = size;
    gif->shown = gif->pixels + size;
    gif->changes = gif->shown + size;
    gif->unchanged = (uint8_t)first->colours;
    if (first->pixels)
        memcpy(gif->pixels, first->pixels, size);
    else
        gif->fit = calloc(1, sizeof *gif->fit);
    memset(gif->shown, gif->unchanged, size);

    gif->file = first->pixels || gif->fit ? draft_open(path, &gif->failure) : NULL;
    if (gif->file)
        gif->encoder = EGifOpen(gif, write_bytes, NULL);
    if (gif->encoder && put_header(gif->encoder, first))
        return gif;
    refuse_encoding(gif, error);
    gif_close(gif);
    return NULL;
}

Gif *gif_open_true_colour(const char *path, uint16_t width, uint16_t height, Error *error)
{
    return gif_open(path, &(Bitmap){width, height, NULL, &(uint32_t){0}, 1}, error);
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
    free(gif->fit);
    free(gif);
}

/* A frame that is like the one before still needs a pixel. */
static GifWindow changed_window(const Gif *gif)
{
    GifWindow window = {.left = gif->width};
    for (size_t y = 0; y < gif->height; y++) {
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

/* Only writing can fail from here on, and write_bytes() remembers that. */
static bool begin_frame(Gif *gif, uint32_t ticks, GifWindow window, const ColorMapObject *palette)
{
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = (int)(ticks * HUNDREDTHS_PER_TICK),
                                          .TransparentColor =
                                              gif->begun ? gif->unchanged : NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    EGifPutExtension(gif->encoder, GRAPHICS_EXT_FUNC_CODE,
                     (int)EGifGCBToExtension(&control, extension), extension);
    return EGifPutImageDesc(gif->encoder, (int)window.left, (int)window.top,
                            (int)(window.right - window.left), (int)(window.bottom - window.top),
                            false, palette);
}

static void encode_indexed(Gif *gif, uint32_t ticks)
{
    const GifWindow window = changed_window(gif);
    const size_t width = window.right - window.left;
    bool going = begin_frame(gif, ticks, window, NULL);
    for (size_t y = window.top; going && y < window.bottom; y++) {
        const size_t at = y * gif->width + window.left;
        mark_changes(gif->shown + at, gif->pixels + at, width, gif->unchanged, gif->changes);
        memcpy(gif->shown + at, gif->pixels + at, width);
        going = EGifPutLine(gif->encoder, gif->changes, (int)width);
    }
}

/* It is held against what shows, so what one frame's palette had no room for, the next mends. */
static inline bool needs_writing(const Gif *gif, size_t pixel)
{
    const uint8_t *wanted = gif->pixels + sizeof(uint32_t) * pixel;
    const uint8_t *shown = gif->shown + sizeof(uint32_t) * pixel;
    bool far = !gif->begun;
    for (size_t i = 0; i < sizeof(uint32_t); i++)
        far |= abs(wanted[i] - shown[i]) > TOLERANCE;
    return far;
}

static GifWindow gather_changes(Gif *gif)
{
    const uint32_t *colours = (const uint32_t *)gif->pixels;
    GifWindow window = {.left = gif->width};
    palette_fit_begin(gif->fit);
    for (size_t y = 0; y < gif->height; y++) {
        for (size_t x = 0; x < gif->width; x++) {
            if (!needs_writing(gif, y * gif->width + x))
                continue;
            palette_fit_add(gif->fit, colours[y * gif->width + x]);
            window = (GifWindow){x < window.left ? x : window.left, window.bottom ? window.top : y,
                                 x < window.right ? window.right : x + 1, y + 1};
        }
    }
    return window.bottom ? window : (GifWindow){0, 0, 1, 1};
}

static void encode_true_colour(Gif *gif, uint32_t ticks)
{
    const GifWindow window = gather_changes(gif);
    uint32_t palette[MAX_BITMAP_COLOURS];
    gif->unchanged = (uint8_t)palette_fit_choose(gif->fit, MAX_BITMAP_COLOURS - 1, palette);
    GifColorType colours[MAX_BITMAP_COLOURS];
    const ColorMapObject map =
        colour_map(&(Bitmap){.palette = palette, .colours = gif->unchanged}, colours);
    bool going = begin_frame(gif, ticks, window, &map);
    for (size_t y = window.top; going && y < window.bottom; y++) {
        for (size_t x = window.left; x < window.right; x++) {
            const size_t pixel = y * gif->width + x;
            gif->changes[x] = gif->unchanged;
            if (!needs_writing(gif, pixel))
                continue;
            gif->changes[x] = palette_fit_index(gif->fit, ((const uint32_t *)gif->pixels)[pixel]);
            ((uint32_t *)gif->shown)[pixel] = palette[gif->changes[x]];
        }
        going = EGifPutLine(gif->encoder, gif->changes + window.left,
                            (int)(window.right - window.left));
    }
}

static void encode_frame(Gif *gif, uint32_t ticks)
{
    (gif->fit ? encode_true_colour : encode_indexed)(gif, ticks);
    gif->begun = true;
    gif->ticks -= ticks;
}

bool gif_add(Gif *gif, const void *pixels, uint16_t ticks, Error *error)
{
    if (memcmp(gif->pixels, pixels, gif->size) != 0) {
        if (gif->ticks)
            encode_frame(gif, gif->ticks);
        memcpy(gif->pixels, pixels, gif->size);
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
