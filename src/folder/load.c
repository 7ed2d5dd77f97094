#include "folder/load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/phrase.h"
#include "folder/drawn_colours.h"
#include "folder/legibility.h"
#include "folder/overlay.h"
#include "folder/says.h"
#include "folder/sheets.h"
#include "game/catalogue.h"

enum { MAX_BASES = 3 };

static const char *const RULES_LINES[GAME_COUNT + 1] = {
#define GAME(name, title) "`rules: " #name "`",
#include "games/list.h"
};

/* The name by which a world takes the starter of its rules as its base. */
static const char PLAIN[] = "plain";

static const char MOD_OF[] = "mod-of";

const Base *find_base(const Base *bases, const char *name, bool is_starter)
{
    for (const Base *base = bases; base && base->name; base++)
        if (base->is_starter == is_starter && same_word(base->name, name))
            return base;
    return NULL;
}

/* A mistake in a mod's game is placed in "(GAME)/FILE". `game` is NULL for other files. */
static Node *parse_file(Reader *reader, WorldFile file, const char *game)
{
    if (game) {
        char name[sizeof MEMBER_(Remark, file)];
        (void)snprintf(name, sizeof name, "(%.40s)/%.200s", game, file.name);
        const Node *kept = tree_add_text(&reader->tree, (Position){0}, name, strlen(name));
        file.name = kept ? kept->text : file.name;
    }
    return tree_parse(&reader->tree, &file);
}

/* All the YAML files as one map, with world.yaml first. */
static Node *parse_files(Reader *reader, const FileSet *files, const char *game)
{
    const WorldFile *first = file_set_find(files, WORLD_YAML);
    if (!first) {
        complain(reader, (Position){0}, "there is no %s", WORLD_YAML);
        return NULL;
    }
    Node *top = parse_file(reader, *first, game);
    bool whole = top != NULL;
    for (const WorldFile *file = files->list; file < files->list + files->count; file++) {
        if (file == first || !is_yaml(file->name) || !is_read(file))
            continue;
        Node *more = parse_file(reader, *file, game);
        whole = whole && more;
        if (whole)
            tree_join(&reader->tree, top, more);
    }
    return whole ? top : NULL;
}

static bool read_version(Reader *reader, const Node *top)
{
    const Node *node = entry_of(top, "flipscreen");
    int32_t version = 0;
    if (!node)
        return complain(reader, (Position){top->at.file, 1, 1},
                        "the format's version is missing; begin with `flipscreen: %d`",
                        FOLDER_VERSION);
    return read_number(reader, node, 1, INT16_MAX, &version) &&
           (version <= FOLDER_VERSION ||
            complain(reader, node->at, "this world is for a later release; upgrade Flipscreen"));
}

static const FormatHooks *read_rules(Reader *reader, const Node *top)
{
    const Node *node = entry_of(top, "rules");
    if (!node)
        complain(reader, top->at, "`rules` is missing; add %s",
                 join_words(RULES_LINES, " or ").text);
    const int32_t index =
        node ? read_name(reader, node, names_of_words("rule set", GAME_NAMES)) : -1;
    if (index < 0)
        return NULL;
    const FormatHooks *format = format_hooks(MODULES[index]->rules);
    if (!format) {
        Error error;
        refuse_lacking(MODULES[index]->rules, "folder format", &error);
        complain(reader, node->at, "%s", error.text);
    }
    return format;
}

static const Base *read_base(Reader *reader, const Node *node, const Base *bases,
                             const FormatHooks *format)
{
    const bool plain = same_word(node->text, PLAIN);
    const Base *found = find_base(bases, plain ? format->rules->name : node->text, plain);
    /* Always the first edition, so that no release changes a world that stands on it. */
    while (found && found[1].is_earlier)
        found++;
    if (found)
        return found;
    if (plain) {
        Error error;
        refuse_lacking(format->rules, "starter", &error);
        complain(reader, node->at, "%s, so there is no base `%s`", error.text, PLAIN);
        return NULL;
    }
    const char *names[16] = {PLAIN};
    size_t count = 1;
    for (const Base *base = bases; base && base->name && count < COUNT(names) - 1; base++)
        if (!base->is_starter && !base->is_earlier)
            names[count++] = base->name;
    complain_of_name(reader, node, names_of_words("base", names));
    return NULL;
}

