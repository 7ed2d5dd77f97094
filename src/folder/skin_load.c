#include "folder/skin_load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/key.h"
#include "core/utf8.h"
#include "folder/mod_skin.h"
#include "folder/skin_files.h"
#include "folder/skin_images.h"

enum { LARGEST_RADIUS = 120, USUAL_RADIUS = 40, USUAL_LAMP = 0xFFF0D0 };

typedef struct {
    char title[sizeof MEMBER_(About, title)], author[sizeof MEMBER_(About, author)],
        licence[sizeof MEMBER_(About, licence)];
    uint8_t density;
} SkinHead;

static const Key skin_keys[] = {
    {"title", AS_TEXT, AT(SkinHead, title)},
    {"author", AS_TEXT, AT(SkinHead, author)},
    {"licence", AS_TEXT, AT(SkinHead, licence)},
    {"density", AS_NUMBER, AT(SkinHead, density), FROM(1, MAX_DENSITY)},
    OWN("skin"),
    OWN("pictures"),
    OWN("animations"),
    OWN("areas"),
    OWN("lights"),
    OWN("lit"),
    END_OF_KEYS,
};

static const Key decor_keys[] = {
    {"light", AS_RGB, AT(Decor, light)},
    {"tinge", AS_NUMBER, AT(Decor, tinge), FROM(0, 100)},
    OWN("floor"),
    OWN("walls"),
    OWN("backdrop"),
    END_OF_KEYS,
};

/* From the loosest way of naming a room to the closest, which wins. */
typedef enum { BY_SHAPE, BY_STYLE, BY_NAME, ROOM_TRAITS } RoomTrait;

static const Key area_keys[] = {
    [BY_SHAPE] = OWN("shapes"),
    [BY_STYLE] = OWN("styles"),
    [BY_NAME] = OWN("rooms"),
    OWN("lit"),
    END_OF_KEYS,
};

static const Key lamp_keys[] = {
    {"colour", AS_RGB, AT(Lamp, colour)},
    {"radius", AS_NUMBER, AT(Lamp, radius), FROM(1, LARGEST_RADIUS)},
    {"flicker", AS_NUMBER, AT(Lamp, flicker), FROM(0, 100)},
    END_OF_KEYS,
};

static void read_decor(SkinReader *in, const Node *map, uint8_t density, Decor *decor)
{
    read_known_keys(&in->reader, map, decor_keys, decor);
    read_texture(in, entry_of(map, "floor"), density, &decor->floor);
    read_texture(in, entry_of(map, "walls"), density, &decor->walls);
    read_texture(in, entry_of(map, "backdrop"), density, &decor->backdrop);
}

static void read_area(SkinReader *in, const Node *map, const Key *others, uint8_t density,
                      SkinArea *area)
{
    const Node *lit = entry_of(map, "lit");
    check_keys(&in->reader, map, (const Key *const[]){decor_keys, others, NULL});
    check_keys(&in->reader, lit, (const Key *const[]){decor_keys, NULL});
    read_decor(in, map, density, &area->plain);
    read_decor(in, lit, density, &area->lit);
}

static const char *trait_of(const World *world, uint32_t room, RoomTrait trait)
{
    if (trait == BY_SHAPE)
        return world->rules->room_shape ? world->rules->room_shape(world->data, room) : "";
    return trait == BY_STYLE ? world->room_styles[room] : world_room_name(world, room);
}

/* Gives each room the first of the areas that lists its trait. */
static void place_rooms(SkinReader *in, const Node *first, RoomTrait trait)
{
    static const char *const NOUNS[ROOM_TRAITS] = {"shape", "style", "room"};
    const char *traits[MAX_SKIN_ROOMS + 1] = {0};
    bool placed[MAX_SKIN_ROOMS] = {0};
    for (uint32_t room = 0; room < world_room_count(in->world) && room < MAX_SKIN_ROOMS; room++)
        traits[room] = trait_of(in->world, room, trait);
    size_t area = 1;
    for (const Node *entry = first; area < in->skin->area_count; entry = entry->next, area++) {
        Node *list = entry_of(entry, area_keys[trait].name);
        for (const Node *word = list ? words_of(&in->reader.tree, list) : NULL; word;
             word = word->next) {
            if (read_name(&in->reader, word, names_of_words(NOUNS[trait], traits)) < 0)
                continue;
            for (size_t room = 0; traits[room]; room++) {
                if (!placed[room] && same_word(traits[room], word->text)) {
                    in->skin->room_areas[room] = (uint8_t)area;
                    placed[room] = true;
                }
            }
        }
    }
}

