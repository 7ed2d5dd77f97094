/*
 * A skin, as folder/skin_load.h has fitted it to one World: full-colour pictures, floors, walls and
 * lights for the enhanced view. Put it in a Surface, and whatever paints a scene there uses it.
 *
 * Every function here takes NULL for no skin, and asks the skin `under` for what one lacks.
 */
#pragma once

#include "core/scene.h"
#include "view/raster.h"

enum { MAX_DENSITY = 4, MAX_SKIN_ROOMS = 256, ANY = -1 };

/* With no pixels, it is not there. */
typedef struct {
    Raster frames;       /* all of one size, each below the last */
    uint8_t density;     /* its pixels to one of the Spectrum's */
    uint8_t frame_count; /* from 1 */
    uint8_t rate;        /* frames a second */
    uint64_t hash;       /* of its pixels and their shape, for keys of what is cached from it */
} SkinImage;

/* Of those that fit a figure, the one that asks most is used: a kind, then `lit`, then an area. */
typedef struct {
    PictureId picture; /* that it replaces; a frame has exactly that size, times its density */
    int16_t kind;      /* or ANY */
    int16_t area;      /* or ANY */
    bool lit;          /* only in a lit room */
    SkinImage image;
    uint8_t
        more_kinds; /* after `kind`, that it is for too: a maker's kind has one for each frame */
} SkinPicture;

/* Colours are 0xRRGGBB. */
typedef struct {
    uint32_t colour;
    uint8_t radius;  /* in the scene's units; 0 for no light */
    uint8_t flicker; /* in percent */
} Lamp;

/* What a room is made of. Floors and walls are tiled, and are seen square on. */
typedef struct {
    SkinImage floor, walls;
    SkinImage backdrop; /* all round the room */
    uint32_t light; /* where no lamp reaches; white shows pictures as they are; 0 if not given */
    uint8_t tinge;  /* percent of the room's own colour in its walls */
} Decor;

typedef struct {
    Decor plain, lit;
} SkinArea;

typedef struct Skin {
    uint64_t fingerprint;     /* of its files and its world; what is cached from it goes by this */
    const struct Skin *under; /* the world's own, under a player's; else NULL */
    char credit[336];         /* its title, author and licence, as far as it gives them */

    size_t picture_count, area_count;
    SkinPicture *pictures;
    SkinArea *areas;                    /* the first is for all rooms, and for what others lack */
    uint8_t room_areas[MAX_SKIN_ROOMS]; /* each room's */
    Lamp lamps[SCENE_KINDS];            /* that each kind of thing carries */
    SkinImage pages[PAGE_NAMES];        /* each of the whole screen */
} Skin;

/* What a skin's files call its pages. */
extern const char *const SKIN_PAGE_NAMES[PAGE_NAMES];

/* Where a figure is seen. */
typedef struct {
    uint32_t room;
    bool lit;
} Whereabouts;

/* What stands for a picture when a kind, or ANY, shows it. NULL if nothing does. */
const SkinImage *skin_picture(const Skin *skin, PictureId picture, int16_t kind, Whereabouts where);

/* NULL if there is none. */
const SkinImage *skin_page(const Skin *skin, PageName page);

Decor skin_decor(const Skin *skin, Whereabouts where);

/* Its radius is 0 if there is none. */
Lamp skin_lamp(const Skin *skin, uint8_t kind);

/* The frame that shows at a time in T-states. It points into the image. */
Raster skin_frame(const SkinImage *image, uint64_t now);

/* Changes if the skin does, or one under it. */
uint64_t skin_fingerprint(const Skin *skin);
