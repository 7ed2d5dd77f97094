/* A castle's room: doors are dragged along its walls, and all else about its floor. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "editor/palette.h"
#include "editor/verdict_marks.h"
#include "games/aticatac/editor/tabs.h"
#include "games/aticatac/editor/things.h"

enum { PLAY_SIDE = 8 * ATIC_PLAY_CELLS, HALF_SPRITE = 8, CORNER_GRIP = 4, NO_CORNER = 0xFF };

typedef struct {
    FormPlace palette_place, form_place;
    char tool[NAME_SIZE]; /* the kind that a click places, or empty */
    uint32_t room, selected;
    bool grabbed;
    uint8_t corner;         /* of the selected patrol's path, that is dragged */
    char copied[NAME_SIZE]; /* a kind */
    PaletteEntry entries[ATIC_MAX_KINDS];
} CastleRoomTab;

/* All that one pass has in hand. */
typedef struct {
    Editor *editor;
    CastleRoomTab *tab;
    RoomWindow window;
    Scene *scene;
    CastleThing thing; /* that is selected, if the tab says that one is */
} CastleRoomPass;

static void choose_tool(Editor *editor, CastleRoomTab *tab, Box box)
{
    static const char *const GROUPS[CASTLE_SORTS] = {"Doors", "Furniture", "Items", "Monsters",
                                                     "Patrols"};
    const AticWorld *world = edited_castle(editor);
    Scene *scene = editor_room_scene(editor);
    size_t count = 0;
    for (size_t i = 0; i < (size_t)CASTLE_SORTS * world->kind_count; i++) {
        const AticKindId kind = (AticKindId)(1 + i % world->kind_count);
        const CastleSort sort = sort_of_kind(world, kind);
        scene->figure_count = 0;
        if (sort != i / world->kind_count ||
            !add_castle_figure(editor, scene, kind, (CastleSpot){0}))
            continue;
        tab->entries[count] =
            (PaletteEntry){.group = GROUPS[sort], .part_count = 1, .parts = {scene->figures[0]}};
        memcpy(tab->entries[count++].name, world->kinds[kind].name, NAME_SIZE);
    }
    const PaletteEntry *picked =
        show_palette(editor, box, &tab->palette_place, tab->entries, count, tab->tool);
    if (!picked)
        return;
    (void)snprintf(tab->tool, NAME_SIZE, "%.31s",
                   same_word(picked->name, tab->tool) ? "" : picked->name);
    tab->selected = 0;
}

static Box box_of(const Figure *figure)
{
    return (Box){figure->at.x + figure->left, figure->at.y + figure->bottom - figure_height(figure),
                 figure_width(figure), figure_height(figure)};
}

