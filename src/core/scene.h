/*
 * What there is to see after a step, in terms that belong to no one game. It follows from World
 * and State alone, and points into the World.
 *
 * Seen from above, x runs right and y down, in pixels of the classic screen. In an isometric room
 * they are the room's own coordinates: x to the lower right, y to the upper right, and z up.
 */
#pragma once

#include "core/enum_set.h"
#include "core/picture.h"
#include "core/step.h"

enum {
    MAX_FIGURES = 320,
    MAX_FLOORS = 8,
    MAX_CORNERS = 128,
    MAX_STROKES = 255,
    MAX_FIGURE_COLUMNS = 8
};

/* A hue is one of the Spectrum's eight inks, or one of these. */
enum { ORANGE = WHITE + 1, TAN, STEEL, PINK, VIOLET, SKY, HUES };

typedef enum {
    ROLE_WALL,
    ROLE_DOOR,
    ROLE_SCENERY,
    ROLE_MACHINE, /* a block that moves by itself, or moves something else */
    ROLE_MOVABLE,
    ROLE_HAZARD,
    ROLE_CREATURE,
    ROLE_ITEM,
    ROLE_HERO,
    ROLE_SPARKLE,
} Role;

#define BOUNDING_ROLES (ONLY(ROLE_WALL) | ONLY(ROLE_DOOR))
#define FIXED_ROLES (BOUNDING_ROLES | ONLY(ROLE_SCENERY))
#define BOXY_ROLES (FIXED_ROLES | ONLY(ROLE_MACHINE) | ONLY(ROLE_MOVABLE))

/* What a map shows of a figure. */
typedef enum {
    NO_MARK,
    MARK_PORTABLE,
    MARK_GOAL,      /* something has to be brought to it */
    MARK_WANTED,    /* a likeness of that thing */
    MARK_DELIVERED, /* the thing, once it is there */
} Mark;

/* How furniture is placed, in a room seen from above. */
typedef enum { FREE_STANDING, HUNG_ON_WALL, FLAT_ON_FLOOR } Mounting;

typedef struct {
    int16_t x, y, z;
} Vector;

typedef struct {
    Vector low, high;
} Extent;

/* A bit for each of a world's kinds of thing. */
enum { SCENE_KINDS = 256 };
typedef uint8_t KindSet[SCENE_KINDS / 8];

typedef struct {
    uint32_t identity; /* the same for as long as it is the same thing */
    const char *name;  /* of its kind */
    uint8_t kind;      /* and the world's number for that */
    Role role;
    Mark mark;
    Mounting mounting;
    Vector at;
    Extent box;   /* what it collides with, from `at` */
    bool ghostly; /* what is behind it shows through */
    bool uneven;  /* it moves only in some steps, however steady its course */

    const Picture *picture;
    PictureId picture_id;
    const uint8_t *bits;
    int16_t left, bottom; /* the picture's corner, in pixels right and down from where `at` is */
    uint8_t flips;        /* FLIP_ bits */
    uint8_t sunk;         /* rows at the top that do not show */
    uint8_t hue;
    uint8_t steady_hue;   /* one that stays, where `hue` flickers */
    const uint8_t *cells; /* if not NULL, inks in place of the hue, as for DRAW_CELLS */
} Figure;

typedef struct {
    uint8_t from_x, from_y, to_x, to_y;
} Stroke;

typedef enum {
    SETTING_PAGE, /* no room */
    SETTING_ISOMETRIC,
    SETTING_OVERHEAD,
    SETTING_SHAFT, /* an outline that the hero falls through */
} Setting;

/* What a room is floored with, unless its names or a skin say otherwise. */
typedef enum {
    GROUND_FLAGSTONES,
    GROUND_PLATES,
    GROUND_TILES,
    GROUND_BOARDS,
    GROUND_EARTH,
    GROUND_GRASS,
    GROUNDS
} Ground;

typedef struct {
    Setting setting;
    uint32_t room;
    const char *room_name;
    const char *shape_name; /* or NULL */
    Ground ground;
    uint8_t hue;
    bool dark, lit;   /* it waits for something to be brought to it; that has been */
    bool fresh;       /* the room has just been set out: nothing came to where it is */
    bool leaves_room; /* the page takes the place of room and panel, once the step is over */
    uint32_t flashes; /* that have marked a success without lighting the room */
    Tstates pace;     /* a step's steady duration, or 0 where the rules keep time themselves */

    uint32_t floor_count, corner_count, stroke_count, figure_count;
    Extent floors[MAX_FLOORS];   /* the room's own, then its thresholds */
    Vector corners[MAX_CORNERS]; /* if it has any, the floor is only what lies within them */
    Stroke strokes[MAX_STROKES];
    Figure figures[MAX_FIGURES]; /* seen from above, the last is on top */
    PageContent panel, page;     /* over the room, in that order */
} Scene;

/* Empties a scene, without touching the room that its lists do not use. */
void scene_begin(Scene *scene, Setting setting, uint32_t room, const char *name, uint8_t hue);

/* Adds a figure with a picture from a gallery. One without pixels is left out. */
void scene_add(Scene *scene, Figure figure, const Gallery *gallery, const Picture *picture);
