/* Tries each way on a copy of a game, takes one that changes room, and prints a PPM picture. */
#include <flipscreen.h>
#include <stdio.h>

int main(int count, char **words)
{
    FlipWorld *world = flip_open(count > 1 ? words[1] : flip_built_in(0));
    FlipGame *game = flip_start(world, &(FlipOptions){.seed = 1, .keep_screen = true});
    FlipGame *trial = flip_start(world, NULL);
    uint32_t best = 0;
    for (uint32_t way = FLIP_LEFT; way <= FLIP_DOWN && flip_copy(trial, game); way *= 2) {
        for (int step = 0; step < 300; step++)
            flip_step(trial, way | FLIP_DIRECT);
        if (flip_status(trial).room != flip_status(game).room)
            best = way;
    }
    for (int step = 0; step < 300; step++)
        flip_step(game, best | FLIP_DIRECT);
    static uint32_t pixels[FLIP_WIDTH * FLIP_HEIGHT];
    if (!flip_draw(game, FLIP_ENHANCED, 1, pixels, sizeof pixels / sizeof *pixels)) {
        (void)fprintf(stderr, "%s\n", flip_error());
        return 1;
    }
    printf("P3 %d %d 255\n", FLIP_WIDTH, FLIP_HEIGHT);
    for (int i = 0; i < FLIP_WIDTH * FLIP_HEIGHT; i++)
        printf("%u %u %u\n", pixels[i] >> 16, pixels[i] >> 8 & 255, pixels[i] & 255);
    flip_free(trial);
    flip_free(game);
    flip_close(world);
}