static bool name_areas(SkinReader *in, const Node *entry)
{
    Skin *skin = in->skin;
    in->area_names[0] = "";
    for (skin->area_count = 1; entry && skin->area_count <= MAX_SKIN_AREAS; entry = entry->next)
        in->area_names[skin->area_count++] = entry->key->text;
    if (entry)
        complain(&in->reader, entry->key->at, "more than the limit of %d areas", MAX_SKIN_AREAS);
    skin->areas = calloc(skin->area_count, sizeof(SkinArea));
    return skin->areas || complain(&in->reader, (Position){0}, "out of memory");
}

static SkinHead read_head(SkinReader *in)
{
    SkinHead head = {.density = MAX_DENSITY};
    char *credit = in->skin->credit;
    read_known_keys(&in->reader, in->reader.top, skin_keys, &head);
    (void)snprintf(credit, sizeof in->skin->credit, "%s%s%s%s%s%s", head.title,
                   *head.author ? " by " : "", head.author, *head.licence ? " (" : "", head.licence,
                   *head.licence ? ")" : "");
    make_printable(credit);
    return head;
}

static void read_areas(SkinReader *in, const Node *first)
{
    const SkinHead head = read_head(in);
    read_area(in, in->reader.top, skin_keys, head.density, &in->skin->areas[0]);
    size_t area = 1;
    for (const Node *entry = first; area < in->skin->area_count; entry = entry->next)
        read_area(in, entry, area_keys, head.density, &in->skin->areas[area++]);
    for (RoomTrait trait = 0; trait < ROOM_TRAITS; trait++)
        place_rooms(in, first, trait);
}

static void read_lamps(SkinReader *in)
{
    Reader *reader = &in->reader;
    for (const Node *entry = entries_of(reader, entry_of(reader->top, "lights")); entry;
         entry = entry->next) {
        Lamp lamp = {.colour = USUAL_LAMP, .radius = USUAL_RADIUS};
        uint8_t more = 0;
        const int32_t first = find_kinds(reader->lexicon.kinds, entry->key->text, &more);
        const bool sound = read_keys(reader, entry, lamp_keys, &lamp);
        if (first == ANY)
            complain_of_name(reader, entry->key, reader->lexicon.kinds);
        for (int32_t kind = first; sound && first != ANY && kind <= first + more; kind++)
            in->skin->lamps[kind] = lamp;
    }
}

static bool read_skin_yaml(Reader *reader, const FileSet *files)
{
    const WorldFile *yaml = find_skin_yaml(files, "");
    for (size_t i = 0; i < files->count; i++)
        if (&files->list[i] != yaml && is_read(&files->list[i]) && is_yaml(files->list[i].name))
            remark(reader, A_WARNING, (Position){files->list[i].name, 1, 1},
                   "this is not read, since a skin has only one %s; move its lines there",
                   SKIN_YAML);
    reader->top = yaml ? tree_parse(&reader->tree, yaml) : NULL;
    const Node *node = entry_of(reader->top, "skin");
    int32_t version = SKIN_VERSION;
    if ((yaml && !reader->top) || (node && !read_number(reader, node, 1, INT16_MAX, &version)))
        return false;
    return version <= SKIN_VERSION ||
           complain(reader, node->at, "this skin is for a later release; upgrade Flipscreen");
}

