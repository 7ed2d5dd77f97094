#include "shell/keyboard.h"

/*
 * Letters and signs go by their places, and the other keys by what they have been made into. A
 * spare key that the settings name, such as Caps Lock, stays that unless it is needed for Esc.
 */
static Code remapped(const Bindings *bindings, const Event *key)
{
    const Code place = key->key;
    const Code named = key->remapped;
    const bool chosen =
        actions_of(bindings, KEYBOARD, place) && !actions_of(&USUAL_BINDINGS, KEYBOARD, place);
    const Code code = named == KEY_ESCAPE || (named && !chosen) ? named : place;
    return code == KEY_KEYPAD_ENTER ? KEY_RETURN : code;
}

/* Alt and Super make a key the desktop's, unless they are controls. With Tab they always do. */
Code key_meant(const Bindings *bindings, const Event *key)
{
    static const struct {
        uint32_t modifier;
        Code code;
    } DESKTOP_KEYS[] = {{LEFT_ALT_HELD, KEY_LEFT_ALT},
                        {RIGHT_ALT_HELD, KEY_RIGHT_ALT},
                        {LEFT_SUPER_HELD, KEY_LEFT_SUPER},
                        {RIGHT_SUPER_HELD, KEY_RIGHT_SUPER}};
    const Code code = remapped(bindings, key);
    if (code == KEY_RETURN && key->modifiers & (LEFT_ALT_HELD | RIGHT_ALT_HELD))
        return ALT_ENTER;
    for (size_t i = 0; i < COUNT(DESKTOP_KEYS); i++) {
        const Code held = DESKTOP_KEYS[i].code;
        if (key->modifiers & DESKTOP_KEYS[i].modifier && held != code &&
            (code == KEY_TAB || !actions_of(bindings, KEYBOARD, held)))
            return 0;
    }
    return code;
}