/* Takes in the pictures and the sections of the world's base, and of that one's base. */
static bool inherit(Reader *reader, const Base *bases, const FormatHooks *format)
{
    const Node *name = entry_of(reader->top, "base");
    for (size_t depth = 0; name; depth++) {
        if (depth == MAX_BASES)
            return complain(reader, name->at, "more than the limit of %d bases", MAX_BASES);
        const Base *base = read_base(reader, name, bases, format);
        const Node *top = base ? parse_files(reader, &base->files, NULL) : NULL;
        if (!top)
            return false;
        if (read_rules(reader, top) != format)
            return complain(reader, name->at, "'%s' has other rules than %s; choose another base",
                            name->text, format->rules->name);
        for (size_t i = (size_t)(top - reader->tree.nodes); i < reader->tree.node_count; i++)
            reader->tree.nodes[i].at.file = IN_THE_BASE;
        sheets_add(reader, &base->files, entry_of(top, "pictures"));
        for (const char *const *section = format->inherited; *section; section++)
            tree_inherit(&reader->tree, reader->top, top, *section);
        name = entry_of(top, "base");
    }
    return true;
}

static void remark_on_styles(Reader *reader)
{
    const Node *styles = entry_of(reader->top, "styles");
    const Node *style =
        reader->checking && styles && styles->type == NODE_MAP ? styles->first : NULL;
    for (; style; style = style->next) {
        bool used = is_inherited(style);
        for (const Node *room = entry_of(reader->top, "rooms")->first; room && !used;
             room = room->next)
            used = entry_of(room, "style") &&
                   same_word(entry_of(room, "style")->text, style->key->text);
        if (!used)
            remark(reader, A_WARNING, style->key->at,
                   "no room has the style '%.40s'; give one `style: %.40s`, or remove it",
                   style->key->text, style->key->text);
    }
}

static void read_room_titles(Reader *reader, World *world)
{
    static const Key TITLE = {"room-titles", AS_TEXT, .size = ROOM_TITLE_SIZE};
    for (Node *entry = entries_of(reader, entry_of(reader->top, TITLE.name)); entry;
         entry = entry->next) {
        const int32_t room = read_name(reader, entry->key, reader->lexicon.rooms);
        if (room >= 0 && room < MAX_TITLED_ROOMS)
            read_key(reader, entry, &TITLE, world->room_titles[room]);
    }
}

static void read_rooms_words(Reader *reader, const Node *rooms)
{
    const Node *entry = entries_of(reader, rooms);
    for (uint32_t room = 0; entry && room < world_room_count(reader->world); room++) {
        read_says(reader, entry, (Speech){.room = (uint16_t)(room + 1)});
        entry = entry->next;
    }
}

static void note_room_styles(const Reader *reader, World *world)
{
    for (const Node *entry = entry_of(reader->top, "rooms")->first; entry; entry = entry->next) {
        const int32_t room = find_name(reader->lexicon.rooms, entry->key->text);
        const Node *style = entry_of(entry, "style");
        if (style && room >= 0 && room < MAX_TITLED_ROOMS)
            (void)snprintf(world->room_styles[room], NAME_SIZE, "%s", style->text);
    }
}

static const FormatHooks *gather_as(Reader *reader, const FileSet *files, const Base *bases,
                                    const char *game);

static const FormatHooks *gather_mod(Reader *reader, const FileSet *files, const Base *bases)
{
    Node *mod = reader->top;
    const Node *name = entry_of(mod, MOD_OF);
    const Node *base = entry_of(mod, "base");
    if (base)
        complain(reader, base->key->at, "a mod has its game's base; remove this line");
    else if (!files->game)
        complain(reader, name->at, "`%s` goes in %s, with the name of one game", MOD_OF,
                 WORLD_YAML);
    const FormatHooks *format =
        !base && files->game ? gather_as(reader, files->game, bases, path_name(name->text)) : NULL;
    if (!format)
        return NULL;
    if (entry_of(mod, "rules") && read_rules(reader, mod) != format) {
        complain(reader, entry_of(mod, "rules")->at,
                 "a mod has its game's rules, which are %s; remove this line", format->rules->name);
        return NULL;
    }
    sheets_lay_over(reader, files, tree_take_out(mod, entry_of(mod, "pictures")));
    reader->top = overlay(reader, reader->top, mod);
    if (!reader->top)
        return NULL;
    forget_what_is_removed(&reader->tree, reader->top, mod);
    return format;
}

