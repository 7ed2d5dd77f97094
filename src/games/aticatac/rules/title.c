/* The title screen, on which the hero is chosen. */
#include <string.h>

#include "games/aticatac/rules/play.h"

enum { TITLE_ROW = 1, PICTURE_TOP = 24, PICTURE_AREA = 112 };

/* Rows of cells. Things stand on the row above the one that is named for them. */
enum { DOOR_ROW = 4, MONSTERS_ROW = 12, CREATURES_ROW = 16, HEROES_TOP = 17, NAME_ROW = 23 };
enum { HERO_COLUMNS = 8, HERO_LIFT = 3, LARGE = 2 };

/* One-bit rows, to be drawn `scale` times their size. */
typedef struct {
    const uint8_t *bits;
    int32_t columns, height, scale;
    uint8_t colour;
    const uint8_t *cells; /* if not NULL, a fixture's colours */
    int32_t lift;         /* in pixels of the screen */
    PagePicture content;  /* without its place and size; for a letter, without a gallery too */
} Enlargement;

static DrawOp cell_op(DrawType type, int32_t column, int32_t row)
{
    return (DrawOp){.type = (uint8_t)type,
                    .columns = 1,
                    .height = GLYPH_ROWS,
                    .x = (int16_t)(8 * column),
                    .y = (int16_t)(8 * row)};
}

/* A row of cells is counted upward from the picture's foot. */
static void draw_enlarged_cell(Play *play, const Enlargement *picture, Cells place, int32_t across,
                               int32_t up)
{
    const int32_t scale = picture->scale;
    DrawOp op = cell_op(DRAFT_GLYPH, place.column + across, place.row - 1 - up);
    for (int32_t y = 0; y < GLYPH_ROWS; y++) {
        const int32_t above_foot = 8 * up + 7 - y - picture->lift;
        const int32_t row = above_foot < 0 ? -1 : picture->height - 1 - above_foot / scale;
        for (int32_t x = 8 * across; row >= 0 && x < 8 * across + 8; x++) {
            const uint8_t byte = picture->bits[row * picture->columns + x / scale / 8];
            op.rows[y] = (uint8_t)(op.rows[y] << 1 | (byte >> (7 - x / scale % 8) & 1));
        }
    }
    draw(&play->step, op);
    op.type = DRAFT_SHOW;
    draw(&play->step, op);
    const int32_t cell =
        ((picture->height + 7) / 8 - 1 - up / scale) * picture->columns + across / scale;
    const uint8_t own = picture->cells ? picture->cells[cell] : CELL_KEPT;
    op.value = own == CELL_KEPT || own == CELL_BACKGROUND ? picture->colour : own;
    atic_colour_area(play, op);
}

static void describe_enlarged(Play *play, const Enlargement *picture, Cells place)
{
    PageContent *content = play->step.output.content;
    PagePicture whole = picture->content;
    whole.x = (int16_t)(8 * place.column);
    whole.y = (int16_t)(8 * place.row - picture->lift - picture->height * picture->scale);
    whole.doubled = picture->scale == LARGE;
    if (whole.gallery)
        content_add_picture(content, whole);
    else
        content_add_letter(content,
                           (PageLetter){.x = whole.x, .y = whole.y, .doubled = whole.doubled},
                           picture->bits);
}

/* In the middle of some columns, standing on `place.row`, and as large as `place.rows` allow. */
static void draw_enlarged(Play *play, Enlargement picture, Cells place)
{
    if (picture.height * picture.scale + picture.lift > 8 * place.rows ||
        picture.columns * picture.scale > place.columns)
        picture.scale = 1;
    place.column += (place.columns - picture.columns * picture.scale) / 2;
    for (int32_t up = 0; 8 * up < picture.height * picture.scale + picture.lift; up++)
        for (int32_t across = 0; across < picture.columns * picture.scale; across++)
            draw_enlarged_cell(play, &picture, place, across, up);
    describe_enlarged(play, &picture, place);
}

static Enlargement picture_of(const Play *play, AticKindId kind, uint8_t frame, int32_t scale)
{
    const Picture *picture = atic_picture(play->world, kind, frame);
    const Gallery *gallery = &play->world->gallery;
    const uint8_t colour = kind_of(play, kind)->colours[0];
    return (Enlargement){gallery_bits(gallery, picture),
                         picture->columns,
                         picture->height,
                         scale,
                         colour,
                         .content = {gallery, (PictureId)(picture - gallery->pictures), kind,
                                     .colour = colour, .background = true}};
}

