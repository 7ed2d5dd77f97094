/* The manual, a page at a time: the goal, the controls, and then the things that have been met. */
#include <stdio.h>

#include "shell/widgets.h"

enum { GOAL_PAGE, CONTROLS_PAGE, FIRST_THINGS_PAGE };
enum { PICTURE_SIZE = 50, CARD_PADDING = 3, CARD_GAP = 2, CONTROL_HEIGHT = 13, KEYS_WIDTH = 64 };

static void write_goal(App *app, ShellPage *page)
{
    const Session *session = shown_session(app);
    const char *goal = world_about(session->world)->goal;
    const Progress progress = game_progress(&session->timeline.game);
    const Box body = page->layout.body;
    char text[4 * NAME_SIZE];
    (void)snprintf(text, sizeof text, "So far: %u of %u %s.", progress.done, progress.total,
                   progress.things);
    page_paragraph(page, body, goal, COLOUR_TEXT);
    if (session->games)
        page_paragraph(page, below(body, body.y + paragraph_height(body.width, goal) + LINE), text,
                       COLOUR_DIM);
}

static const char *steering_of(const Session *session)
{
    static const char *const LINES[STEERINGS] = {
        [STEERING_GRID] = "Move; up is up and to the right",
        [STEERING_SCREEN] = "Move, the way that you point",
        [STEERING_TURN] = "Left and right turn; up walks",
    };
    return session->world->rules->turns ? LINES[session->preferences.steering] : "Move";
}

/* Those of the device in use, as the player has set them. One that it lacks is left out. */
static void write_controls(App *app, ShellPage *page)
{
    const Session *session = shown_session(app);
    const char *fire = session->world->rules->fire_name;
    const bool touch = page->layout.touch;
    const struct {
        Prompt prompt;
        const char *button; /* for a finger */
    } controls[] = {
        {{ACTION_LEFT, 4, touch ? "Slide your thumb the way to go" : steering_of(session)}, "Move"},
        {{ACTION_FIRE, 1, fire}, fire},
        {{ACTION_TAKE, 1, "Pick up, or put down"}, "Take"},
        {{ACTION_REWIND, 1, "Hold to take back anything"}, "Rewind"},
        {{ACTION_FORWARD, 1, "Hold to hurry, or undo a rewind"}, "Forward"},
        {{ACTION_RETRY, 1, touch ? "In a pause: the room afresh" : "Retry the room"}, "Retry"},
        {{ACTION_HINT, 1, "Where next; again, how; again, done for you"}, "Hint"},
        {{ACTION_MAP, 1, "The rooms that you have seen"}, "Map"},
        {{ACTION_PAUSE, 1, "Pause, with a bar to seek by"}, "Pause"},
        {{ACTION_LOOK, 1, "The next look"}, NULL},
        {{MENU_OPEN, 1, "Saves, assists and settings"}, "Menu"},
    };
    Box line = below(page->layout.body, page->layout.body.y + 2);
    for (size_t i = 0; i < COUNT(controls); i++) {
        char keys[2 * NAME_SIZE];
        name_keys(app, controls[i].prompt, keys);
        const char *name = touch ? controls[i].button : keys;
        if (!name || !*name)
            continue;
        const int32_t x =
            larger(page_key(page, line.x, line.y, name, COLOUR_TEXT) + 6, line.x + KEYS_WIDTH);
        page_line(page, (Box){x, line.y, right_of(line) - x, LINE}, ALIGN_LEFT,
                  controls[i].prompt.words, COLOUR_TEXT);
        line.y += CONTROL_HEIGHT;
    }
}

static Box words_of(Box card)
{
    const int32_t left = PICTURE_SIZE + 2 * CARD_PADDING;
    return (Box){card.x + left, card.y + CARD_PADDING + 2, card.width - left - CARD_PADDING,
                 card.height - CARD_PADDING - 2};
}

static void paint_card(App *app, ShellPage *page, Box card, const ManualEntry *entry)
{
    const Box words = words_of(card);
    page_plate(page, card, COLOUR_PANEL);
    page_line(page, words, ALIGN_LEFT, entry->title, COLOUR_ACCENT);
    page_paragraph(page, below(words, words.y + LINE + 1), entry->line, COLOUR_TEXT);
    if (!is_painted(page))
        return;
    const int32_t scale = page->surface.scale;
    const Surface picture =
        game_surface(app, (Surface){surface_row(&page->surface, card.y * scale) +
                                        (ptrdiff_t)(card.x + CARD_PADDING) * scale,
                                    page->surface.stride, PICTURE_SIZE * scale,
                                    PICTURE_SIZE * scale, .scale = 2 * scale});
    paint_entry(&picture, entry);
}

/* Fills pages with cards, and paints those of the `shown` one. Returns the count of pages. */
static int32_t go_through_things(App *app, ShellPage *page, int32_t shown)
{
    const Box body = page->layout.body;
    int32_t pages = FIRST_THINGS_PAGE;
    Box card = {body.x, bottom_of(body), body.width, 0};
    for (const ManualEntry *entry = app->manual.entries;
         entry < app->manual.entries + app->manual.count; entry++) {
        card.y = bottom_of(card) + CARD_GAP;
        const int32_t height =
            paragraph_height(words_of(card).width, entry->line) + LINE + 3 * CARD_PADDING;
        card.height = smaller(larger(height, PICTURE_SIZE), body.height);
        if (bottom_of(card) > bottom_of(body)) {
            card.y = body.y;
            pages++;
        }
        if (pages - 1 == shown)
            paint_card(app, page, card, entry);
    }
    return pages;
}

static void manual_screen(App *app, ShellPage *page, Press press)
{
    static const char *const HEADINGS[] = {"The goal", "Your controls", "Met so far"};
    const bool on = press == PRESS_RIGHT || press == PRESS_DOWN || press == PRESS_PAGE_DOWN ||
                    press == PRESS_CHOOSE;
    const bool back = press == PRESS_LEFT || press == PRESS_UP || press == PRESS_PAGE_UP;
    const int32_t pages = go_through_things(app, page, -1);
    const int32_t shown = top_cursor(app)->row =
        moved_round(smaller(top_cursor(app)->row, pages - 1), on - back, pages);
    char note[NAME_SIZE];
    (void)snprintf(note, sizeof note, "%d of %d", shown + 1, pages);
    paint_frame(page, HEADINGS[smaller(shown, FIRST_THINGS_PAGE)], note);
    if (shown == GOAL_PAGE)
        write_goal(app, page);
    else if (shown == CONTROLS_PAGE)
        write_controls(app, page);
    else
        go_through_things(app, page, shown);
    if (!page->layout.touch)
        add_target(page, page->layout.body, "Next page", (TargetEffect){.press = PRESS_RIGHT});
    paint_prompts(app, page, PROMPTS({MENU_LEFT, 2, "Page"}, BACK_PROMPT));
    if (press == PRESS_BACK)
        leave_screen(app);
}

void open_manual(App *app)
{
    const Timeline *timeline = &shown_session(app)->timeline;
    list_things_met(&app->manual, &timeline->game, timeline->met);
    open_over_game(app, manual_screen);
}