static const FormatHooks *gather_as(Reader *reader, const FileSet *files, const Base *bases,
                                    const char *game)
{
    reader->top = parse_files(reader, files, game);
    if (!reader->top || !read_version(reader, reader->top))
        return NULL;
    if (entry_of(reader->top, MOD_OF))
        return gather_mod(reader, files, bases);
    const FormatHooks *format = read_rules(reader, reader->top);
    if (format)
        sheets_add(reader, files, entry_of(reader->top, "pictures"));
    return format && inherit(reader, bases, format) ? format : NULL;
}

const FormatHooks *gather_world(Reader *reader, const FileSet *files, const Base *bases)
{
    return gather_as(reader, files, bases, NULL);
}

bool is_mod(const FileSet *files, char game[PATH_SIZE])
{
    const WorldFile *yaml = file_set_find(files, WORLD_YAML);
    Findings *told_on_loading = yaml ? calloc(1, sizeof *told_on_loading) : NULL;
    Tree tree = {0};
    const Node *name = told_on_loading && tree_open(&tree, told_on_loading)
                           ? entry_of(tree_parse(&tree, yaml), MOD_OF)
                           : NULL;
    (void)snprintf(game, PATH_SIZE, "%s", name ? name->text : "");
    tree_close(&tree);
    free(told_on_loading);
    return *game;
}

World *read_world(Reader *reader, const FileSet *files, const Base *bases)
{
    const FormatHooks *format = gather_world(reader, files, bases);
    if (!format)
        return NULL;
    const Node *rooms = entry_of(reader->top, "rooms");
    reader->origins.world = rooms ? heading_of(rooms) : reader->top->at;
    if (!entries_of(reader, entry_of(reader->top, "kinds")) || !rooms ||
        !entries_of(reader, rooms)) {
        complain(reader, reader->top->at, "a world needs `rooms`, and `kinds` or `base: plain`");
        return NULL;
    }
    World *world = world_new(format->rules);
    if (!world) {
        complain(reader, (Position){0}, "out of memory");
        return NULL;
    }
    reader->world = world;
    About *about = (About *)world->data;
    (void)snprintf(about->title, sizeof about->title, "Untitled");
    read_known_keys(reader, reader->top, about_keys, about);
    format->read(reader, world->data);
    read_room_titles(reader, world);
    read_rooms_words(reader, rooms);
    note_room_styles(reader, world);
    remark_on_letters(reader);
    remark_on_styles(reader);
    return world;
}

World *load_bare_world(const FileSet *files, const Base *bases, Purpose purpose, FileSet *drawn,
                       Findings *findings)
{
    const size_t errors_before = findings->errors;
    Reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        report(findings, AN_ERROR, (Position){0}, "out of memory");
        return NULL;
    }
    World *world = reader_open(reader, purpose == TO_CHECK, findings)
                       ? read_world(reader, files, bases)
                       : NULL;

    Error error;
    const bool sound =
        world && findings->errors == errors_before + reader->spoilers &&
        (world_seal(world, &error) || complain(reader, reader->origins.world, "%s", error.text));
    if (world && purpose == TO_CHECK && world_room_count(world))
        check_design(world, &reader->origins, findings);
    /* After a mistake, a picture may be unused only because reading stopped short of it. */
    if (sound)
        remark_on_unused_pictures(reader);
    if (sound && drawn)
        keep_drawn_colours(reader, drawn);
    remark_on_files(reader, files);
    reader_close(reader);
    free(reader);
    if (sound)
        return world;
    free(world);
    return NULL;
}

World *folder_load_or_refuse(const FileSet *files, const Base *bases, const char *folder,
                             Error *error)
{
    Findings *findings = calloc(1, sizeof *findings);
    if (!findings) {
        refuse(error, "out of memory");
        return NULL;
    }
    World *world = folder_load(files, bases, TO_PLAY, findings);
    *error->text = '\0';
    if (!world)
        describe_errors(findings, folder, error);
    free(findings);
    return world;
}