/* From the files' headers alone, so that a huge skin costs no time. */
static bool measure_sheets(Reader *reader)
{
    Sheets *sheets = reader->sheets;
    uint64_t pixels = 0;
    for (SheetFile *source = sheets->sources; source < sheets->sources + sheets->source_count;
         source++) {
        Sheet *sheet = &source->sheet;
        peek_png_size(source->file->data, source->file->size, &sheet->width, &sheet->height);
        pixels += (uint64_t)sheet->width * sheet->height;
        if (pixels > MAX_SKIN_PIXELS)
            return complain(reader, (Position){source->file->name, 1, 1},
                            "the skin is not used, since with this file it passes its limit of %d "
                            "pixels (4096 by 4096); crop or remove some files",
                            MAX_SKIN_PIXELS);
    }
    for (Cut *cut = sheets->cuts; cut < sheets->cuts + sheets->cut_count; cut++) {
        if (!cut->width) {
            cut->width = (uint16_t)cut->source->sheet.width;
            cut->height = (uint16_t)cut->source->sheet.height;
        }
    }
    return true;
}

static bool read_skin(SkinReader *in, const FileSet *files)
{
    Reader *reader = &in->reader;
    const Rules *rules = in->world->rules;
    const char *kinds[SCENE_KINDS + 1] = {0};
    for (size_t kind = 0; kind < SCENE_KINDS; kind++)
        kinds[kind] = rules->kind_name(in->world->data, (uint8_t)kind);
    reader->lexicon = (Lexicon){.kinds = names_of_words("kind", kinds),
                                .gallery = (Gallery *)rules->gallery(in->world->data)};
    reader->sheets->in_colour = true;
    Error error;
    for (size_t i = 0; i < files->count; i++)
        if (is_past_limit(&files->list[i]) && !refuse_large_skin(&error))
            return complain(reader, (Position){files->list[i].name, 1, 1}, "%s", error.text);
    if (!read_skin_yaml(reader, files))
        return false;
    sheets_add(reader, files, entry_of(reader->top, "pictures"));
    const Node *areas = entries_of(reader, entry_of(reader->top, "areas"));
    if (!measure_sheets(reader) || !name_areas(in, areas))
        return false;
    read_skin_names(in);
    read_areas(in, areas);
    read_lamps(in);
    read_skin_pictures(in);
    return true;
}

static uint64_t fingerprint_of(const FileSet *files, const World *world)
{
    SearchKey key = EMPTY_KEY;
    key_add(&key, world->id);
    KEY_ADD_BYTES(&key, world->room_styles);
    for (size_t i = 0; i < files->count; i++) {
        const WorldFile *file = &files->list[i];
        key_add_bytes(&key, file->name, strlen(file->name));
        key_add_bytes(&key, file->data, file->data ? file->size : 0);
    }
    return key_value(&key);
}

static Skin *load_skin(const FileSet *files, const World *world, Purpose purpose,
                       bool without_pixels, Findings *findings)
{
    SkinReader *in = calloc(1, sizeof *in);
    Skin *skin = calloc(1, sizeof *skin);
    bool usable = false;
    if (in && skin) {
        in->world = world;
        in->skin = skin;
        in->without_pixels = without_pixels;
        skin->fingerprint = fingerprint_of(files, world);
        usable = reader_open(&in->reader, purpose == TO_CHECK, findings) && read_skin(in, files);
        remark_on_files(&in->reader, files);
        reader_close(&in->reader);
    } else {
        report(findings, AN_ERROR, (Position){0}, "out of memory");
    }
    free(in);
    if (usable)
        return skin;
    skin_free(skin);
    return NULL;
}

Skin *skin_load(const FileSet *files, const World *world, Purpose purpose, Findings *findings)
{
    return load_skin(files, world, purpose, false, findings);
}

Skin *skin_without_pixels(const FileSet *files, const World *world)
{
    Findings *ignored = calloc(1, sizeof *ignored);
    Skin *skin = ignored ? load_skin(files, world, TO_PLAY, true, ignored) : NULL;
    free(ignored);
    return skin;
}

