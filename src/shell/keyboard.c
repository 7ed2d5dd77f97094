#include "shell/keyboard.h"

/* What a key is on this keyboard, if that is no letter or sign; else 0. */
static Code named_key(SDL_Keycode key)
{
    switch (key) {
    case SDLK_ESCAPE:
        return SDL_SCANCODE_ESCAPE;
    case SDLK_RETURN:
        return SDL_SCANCODE_RETURN;
    case SDLK_TAB:
        return SDL_SCANCODE_TAB;
    case SDLK_BACKSPACE:
        return SDL_SCANCODE_BACKSPACE;
    case SDLK_DELETE:
        return SDL_SCANCODE_DELETE;
    default:
        return key & SDLK_SCANCODE_MASK ? (Code)(key & (SDL_NUM_SCANCODES - 1)) : 0;
    }
}

/*
 * Letters and signs go by their places, and the other keys by what they have been made into. A
 * spare key that the settings name, such as Caps Lock, stays that unless it is needed for Esc.
 */
static Code remapped(const Bindings *bindings, SDL_Keysym key)
{
    const Code place = (Code)key.scancode;
    const Code named = named_key(key.sym);
    const bool chosen =
        actions_of(bindings, KEYBOARD, place) && !actions_of(&USUAL_BINDINGS, KEYBOARD, place);
    const Code code = named == SDL_SCANCODE_ESCAPE || (named && !chosen) ? named : place;
    return code == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : code;
}

/* Alt and Super make a key the desktop's, unless they are controls. With Tab they always do. */
Code key_meant(const Bindings *bindings, SDL_Keysym key)
{
    static const struct {
        SDL_Keymod modifier;
        Code code;
    } DESKTOP_KEYS[] = {{KMOD_LALT, SDL_SCANCODE_LALT},
                        {KMOD_RALT, SDL_SCANCODE_RALT},
                        {KMOD_LGUI, SDL_SCANCODE_LGUI},
                        {KMOD_RGUI, SDL_SCANCODE_RGUI}};
    const Code code = remapped(bindings, key);
    if (code == SDL_SCANCODE_RETURN && key.mod & KMOD_ALT)
        return ALT_ENTER;
    for (size_t i = 0; i < COUNT(DESKTOP_KEYS); i++) {
        const Code held = DESKTOP_KEYS[i].code;
        if (key.mod & DESKTOP_KEYS[i].modifier && held != code &&
            (code == SDL_SCANCODE_TAB || !actions_of(bindings, KEYBOARD, held)))
            return 0;
    }
    return code;
}
