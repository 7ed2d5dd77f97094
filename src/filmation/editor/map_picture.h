/* Where the Map tab has each room, with north to the upper right, and the painting of them. */
#pragma once

#include "editor/thumbnails.h"
#include "filmation/editor/edited_map.h"

/* A place on the grid, in rooms east and north. */
typedef struct {
    float column, row;
} GridPlace;

typedef struct {
    WrittenWorld world;
    FormPlace form_place;
    int32_t zoom;    /* steps of the wheel from the size that shows all */
    Dot pan, drag;   /* in rooms; the second is added once the button is let go */
    int32_t dragged; /* a room, from 1 */
    Thumbnails thumbnails;

    /* These hold for one pass. */
    Box box;
    Surface surface;
    Dot origin; /* the pixel of column 0 and row 0 */
    float pitch;
} MapTab;

/* Sets `pitch` and `origin`. Without zoom all the rooms show, and the empty squares round them. */
void fit_map(MapTab *tab);

Dot dot_on_map(const MapTab *tab, float column, float row);
GridPlace place_on_map(const MapTab *tab, Dot pixel);

/* From its middle, `out` rooms towards a side. */
Dot dot_of_room(const MapTab *tab, const MappedRoom *room, Facing side, float out);

void paint_mapped_rooms(MapTab *tab);
void paint_mapped_room(MapTab *tab, uint32_t room, Dot middle);
void paint_map_square(const MapTab *tab, int32_t column, int32_t row, uint32_t colour);
