/*
 * Paints a scene's room in three passes: its bare floor and walls, which are made once and cached;
 * the light on those; and its figures with their shadows.
 */
#pragma once

#include "view/figures.h"

/* A scene at one moment. */
typedef struct {
    const Scene *scene;
    const Locus *positions; /* one for each figure */
    uint64_t now;           /* in T-states */
    bool less_flashing;
    uint8_t flash; /* a hue that fills the room with its light, or BLACK */
} RoomShot;

/* How many pixels paint_room() moves an isometric room down, to keep the hero's head in view. */
int32_t room_slide(const RoomShot *shot, int32_t scale);

/* Paints every pixel of the surface; all black for a page. */
void paint_room(const Surface *surface, const RoomShot *shot);

/* Leaves what is round the room as it is. */
void paint_room_over(const Surface *surface, const RoomShot *shot);

/* The figures alone, unlit. */
void paint_room_figures(const Surface *surface, const RoomShot *shot);
