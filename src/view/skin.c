#include "view/skin.h"

static int16_t area_of(const Skin *skin, Whereabouts where)
{
    return (int16_t)(where.room < MAX_SKIN_ROOMS ? skin->room_areas[where.room] : 0);
}

static const SkinImage *own_picture(const Skin *skin, PictureId picture, int16_t kind,
                                    Whereabouts where)
{
    const SkinImage *best = NULL;
    int32_t most = -1;
    for (size_t i = 0; i < skin->picture_count; i++) {
        const SkinPicture *one = &skin->pictures[i];
        if (one->picture != picture ||
            (one->kind != ANY && (kind < one->kind || kind > one->kind + one->more_kinds)) ||
            (one->area != ANY && one->area != area_of(skin, where)) || (one->lit && !where.lit))
            continue;
        const int32_t asked = 4 * (one->kind != ANY) + 2 * one->lit + (one->area != ANY);
        if (asked > most) {
            most = asked;
            best = &one->image;
        }
    }
    return best;
}

const SkinImage *skin_picture(const Skin *skin, PictureId picture, int16_t kind, Whereabouts where)
{
    const SkinImage *image = NULL;
    for (; skin && !image; skin = skin->under)
        image = own_picture(skin, picture, kind, where);
    return image;
}

const char *const SKIN_PAGE_NAMES[PAGE_NAMES] = {
    "page-panel",   "page-title",     "page-won",        "page-lost",
    "page-summary", "page-won-scene", "page-lost-scene",
};

const SkinImage *skin_page(const Skin *skin, PageName page)
{
    while (skin && !skin->pages[page].frames.pixels)
        skin = skin->under;
    return skin ? &skin->pages[page] : NULL;
}

static void fill_decor(Decor *decor, const Decor *from)
{
    if (!decor->floor.frames.pixels)
        decor->floor = from->floor;
    if (!decor->walls.frames.pixels)
        decor->walls = from->walls;
    if (!decor->backdrop.frames.pixels)
        decor->backdrop = from->backdrop;
    if (!decor->light)
        decor->light = from->light;
    if (!decor->tinge)
        decor->tinge = from->tinge;
}

Decor skin_decor(const Skin *skin, Whereabouts where)
{
    Decor decor = {0};
    for (; skin; skin = skin->under) {
        if (!skin->area_count)
            continue;
        const SkinArea *area = &skin->areas[area_of(skin, where)];
        if (where.lit) {
            fill_decor(&decor, &area->lit);
            fill_decor(&decor, &skin->areas[0].lit);
            if (area->plain.light || skin->areas[0].plain.light)
                fill_decor(&decor, &(Decor){.light = WHITE_LIGHT});
        }
        fill_decor(&decor, &area->plain);
        fill_decor(&decor, &skin->areas[0].plain);
    }
    return decor;
}

Lamp skin_lamp(const Skin *skin, uint8_t kind)
{
    while (skin && !skin->lamps[kind].radius)
        skin = skin->under;
    return skin ? skin->lamps[kind] : (Lamp){0};
}

Raster skin_frame(const SkinImage *image, uint64_t now)
{
    Raster frame = image->frames;
    frame.height /= image->frame_count;
    const uint64_t number = now * image->rate / TSTATES_PER_SECOND % image->frame_count;
    frame.pixels = raster_row(&frame, (int32_t)number * frame.height);
    return frame;
}

uint64_t skin_fingerprint(const Skin *skin)
{
    uint64_t fingerprint = 0;
    for (; skin; skin = skin->under)
        fingerprint = scramble(fingerprint + skin->fingerprint + 1);
    return fingerprint;
}
