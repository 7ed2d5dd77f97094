#include "folder/skin_images.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/key.h"

enum { USUAL_RATE = 8 };

typedef struct {
    Cut *frames[MAX_FRAMES];
    uint8_t count, rate;
} Animation;

static const Key animation_keys[] = {
    {"frames", AS_NUMBER, AT(Animation, count), FROM(1, MAX_FRAMES), .needed = true},
    {"rate", AS_NUMBER, AT(Animation, rate), FROM(1, 50)},
    END_OF_KEYS,
};

static void copy_cut(const Cut *cut, uint32_t *to, size_t stride)
{
    const Sheet *sheet = &cut->source->sheet;
    const PngPalette *palette = cut->source->palette;
    uint32_t colours[MAX_BITMAP_COLOURS];
    if (palette->used)
        pixels_from_rgba(colours, (const uint8_t *)palette->rgba, MAX_BITMAP_COLOURS);
    for (size_t y = 0; y < cut->height; y++) {
        uint32_t *row = to + y * stride;
        const size_t start = (cut->y + y) * sheet->width + cut->x;
        if (!palette->used) {
            pixels_from_rgba(row, sheet->pixels + 4 * start, cut->width);
            continue;
        }
        const uint8_t *from = sheet->pixels + start;
        for (const uint8_t *place = from; place < from + cut->width; place++)
            row[place - from] = colours[*place];
    }
}

/* Copies frames of one size, each into the middle of a row of `width` pixels. */
static bool take_image(SkinReader *in, const Animation *animation, int32_t width, uint8_t density,
                       SkinImage *image)
{
    Reader *reader = &in->reader;
    const Cut *first = animation->frames[0];
    if (in->without_pixels)
        return true;
    /* One without a size cannot be read, and opening it says why. */
    for (size_t i = 0; i < animation->count; i++)
        if (!open_cut(reader, animation->frames[i]) || !width)
            return false;
    const size_t pixels = (size_t)width * first->height * animation->count;
    if (pixels > MAX_SKIN_PIXELS - in->pixels)
        return complain(reader, first->at,
                        "with '%s', the skin passes its limit of %d pixels; use fewer or smaller "
                        "pictures",
                        first->name, MAX_SKIN_PIXELS);
    in->pixels += pixels;
    *image =
        (SkinImage){.density = density, .frame_count = animation->count, .rate = animation->rate};
    if (!raster_new(&image->frames, width, first->height * animation->count))
        return complain(reader, first->at, "out of memory");
    const int32_t margin = (width - first->width) / larger(density, 1) / 2 * density;
    for (int32_t i = 0; i < animation->count; i++)
        copy_cut(animation->frames[i], raster_row(&image->frames, i * first->height) + margin,
                 (size_t)width);
    SearchKey key = EMPTY_KEY;
    KEY_ADD_BYTES(&key, ((const int32_t[]){width, first->height, density}));
    key_add_bytes(&key, image->frames.pixels, pixels * sizeof(uint32_t));
    image->hash = key_value(&key);
    return true;
}

static Animation still(Cut *cut)
{
    return (Animation){.frames = {cut}, .count = 1, .rate = USUAL_RATE};
}

void read_texture(SkinReader *in, const Node *node, uint8_t density, SkinImage *image)
{
    SkinName name;
    if (!node || !read_skin_name(in, node->text, node->at, &name))
        return;
    Cut *cut = find_skin_cut(in, &name);
    if (!cut) {
        complain_of_name(&in->reader, node, cut_names(in->reader.sheets));
        return;
    }
    const Animation one = still(cut);
    take_image(in, &one, cut->width, density, image);
}

/* The narrowest that a picture can have been before it was centred in whole columns. */
static int32_t least_width(const Gallery *gallery, const Picture *picture)
{
    const int32_t width = 8 * picture->columns;
    const uint8_t *bits = gallery_bits(gallery, picture);
    int32_t least = 0;
    for (int32_t i = 0; i < width * picture->height * (1 + picture->masked); i++)
        if (bits[i / 8] & 0x80 >> i % 8)
            least = larger(least, larger(width - 2 * (i % width) - 1, 2 * (i % width + 1) - width));
    return least ? least : width;
}

uint8_t density_for(const Gallery *gallery, const Picture *picture, int32_t width, int32_t height)
{
    const int32_t density = picture->height ? height / picture->height : 0;
    const bool fits = density >= 1 && density <= MAX_DENSITY &&
                      height == density * picture->height && width % density == 0 &&
                      width <= density * 8 * picture->columns &&
                      (width == density * 8 * picture->columns ||
                       (gallery && width >= density * least_width(gallery, picture)));
    return fits ? (uint8_t)density : 0;
}

/* `gallery` is NULL if the picture is not one of the world's, but only gives the size. */
static bool take_fitting(SkinReader *in, const Animation *animation, const Gallery *gallery,
                         const Picture *picture, SkinImage *image)
{
    const Cut *first = animation->frames[0];
    const int32_t width = 8 * picture->columns;
    const int32_t height = picture->height;
    const uint8_t density = density_for(gallery, picture, first->width, first->height);
    if (first->width && !density)
        return complain(&in->reader, first->at,
                        "'%s' has the wrong size, %d by %d pixels; make it %d by %d, %d by %d, %d "
                        "by %d or %d by %d",
                        first->name, first->width, first->height, width, height, 2 * width,
                        2 * height, 3 * width, 3 * height, 4 * width, 4 * height);
    return take_image(in, animation, density * width, density, image);
}