/* The smallest, so that what lies on a rug can be had. */
static Figure *figure_at(Scene *scene, Dot place)
{
    Figure *best = NULL;
    for (Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (is_within(box_of(figure), (int32_t)floorf(place.x), (int32_t)floorf(place.y)) &&
            (!best || figure_width(figure) * figure_height(figure) <=
                          figure_width(best) * figure_height(best)))
            best = figure;
    return best;
}

static Figure *figure_called(Scene *scene, uint32_t identity)
{
    for (uint32_t i = 0; identity && i < scene->figure_count; i++)
        if (scene->figures[i].identity == identity)
            return &scene->figures[i];
    return NULL;
}

static void paint_frame_round(const RoomWindow *window, const Figure *figure, uint32_t colour)
{
    const Box box = grown(box_of(figure), 1);
    paint_frame_in(window, (Dot){(float)box.x, (float)box.y},
                   (Dot){(float)right_of(box), (float)bottom_of(box)}, colour);
}

static void place_kind(CastleRoomPass *pass, AticKindId kind, Dot middle)
{
    Editor *editor = pass->editor;
    const bool is_door = sort_of_kind(edited_castle(editor), kind) == A_DOOR;
    char beyond[NAME_SIZE];
    if (is_door)
        add_castle_room(editor, beyond);
    add_castle_thing(editor, editor->room_name, kind, spot_for(editor, kind, middle, -1),
                     is_door ? beyond : NULL);
    name_edit(editor, false, "Add %s", edited_castle(editor)->kinds[kind].name);
    if (is_door)
        editor_say(editor,
                   "It leads to a new room, %s. Select it to go through, or to choose another.",
                   beyond);
}

static void use_tool(CastleRoomPass *pass, AticKindId kind)
{
    Ui *ui = &pass->editor->ui;
    if (!pass->window.hovered)
        return;
    add_castle_figure(pass->editor, pass->scene, kind,
                      spot_for(pass->editor, kind, pass->window.pointer, -1));
    refuse(&ui->help,
           "A click puts %s here. Right click deletes, and Escape goes back to selecting.",
           pass->tab->tool);
    if (ui->event.released && pass->window.pressed_in)
        place_kind(pass, kind, pass->window.pointer);
}

/* A door keeps to its wall. */
static CastleSpot spot_moved_by(const CastleRoomPass *pass, const Figure *figure, Dot by)
{
    const Box box = box_of(figure);
    const Dot middle = {(float)(2 * box.x + box.width) / 2 + by.x,
                        (float)(2 * box.y + box.height) / 2 + by.y};
    return spot_for(pass->editor, pass->thing.kind, middle,
                    pass->thing.sort == A_DOOR ? pass->thing.spot.wall : -1);
}

static void move_selected(CastleRoomPass *pass, CastleSpot spot)
{
    const CastleThing *thing = &pass->thing;
    if (spot.wall == thing->spot.wall && spot.at.x == thing->spot.at.x &&
        spot.at.y == thing->spot.at.y)
        return;
    move_castle_thing(pass->editor, thing, spot);
    name_edit(pass->editor, false, "Move %s", edited_castle(pass->editor)->kinds[thing->kind].name);
}

static void drag_selected(CastleRoomPass *pass, Figure *figure)
{
    const RoomWindow *window = &pass->window;
    const CastleSpot spot = spot_moved_by(
        pass, figure,
        (Dot){window->pointer.x - window->pressed_at.x, window->pointer.y - window->pressed_at.y});
    const Figure *moved = add_castle_figure(pass->editor, pass->scene, pass->thing.kind, spot);
    if (moved) {
        *figure = *moved;
        figure->identity = pass->tab->selected;
        pass->scene->figure_count--;
    }
    if (pass->editor->ui.event.released)
        move_selected(pass, spot);
}

static void delete_thing(CastleRoomPass *pass, const CastleThing *thing)
{
    remove_castle_thing(pass->editor, thing);
    name_edit(pass->editor, false, "Delete %s",
              edited_castle(pass->editor)->kinds[thing->kind].name);
    pass->tab->selected = 0;
}

static void work_on_selected(CastleRoomPass *pass, Figure *figure)
{
    Ui *ui = &pass->editor->ui;
    const float step = pass->thing.sort <= FURNITURE ? 8 : 2;
    const Dot nudge = {step * (float)(ui_keys(ui, "Right") - ui_keys(ui, "Left")),
                       step * (float)(ui_keys(ui, "Down") - ui_keys(ui, "Up"))};
    const bool cuts = ui_keys(ui, "Ctrl+X");
    if (cuts || ui_keys(ui, "Ctrl+C"))
        memcpy(pass->tab->copied, figure->name, NAME_SIZE);
    if (cuts || ui_keys(ui, "Delete") || ui_keys(ui, "Backspace"))
        delete_thing(pass, &pass->thing);
    else if (nudge.x != 0 || nudge.y != 0)
        move_selected(pass, spot_moved_by(pass, figure, nudge));
    else if (pass->tab->grabbed && ui->dragging)
        drag_selected(pass, figure);
}

static Dot middle_of_sprite(AticPlace at)
{
    return (Dot){(float)(at.x + HALF_SPRITE), (float)(at.y - HALF_SPRITE)};
}

/* Its first corner is where it stands, so that is dragged too. Returns whether one is in use. */
static bool work_on_path(CastleRoomPass *pass, AticPatrol *patrol)
{
    Ui *ui = &pass->editor->ui;
    CastleRoomTab *tab = pass->tab;
    uint8_t near = NO_CORNER;
    for (uint8_t i = 1; i < patrol->length; i++) {
        const Dot corner = middle_of_sprite(patrol->path[i]);
        near = hypotf(corner.x - pass->window.pointer.x, corner.y - pass->window.pointer.y) <
                       CORNER_GRIP
                   ? i
                   : near;
    }
    tab->corner = ui->event.pressed ? near : tab->corner;
    const bool removes = ui->event.right_clicked && near != NO_CORNER && patrol->length > 2;
    const bool drags = tab->corner < patrol->length && ui->dragging;
    if (removes)
        memmove(&patrol->path[near], &patrol->path[near + 1],
                (size_t)(--patrol->length - near) * sizeof(AticPlace));
    else if (drags)
        patrol->path[tab->corner] =
            spot_for(pass->editor, patrol->kind, pass->window.pointer, -1).at;
    if (removes || (drags && ui->event.released)) {
        write_patrol_path(pass->editor, &pass->thing, patrol);
        name_edit(pass->editor, false, "Change a path");
    }
    return removes || drags || near != NO_CORNER;
}

static void paint_path(const Surface *surface, const AticPatrol *patrol)
{
    Dot corners[ATIC_MAX_PATH];
    for (size_t i = 0; i < patrol->length; i++) {
        corners[i] = dot_at(surface, middle_of_sprite(patrol->path[i]).x,
                            middle_of_sprite(patrol->path[i]).y);
        paint_line(surface, corners[i], corners[i], (float)(CORNER_GRIP * surface->scale),
                   COLOUR_ACCENT);
    }
    paint_loop(surface, corners, patrol->length, (float)surface->scale / 2, COLOUR_ACCENT);
}

static void work_under_pointer(CastleRoomPass *pass, const Figure *under)
{
    Ui *ui = &pass->editor->ui;
    CastleRoomTab *tab = pass->tab;
    CastleThing thing;
    if (ui->event.pressed && !*tab->tool) {
        tab->selected = under ? under->identity : 0;
        tab->grabbed = under;
    }
    if (under && ui->event.right_clicked &&
        find_castle_thing(pass->editor, under->identity, &thing))
        delete_thing(pass, &thing);
    if (under && ui_keys(ui, "I"))
        memcpy(tab->tool, under->name, NAME_SIZE);
    const int32_t copied = atic_kind_named(edited_castle(pass->editor), tab->copied);
    if (ui_keys(ui, "Ctrl+V") && *tab->copied && copied > 0)
        place_kind(pass, (AticKindId)copied, pass->window.pointer);
    refuse(&ui->help, under ? "%s: drag to move, right click to delete, I to place more." : "%s",
           under ? under->name : "Choose a picture on the left, and click to place it.");
}

static void show_form(CastleRoomPass *pass, Box box)
{
    Editor *editor = pass->editor;
    EditorForm form = form_begin(&editor->ui, box, &pass->tab->form_place);
    if (pass->tab->selected)
        show_castle_thing_form(editor, &form, &pass->thing);
    else
        show_castle_room_form(editor, &form);
    form_end(&form);
}

static void select_next_figure(CastleRoomPass *pass, int32_t by)
{
    const Figure *selected = figure_called(pass->scene, pass->tab->selected);
    const int32_t count = (int32_t)pass->scene->figure_count;
    const int32_t from = selected ? (int32_t)(selected - pass->scene->figures) : -(by > 0);
    if (by && count)
        pass->tab->selected = pass->scene->figures[(from + by + count) % count].identity;
}

/* Play comes in by a door that is selected. */
static void follow_selection(CastleRoomPass *pass)
{
    Editor *editor = pass->editor;
    CastleRoomTab *tab = pass->tab;
    const AticWorld *world = edited_castle(editor);
    if (tab->room != editor->room || !figure_called(pass->scene, tab->selected) ||
        !find_castle_thing(editor, tab->selected, &pass->thing))
        tab->selected = 0;
    tab->room = editor->room;
    tab->grabbed &= editor->ui.held || editor->ui.event.released;
    editor->from[0] = '\0';
    if (tab->selected && pass->thing.sort == A_DOOR) {
        const AticFixture *door =
            &world->rooms[editor->room].fixtures[tab->selected - ATIC_FIRST_FIXTURE];
        memcpy(editor->from, world->rooms[atic_far_end(world, door).room].name, NAME_SIZE);
    }
}

static void show_room(Editor *editor, void *state, Box box)
{
    CastleRoomTab *tab = state;
    const AticWorld *world = edited_castle(editor);
    choose_tool(editor, tab, take_palette(&box));
    const Box form_box = take_right(&box, FORM_WIDTH);
    CastleRoomPass pass = {editor, tab, room_window(editor, box, (Box){0, 0, PLAY_SIDE, PLAY_SIDE}),
                           .scene = editor_room_scene(editor)};
    if (ui_keys(&editor->ui, "Escape"))
        tab->tool[0] = (char)(tab->selected = 0);
    select_next_figure(&pass, ui_keys(&editor->ui, "Tab") - ui_keys(&editor->ui, "Shift+Tab"));
    follow_selection(&pass);
    show_form(&pass, form_box);
    follow_verdict(editor, &pass.window, *tab->tool);

    const bool has_path = tab->selected && pass.thing.sort == A_PATROL;
    AticPatrol patrol = has_path
                            ? world->rooms[editor->room].patrols[tab->selected - ATIC_FIRST_PATROL]
                            : (AticPatrol){0};
    const bool on_path = has_path && work_on_path(&pass, &patrol);
    const Figure *under =
        pass.window.hovered && !on_path ? figure_at(pass.scene, pass.window.pointer) : NULL;
    if (tab->selected && !on_path)
        work_on_selected(&pass, figure_called(pass.scene, tab->selected));
    if (pass.window.hovered && !on_path)
        work_under_pointer(&pass, under);
    const int32_t tool = *tab->tool ? atic_kind_named(world, tab->tool) : 0;
    if (tool > 0)
        use_tool(&pass, (AticKindId)tool);

    paint_room_window(editor, &pass.window, pass.scene);
    if (under && tool <= 0 && !editor->ui.dragging)
        paint_frame_round(&pass.window, under, COLOUR_TEXT);
    if (figure_called(pass.scene, tab->selected))
        paint_frame_round(&pass.window, figure_called(pass.scene, tab->selected), COLOUR_ACCENT);
    paint_path(&pass.window.surface, &patrol);
    paint_verdict(editor);
}

const EditorTab castle_room_tab = {"Room", "Places doors, furniture, items and monsters.",
                                   sizeof(CastleRoomTab), show_room, NULL};
