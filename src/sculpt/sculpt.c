#include "sculpt/sculpt.h"

#include <stdlib.h>

#include "core/draw.h"
#include "sculpt/assembly.h"
#include "sculpt/colour_render.h"
#include "sculpt/measures.h"

enum { SHEET_WIDTH = SCREEN_WIDTH, USUAL_SIDE = 32, USUAL_FOOTING = 8 };

typedef struct {
    uint16_t x, y;
} Pair;

typedef struct {
    Pair cell, origin;
    bool halo, crop;
    uint8_t facing, camera, tilt;
    StudioLights lights;
    const Node *material; /* or NULL */
} Framing;

static const Key cell_keys[] = {{"width", AS_NUMBER, AT(Pair, x), FROM(1, SCREEN_WIDTH)},
                                {"height", AS_NUMBER, AT(Pair, y), FROM(1, SCREEN_HEIGHT)},
                                END_OF_KEYS};
static const Key origin_keys[] = {{"x", AS_NUMBER, AT(Pair, x), FROM(0, SCREEN_WIDTH)},
                                  {"y", AS_NUMBER, AT(Pair, y), FROM(0, SCREEN_HEIGHT)},
                                  END_OF_KEYS};

/* Anticlockwise from the way that a model is written to face. */
static const char *const FACINGS[] = {
    "east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east", NULL};

enum { CAMERA_ISOMETRIC, CAMERA_FRONT };
static const char *const CAMERAS[] = {"isometric", "front", NULL};

static const Key light_keys[] = {OWN("from"),
                                 {"key", AS_RGB, AT(StudioLights, key)},
                                 {"fill", AS_RGB, AT(StudioLights, fill)},
                                 {"rim", AS_RGB, AT(StudioLights, rim)},
                                 END_OF_KEYS};

/* A sprite may give these, and the file may give them for all its sprites. */
static const Key framing_keys[] = {
    {"cell", AS_TUPLE, AT(Framing, cell), .keys = cell_keys},
    {"origin", AS_TUPLE, AT(Framing, origin), .keys = origin_keys},
    {"halo", AS_FLAG, AT(Framing, halo)},
    {"crop", AS_FLAG, AT(Framing, crop)},
    {"facing", AS_WORD, AT(Framing, facing), .words = FACINGS},
    {"camera", AS_WORD, AT(Framing, camera), .words = CAMERAS},
    {"tilt", AS_NUMBER, AT(Framing, tilt), FROM(0, 90)},
    OWN("light"),
    OWN("material"),
    OWN("materials"),
    END_OF_KEYS,
};
static const Key sprite_keys[] = {OWN("model"), OWN("pose"), OWN("only"), END_OF_KEYS};
static const Key file_keys[] = {OWN("sculpt"), OWN("models"), OWN("sprites"), END_OF_KEYS};

typedef struct {
    Reader reader;
    Findings findings;
    PosedModel posed;
    Sight sight;
    int32_t density;
    const Node *sprites[MAX_ENTRIES]; /* those that are drawn */
    Framing framings[MAX_ENTRIES];
} Sculptor;

static void read_lights(Reader *reader, const Node *map, StudioLights *lights)
{
    const Node *from = entry_of(map, "from");
    read_keys(reader, map, light_keys, lights);
    if (!from)
        return;
    lights->from = read_triple((Entries){reader, map}, "from");
    if (lights->from.z <= 0)
        complain(reader, from->at,
                 "the key light must be in front; make the third number more than 0");
}

static void read_framing(Reader *reader, const Node *map, const Key *others, Framing *framing)
{
    check_keys(reader, map, (const Key *const[]){framing_keys, others, NULL});
    read_known_keys(reader, map, framing_keys, framing);
    read_lights(reader, entry_of(map, "light"), &framing->lights);
    if (entry_of(map, "material"))
        framing->material = entry_of(map, "material");
    if (entry_of(map, "cell") && !entry_of(map, "origin"))
        framing->origin =
            (Pair){framing->cell.x / 2, (uint16_t)larger(framing->cell.y - USUAL_FOOTING, 0)};
}

static bool read_version(Reader *reader)
{
    const Node *node = entry_of(reader->top, "sculpt");
    int32_t version = 0;
    if (!node)
        return complain(reader, reader->top->at,
                        "the format's version is missing; begin with `sculpt: %d`", SCULPT_VERSION);
    return read_number(reader, node, 1, SCULPT_VERSION, &version);
}

