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

typedef struct {
    char name[CUT_NAME_SIZE];
    Position at;
    SheetFile *source;
    uint16_t x, y, width, height; /* a width of 0 takes the whole sheet */
    uint8_t frames;
    bool used, tried;
    PictureId id;
} Cut;

struct Sheets {
    size_t source_count, cut_count, pixels;
    size_t layers, own_cuts; /* the world is the first layer, and its bases follow */
    bool in_colour;          /* they are a skin's, and a pixel is RGBA or a place in a palette */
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