void skin_check(const FileSet *files, const World *world, const char *path, Findings *findings)
{
    Findings *own = calloc(1, sizeof *own);
    if (!own) {
        report(findings, AN_ERROR, (Position){0}, "out of memory");
        return;
    }
    skin_free(skin_load(files, world, TO_CHECK, own));
    for (const Remark *one = own->list; one < own->list + own->count; one++) {
        char file[PATH_SIZE];
        const char *folder = path ? path : SKIN_FOLDER;
        const size_t place = findings->count;
        (void)snprintf(file, sizeof file, "%s%s%s", folder, *path_name(folder) ? "/" : "",
                       one->file);
        report(findings, one->severity, (Position){file, one->line, one->column}, "%s", one->text);
        if (place < findings->count)
            findings->list[place].outside = path != NULL;
    }
    free(own);
}

/* Adds to `trouble`, with `folder` before each file. */
static Skin *load_to_play(const FileSet *files, const World *world, const char *folder,
                          Error *trouble)
{
    Findings *findings = files->count ? calloc(1, sizeof *findings) : NULL;
    Skin *skin = findings ? skin_load(files, world, TO_PLAY, findings) : NULL;
    if (findings && !(skin && world->skin_is_borrowed))
        describe_errors(findings, folder, trouble);
    free(findings);
    return skin;
}

/* A game's skin need not fit its mod, so its mistakes are told only if it is refused whole. */
static Skin *load_own(const FileSet *files, const World *world, bool is_games, Error *trouble)
{
    if (!is_games)
        return load_to_play(files, world, SKIN_FOLDER, trouble);
    Error mistakes = {""};
    Skin *skin = load_to_play(files, world, "(the mod's game)/skin/", &mistakes);
    if (!skin && *mistakes.text)
        error_add_line(trouble, &mistakes);
    return skin;
}

Skin *skin_by_itself(const FileSet *files, const World *world, Error *trouble)
{
    *trouble->text = '\0';
    return load_to_play(files, world, "", trouble);
}

Skin *skin_for_world(const World *world, const FileSet *added, Error *trouble)
{
    FileSet files = {0};
    *trouble->text = '\0';
    Skin *own = unpack_skin_files(&files, world_packed_skin(world), world->skin_size, trouble)
                    ? load_skin_layers(&files, world, load_own, trouble)
                    : NULL;
    file_set_free(&files);
    Skin *over = added ? load_to_play(added, world, "", trouble) : NULL;
    if (over)
        over->under = own;
    return over ? over : own;
}

static bool has_decor(const Decor *decor)
{
    return decor->floor.frames.pixels || decor->walls.frames.pixels ||
           decor->backdrop.frames.pixels || decor->light;
}

int32_t skin_share(const Skin *skin)
{
    bool any = false;
    for (size_t i = 0; i < skin->area_count; i++)
        any |= has_decor(&skin->areas[i].plain) || has_decor(&skin->areas[i].lit);
    for (size_t i = 0; i < PAGE_NAMES; i++)
        any |= skin->pages[i].frames.pixels != NULL;
    for (size_t i = 0; i < SCENE_KINDS; i++)
        any |= skin->lamps[i].radius != 0;
    return SHARE_OF_PICTURE * (int32_t)skin->picture_count + any;
}

static void free_decor(Decor *decor)
{
    raster_free(&decor->floor.frames);
    raster_free(&decor->walls.frames);
    raster_free(&decor->backdrop.frames);
}

void skin_free(Skin *skin)
{
    if (!skin)
        return;
    for (size_t i = 0; i < skin->picture_count; i++)
        raster_free(&skin->pictures[i].image.frames);
    for (size_t i = 0; skin->areas && i < skin->area_count; i++) {
        free_decor(&skin->areas[i].plain);
        free_decor(&skin->areas[i].lit);
    }
    for (size_t i = 0; i < PAGE_NAMES; i++)
        raster_free(&skin->pages[i].frames);
    skin_free((Skin *)skin->under);
    free(skin->pictures);
    free(skin->areas);
    free(skin);
}
