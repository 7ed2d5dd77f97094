#include "core/picture.h"

#include <stdio.h>

static const Field picture_fields[] = {
    TEXT(Picture, name),
    NUMBER_UP_TO(Picture, columns, 32),
    NUMBER_UP_TO(Picture, height, 192),
    NUMBER(Picture, masked),
    NUMBER_UP_TO(Picture, start, GALLERY_BYTES),
    END_OF_FIELDS,
};

const Field gallery_fields[] = {
    NUMBER_UP_TO(Gallery, count, MAX_PICTURES - 1),
    NUMBER_UP_TO(Gallery, used, GALLERY_BYTES),
    GROUPS(Gallery, pictures, picture_fields),
    NUMBERS(Gallery, bytes),
    END_OF_FIELDS,
};

const Field font_fields[] = {NUMBERS(Font, rows), END_OF_FIELDS};

static uint32_t picture_size(const Picture *picture)
{
    return (uint32_t)picture->columns * picture->height * (picture->masked ? 2 : 1);
}

uint8_t *gallery_add(Gallery *gallery, const char *name, uint8_t columns, uint8_t height,
                     bool masked, PictureId *id)
{
    Picture picture = {
        .columns = columns, .height = height, .masked = masked, .start = gallery->used};
    if (gallery->count == MAX_PICTURES - 1 ||
        picture_size(&picture) > GALLERY_BYTES - gallery->used)
        return NULL;
    (void)snprintf(picture.name, sizeof picture.name, "%s", name);
    *id = ++gallery->count;
    gallery->pictures[*id] = picture;
    gallery->used += picture_size(&picture);
    return gallery->bytes + picture.start;
}

bool gallery_check(const Gallery *gallery, Error *error)
{
    for (size_t i = 0; i < MAX_PICTURES; i++) {
        const Picture *picture = &gallery->pictures[i];
        const bool in_use = i > 0 && i <= gallery->count;
        if (in_use ? picture->start + picture_size(picture) > gallery->used
                   : picture->columns || picture->height)
            return refuse(error, "picture %zu lies outside the world's pictures", i);
    }
    return true;
}
