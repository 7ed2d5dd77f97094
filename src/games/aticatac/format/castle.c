/* A world on Atic Atac's rules, as a folder. */
#include "games/aticatac/format/castle.h"

#include <string.h>

#include "folder/legibility.h"
#include "folder/sheets.h"

enum { ROOMY = 40 /* half a floor that a vampire's range fits */ };

static const char *const THROW_NAMES[] = {"swish", "whoosh", "clang", NULL};
static const AticHeroPlan USUAL_HERO = {.friction = 3};

static const Key style_keys[] = {
    {"shape", AS_SHAPE, AT(AticRoom, shape)},
    {"colour", AS_COLOUR, AT(AticRoom, colour)},
    {"haunted", AS_FLAG, AT(AticRoom, haunted)},
    OWN("door"),
    END_OF_KEYS,
};

/* The top of the world has these keys too, for the rooms that say nothing. */
static const Key crowd_keys[] = {
    {"crowd", AS_NUMBER, AT(AticRoom, crowd), FROM(0, ATIC_MAX_CROWD)},
    {"spawns", AS_KIND, COUNTED(AticRoom, spawns.kinds, spawns.count),
     WANTS("a creature", ATIC_SPAWNED)},
    END_OF_KEYS,
};

static const Key room_keys[] = {
    {"exit", AS_FLAG, AT(AticRoom, is_exit)},
    OWN("style"),
    OWN("doors"),
    OWN("furniture"),
    OWN("items"),
    OWN("monsters"),
    OWN("patrols"),
    OWN("order"),
    OWN("says"),
    END_OF_KEYS,
};

static const Key hero_keys[] = {
    {"kind", AS_KIND, true, AT(AticHeroPlan, kind), WANTS("a hero", ONLY(ATIC_HERO))},
    {"weapon", AS_KIND, true, AT(AticHeroPlan, weapon), WANTS("a weapon", ATIC_WEAPONS)},
    {"sound", AS_WORD, AT(AticHeroPlan, throw_sound), .words = THROW_NAMES},
    {"friction", AS_NUMBER, AT(AticHeroPlan, friction), FROM(1, 32)},
    END_OF_KEYS,
};

static const Key castle_keys[] = {
    {"start", AS_ROOM, AT(AticWorld, start_room)},
    {"spare-lives", AS_NUMBER, AT(AticWorld, spare_lives), FROM(0, 99)},
    {"crowd", AS_NUMBER, AT(AticWorld, crowd), FROM(0, ATIC_MAX_CROWD)},
    {"timed-percent", AS_NUMBER, AT(AticWorld, timed_percent), FROM(0, 100)},
    {"fall-shape", AS_SHAPE, AT(AticWorld, fall_shape)},
    {"heroes", AS_GROUP, COUNTED(AticWorld, heroes, hero_count), .keys = hero_keys,
     .usual = &USUAL_HERO},
    {"spawns", AS_KIND, COUNTED(AticWorld, spawns.kinds, spawns.count),
     WANTS("a creature", ATIC_SPAWNED)},
    {"regrowth", AS_KIND, COUNTED(AticWorld, regrowth.kinds, regrowth.count),
     WANTS("food", ONLY(ATIC_FOOD))},
    OWN("shapes"),
    OWN("items"),
    OWN("monsters"),
    OWN("panel"),
    END_OF_KEYS,
};

static const Key word_keys[] = {
    {"lost", AS_LETTERING, AT(AticWords, lost), ACCENTS(AticWords)},
    {"won", AS_LETTERING, EACH(AticWords, won), ACCENTS(AticWords)},
    {"time", AS_LETTERING, AT(AticWords, time), ACCENTS(AticWords)},
    {"score", AS_LETTERING, AT(AticWords, score), ACCENTS(AticWords)},
    {"explored", AS_LETTERING, AT(AticWords, explored), ACCENTS(AticWords)},
    END_OF_KEYS,
};

