#include "play/controls.h"

Input controls_hold(Controls *controls, Input held)
{
    const Input pressed = held & (Input)~controls->held;
    controls->pressed |= pressed;
    controls->held = held;
    return pressed;
}

Input controls_take(Controls *controls)
{
    /* A second press waits a step, so that the rules see the button come up in between. */
    const Input waiting = controls->pressed & controls->given;
    controls->given = (controls->held | controls->pressed) & (Input)~waiting;
    controls->pressed = waiting;
    return controls->given;
}

enum { ACROSS = INPUT_LEFT | INPUT_RIGHT, ALONG = INPUT_UP | INPUT_DOWN };

/* Where each way along the grid leads on the screen. */
static const struct {
    Input way, on_screen;
} WAYS[] = {
    {INPUT_UP, INPUT_UP | INPUT_RIGHT},
    {INPUT_RIGHT, INPUT_DOWN | INPUT_RIGHT},
    {INPUT_DOWN, INPUT_DOWN | INPUT_LEFT},
    {INPUT_LEFT, INPUT_UP | INPUT_LEFT},
};

/* A single direction is half a way, and the other half stays as the hero faces. */
static Input way_on_screen(Input held, Input facing)
{
    Input wanted = held & (ACROSS | ALONG);
    if (!wanted)
        return 0;
    const Input kept = (held & ACROSS ? 0 : ACROSS) | (held & ALONG ? 0 : ALONG);
    for (size_t i = 0; i < COUNT(WAYS); i++)
        if (WAYS[i].way == facing)
            wanted |= WAYS[i].on_screen & kept;
    for (size_t i = 0; i < COUNT(WAYS); i++)
        if (WAYS[i].on_screen == wanted)
            return WAYS[i].way;
    return 0;
}

Input steered(Input held, Steering steering, Input facing)
{
    if (steering == STEERING_SCREEN)
        held = (held & (INPUT_FIRE | INPUT_TAKE)) | way_on_screen(held, facing);
    return steering == STEERING_TURN ? held : held | INPUT_DIRECT;
}

static size_t place_of(Input way)
{
    size_t place = 0;
    while (place < COUNT(WAYS) - 1 && WAYS[place].way != way)
        place++;
    return place;
}

Input held_for(Input input, Steering steering, Input facing)
{
    const Input deeds = input & (INPUT_FIRE | INPUT_TAKE);
    const Input moves = input & (ACROSS | ALONG);
    const bool direct = input & INPUT_DIRECT;
    if (!moves || (!direct && steering == STEERING_TURN))
        return deeds | moves;
    const size_t ahead = place_of(facing);
    const size_t turned = ahead + (moves & INPUT_RIGHT ? 1 : 0) + (moves & INPUT_LEFT ? 3 : 0);
    const size_t place = direct ? place_of(moves) : turned % COUNT(WAYS);
    if (steering != STEERING_TURN)
        return deeds | (steering == STEERING_GRID ? WAYS[place].way : WAYS[place].on_screen);
    static const Input BY_QUARTERS[] = {INPUT_UP, INPUT_RIGHT, INPUT_RIGHT, INPUT_LEFT};
    return deeds | BY_QUARTERS[(place - ahead) % COUNT(WAYS)];
}
