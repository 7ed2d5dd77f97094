/* The panel beside the room, and the summary after a game. */
#include <stdio.h>

#include "games/aticatac/rules/play.h"

enum {
    PANEL_X = ATIC_PLAY_CELLS * 8,
    FIELD_COLUMN = ATIC_PLAY_CELLS + 1,
    FIELD_X = FIELD_COLUMN * 8,
    FIELD_COLUMNS = 6,
    TIME_ROW = 8,
    SCORE_ROW = 10,
    SCORE_DIGITS = 6,
    SCORE_WRAP = 1000000,
    POCKETS_Y = 44,
    GAUGE_Y = 119,
    LIVES_Y = 141,
    LIVES_SHOWN = 3,

    SUMMARY_COLUMN = 8,
    SUMMARY_FIGURES = 16,
    EXPLORED_ROW = 12,
};

static void print_number(Play *play, int32_t column, int32_t row, uint32_t number, size_t digits)
{
    AticLine line = {0};
    for (size_t i = digits; i--; number /= 10)
        line.text[i] = (char)('0' + number % 10);
    atic_print(play, column, row, line);
}

/* The hour runs into the minutes, and a column is left for a colon before the seconds. */
static void print_time(Play *play, int32_t column)
{
    const uint32_t minutes = play->state->seconds / 60U;
    print_number(play, column, TIME_ROW, minutes / 60 * 100 + minutes % 60, 3);
    print_number(play, column + 4, TIME_ROW, play->state->seconds % 60U, 2);
}

void atic_show_time(Play *play)
{
    print_time(play, FIELD_COLUMN);
}

void atic_score(Play *play, uint32_t points)
{
    play->state->score = (play->state->score + points) % SCORE_WRAP;
    print_number(play, FIELD_COLUMN, SCORE_ROW, play->state->score, SCORE_DIGITS);
}

void atic_flash_score(Play *play, bool flashing)
{
    draw(&play->step, (DrawOp){.type = DRAW_FLASH,
                               .value = flashing ? FLASH : 0,
                               .columns = SCORE_DIGITS,
                               .x = FIELD_X,
                               .y = SCORE_ROW * 8});
}

/* Stamps `count` rows of a picture, from `first` rows above its bottom, which stands on `y`. */
static void stamp_rows(Play *play, PictureId id, AticPlace at, int32_t first, int32_t count)
{
    const Gallery *gallery = &play->world->gallery;
    const Picture *picture = &gallery->pictures[id];
    const int32_t end = smaller(first + count, picture->height);
    atic_stamp(play, (DrawOp){.columns = picture->columns,
                              .height = (uint8_t)larger(end - first, 0),
                              .x = at.x,
                              .y = (int16_t)(at.y + 1 - end),
                              .bits = gallery_bits(gallery, picture) +
                                      (size_t)(picture->height - end) * picture->columns});
}

static void clear_rows(Play *play, AticPlace at, uint8_t columns, uint8_t height)
{
    charge(&play->step, COST_CLEAR_BYTE * 2U * columns * height);
    draw(&play->step, (DrawOp){.type = DRAW_CLEAR,
                               .columns = columns,
                               .height = height,
                               .x = at.x,
                               .y = (int16_t)(at.y + 1 - height)});
}

void atic_show_panel(Play *play)
{
    stamp_rows(play, play->world->panel.picture, (AticPlace){PANEL_X, SCREEN_HEIGHT - 1}, 0,
               SCREEN_HEIGHT);
    atic_score(play, 0);
}

static uint8_t panel_colour(const Play *play)
{
    const uint8_t opposite = ~play->room->colour & INK;
    return opposite > BLUE ? opposite : BRIGHT | GREEN;
}

void atic_colour_panel(Play *play)
{
    charge(&play->step, COST_CLEAR_BYTE * 2 * ATIC_PANEL_COLUMNS * SCREEN_ROWS);
    draw(&play->step, (DrawOp){.type = DRAW_COLOUR,
                               .value = panel_colour(play),
                               .columns = ATIC_PANEL_COLUMNS,
                               .height = SCREEN_HEIGHT,
                               .x = PANEL_X});
    draw(&play->step, (DrawOp){.type = DRAW_CELLS,
                               .colour = play->room->colour,
                               .columns = ATIC_PANEL_COLUMNS,
                               .height = SCREEN_ROWS,
                               .x = PANEL_X,
                               .bits = play->world->panel.cells});
}

static AticPlace icon_place(size_t index, uint8_t y)
{
    return (AticPlace){(uint8_t)(FIELD_X + index * ATIC_SPRITE_COLUMNS * 8), y};
}

void atic_show_pockets(Play *play)
{
    enum { EMPTY_POCKET_HEIGHT = 16 };
    for (size_t i = 0; i < ATIC_POCKETS; i++) {
        const AticPocket *pocket = &play->state->pockets[i];
        const AticSprite icon = {pocket->kind, 0, icon_place(i, POCKETS_Y), pocket->colour};
        clear_rows(play, icon.at, ATIC_SPRITE_COLUMNS, ATIC_MAX_PORTABLE_HEIGHT);
        begin_move(play, &icon);
        if (pocket->kind)
            atic_draw_and_paint(play, icon);
        else
            atic_paint(play, &icon, EMPTY_POCKET_HEIGHT);
    }
}