static const Key panel_keys[] = {
    {"picture", AS_PICTURE, AT(AticPanel, picture)},
    {"full-gauge", AS_PICTURE, AT(AticPanel, full_gauge)},
    {"empty-gauge", AS_PICTURE, AT(AticPanel, empty_gauge)},
    OWN("colour"),
    END_OF_KEYS,
};

static const Key tune_keys[] = {
    {"title", AS_TUNE, AT(AticWorld, title_tune)},
    {"won", AS_TUNE, AT(AticWorld, won_tune)},
    {"lost", AS_TUNE, AT(AticWorld, lost_tune)},
    END_OF_KEYS,
};

static const Key looks_keys[] = {
    {"title-picture", AS_PICTURE, AT(AticWorld, title_picture)},
    {"meal", AS_NUMBER, EACH(AticWorld, meal), FROM(0, UINT8_MAX)},
    {"words", AS_GROUP, AT(AticWorld, words), .keys = word_keys},
    {"tunes", AS_GROUP, .keys = tune_keys},
    END_OF_KEYS,
};

static Lexicon lexicon_of(const AticWorld *world)
{
    return (Lexicon){.kinds = NAMES_IN("kind", world->kinds, COUNT(world->kinds)),
                     .rooms = NAMES_IN("room", world->rooms, COUNT(world->rooms)),
                     .shapes = NAMES_IN("shape", world->shapes, COUNT(world->shapes)),
                     .behaviour_offset = offsetof(AticKind, behaviour),
                     .gallery = (Gallery *)&world->gallery};
}

static bool is_roomy(const AticWorld *world, const AticRoom *room)
{
    const AticShape *shape = &world->shapes[room->shape];
    return shape->half_width >= ROOMY && shape->half_height >= ROOMY && !room->is_exit;
}

static void read_room(Reader *reader, const AticWorld *world, const Node *entry, AticRoom *room)
{
    const Node *sources[] = {reader->top, style_of(reader, entry), entry};
    bool told_of_haunting = false;
    read_own_name(reader, entry, room->name);
    check_keys(reader, entry, (const Key *const[]){style_keys, crowd_keys, room_keys, NULL});
    room->colour = BRIGHT | CYAN;
    for (size_t i = 0; i < COUNT(sources); i++) {
        read_known_keys(reader, sources[i], style_keys, room);
        told_of_haunting |= entry_of(sources[i], "haunted") != NULL;
    }
    read_known_keys(reader, entry, room_keys, room);
    if (!told_of_haunting)
        room->haunted = is_roomy(world, room);
}

static void read_rooms(Reader *reader, AticWorld *world, const Node *entries[ATIC_MAX_ROOMS])
{
    const Node *entry = entries_of(reader, entry_of(reader->top, "styles"));
    for (; entry; entry = entry->next)
        check_keys(reader, entry, (const Key *const[]){style_keys, crowd_keys, NULL});
    entry = entry_of(reader->top, "rooms")->first;
    for (; entry && world->room_count < ATIC_MAX_ROOMS; entry = entry->next) {
        entries[world->room_count] = entry;
        reader->origins.rooms[world->room_count] = entry->key->at;
        read_room(reader, world, entry, &world->rooms[world->room_count++]);
    }
    if (entry)
        complain(reader, entry->key->at, "more than the limit of %d rooms", ATIC_MAX_ROOMS);
}

static void add_choice(AticChoices *choices, AticKindId kind)
{
    if (choices->count < ATIC_MAX_CHOICES)
        choices->kinds[choices->count++] = kind;
}