/* In capitals, since the original's font has nothing else. Lines are `pitch` rows apart. */
static void print_centred(Play *play, int32_t row, int32_t pitch, const char *text, uint8_t colour)
{
    for (; *text && row < SCREEN_ROWS; row += pitch) {
        AticLine line = {.headroom = pitch > 1};
        const size_t length = next_headline(&text, SCREEN_COLUMNS, line.text, line.accents);
        atic_caption(play, (SCREEN_COLUMNS - (int32_t)length) / 2, row, line, colour);
    }
}

/* False if it is too long for that, or has accents. */
static bool print_large(Play *play, const char *text)
{
    AticLine line = {0};
    const int32_t length =
        (int32_t)next_headline(&text, SCREEN_COLUMNS / LARGE, line.text, line.accents);
    for (int32_t i = 0; i < length; i++)
        if (line.accents[i])
            return false;
    for (int32_t i = 0; !*text && i < length; i++)
        draw_enlarged(
            play,
            (Enlargement){font_glyph(&play->world->font, line.text[i]), 1, GLYPH_ROWS, LARGE,
                          .colour = BRIGHT | YELLOW},
            (Cells){SCREEN_COLUMNS / 2 - length + LARGE * i, TITLE_ROW + LARGE, LARGE, LARGE});
    return !*text;
}

/* With a row over each line for accents, unless the picture leaves no room for that. */
static void print_title(Play *play)
{
    const AticWorld *world = play->world;
    const char *title = world->about.title;
    const int32_t lines = (int32_t)count_headlines(title, SCREEN_COLUMNS);
    const int32_t height = world->gallery.pictures[world->title_picture].height;
    const int32_t free_rows = height ? (PICTURE_TOP + (PICTURE_AREA - height) / 2) / 8 : DOOR_ROW;
    const int32_t pitch = lines == 1 || 2 * lines <= free_rows ? 2 : 1;
    print_centred(play, lines * pitch < free_rows || pitch > 1 ? TITLE_ROW : 0, pitch, title,
                  BRIGHT | WHITE);
}

static void draw_picture(Play *play)
{
    const AticWorld *world = play->world;
    const Picture *picture = &world->gallery.pictures[world->title_picture];
    const int16_t x = (int16_t)((SCREEN_COLUMNS - picture->columns) / 2 * 8);
    const int16_t y = (int16_t)(PICTURE_TOP + (PICTURE_AREA - picture->height) / 2);
    atic_colour_area(play, (DrawOp){.value = play->room->colour,
                                    .columns = SCREEN_COLUMNS,
                                    .height = PICTURE_AREA,
                                    .y = PICTURE_TOP});
    atic_stamp(play, (DrawOp){.columns = picture->columns,
                              .height = picture->height,
                              .x = x,
                              .y = y,
                              .bits = gallery_bits(&world->gallery, picture)});
    content_add_picture(
        play->step.output.content,
        (PagePicture){&world->gallery, world->title_picture, 0, x, y, .background = true});
}

/* The great door, or else any. 0 if there is none. */
static AticKindId grandest_door(const AticWorld *world)
{
    AticKindId found = 0;
    for (size_t door = 0; door < world->door_count; door++)
        for (size_t end = 0; end < 2; end++) {
            const AticKindId kind = atic_door_end(world, world->doors[door].ends[end])->kind;
            if (atic_is(world, kind, found ? ONLY(ATIC_GREAT_DOOR) : ATIC_WALL_DOORS))
                found = kind;
        }
    return found;
}

static void draw_creatures(Play *play)
{
    enum { COLUMNS = 3, MOST = SCREEN_COLUMNS / COLUMNS };
    const AticChoices *spawns = &play->world->spawns;
    AticKindId kinds[MOST];
    int32_t count = 0;
    for (size_t i = 0; i < spawns->count && count < MOST; i++)
        if (!memchr(kinds, spawns->kinds[i], (size_t)count))
            kinds[count++] = spawns->kinds[i];
    for (int32_t i = 0; i < count; i++)
        draw_enlarged(play, picture_of(play, kinds[i], 0, 1),
                      (Cells){(SCREEN_COLUMNS + 1 - COLUMNS * count) / 2 + COLUMNS * i,
                              CREATURES_ROW, COLUMNS, CREATURES_ROW - MONSTERS_ROW});
}

