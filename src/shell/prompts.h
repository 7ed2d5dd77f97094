/* What the player can press just now: the names of keys in a strip, or for touch, buttons. */
#pragma once

#include "shell/parts.h"

/* The keys of `count` actions in a row, and what they do. One without words is left out. */
typedef struct {
    Action action;
    uint32_t count;
    const char *words;
} Prompt;

#define PROMPTS(...) (Prompt[]){__VA_ARGS__}, COUNT(((Prompt[]){__VA_ARGS__}))

static const Prompt BACK_PROMPT = {MENU_BACK, 1, "Back"};

/* A prompt's words, where a finger has another way. */
static inline const char *unless_touch(const ShellPage *page, const char *words)
{
    return page->layout.touch ? NULL : words;
}

static inline Prompt choose_prompt(const ShellPage *page)
{
    return (Prompt){MENU_CHOOSE, 1, unless_touch(page, "Choose")};
}

/* Below a menu, once its list has ended. Those that do not fit are left out. */
void paint_prompts(App *app, ShellPage *page, const Prompt *prompts, size_t count);

/* Around the game, after `lead`. */
void paint_game_prompts(App *app, ShellPage *page, const char *lead, const Prompt *prompts,
                        size_t count);

/* What is printed on a key or a button. It lasts until the next call. */
const char *code_label(const App *app, Device device, Code code);

/* Those of a prompt on the device in use, with spaces between; empty if it has none. */
void name_keys(const App *app, Prompt prompt, char keys[2 * NAME_SIZE]);