/* Unless told otherwise, every hero can be played, every creature comes and all food grows. */
static void assume_cast(const Reader *reader, AticWorld *world)
{
    AticHeroPlan hero = USUAL_HERO;
    for (AticKindId id = world->kind_count; id; id--)
        if (atic_is(world, id, ATIC_WEAPONS))
            hero.weapon = id;
    for (size_t id = 1; id <= world->kind_count; id++) {
        const uint8_t behaviour = world->kinds[id].behaviour;
        hero.kind = (AticKindId)id;
        if (behaviour == ATIC_HERO && world->hero_count < ATIC_MAX_HEROES)
            world->heroes[world->hero_count++] = hero;
        if (is_among(behaviour, ATIC_SPAWNED))
            add_choice(&world->spawns, (AticKindId)id);
        if (behaviour == ATIC_FOOD)
            add_choice(&world->regrowth, (AticKindId)id);
    }
    world->sparkle = first_that_is(world, ATIC_SPARKLE);
    world->burst = first_that_is(world, ATIC_BURST);
    world->fall_shape = (uint8_t)larger(find_name(reader->lexicon.shapes, "shaft"), 0);
    world->spare_lives = world->crowd = 3;
    world->timed_percent = 50;
}

static const Node *nearest_entry(const Node *room, const Node *style, const char *key)
{
    return entry_of(room, key) ? room : entry_of(style, key) ? style : NULL;
}

static void read_room_crowd(Reader *reader, const AticWorld *world, const Node *entry,
                            AticRoom *room)
{
    const Node *style = style_of(reader, entry);
    const Node *of_crowd = nearest_entry(entry, style, "crowd");
    const Node *of_spawns = nearest_entry(entry, style, "spawns");
    room->crowd = world->crowd;
    read_key(reader, entry_of(of_crowd, "crowd"), &crowd_keys[0], room);
    if (!read_key(reader, entry_of(of_spawns, "spawns"), &crowd_keys[1], room))
        return;
    const bool has_spawns = of_spawns ? room->spawns.count : world->spawns.count;
    remark_on_key(reader, of_crowd, "crowd", has_spawns || !room->crowd || of_crowd == style,
                  "with creatures in `spawns`");
    remark_on_key(reader, of_spawns, "spawns", !has_spawns || room->crowd || of_crowd,
                  "with a `crowd` of 1 or more");
    room->crowd = has_spawns ? room->crowd : 0;
}

/* The world's crowd becomes the largest of any room, and those that have less say so. */
static void read_crowds(Reader *reader, AticWorld *world, const Node *const *entries)
{
    uint8_t most = world->spawns.count ? world->crowd : 0;
    for (size_t i = 0; i < world->room_count; i++) {
        read_room_crowd(reader, world, entries[i], &world->rooms[i]);
        most = (uint8_t)larger(most, world->rooms[i].crowd);
    }
    world->crowd = most;
    for (AticRoom *room = world->rooms; room < world->rooms + world->room_count; room++) {
        room->has_own_crowd = room->crowd != most;
        room->crowd = room->has_own_crowd ? room->crowd : 0;
    }
}

static bool ever_appears(const AticWorld *world, AticKindId kind)
{
    bool listed = memchr(world->spawns.kinds, kind, world->spawns.count);
    for (const AticRoom *room = world->rooms; room < world->rooms + world->room_count; room++)
        listed = listed || memchr(room->spawns.kinds, kind, room->spawns.count);
    return listed;
}

static bool is_played(const AticWorld *world, AticKindId kind)
{
    for (size_t i = 0; i < world->hero_count; i++)
        if (world->heroes[i].kind == kind)
            return true;
    return false;
}

/* A list that the maker did not write may leave out a hero or a creature that the maker did. */
static void remark_on_cast(Reader *reader, const AticWorld *world)
{
    const Node *entry = entry_of(reader->top, "kinds")->first;
    for (size_t id = 1; entry && id <= world->kind_count; id++, entry = entry->next) {
        const uint8_t behaviour = world->kinds[id].behaviour;
        const bool left_out = behaviour == ATIC_HERO ? !is_played(world, (AticKindId)id)
                                                     : is_among(behaviour, ATIC_SPAWNED) &&
                                                           !ever_appears(world, (AticKindId)id);
        const char *key = behaviour == ATIC_HERO ? "heroes" : "spawns";
        const Node *list = entry_of(reader->top, key);
        if (left_out && !is_inherited(entry) && (!list || is_inherited(list)))
            remark(reader, A_WARNING, entry->key->at,
                   "'%s' never appears, since %s; list your own `%s`", world->kinds[id].name,
                   list ? "the base chooses others" : "there are too many", key);
    }
}

