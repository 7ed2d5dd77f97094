#include "folder/mod_files.h"

#include <stdlib.h>
#include <string.h>

#include "folder/cuts.h"
#include "folder/difference.h"
#include "folder/load.h"
#include "folder/node_writer.h"
#include "folder/overlay.h"
#include "folder/writer.h"

typedef struct {
    const ModPlan *plan;
    const Base *bases;
    Reader game, edited;
    Findings findings;
    Writer writer;
    bool has_pictures_section;
} ModMaker;

/* Only the ink counts in a font, or where the rules' pictures have no masks. */
static uint8_t pixel_as_read(const ModMaker *maker, const Cut *cut, size_t at)
{
    const uint8_t pixel = cut_pixel(cut, at % cut->width, at / cut->width);
    return maker->edited.lexicon.masked && !same_word(cut->name, "font") ? pixel
                                                                         : pixel | PIXEL_MASK;
}

/* SIZE_MAX for pictures of different sizes. */
static size_t count_differing(ModMaker *maker, Cut *game, const Cut *edited)
{
    if (!open_cut(&maker->game, game) || game->width != edited->width ||
        game->height != edited->height)
        return SIZE_MAX;
    size_t count = 0;
    for (size_t at = 0; at < (size_t)edited->width * edited->height; at++)
        count += pixel_as_read(maker, game, at) != pixel_as_read(maker, edited, at);
    return count;
}

/* The game's picture that it was retouched from, or NULL if it has been drawn anew. */
static const Cut *find_model(ModMaker *maker, const Cut *edited, size_t *differing)
{
    size_t drawn = 0;
    for (size_t at = 0; at < (size_t)edited->width * edited->height; at++)
        drawn += pixel_as_read(maker, edited, at) & PIXEL_INK;
    Sheets *sheets = maker->game.sheets;
    Cut *best = cut_named(sheets, edited->name);
    *differing = best ? count_differing(maker, best, edited) : SIZE_MAX;
    if (*differing <= drawn)
        return best;
    for (Cut *cut = sheets->cuts; cut < sheets->cuts + sheets->cut_count; cut++) {
        const size_t count = count_differing(maker, cut, edited);
        best = count < *differing ? cut : best;
        *differing = count < *differing ? count : *differing;
    }
    return drawn && *differing <= drawn / 3 ? best : NULL;
}

/* With a model, only the pixels that differ from it. */
static void write_picture(ModMaker *maker, const Cut *edited, const Cut *model)
{
    Writer *writer = &maker->writer;
    char name[PATH_SIZE];
    Sheet sheet = {edited->width, edited->height, calloc(edited->width + 1U, edited->height + 1U)};
    for (size_t at = 0; sheet.pixels && at < (size_t)sheet.width * sheet.height; at++) {
        const uint8_t pixel = pixel_as_read(maker, edited, at);
        sheet.pixels[at] = model && !pixel ? PIXEL_RUBBER : pixel;
        if (model && pixel == pixel_as_read(maker, model, at))
            sheet.pixels[at] = 0;
    }
    writer->failed |=
        !(sheet.pixels || refuse(writer->error, "out of memory")) ||
        !format_path(name, writer->error, "%s%s.png", model ? CHANGES_FOLDER : "", edited->name) ||
        !sheet_encode(&sheet, name, writer->files, writer->error);
    free(sheet.pixels);
}

static void put_picture_entry(ModMaker *maker, const char *name, const Cut *model)
{
    Writer *writer = &maker->writer;
    if (!maker->has_pictures_section)
        begin_section(writer, "pictures");
    maker->has_pictures_section = true;
    put_key(writer, name);
    if (!model) {
        emit(writer, " %s", REMOVE);
        return;
    }
    begin_braces(writer);
    put_key(writer, COPY_OF);
    put_scalar_text(writer, &(Node){.text = model->name});
    end_braces(writer);
}

