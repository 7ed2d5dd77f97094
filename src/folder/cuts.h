/* What a Sheets holds: the PNG files, and the pictures that may be cut from them. */
#pragma once

#include "folder/image.h"
#include "folder/sheets.h"

/* A skin's names are longer than a world's, since they may say when they count. */
enum { MAX_CUTS = 4096, CUT_NAME_SIZE = 4 * NAME_SIZE };

/* A file is unpacked only once a picture is wanted from it. */
typedef struct {
    const WorldFile *file;
    bool tried;
    Sheet sheet;
    PngPalette *palette; /* of a skin's, once it has been unpacked */
} SheetFile;

typedef struct Cut {
    char name[CUT_NAME_SIZE];
    Position at;
    SheetFile *source;
    uint16_t x, y, width, height; /* a width of 0 takes the whole sheet */
    uint8_t frames;
    bool used, tried;
    PictureId id;
    struct Cut *under; /* for a mod's change to a picture: what shows where it is transparent */
} Cut;

struct Sheets {
    size_t source_count, cut_count, pixels;
    size_t layers, own_cuts; /* the world is the first layer, and its bases follow */
    bool in_colour;          /* they are a skin's, and a pixel is RGBA or a place in a palette */
    Sheets *game;            /* for a mod: its game's, whose sheets some of these cuts lie on */
    SheetFile sources[MAX_CUTS];
    Cut cuts[MAX_CUTS];
};

static inline Names cut_names(const Sheets *sheets)
{
    return NAMES_IN("picture", sheets->cuts, sheets->cut_count);
}

static inline Names picture_names(const Gallery *gallery)
{
    return NAMES_IN("picture", gallery->pictures, gallery->count + 1U);
}

/* Unpacks the cut's sheet, and makes sure that the cut lies on it. */
bool open_cut(Reader *reader, Cut *cut);

/* Of a cut that is open: its PIXEL_INK and PIXEL_MASK there. */
uint8_t cut_pixel(const Cut *cut, size_t x, size_t y);

/* NULL if there is none. */
static inline Cut *cut_named(Sheets *sheets, const char *name)
{
    const int32_t index = find_name(cut_names(sheets), name);
    return index < 0 ? NULL : &sheets->cuts[index];
}

/* The folder, with its slash, of a mod's changes to pictures. */
extern const char CHANGES_FOLDER[];