static void read_looks(Reader *reader, AticWorld *world)
{
    const Node *panel = entry_of(reader->top, "panel");
    read_keys(reader, panel, panel_keys, &world->panel);
    if (entry_of(panel, "colour"))
        read_cells(reader, entry_of(panel, "colour"), ATIC_PANEL_COLUMNS, SCREEN_ROWS,
                   world->panel.cells);
    read_known_keys(reader, reader->top, looks_keys, world);
    if (!read_font(reader, &world->font))
        return;
    remark_on_headline(reader, &world->font, entry_of(reader->top, "title"));
    for (size_t i = 0; i < world->hero_count; i++) {
        const Node *kind =
            entry_of(entry_of(reader->top, "kinds"), world->kinds[world->heroes[i].kind].name);
        remark_on_headline(reader, &world->font, kind ? kind->key : NULL);
    }
}

void read_castle(Reader *reader, void *any_world)
{
    AticWorld *world = any_world;
    Castle castle = {.world = world};
    const Node *entries[ATIC_MAX_ROOMS] = {0};
    reader->lexicon = lexicon_of(world);
    check_keys(reader, reader->top,
               (const Key *const[]){about_keys, castle_keys, style_keys, looks_keys, NULL});
    read_castle_kinds(reader, &castle);
    castle.door = first_that_is(world, ATIC_DOOR);
    read_shapes(reader, world);
    read_rooms(reader, world, entries);
    assume_cast(reader, world);
    read_known_keys(reader, reader->top, castle_keys, world);
    const uint8_t crowd = world->crowd;
    read_crowds(reader, world, entries);
    remark_on_cast(reader, world);
    remark_on_key(reader, reader->top, "crowd", world->crowd || !crowd,
                  "with creatures in `spawns`");
    read_fixtures(reader, &castle, entries);
    read_contents(reader, world, entries);
    read_looks(reader, world);
}

static void write_rooms(Writer *writer, const Castle *castle)
{
    const AticWorld *world = castle->world;
    begin_section(writer, "rooms");
    for (AticRoomId index = 0; index < world->room_count; index++) {
        const AticRoom *room = &world->rooms[index];
        const AticRoom usual = {
            .shape = !room->shape, .colour = !room->colour, .haunted = is_roomy(world, room)};
        emit(writer, index ? "\n" : "");
        begin_section(writer, room->name);
        write_keys(writer, style_keys, room, &usual);
        write_keys(writer, room_keys, room, &usual);
        write_fixtures(writer, castle, index);
        write_items(writer, world, index);
        end_section(writer);
    }
    end_section(writer);
}

void write_castle(Writer *writer, const void *any_world)
{
    const AticWorld *world = any_world;
    Castle castle = {.world = (AticWorld *)world};
    writer->lexicon = lexicon_of(world);
    for (const Key *key = castle_keys; key->name; key++) {
        Key always = *key;
        always.needed = true;
        write_key(writer, &always, world, NULL);
    }
    write_usual_door(writer, &castle);
    write_items(writer, world, -1);
    write_monsters(writer, world);
    next_file(writer, "kinds.yaml");
    write_castle_kinds(writer, &castle);
    next_file(writer, "shapes.yaml");
    write_shapes(writer, world);
    next_file(writer, "rooms.yaml");
    write_rooms(writer, &castle);
    next_file(writer, "screens.yaml");
    write_keys(writer, looks_keys, world, NULL);
    begin_section(writer, "panel");
    write_keys(writer, panel_keys, &world->panel, NULL);
    write_cells(writer, "colour", ATIC_PANEL_COLUMNS, SCREEN_ROWS, world->panel.cells);
    write_sheets(writer, &world->font);
}
