/* A Frame, as the canvas and the elements over it want it. */
#include <wasm_simd128.h>

#include "hosts/web/imports.h"
#include "hosts/web/page.h"

/* WebAssembly keeps the lowest byte first. */
static void turn_to_rgba(uint32_t *pixels, size_t count)
{
    const v128_t opaque = wasm_u32x4_splat(0xFF000000U);
    uint32_t *const end = pixels + count;
    for (; pixels + 4 <= end; pixels += 4) {
        const v128_t four = wasm_v128_or(wasm_v128_load(pixels), opaque);
        wasm_v128_store(pixels, wasm_i8x16_shuffle(four, four, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11,
                                                   14, 13, 12, 15));
    }
    for (; pixels < end; pixels++)
        *pixels = 0xFF000000U | __builtin_bswap32(*pixels) >> 8;
}

static void mirror(const Frame *frame)
{
    const Surface *surface = &frame->surface;
    const Box place = frame->place;
    const float across = (float)(place.width * surface->scale) / (float)surface->width;
    const float down = (float)(place.height * surface->scale) / (float)surface->height;
    browser_mirror(frame->words, frame->target_count);
    for (size_t i = 0; i < frame->target_count; i++) {
        const Target *target = &frame->targets[i];
        const Box box = target->box;
        browser_mirror_target(i, target->label, target->chosen,
                              (float)place.x + (float)box.x * across,
                              (float)place.y + (float)box.y * down, (float)box.width * across,
                              (float)box.height * down);
    }
}

void page_show(const Frame *frame)
{
    const Surface *surface = &frame->surface;
    const Box place = frame->place;
    browser_place(place.x, place.y, place.width, place.height, *surface->pixels & 0xFFFFFF);
    turn_to_rgba(surface->pixels, surface->stride * (size_t)surface->height);
    browser_paint(surface->pixels, (int32_t)surface->stride, surface->width, surface->height);
    mirror(frame);
}
