/* Small pictures of rooms, for the maps. Each is made again only when what it shows has changed. */
#pragma once

#include "editor/parts.h"

/* Start with zeros. */
typedef struct {
    uint64_t revision, gallery_key;
    int32_t made; /* in this painting */
    uint64_t keys[MAX_GRAPH_ROOMS];
    Raster rasters[MAX_GRAPH_ROOMS];
} Thumbnails;

/* Before each painting. Only a few are made in one, which then asks for another. */
void thumbnails_begin(Thumbnails *thumbnails, const Editor *editor);

/* Paints a part of the Spectrum's screen, in so many pixels across, about a place on a surface. */
void paint_thumbnail(Thumbnails *thumbnails, Editor *editor, const Surface *surface, uint32_t room,
                     Box shown, int32_t width, Dot middle);

void thumbnails_free(Thumbnails *thumbnails);