/* For a world without a title picture: its great door, with its monsters either side. */
static void draw_cast(Play *play)
{
    enum { DOOR_COLUMNS = 10, COLUMNS = 4, ROWS = MONSTERS_ROW - DOOR_ROW };
    static const int32_t POSTS[] = {7, 21, 2, 26};
    const AticWorld *world = play->world;
    const AticKindId door = grandest_door(world);
    Enlargement picture = picture_of(play, door, 0, LARGE);
    picture.colour = play->room->colour;
    picture.cells = kind_of(play, door)->cells;
    picture.content.colour = CELLS_COLOUR;
    draw_enlarged(play, picture,
                  (Cells){(SCREEN_COLUMNS - DOOR_COLUMNS) / 2, MONSTERS_ROW, DOOR_COLUMNS, ROWS});
    for (size_t i = 0; i < world->monster_count && i < COUNT(POSTS); i++)
        draw_enlarged(play, picture_of(play, world->monsters[i].kind, 0, LARGE),
                      (Cells){POSTS[i], MONSTERS_ROW, COLUMNS, ROWS});
    draw_creatures(play);
}

Cells atic_hero_cells(const void *world, uint32_t hero)
{
    const int32_t count = ((const AticWorld *)world)->hero_count;
    const int32_t columns = smaller(HERO_COLUMNS, SCREEN_COLUMNS / count);
    return (Cells){(SCREEN_COLUMNS - count * columns) / 2 + columns * (int32_t)hero, HEROES_TOP,
                   columns, SCREEN_ROWS - HEROES_TOP};
}

/* Each has his name under him, if all of them fit. Otherwise only the chosen one's is given. */
static void draw_heroes(Play *play, uint32_t chosen)
{
    const AticWorld *world = play->world;
    bool names_fit = true;
    for (uint32_t i = 0; i < world->hero_count; i++)
        names_fit &= (int32_t)strlen(kind_of(play, world->heroes[i].kind)->name) <
                     atic_hero_cells(world, i).columns;
    for (uint32_t i = 0; i < world->hero_count; i++) {
        const Cells cells = atic_hero_cells(world, i);
        Enlargement picture = picture_of(play, world->heroes[i].kind, ATIC_FACING_DOWN, LARGE);
        picture.lift = HERO_LIFT;
        picture.content.background = false;
        picture.content.dimmed = i != chosen;
        if (i != chosen)
            picture.colour = BRIGHT | BLUE;
        draw_enlarged(play, picture,
                      (Cells){cells.column, NAME_ROW, cells.columns, NAME_ROW - HEROES_TOP});
        const char *name = kind_of(play, world->heroes[i].kind)->name;
        AticLine line = {0};
        const int32_t length =
            (int32_t)next_headline(&name, SCREEN_COLUMNS, line.text, line.accents);
        const Cells under = names_fit ? cells : (Cells){.columns = SCREEN_COLUMNS};
        if (names_fit || i == chosen)
            atic_caption(play, under.column + (under.columns - length) / 2, NAME_ROW, line,
                         i == chosen ? BRIGHT | CYAN : BRIGHT | BLUE);
    }
}

Tstates atic_title(const AticWorld *world, uint32_t hero, const Output *output)
{
    AticState state = {.room = world->start_room};
    Play play = {.world = world, .state = &state, .step = step_begin(&state.clock, output)};
    look_at_room(&play);
    atic_clear_screen(&play);
    content_begin(play.step.output.content, PAGE_TITLE);
    if (world->title_picture)
        draw_picture(&play);
    else
        draw_cast(&play);
    if (!print_large(&play, world->about.title))
        print_title(&play);
    content_end_background(play.step.output.content);
    draw_heroes(&play, hero % world->hero_count);
    for (size_t i = 0; i < world->title_tune.count; i++)
        play_tempered_note(&play.step, world->title_tune.notes[i]);
    return elapsed(&play.step);
}