static void write_pictures(ModMaker *maker)
{
    Sheets *game = maker->game.sheets;
    Sheets *edited = maker->edited.sheets;
    for (const Cut *cut = edited->cuts; cut < edited->cuts + edited->cut_count; cut++) {
        size_t differing = 0;
        const Cut *model = cut->used ? find_model(maker, cut, &differing) : NULL;
        if (model && strcmp(model->name, cut->name) != 0)
            put_picture_entry(maker, cut->name, model);
        if (differing)
            write_picture(maker, cut, model);
    }
    for (const Cut *cut = game->cuts; cut < game->cuts + game->cut_count; cut++)
        if (!cut_named(edited, cut->name))
            put_picture_entry(maker, cut->name, NULL);
}

/* What says how a world is put together, and not what is in it. */
static Node *without_plumbing(Node *top)
{
    static const char *const KEYS[] = {"flipscreen", "rules", "base", "mod-of", "pictures"};
    for (size_t i = 0; i < COUNT(KEYS); i++)
        tree_take_out(top, entry_of(top, KEYS[i]));
    return top;
}

static void write_changes(ModMaker *maker, bool in_order)
{
    Writer *writer = &maker->writer;
    const Node *changes = tree_difference(&maker->edited.tree, without_plumbing(maker->game.top),
                                          without_plumbing(maker->edited.top), in_order);
    next_file(writer, WORLD_YAML);
    put_key(writer, "flipscreen");
    emit(writer, " %d", FOLDER_VERSION);
    put_key(writer, "mod-of");
    put_scalar_text(writer, &(Node){.text = maker->plan->name});
    for (const Node *entry = changes ? changes->first : NULL; entry; entry = entry->next) {
        emit(writer, "%s", entry->type == NODE_MAP ? "\n" : "");
        put_key(writer, entry->key->text);
        put_node(writer, entry);
    }
}

/* Reading a world may add to its tree, so the trees are compared first. */
static bool write_mod(ModMaker *maker, bool in_order, Error *error)
{
    const ModPlan *plan = maker->plan;
    bool going = reader_open(&maker->game, false, &maker->findings) &&
                 reader_open(&maker->edited, false, &maker->findings) &&
                 gather_world(&maker->game, plan->game, maker->bases) &&
                 gather_world(&maker->edited, plan->edited, maker->bases);
    if (going)
        write_changes(maker, in_order);
    reader_close(&maker->edited);
    maker->edited = (Reader){0};
    going =
        going && !maker->findings.errors && reader_open(&maker->edited, false, &maker->findings);
    World *world = going ? read_world(&maker->edited, plan->edited, maker->bases) : NULL;
    if (world)
        write_pictures(maker);
    else
        refuse(error, "%s", maker->findings.list[0].text);
    going = world != NULL;
    free(world);
    next_file(&maker->writer, NULL);
    reader_close(&maker->edited);
    reader_close(&maker->game);
    return going && !maker->writer.failed;
}

static bool try_mod(const ModPlan *plan, const Base *bases, bool in_order, FileSet *mod,
                    Error *error)
{
    ModMaker *maker = calloc(1, sizeof *maker);
    if (!maker)
        return refuse(error, "out of memory");
    file_set_free(mod);
    mod->game = plan->game;
    maker->plan = plan;
    maker->bases = bases;
    maker->writer = (Writer){.files = mod, .error = error};
    World *world =
        write_mod(maker, in_order, error) ? folder_load_or_refuse(mod, bases, "mod", error) : NULL;
    const bool same =
        world && (world->id == plan->id || refuse(error, "it would be another world"));
    free(world);
    free(maker);
    return same;
}

/* The order of most keys does not count, so it is written down only if something needs it. */
bool make_mod(const ModPlan *plan, const Base *bases, FileSet *mod, Error *error)
{
    return try_mod(plan, bases, false, mod, error) || try_mod(plan, bases, true, mod, error) ||
           refuse_at(error, "these changes cannot be written as a mod");
}
