#include "shell/prompts.h"

#include <stdio.h>
#include <string.h>

enum { PROMPT_GAP = 8, WORD_GAP = 3, MAX_PROMPT_BUTTONS = 8, WIDEST_BUTTON = 96 };

const char *code_label(const App *app, Device device, Code code)
{
    return device == KEYBOARD ? key_label(code, app->host->key_label)
                              : devices_button_label(&app->devices, device, code);
}

void name_keys(const App *app, Prompt prompt, char keys[2 * NAME_SIZE])
{
    keys[0] = '\0';
    for (uint32_t i = 0; i < prompt.count && prompt.words; i++) {
        const Code code =
            devices_code_for(&app->devices, &app->settings.bindings, prompt.action + i);
        const size_t length = strlen(keys);
        (void)snprintf(keys + length, 2 * NAME_SIZE - length, "%s%s", length ? " " : "",
                       code ? code_label(app, app->devices.in_use, code) : "");
    }
}

/* With no page, it only measures. A prompt for one key may be clicked. Returns where they end. */
static int32_t write_prompts(const App *app, ShellPage *page, Box strip, const char *lead,
                             const Prompt *prompts, size_t count)
{
    const int32_t y = middle_line(strip).y;
    int32_t x = strip.x + (*lead ? text_width(lead) + PROMPT_GAP : 0);
    if (page)
        page_text(page, strip.x, y, lead, COLOUR_ACCENT);
    for (const Prompt *prompt = prompts; prompt < prompts + count; prompt++) {
        char keys[2 * NAME_SIZE];
        name_keys(app, *prompt, keys);
        const int32_t width = *keys ? key_width(keys) + WORD_GAP + text_width(prompt->words) : 0;
        if (!width || x - strip.x + width > PAGE_WIDTH - PROMPT_GAP + WORD_GAP)
            continue;
        if (page)
            page_text(page, page_key(page, x, y, keys, COLOUR_TEXT) + WORD_GAP, y, prompt->words,
                      COLOUR_DIM);
        if (page && prompt->count == 1)
            add_target(page, (Box){x, strip.y, width, strip.height}, prompt->words,
                       (TargetEffect){.actions = JUST(prompt->action)});
        x += width + PROMPT_GAP;
    }
    return x - PROMPT_GAP;
}

static void centre_prompts(const App *app, ShellPage *page, Box strip, const char *lead,
                           const Prompt *prompts, size_t count)
{
    strip.x = 0;
    strip.x = (page->layout.width - write_prompts(app, NULL, strip, lead, prompts, count)) / 2;
    write_prompts(app, page, strip, lead, prompts, count);
}

typedef struct {
    size_t count;
    struct {
        Action action;
        char label[2 * NAME_SIZE];
    } list[MAX_PROMPT_BUTTONS];
} PromptButtons;

static void add_button(PromptButtons *buttons, Action action, const char *before, const char *words,
                       const char *after)
{
    if (buttons->count == MAX_PROMPT_BUTTONS)
        return;
    buttons->list[buttons->count].action = action;
    (void)snprintf(buttons->list[buttons->count++].label, 2 * NAME_SIZE, "%s%s%s", before, words,
                   after);
}

/* A pair of keys becomes two buttons. The four directions are the stick's. */
static PromptButtons buttons_for(const Prompt *prompts, size_t count)
{
    PromptButtons buttons = {0};
    for (const Prompt *prompt = prompts; prompt < prompts + count; prompt++) {
        const bool upwards = prompt->action == MENU_UP || prompt->action == ACTION_UP;
        if (!prompt->words || prompt->count > 2)
            continue;
        if (prompt->count == 1) {
            add_button(&buttons, prompt->action, "", prompt->words, "");
            continue;
        }
        add_button(&buttons, prompt->action, upwards ? SIGN_UP " " : SIGN_BACK " ", prompt->words,
                   "");
        add_button(&buttons, prompt->action + 1, "", prompt->words,
                   upwards ? " " SIGN_DOWN : " " SIGN_ON);
    }
    return buttons;
}

static void paint_button(const App *app, ShellPage *page, Box box, const PromptButtons *buttons,
                         size_t place)
{
    const Action action = buttons->list[place].action;
    page_button(page, box, buttons->list[place].label, has_action(app->devices.pointed, action),
                (TargetEffect){.actions = JUST(action)});
}

/* The last keeps its place at the right, however many there are. */
static void paint_buttons_across(const App *app, ShellPage *page, Box row,
                                 const PromptButtons *buttons)
{
    const int32_t count = (int32_t)buttons->count;
    const int32_t width = smaller(row.width / larger(count, 1), WIDEST_BUTTON);
    for (int32_t i = 0; i < count; i++)
        paint_button(app, page,
                     (Box){right_of(row) - (count - i) * width, row.y, width, row.height}, buttons,
                     (size_t)i);
}

void paint_prompts(App *app, ShellPage *page, const Prompt *prompts, size_t count)
{
    if (!page->layout.touch) {
        centre_prompts(app, page, page->layout.strip, "", prompts, count);
        return;
    }
    PromptButtons buttons = buttons_for(prompts, count);
    if (page->has_more && buttons.count < MAX_PROMPT_BUTTONS) {
        memmove(buttons.list + 1, buttons.list, buttons.count++ * sizeof *buttons.list);
        buttons.list[0].action = MENU_PAGE_DOWN;
        (void)snprintf(buttons.list[0].label, 2 * NAME_SIZE, "More");
    }
    paint_buttons_across(app, page, page->layout.strip, &buttons);
}

void paint_game_prompts(App *app, ShellPage *page, const char *lead, const Prompt *prompts,
                        size_t count)
{
    const PageLayout *layout = &page->layout;
    if (!layout->touch) {
        centre_prompts(app, page, layout->game_strip, lead, prompts, count);
        return;
    }
    page_line(page, middle_line(layout->game_strip), ALIGN_MIDDLE, lead, COLOUR_ACCENT);
    const PromptButtons buttons = buttons_for(prompts, count);
    if (layout->upright) {
        paint_buttons_across(
            app, page, (Box){2, layout->wings[0].y, layout->width - 4, layout->row}, &buttons);
        return;
    }
    const size_t on_left = buttons.count / 2;
    for (size_t i = 0; i < buttons.count; i++) {
        const Box wing = grown(layout->wings[i >= on_left], -2);
        const int32_t down = (int32_t)(i < on_left ? i : i - on_left) * layout->row;
        paint_button(app, page, (Box){wing.x, wing.y + down, wing.width, layout->row}, &buttons, i);
    }
}