void atic_show_lives(Play *play)
{
    const AticKindId hero = play->state->hero.sprite.kind;
    const int32_t height = larger(atic_picture(play->world, hero, 0)->height, 20);
    for (size_t i = 0; i < LIVES_SHOWN; i++) {
        const AticSprite icon = {.kind = hero, .at = icon_place(i, LIVES_Y)};
        clear_rows(play, icon.at, ATIC_SPRITE_COLUMNS, (uint8_t)height);
        if (i < play->state->spare_lives)
            atic_draw(play, icon);
    }
}

/* A blank row parts what is left of the full picture from the empty one above it. */
void atic_show_energy(Play *play)
{
    AticState *state = play->state;
    const AticPanel *panel = &play->world->panel;
    const AticPlace at = {FIELD_X, GAUGE_Y};
    const int32_t level = state->energy / 8;
    const int32_t shown = state->energy_shown / 8;
    if (level == shown)
        return;
    state->energy_shown = state->energy;
    if (level > shown)
        stamp_rows(play, panel->full_gauge, at, 0, level);
    else if (level < ATIC_GAUGE_ROWS)
        stamp_rows(play, panel->empty_gauge, at, level, ATIC_GAUGE_ROWS - level);
    else
        return;
    clear_rows(play, moved(at, 0, -level), FIELD_COLUMNS, 1);
}

/* `picture` lacks its place: its bottom row is at `foot`. */
static void stand_picture(Play *play, PagePicture picture, AticPlace foot)
{
    picture.gallery = &play->world->gallery;
    picture.x = foot.x;
    picture.y = (int16_t)(foot.y + 1 - picture.gallery->pictures[picture.id].height);
    content_add_picture(play->step.output.content, picture);
}

static void describe_icon(Play *play, PagePicture icon, AticPlace foot)
{
    icon.id = (PictureId)(atic_picture(play->world, icon.kind, 0) - play->world->gallery.pictures);
    if (icon.kind)
        stand_picture(play, icon, foot);
}

/* The rows from `first` up to `end`, counted from the bottom. */
static void describe_gauge(Play *play, PictureId id, int32_t first, int32_t end)
{
    const PixelArea rows = {FIELD_X, (int16_t)(GAUGE_Y + 1 - end), 8 * FIELD_COLUMNS,
                            (int16_t)(end - first)};
    stand_picture(play, (PagePicture){.id = id, .window = rows}, (AticPlace){FIELD_X, GAUGE_Y});
}

static void describe_colours(Play *play)
{
    PageContent *content = play->step.output.content;
    const uint8_t *cell = play->world->panel.cells;
    for (size_t row = 0; row < SCREEN_ROWS; row++) {
        for (size_t column = ATIC_PLAY_CELLS; column < SCREEN_COLUMNS; column++, cell++) {
            const uint8_t given = *cell == CELL_BACKGROUND ? play->room->colour : *cell;
            content->cells[row][column] = *cell == CELL_KEPT ? panel_colour(play) : given;
        }
    }
    for (size_t i = 0; play->state->hero.wait && i < SCORE_DIGITS; i++)
        content->cells[SCORE_ROW][FIELD_COLUMN + i] |= FLASH;
}

void atic_describe_panel(Play *play)
{
    const AticState *state = play->state;
    const AticPanel *panel = &play->world->panel;
    const int32_t level = state->energy / 8;
    content_begin(play->step.output.content, PAGE_PANEL);
    describe_colours(play);
    stand_picture(play, (PagePicture){.id = panel->picture, .background = true},
                  (AticPlace){PANEL_X, SCREEN_HEIGHT - 1});
    for (size_t i = 0; i < ATIC_POCKETS; i++)
        describe_icon(play,
                      (PagePicture){.kind = state->pockets[i].kind,
                                    .colour = state->pockets[i].colour,
                                    .pocket = (uint8_t)(i + 1)},
                      icon_place(i, POCKETS_Y));
    const AticKindId hero = state->hero.sprite.kind;
    for (size_t i = 0; i < LIVES_SHOWN && i < state->spare_lives; i++)
        describe_icon(play, (PagePicture){.kind = hero, .colour = kind_of(play, hero)->colours[0]},
                      icon_place(i, LIVES_Y));
    describe_gauge(play, panel->full_gauge, 0, level);
    describe_gauge(play, panel->empty_gauge, level, ATIC_GAUGE_ROWS);
    atic_show_time(play);
    atic_score(play, 0);
}

/* It counts rooms in threes, from 1 for the first room to 99 for them all. */
static uint32_t percent_explored(const Play *play)
{
    int32_t visited = 0;
    for (size_t room = 0; room < play->world->room_count; room++)
        visited += atic_has_visited(play->state, (AticRoomId)room);
    return (uint32_t)(1 + visited / 3 * 98 / larger(play->world->room_count / 3, 1));
}

static void print_label(Play *play, int32_t row, const char *label, char separator)
{
    AticLine line = atic_line_of(&play->world->words, label);
    (void)snprintf(line.text, sizeof line.text, "%-11s%-4c", label, separator);
    atic_caption(play, SUMMARY_COLUMN, row, line, BRIGHT | CYAN);
}

void atic_show_summary(Play *play)
{
    const AticWords *words = &play->world->words;
    print_label(play, TIME_ROW, words->time, ':');
    print_label(play, SCORE_ROW, words->score, ' ');
    print_label(play, EXPLORED_ROW, words->explored, ' ');
    print_time(play, SUMMARY_FIGURES);
    print_number(play, SUMMARY_FIGURES, SCORE_ROW, play->state->score, SCORE_DIGITS);
    print_number(play, SUMMARY_FIGURES, EXPLORED_ROW, percent_explored(play), 2);
}
