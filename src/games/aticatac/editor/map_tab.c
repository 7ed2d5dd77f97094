/* A castle's floors, as its doors lay them out. Rooms are added beside one another, and joined. */
#include <stdlib.h>

#include "atlas/layout.h"
#include "editor/thumbnails.h"
#include "games/aticatac/editor/tabs.h"
#include "games/aticatac/editor/things.h"

enum { LARGEST_LOT = 64, PLAY_SIDE = 8 * ATIC_PLAY_CELLS };

typedef struct {
    FormPlace form_place;
    uint64_t revision;
    Layout layout;
    Thumbnails thumbnails;
} CastleMapTab;

/* One floor, with a free lot all round it. */
typedef struct {
    Editor *editor;
    const Layout *layout;
    uint8_t floor;
    int32_t left, top, side; /* in dots */
} FloorPlan;

static Box box_of_lot(const FloorPlan *plan, Lot lot)
{
    return grown((Box){plan->left + (lot.column + 1) * plan->side,
                       plan->top + (lot.row + 1) * plan->side, plan->side, plan->side},
                 -larger(plan->side / 12, 1));
}

static Dot middle_of_lot(const FloorPlan *plan, Lot lot)
{
    const Box box = box_of_lot(plan, lot);
    const float scale = (float)plan->editor->ui.page.layout.scale;
    return (Dot){(float)(2 * box.x + box.width) * scale / 2,
                 (float)(2 * box.y + box.height) * scale / 2};
}

static int32_t room_on(const Layout *layout, Lot lot)
{
    for (uint32_t room = 0; room < layout->room_count; room++)
        if (layout->lots[room].floor == lot.floor && layout->lots[room].column == lot.column &&
            layout->lots[room].row == lot.row)
            return (int32_t)room;
    return -1;
}

static void join(Editor *editor, uint32_t room, uint8_t wall, const char *to)
{
    const AticRoom *from = &edited_castle(editor)->rooms[room];
    for (size_t i = 0; i < from->fixture_count; i++) {
        if (from->fixtures[i].is_door && from->fixtures[i].wall == wall &&
            atic_is(edited_castle(editor), from->fixtures[i].kind, ATIC_WALL_DOORS)) {
            editor_complain(editor,
                            "That wall has a door. The Room tab can put another beside it.");
            return;
        }
    }
    char added[NAME_SIZE];
    if (!to) {
        add_castle_room(editor, added);
        editor_go_to_room(editor, added);
    }
    add_castle_thing(editor, from->name, 0, (CastleSpot){.wall = wall}, to ? to : added);
    name_edit(editor, false, to ? "Join rooms" : "Add a room");
}

static uint8_t wall_towards(Lot from, Lot to)
{
    const int32_t east = to.column - from.column;
    const int32_t south = to.row - from.row;
    if (abs(east) > abs(south))
        return east > 0 ? ATIC_EAST : ATIC_WEST;
    return south > 0 ? ATIC_SOUTH : ATIC_NORTH;
}

static void offer_new_rooms(const FloorPlan *plan)
{
    static const struct {
        int16_t east, south;
        ButtonWords words;
    } SIDES[] = {{0, -1, {"Add north", "Shift+Up", NULL}},
                 {1, 0, {"Add east", "Shift+Right", NULL}},
                 {0, 1, {"Add south", "Shift+Down", NULL}},
                 {-1, 0, {"Add west", "Shift+Left", NULL}}};
    Editor *editor = plan->editor;
    for (size_t wall = 0; wall < COUNT(SIDES); wall++) {
        Lot lot = plan->layout->lots[editor->room];
        lot = (Lot){lot.floor, (int16_t)(lot.column + SIDES[wall].east),
                    (int16_t)(lot.row + SIDES[wall].south)};
        const Box box = box_of_lot(plan, lot);
        if (room_on(plan->layout, lot) >= 0)
            continue;
        page_plate(&editor->ui.page, box,
                   ui_is_over(&editor->ui, box) ? COLOUR_RAISED : COLOUR_PANEL);
        page_line(&editor->ui.page, middle_line(box), ALIGN_MIDDLE, "+", COLOUR_DIM);
        if (ui_clicked(&editor->ui, box, SIDES[wall].words.label,
                       "Adds a room here, with a door. So do Shift and an arrow.") ||
            ui_keys(&editor->ui, SIDES[wall].words.keys))
            join(editor, editor->room, (uint8_t)wall, NULL);
    }
}

static void paint_passages(const FloorPlan *plan)
{
    const Layout *layout = plan->layout;
    const Surface *surface = &plan->editor->ui.page.surface;
    for (const Passage *way = layout->passages; way < layout->passages + layout->passage_count;
         way++)
        if (layout->lots[way->from].floor == plan->floor &&
            layout->lots[way->to].floor == plan->floor)
            paint_line(surface, middle_of_lot(plan, layout->lots[way->from]),
                       middle_of_lot(plan, layout->lots[way->to]),
                       (float)(surface->scale * (is_direct(layout, way) ? 3 : 1)),
                       is_direct(layout, way) ? COLOUR_DIM : COLOUR_RAISED);
}