static void add_picture(SkinReader *in, const SkinName *name, int32_t id,
                        const Animation *animation)
{
    const Gallery *gallery = in->reader.lexicon.gallery;
    SkinPicture *one = &in->skin->pictures[in->skin->picture_count];
    *one = (SkinPicture){(PictureId)id, name->kind, name->area, name->lit,
                         .more_kinds = name->more_kinds};
    in->skin->picture_count +=
        take_fitting(in, animation, gallery, &gallery->pictures[id], &one->image);
}

static bool has_picture(const Skin *skin, const SkinName *name, int32_t id)
{
    for (const SkinPicture *one = skin->pictures; one < skin->pictures + skin->picture_count; one++)
        if (one->picture == id && one->kind == name->kind && one->area == name->area &&
            one->lit == name->lit)
            return true;
    return false;
}

static bool find_animation(SkinReader *in, const Node *entry, SkinName name, Animation *animation)
{
    char series[NAME_SIZE];
    (void)snprintf(series, sizeof series, "%.31s", name.stem);
    for (int32_t i = 0; i < animation->count; i++) {
        (void)snprintf(name.stem, sizeof name.stem, "%s-%d", series, i + 1);
        const Cut *cut = animation->frames[i] = find_skin_cut(in, &name);
        if (!cut)
            return complain(&in->reader, entry->key->at,
                            "the frame '%s%s' is missing; add it, or have fewer `frames`",
                            name.stem, entry->key->text + strcspn(entry->key->text, "@"));
        if (cut->width != animation->frames[0]->width ||
            cut->height != animation->frames[0]->height)
            return complain(&in->reader, cut->at,
                            "'%s' has another size than '%s'; make all frames alike", cut->name,
                            animation->frames[0]->name);
    }
    return true;
}

static void read_animation(SkinReader *in, const Node *entry)
{
    Reader *reader = &in->reader;
    Animation animation = {.rate = USUAL_RATE};
    SkinName name;
    if (!read_skin_name(in, entry->key->text, entry->key->at, &name) ||
        !read_keys(reader, entry, animation_keys, &animation))
        return;
    const int32_t id = read_name(reader, &(Node){.at = entry->key->at, .text = name.stem},
                                 picture_names(reader->lexicon.gallery));
    if (id > 0 && !has_picture(in->skin, &name, id) && find_animation(in, entry, name, &animation))
        add_picture(in, &name, id, &animation);
}

static void read_pages(SkinReader *in)
{
    static const Picture SCREEN = {.columns = SCREEN_COLUMNS, .height = SCREEN_HEIGHT};
    for (size_t page = 0; page < PAGE_NAMES; page++) {
        SkinName name = {.kind = ANY, .area = ANY};
        (void)snprintf(name.stem, sizeof name.stem, "%s", SKIN_PAGE_NAMES[page]);
        const Animation one = still(find_skin_cut(in, &name));
        if (one.frames[0] && find_name(picture_names(in->reader.lexicon.gallery), name.stem) < 0)
            take_fitting(in, &one, NULL, &SCREEN, &in->skin->pages[page]);
    }
}

static void remark_on_stray(SkinReader *in, const Cut *cut, const char *stem)
{
    const char *meant = closest_name(picture_names(in->reader.lexicon.gallery), stem);
    if (!meant)
        meant = closest_name(NAMES_FROM("page", SKIN_PAGE_NAMES, sizeof(char *), PAGE_NAMES), stem);
    if (meant)
        remark(&in->reader, A_WARNING, cut->at,
               "'%s' matches no picture of the world; did you mean '%s'?", cut->name, meant);
    else
        remark(&in->reader, A_WARNING, cut->at,
               "'%s' matches no picture of the world; give it the name of one, name it as a floor, "
               "walls or backdrop, or %s",
               cut->name, cut->frames ? "remove it" : "begin the file's name with _");
}

void read_skin_pictures(SkinReader *in)
{
    Reader *reader = &in->reader;
    const Sheets *sheets = reader->sheets;
    /* A cut is at most a picture of its own, and the first frame of another. */
    in->skin->pictures = calloc(2 * sheets->cut_count + 1, sizeof(SkinPicture));
    if (!in->skin->pictures) {
        complain(reader, (Position){0}, "out of memory");
        return;
    }
    for (const Node *entry = entries_of(reader, entry_of(reader->top, "animations")); entry;
         entry = entry->next)
        read_animation(in, entry);
    read_pages(in);
    for (size_t i = 0; i < sheets->cut_count; i++) {
        const SkinName *name = &in->names[i];
        const int32_t id = find_name(picture_names(reader->lexicon.gallery), name->stem);
        const Animation one = still(id > 0 ? find_skin_cut(in, name) : NULL);
        if (one.frames[0] == &sheets->cuts[i] && !has_picture(in->skin, name, id))
            add_picture(in, name, id, &one);
    }
    for (size_t i = 0; reader->checking && i < sheets->cut_count; i++)
        if (!sheets->cuts[i].used && reader->findings->count < MAX_FINDINGS)
            remark_on_stray(in, &sheets->cuts[i], in->names[i].stem);
}