/* Sprites stand side by side in the file's order, in as many rows as it takes. */
static bool lay_out(Sculptor *sculptor, const Node *sprite, Sculpture *sculpture)
{
    Reader *reader = &sculptor->reader;
    Sheet *sheet = &sculpture->sheet;
    Framing usual = {
        .cell = {USUAL_SIDE, USUAL_SIDE},
        .origin = {USUAL_SIDE / 2, USUAL_SIDE - USUAL_FOOTING},
        .halo = true,
        .lights = {{{-0.4, 0.5, 0.77}}, .key = 0xFFF8EC, .fill = 0x747C94, .rim = 0x90B0D0}};
    const int32_t scale = larger(sculptor->density, 1);
    read_framing(reader, reader->top, file_keys, &usual);
    for (SheetPlace last = {0}; sprite; sprite = sprite->next) {
        if (!is_drawn(reader, sprite, sculptor->density != ONE_BIT))
            continue;
        Framing *framing = &sculptor->framings[sculpture->count];
        sculptor->sprites[sculpture->count] = sprite;
        *framing = usual;
        read_framing(reader, sprite, sprite_keys, framing);
        const bool fits = last.x + last.width + framing->cell.x * scale <= SHEET_WIDTH * scale;
        last = (SheetPlace){.x = fits ? last.x + last.width : 0,
                            .y = fits ? last.y : (int32_t)sheet->height,
                            .width = framing->cell.x * scale,
                            .height = framing->cell.y * scale};
        read_own_name(reader, sprite, last.name);
        sculpture->places[sculpture->count++] = last;
        sheet->width = (uint32_t)larger((int32_t)sheet->width, last.x + last.width);
        sheet->height = (uint32_t)larger((int32_t)sheet->height, last.y + last.height);
        if (sheet->height > MAX_IMAGE_SIDE)
            return complain(reader, heading_of(sprite),
                            "the sheet passes its limit of %d pixels high; split the file",
                            MAX_IMAGE_SIDE);
    }
    if (!sculpture->count)
        complain(reader, reader->top->at, "there is nothing to draw; list some `sprites`");
    return !sculptor->findings.errors;
}

static Affine camera_of(const Framing *framing)
{
    static const Affine ISOMETRIC = {.axes = {{{0.5, 0.5, 0}}, {{-1, 1, -1}}, {{0, 0, 1}}}};
    return framing->camera == CAMERA_ISOMETRIC ? ISOMETRIC : affine_turn(X, -framing->tilt);
}

static bool draw_sprite(Sculptor *sculptor, const Node *sprite, Framing framing, SheetCell cell)
{
    Reader *reader = &sculptor->reader;
    const Node *model = entry_of(sprite, "model");
    const PoseRequest request = {.model = model ? model : sprite->key,
                                 .pose = entry_of(sprite, "pose"),
                                 .material = framing.material,
                                 .materials = entry_of(sprite, "materials"),
                                 .facing = affine_turn(Z, 45 * framing.facing),
                                 .camera = camera_of(&framing),
                                 .in_colour = sculptor->density != ONE_BIT};
    if (!pose_model(reader, &request, &sculptor->posed))
        return false;
    sight_aim(&sculptor->sight, &sculptor->posed.figure, request.camera);
    const Studio studio = studio_for(framing.lights, request.camera, request.facing);
    const Rendering rendering =
        request.in_colour ? render_in_colour(&sculptor->sight, cell, &studio, sculptor->posed.black)
                          : render_in_one_bit(&sculptor->sight, cell);
    if (rendering == SPILT && !framing.crop)
        return complain(reader, heading_of(sprite),
                        "'%s' does not fit in %d by %d pixels; enlarge its `cell`, move its "
                        "`origin` or say `crop: yes`",
                        sprite->key->text, cell.width, cell.height);
    return rendering != NO_MEMORY || complain(reader, heading_of(sprite), "out of memory");
}

static void draw_sheet(Sculptor *sculptor, Sculpture *sculpture)
{
    Reader *reader = &sculptor->reader;
    Sheet *sheet = &sculpture->sheet;
    const size_t pixel_size = sculptor->density == ONE_BIT ? 1 : RGBA_BYTES;
    if (!lay_out(sculptor, entries_of(reader, entry_of(reader->top, "sprites")), sculpture))
        return;
    sheet->pixels = calloc((size_t)sheet->width * sheet->height, pixel_size);
    if (!sheet->pixels)
        complain(reader, reader->top->at, "out of memory");
    for (size_t i = 0; i < sculpture->count && !sculptor->findings.errors; i++) {
        const SheetPlace *place = &sculpture->places[i];
        const Framing framing = sculptor->framings[i];
        const size_t corner = (size_t)place->y * sheet->width + (size_t)place->x;
        draw_sprite(sculptor, sculptor->sprites[i], framing,
                    (SheetCell){sheet->pixels + corner * pixel_size, sheet->width, framing.cell.x,
                                framing.cell.y, framing.origin.x, framing.origin.y,
                                sculptor->density, framing.halo, framing.crop});
    }
}

static bool borrow(Reader *reader, const WorldFile *files, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Node *lender = tree_parse(&reader->tree, &files[i]);
        if (!lender)
            return false;
        tree_inherit(&reader->tree, reader->top, lender, "models");
        tree_inherit(&reader->tree, reader->top, lender, "materials");
    }
    return true;
}

bool sculpt(const WorldFile *files, size_t file_count, int32_t density, Sculpture *sculpture,
            Error *error)
{
    *sculpture = (Sculpture){0};
    Sculptor *sculptor = calloc(1, sizeof *sculptor);
    if (!sculptor)
        return refuse(error, "out of memory");
    Reader *reader = &sculptor->reader;
    reader->findings = &sculptor->findings;
    sculptor->density = density;
    if (!tree_open(&reader->tree, reader->findings))
        complain(reader, (Position){files->name, 1, 1}, "out of memory");
    else
        reader->top = tree_parse(&reader->tree, files);
    if (reader->top && read_version(reader) && borrow(reader, files + 1, file_count - 1))
        draw_sheet(sculptor, sculpture);
    const Remark *first = sculptor->findings.list;
    const bool done = !sculptor->findings.errors || refuse(error, "%s:%u:%u: %s", first->file,
                                                           first->line, first->column, first->text);
    if (!done)
        free(sculpture->sheet.pixels);
    tree_close(&reader->tree);
    free(sculptor);
    return done;
}