/* Returns whether it was dropped on from another. */
static bool show_lot(const FloorPlan *plan, CastleMapTab *tab, uint32_t index)
{
    Editor *editor = plan->editor;
    Ui *ui = &editor->ui;
    const AticRoom *room = &edited_castle(editor)->rooms[index];
    const Box box = box_of_lot(plan, plan->layout->lots[index]);
    page_plate(&ui->page, grown(box, 1),
               index == editor->room ? COLOUR_ACCENT
                                     : (ui_is_over(ui, box) ? COLOUR_TEXT : COLOUR_PAGE));
    page_box(&ui->page, box, COLOUR_PAGE);
    if (is_painted(&ui->page)) {
        const Surface surface = editor_surface(editor, box);
        paint_thumbnail(&tab->thumbnails, editor, &surface, index,
                        (Box){0, 0, PLAY_SIDE, PLAY_SIDE}, surface.width,
                        (Dot){(float)surface.width / 2, (float)surface.height / 2});
    }
    if (box.width >= 4 * LINE) {
        const Box line = below(box, bottom_of(box) - LINE);
        page_box(&ui->page, line, COLOUR_PAGE);
        page_line(&ui->page, middle_line(line), ALIGN_MIDDLE, room->name,
                  room->is_exit || edited_castle(editor)->start_room == index ? COLOUR_ACCENT
                                                                              : COLOUR_TEXT);
    }
    Error help;
    refuse(&help, "%s: a double click opens it. Drag to another room to join them.", room->name);
    if (ui->event.pressed && ui_is_over(ui, box)) {
        if (index == editor->room && ui->event.twice)
            editor_go_to_tab(editor, castle_room_tab.name);
        editor_go_to_room(editor, room->name);
    }
    const bool clicked = ui_clicked(ui, box, room->name, help.text);
    return !clicked && ui->event.released && ui_is_over(ui, box);
}

static void show_floors(Editor *editor, const Layout *layout, Box row)
{
    for (uint32_t floor = 0; floor < layout->floor_count && layout->floor_count > 1; floor++) {
        char name[NAME_SIZE];
        name_floor(layout, floor, name);
        if (!ui_button_in_row(&editor->ui, &row, (ButtonWords){name, NULL, NULL},
                              floor == layout->lots[editor->room].floor))
            continue;
        uint32_t room = 0;
        while (room + 1 < layout->room_count && layout->lots[room].floor != floor)
            room++;
        editor_go_to_room(editor, edited_castle(editor)->rooms[room].name);
    }
}

static void show_map(Editor *editor, void *state, Box box)
{
    CastleMapTab *tab = state;
    Ui *ui = &editor->ui;
    const Layout *layout = &tab->layout;
    if (tab->revision != editor->view->revision)
        lay_out(&tab->layout, editor_world(editor));
    tab->revision = editor->view->revision;
    EditorForm form = form_begin(ui, take_right(&box, FORM_WIDTH), &tab->form_place);
    show_castle_room_form(editor, &form);
    form_end(&form);
    show_floors(editor, layout, grown(take_top(&box, UI_ROW + 2 * UI_GAP), -UI_GAP));

    const Lot chosen = layout->lots[editor->room];
    const Storey storey = layout->floors[chosen.floor];
    const int32_t side =
        larger(smaller(smaller(box.width / (storey.columns + 2), box.height / (storey.rows + 2)),
                       LARGEST_LOT),
               3);
    const FloorPlan plan = {editor,
                            layout,
                            chosen.floor,
                            box.x + (box.width - side * (storey.columns + 2)) / 2,
                            box.y + (box.height - side * (storey.rows + 2)) / 2,
                            side};
    const bool joining = ui->dragging && ui_was_pressed_in(ui, box_of_lot(&plan, chosen));
    thumbnails_begin(&tab->thumbnails, editor);
    paint_passages(&plan);
    offer_new_rooms(&plan);
    for (uint32_t room = 0; room < layout->room_count; room++)
        if (layout->lots[room].floor == chosen.floor && show_lot(&plan, tab, room) && joining)
            join(editor, editor->room, wall_towards(chosen, layout->lots[room]),
                 edited_castle(editor)->rooms[room].name);
    if (joining)
        paint_line(&ui->page.surface, middle_of_lot(&plan, chosen), ui->pointer,
                   (float)ui->page.layout.scale, COLOUR_ACCENT);
    if (ui_keys(ui, "Delete"))
        remove_castle_room(editor);
    if (ui_keys(ui, "Return"))
        editor_go_to_tab(editor, castle_room_tab.name);
}

static void forget_map(void *state)
{
    thumbnails_free(&((CastleMapTab *)state)->thumbnails);
}

const EditorTab castle_map_tab = {"Map", "Adds, joins, renames and deletes rooms.",
                                  sizeof(CastleMapTab), show_map, forget_map};
