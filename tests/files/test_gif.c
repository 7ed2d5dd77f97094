#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "files/gif_file.h"
#include "support/program.h"
#include "support/test.h"

enum { SIDE = 8 };

/* GIF89a's image descriptor, which follows the end of the block before it. */
static const uint8_t *frame_after(const Bytes *file, const uint8_t *from, uint8_t x, uint8_t y,
                                  uint8_t width, uint8_t height)
{
    const uint8_t descriptor[] = {0, ',', x, 0, y, 0, width, 0, height, 0};
    const uint8_t *found =
        memmem(from, (size_t)(file->data + file->size - from), descriptor, sizeof descriptor);
    assert_non_null(found);
    return found + sizeof descriptor;
}

TEST(the_first_frame_is_whole_and_each_later_one_spans_what_changed)
{
    static const uint32_t COLOURS[] = {0x000000, 0xFFFFFF};
    uint8_t pixels[SIDE * SIDE] = {0};
    Error error;
    Gif *gif = gif_open("a.gif", &(Bitmap){SIDE, SIDE, pixels, COLOURS, 2}, &error);
    assert_true(gif_add(gif, pixels, 1, &error));
    pixels[2 * SIDE + 3] = 1;
    assert_true(gif_add(gif, pixels, 1, &error));
    pixels[2 * SIDE + 3] = 0;
    pixels[5 * SIDE + 4] = 1;
    assert_true(gif_add(gif, pixels, 1, &error));
    assert_true(gif_finish(gif, &error));
    gif_close(gif);

    const Bytes file = contents_of("a.gif");
    const int32_t colours = 2 << (file.data[10] & 7);
    assert_true(colours > 2); /* one more is transparent */
    const uint8_t *at = frame_after(&file, file.data, 0, 0, SIDE, SIDE);
    at = frame_after(&file, at, 3, 2, 1, 1);
    frame_after(&file, at, 3, 2, 2, 4);
    free(file.data);
}

/* The largest difference of any channel, once a frame has been laid over those before it. */
static int32_t show_frame(GifFileType *gif, int32_t number, uint32_t *shown, const uint32_t *wanted)
{
    const SavedImage *frame = &gif->SavedImages[number];
    const GifImageDesc *place = &frame->ImageDesc;
    GraphicsControlBlock control;
    DGifSavedExtensionToGCB(gif, number, &control);
    for (int32_t i = 0; i < place->Width * place->Height; i++) {
        const GifColorType colour = place->ColorMap->Colors[frame->RasterBits[i]];
        if (frame->RasterBits[i] != control.TransparentColor)
            shown[(place->Top + i / place->Width) * gif->SWidth + place->Left + i % place->Width] =
                (uint32_t)(colour.Red << 16 | colour.Green << 8 | colour.Blue);
    }
    int32_t worst = 0;
    for (int32_t i = 0; i < 3 * gif->SWidth * gif->SHeight; i++)
        worst = larger(worst, abs((uint8_t)(shown[i / 3] >> i % 3 * 8) -
                                  (uint8_t)(wanted[i / 3] >> i % 3 * 8)));
    return worst;
}

TEST(frames_in_true_colour_each_get_their_own_palette)
{
    enum { WIDE = 64, FRAMES = 3 };
    static uint32_t frames[FRAMES][WIDE * WIDE];
    static uint32_t shown[WIDE * WIDE];
    Error error;
    Gif *gif = gif_open_true_colour("a.gif", WIDE, WIDE, &error);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        /* 4,096 colours of two channels; then of two others; then with one pixel changed. */
        for (uint32_t i = 0; i < WIDE * WIDE; i++)
            frames[frame][i] = (i / WIDE * 4 << 8 | i % WIDE * 4) << (frame ? 8 : 0);
        frames[FRAMES - 1][100] = 0x123456;
        assert_true(gif_add(gif, frames[frame], 1, &error));
    }
    assert_true(gif_finish(gif, &error));
    gif_close(gif);

    GifFileType *read = DGifOpenFileName("a.gif", NULL);
    assert_int_equal(DGifSlurp(read), GIF_OK);
    assert_int_equal(read->ImageCount, FRAMES);
    /* 255 squares over 256 by 256 levels are 16 wide, and one is twice as long. */
    for (int32_t frame = 0; frame < FRAMES; frame++)
        assert_in_range(show_frame(read, frame, shown, frames[frame]), 0, 16);
    DGifCloseFile(read, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            the_first_frame_is_whole_and_each_later_one_spans_what_changed, enter_sandbox,
            leave_sandbox),
        IN_SANDBOX(frames_in_true_colour_each_get_their_own_palette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
