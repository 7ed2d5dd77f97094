#include "alien8/playing.h"

#include <stdlib.h>
#include <string.h>

#include "filmation/rules/patches.h"

Playing now;

int lay_bare_world(void **fixture)
{
    (void)fixture;
    memset(&now, 0, sizeof now);
    now.world = bare_world();
    now.state = (Alien8State *)&now.game.state;
    now.voyage = &now.state->voyage;
    now.things = now.legs = now.state->iso.space.things;
    return 0;
}

int clear_away(void **fixture)
{
    (void)fixture;
    free(now.world);
    return 0;
}

void play(Input input, int steps)
{
    while (steps--) {
        now.took =
            game_step(&now.game, input,
                      &(Output){.draws = &now.draws, .tones = &now.tones, .chances = &now.chances});
        canvas_draw(&now.canvas, &now.draws);
    }
}

void play_until_phase(Input input, IsoPhase phase)
{
    for (int steps = 0; now.state->iso.phase != phase; steps++) {
        assert_in_range(steps, 0, 10000);
        play(input, 1);
    }
}

void begin_with(const StartOptions *options)
{
    Error error;
    if (!world_seal(now.world, &error) || !game_start(&now.game, now.world, options, &error))
        fail_msg("%s", error.text);
    play_until_phase(0, ISO_PLAYING);
}

void wait_for_robot(void)
{
    for (int steps = 0; ship_of(now.world)->iso.kinds[now.legs->kind].behaviour != A8_LEGS;
         steps++) {
        assert_in_range(steps, 0, 20);
        play(0, 1);
    }
}

void begin(void)
{
    begin_with(&(StartOptions){0});
    wait_for_robot();
}

void move_robot_to(uint8_t x, uint8_t y, uint8_t z)
{
    now.legs->at = (Point){{x, y, z}};
    now.things[TOP_SLOT].at = (Point){{x, y, z + LEGS_HEIGHT}};
}

Thing *lay_loose(uint8_t index, uint8_t kind, uint8_t x, uint8_t y, uint8_t z)
{
    Thing *thing = &now.things[LOOSE_SLOT + index];
    *thing = (Thing){.kind = kind, .at = {{x, y, z}}, .size = {{5, 5, 12}}, .pushable = true};
    project(&alien8_profile, thing);
    now.state->iso.memories[LOOSE_SLOT + index] =
        (Memory){.place = index + 1, .just_put_down = true};
    now.state->iso.places[index] = (Place){kind, now.state->iso.game.room, thing->at};
    return thing;
}

Facing facing_of_thing(const Thing *thing)
{
    if (ship_of(now.world)->iso.kinds[thing->kind].faces_viewer)
        return thing->mirrored ? SOUTH : EAST;
    return thing->mirrored ? NORTH : WEST;
}

void turn_robot_to(Facing facing)
{
    for (int turns = 0; facing_of_thing(now.legs) != facing; turns++) {
        assert_in_range(turns, 0, 3);
        play(INPUT_RIGHT, 3);
    }
}

const char *text_at(Pixel at, size_t length)
{
    static char text[SCREEN_COLUMNS + 1];
    memcpy(text, now.canvas.pixels + canvas_row(at.y) + at.x / 8, length);
    text[length] = '\0';
    return text;
}

uint8_t colour_at(Pixel at)
{
    return now.canvas.colours[at.y / 8 * SCREEN_COLUMNS + at.x / 8];
}

int count_draws(DrawType type)
{
    int count = 0;
    for (uint32_t i = 0; i < now.draws.count; i++)
        count += now.draws.ops[i].type == type;
    return count;
}
