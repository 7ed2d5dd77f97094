/* The inside of the Room tab, for the files that make it up. */
#pragma once

#include "editor/palette.h"
#include "filmation/editor/edited_room.h"

typedef enum { ABOVE_SHOWN, ABOVE_GHOSTED, ABOVE_HIDDEN, ABOVE_WAYS } AboveLayer;

/* What the left button is doing while it is held. */
typedef enum { NO_GESTURE, GESTURE_PAINT, GESTURE_MOVE, GESTURE_BOX } RoomGesture;

/* What the next clicks give to a device, in this room or another. */
typedef enum { NO_LINKING, LINKING_CIRCUIT, LINKING_TELEPORTER, LINKING_PATH } Linking;

typedef struct {
    WrittenWorld world;
    EditedRoom room;   /* as the document has it, with the selection */
    EditedRoom next;   /* as this pass shows it, or would have it */
    bool next_is_sent; /* its selection is to outlast the load */
    char room_name[NAME_SIZE];

    EditedRoom brush, clipboard; /* only their things count, which are all selected */
    bool brush_is_pasted;        /* it is used once */
    int32_t aim[AXES];           /* where the brush would go */
    bool aimed_by_keys;
    Dot last_pointer;

    int32_t layer;
    AboveLayer above;
    bool half_cells;

    RoomGesture gesture;
    int32_t lift; /* of a move, in layers */
    size_t stroke_count;
    int32_t stroke[MAX_SIDE * MAX_SIDE][AXES];

    Linking linking;
    char link_name[NAME_SIZE]; /* the circuit, or the teleporter's room */
    int32_t link_at[AXES];     /* of the teleporter */

    RoomWindow window;
    uint8_t owners[MAX_FIGURES]; /* the thing that each figure of the editor's scene is of */
    size_t entry_count;
    PaletteEntry entries[2 * MAX_KINDS];
    FormPlace palette_place, form_place;
} RoomTab;

/* A copy of the room to change, and then to send. */
EditedRoom *begin_room_edit(RoomTab *tab);

/* Gives the document that copy. `things` says what the verb was done to, by its selection. */
void send_room_edit(RoomTab *tab, const char *verb, const EditedRoom *things);

/* room_picture.c */

/* Makes the editor's scene of a room, as the game would show it. */
void set_out_room(RoomTab *tab, const EditedRoom *room);
void fill_palette(RoomTab *tab);

/* On the Spectrum's screen. */
Dot dot_of_place(const RoomTab *tab, const int32_t at[AXES]);

/* In the scene as it was last set out from `room`. NULL if there is none, or only a wall. */
EditedThing *thing_under(RoomTab *tab, Dot dot);

/* The wall of the door that a thing is a part of, or -1. */
int32_t door_of_thing(const RoomTab *tab, const EditedThing *thing);

/* The nearest cell or half cell at a height, which may be outside the room. */
void cell_under(const RoomTab *tab, Dot dot, int32_t height, int32_t at[AXES]);

/* On top of the thing pointed at, or else in the layer. False if that is not in the room. */
bool place_under(const RoomTab *tab, Dot dot, int32_t at[AXES]);

static inline bool is_above_layer(const RoomTab *tab, const EditedThing *thing)
{
    return !thing->is_fixed && thing->at[Z] >= (tab->layer + 1) * LAYER;
}

/* Whether the pointer passes through it. */
static inline bool is_out_of_reach(const RoomTab *tab, const EditedThing *thing)
{
    return tab->above != ABOVE_SHOWN && is_above_layer(tab, thing) && !thing->selected;
}

/* room_marks.c: the grid, the selection, wires and paths, over `next`. */
void paint_room_marks(RoomTab *tab, const EditedThing *pointed);

/* room_pointer.c: returns the thing to light up, and leaves in `next` what is to show. */
const EditedThing *follow_room_pointer(RoomTab *tab);
void place_brush(RoomTab *tab);

/* Makes a brush of a kind, or of a room's selection. */
void take_up_kind(RoomTab *tab, const char *name);
void copy_selection(const EditedRoom *from, EditedRoom *to);

/* room_links.c */
Linking linking_of(const RoomTab *tab, const EditedThing *thing);
void begin_linking(RoomTab *tab);
void follow_linking(RoomTab *tab, EditedThing *pointed);

/* room_form.c */
void show_room_form(RoomTab *tab, Box box);
