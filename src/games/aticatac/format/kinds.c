/* The `kinds` section, read and written. */
#include <string.h>

#include "folder/sheets.h"
#include "games/aticatac/format/castle.h"

enum { HERO_STRIDES = 4, DOOR_MARGIN = 15 /* of a door's width, that its reach leaves out */ };

const char *const CASTLE_BEHAVIOUR_NAMES[ATIC_BEHAVIOURS] = {
    [ATIC_NOTHING] = "",
    [ATIC_HERO] = "hero",
    [ATIC_SPINNING_WEAPON] = "spinning-weapon",
    [ATIC_FLICKERING_WEAPON] = "flickering-weapon",
    [ATIC_POINTING_WEAPON] = "pointing-weapon",
    [ATIC_PORTABLE] = "portable",
    [ATIC_FOOD] = "food",
    [ATIC_MUSHROOM] = "mushroom",
    [ATIC_GRAVESTONE] = "gravestone",
    [ATIC_SPARKLE] = "sparkle",
    [ATIC_BURST] = "burst",
    [ATIC_WANDERER] = "wanderer",
    [ATIC_FIDGET] = "fidget",
    [ATIC_DRIFTER] = "drifter",
    [ATIC_DARTER] = "darter",
    [ATIC_HOPPER] = "hopper",
    [ATIC_SWOOPER] = "swooper",
    [ATIC_FLIER] = "flier",
    [ATIC_GLIDER] = "glider",
    [ATIC_GUARD] = "guard",
    [ATIC_VAMPIRE] = "vampire",
    [ATIC_HUNTER] = "hunter",
    [ATIC_THIEF] = "thief",
    [ATIC_FURNITURE] = "furniture",
    [ATIC_DOOR] = "door",
    [ATIC_LOCKED_DOOR] = "locked-door",
    [ATIC_GREAT_DOOR] = "great-door",
    [ATIC_SECRET_PASSAGE] = "secret-passage",
    [ATIC_OPEN_DOOR] = "open-door",
    [ATIC_SHUT_DOOR] = "shut-door",
    [ATIC_OPEN_TRAPDOOR] = "open-trapdoor",
    [ATIC_SHUT_TRAPDOOR] = "shut-trapdoor",
    [ATIC_PATROLLER] = "patroller",
    [ATIC_SWITCH] = "switch",
    [ATIC_PLATE] = "plate",
    [ATIC_TELEPORTER] = "teleporter",
};

#define PORTABLE WANTS("portable", ONLY(ATIC_PORTABLE))

static const Key common_keys[] = {OWN("behaviour"), OWN("picture"), OWN("says"), END_OF_KEYS};

static const Key sprite_keys[] = {
    {"colour", AS_COLOUR, COUNTED(AticKind, colours, colour_count)},
    {"strength", AS_NUMBER, AT(AticKind, strength), FROM(0, UINT8_MAX)},
    {"points", AS_NUMBER, AT(AticKind, points), FROM(0, UINT16_MAX)},
    {"loot", AS_FLAG, AT(AticKind, loot)},
    {"bane", AS_KIND, AT(AticKind, bane), PORTABLE},
    {"treasure", AS_KIND, AT(AticKind, treasure), PORTABLE},
    {"speed", AS_NUMBER, AT(AticKind, speed), FROM(ATIC_SLOWEST, ATIC_FASTEST)},
    {"range", AS_NUMBER, AT(AticKind, range), FROM(1, UINT8_MAX)},
    {"deadly", AS_FLAG, AT(AticKind, deadly)},
    END_OF_KEYS,
};

static const Key reach_keys[] = {
    {"right", AS_NUMBER, AT(AticKind, reach_right), FROM(0, UINT8_MAX)},
    {"up", AS_NUMBER, AT(AticKind, reach_up), FROM(0, UINT8_MAX)},
    END_OF_KEYS,
};

static const Key door_keys[] = {
    OWN("colour"),
    {"key", AS_KIND, EACH(AticKind, keys), PORTABLE},
    {"hero", AS_KIND, AT(AticKind, hero), WANTS("a hero", ONLY(ATIC_HERO))},
    {"becomes", AS_KIND, AT(AticKind, next)},
    {"timed", AS_KIND, AT(AticKind, timed), WANTS("a shut door", ONLY(ATIC_SHUT_DOOR))},
    {"reach", AS_TUPLE, .keys = reach_keys},
    {"seconds", AS_NUMBER, AT(AticKind, seconds), FROM(1, 60)},
    {"deadly", AS_FLAG, AT(AticKind, deadly)},
    END_OF_KEYS,
};

static const Key default_keys[] = {
    {"solid", AS_FLAG, AT(FixtureDefaults, solid)},
    {"blend", AS_WORD, AT(FixtureDefaults, blend), .words = BLEND_NAMES},
    END_OF_KEYS,
};

AticKindId first_that_is(const AticWorld *world, AticBehaviour behaviour)
{
    for (size_t id = 1; id <= world->kind_count; id++)
        if (world->kinds[id].behaviour == behaviour)
            return (AticKindId)id;
    return 0;
}

static bool is_fixture(const AticWorld *world, AticKindId id)
{
    return atic_is(world, id, ATIC_FIXTURES);
}

static size_t rows_of(const Picture *picture)
{
    return (picture->height + 7U) / 8;
}

/* What follows from a kind's pictures and from the other kinds. */
static void assume_traits(const AticWorld *world, AticKindId id, AticKind *kind)
{
    const Picture *picture = atic_picture(world, id, 0);
    const bool takes_colour = kind->behaviour == ATIC_BURST || is_fixture(world, id) ||
                              (atic_is(world, id, ATIC_ITEMS) && kind->behaviour != ATIC_MUSHROOM);
    if (!takes_colour)
        kind->colours[kind->colour_count++] = BRIGHT | WHITE;
    const AticBehaviour next = atic_becomes((AticBehaviour)kind->behaviour);
    if (next)
        kind->next = first_that_is(world, next);
    if (is_among(kind->behaviour, ATIC_WALL_DOORS))
        kind->reach_right = kind->reach_up =
            (uint8_t)larger(8 * picture->columns - DOOR_MARGIN, kind->reach_up);
}

static void remark_on_frames(Reader *reader, Position at, const char *name, int32_t count,
                             int32_t shown)
{
    if (count > shown)
        remark(reader, A_WARNING, at,
               "'%s' has %d frames, and its behaviour shows only %d; remove the rest", name, count,
               shown);
}

static int32_t frames_shown(AticBehaviour behaviour)
{
    if (behaviour == ATIC_HERO)
        return ATIC_MAX_FRAMES;
    if (behaviour == ATIC_SPINNING_WEAPON || behaviour == ATIC_POINTING_WEAPON)
        return 8;
    if (is_among(behaviour, (ATIC_SPAWNED & ~ATIC_SIDELONG) | ATIC_CONTROLS))
        return 2;
    return is_among(behaviour, ATIC_ITEMS | ATIC_FIXTURES) ? 1 : 4;
}

/* A hero's pictures may be four series, "STEM-left" and so on, each of up to four strides. */
static bool read_facings(Reader *reader, const char *stem, Position at, Frames *frames)
{
    static const char *const FACINGS[] = {"left", "right", "up", "down"};
    for (size_t facing = 0; facing < COUNT(FACINGS); facing++) {
        char name[2 * NAME_SIZE];
        Frames strides = {0};
        (void)snprintf(name, sizeof name, "%.32s-%s", stem, FACINGS[facing]);
        if (!facing && !has_view(reader, name, stem))
            return false;
        find_frames(reader, name, at, ATIC_SPRITE_COLUMNS, &strides);
        remark_on_frames(reader, at, name, strides.count, HERO_STRIDES);
        for (int32_t i = 0; i < HERO_STRIDES; i++)
            frames->ids[frames->count++] = strides.ids[i % larger(strides.count, 1)];
    }
    return true;
}

static void read_pictures(Reader *reader, const Node *entry, AticWorld *world, AticKindId id)
{
    AticKind *kind = &world->kinds[id];
    Node *named = entry_of(entry, "picture");
    const Position at = named ? named->at : entry->key->at;
    const uint8_t columns = is_fixture(world, id) ? 0 : ATIC_SPRITE_COLUMNS;
    Frames frames = {0};
    const bool has_facings = kind->behaviour == ATIC_HERO &&
                             read_facings(reader, named ? named->text : kind->name, at, &frames);
    if (!has_facings && named)
        read_frames(reader, named, columns, &frames);
    else if (!has_facings)
        find_frames(reader, kind->name, at, columns, &frames);
    remark_on_frames(reader, at, kind->name, frames.count, frames_shown(kind->behaviour));
    kind->frame_count = frames.count;
    memcpy(kind->frames, frames.ids, sizeof kind->frames);
}

static bool read_traits(Reader *reader, const Node *entry, Castle *castle, AticKindId id)
{
    const AticWorld *world = castle->world;
    AticKind *kind = &castle->world->kinds[id];
    const Node *map = entry->type == NODE_MAP ? entry : NULL;
    assume_traits(world, id, kind);
    if (!is_fixture(world, id)) {
        check_keys(reader, map, (const Key *const[]){common_keys, sprite_keys, NULL});
        return read_known_keys(reader, map, sprite_keys, kind);
    }
    check_keys(reader, map, (const Key *const[]){common_keys, door_keys, default_keys, NULL});
    castle->defaults[id] = (FixtureDefaults){0};
    read_known_keys(reader, map, default_keys, &castle->defaults[id]);
    const Picture *picture = atic_picture(world, id, 0);
    const size_t cells = picture->columns * rows_of(picture);
    if (cells <= sizeof kind->cells)
        memset(kind->cells, CELL_BACKGROUND, cells);
    if (cells && cells <= sizeof kind->cells && entry_of(map, "colour"))
        read_cells(reader, entry_of(map, "colour"), picture->columns, rows_of(picture),
                   kind->cells);
    return read_known_keys(reader, map, door_keys, kind);
}

static void check_kind(Reader *reader, Position at, const AticWorld *world, AticKindId id)
{
    const AticKind *kind = &world->kinds[id];
    Error error;
    if (!atic_check_kind(world, id, &error))
        complain(reader, at, "%s", error.text);
    if (kind->behaviour == ATIC_LOCKED_DOOR && (!kind->keys[0] || kind->keys[1]))
        complain(reader, at, "a locked door has one `key`; name it");
    if (kind->behaviour == ATIC_SECRET_PASSAGE && !kind->hero)
        complain(reader, at, "a secret passage is for one `hero`; name him");
}

/* The keys that count only for some behaviours. */
static const struct {
    const char *key;
    EnumSet behaviours;
    const char *when;
} USES[] = {
    {"strength", ONLY(ATIC_FOOD) | ATIC_CREATURES | ATIC_MONSTERS | ONLY(ATIC_PATROLLER),
     "for food, creatures, monsters and patrollers"},
    {"speed", ATIC_WEAPONS | ATIC_SPAWNED | ATIC_MONSTERS | ONLY(ATIC_PATROLLER),
     "for weapons, creatures, monsters and patrollers"},
    {"range", ATIC_WEAPONS | ATIC_SPAWNED | ATIC_MONSTERS, "for weapons, creatures and monsters"},
    {"deadly", ~(ATIC_HEROES | ATIC_WEAPONS), "for what the hero may touch"},
    {"seconds", ONLY(ATIC_PLATE), "for a plate"},
    {"points", ATIC_CREATURES | ONLY(ATIC_HUNTER), "for creatures and hunters"},
    {"bane", ATIC_MONSTERS & ~ONLY(ATIC_THIEF), "for guards, vampires and hunters"},
    {"treasure", ONLY(ATIC_GUARD), "for a guard"},
    {"key", ONLY(ATIC_LOCKED_DOOR) | ONLY(ATIC_GREAT_DOOR), "for a locked-door or a great-door"},
    {"hero", ONLY(ATIC_SECRET_PASSAGE), "for a secret-passage"},
    {"becomes", ONLY(ATIC_LOCKED_DOOR) | ATIC_TIMED_DOORS | ATIC_TRAPDOORS,
     "for doors that open or shut"},
    {"reach", ATIC_WALL_DOORS | ATIC_TRAPDOORS, "for doors"},
};

static bool has_key(const Key *keys, const char *name)
{
    while (keys->name && !same_word(keys->name, name))
        keys++;
    return keys->name;
}

bool castle_key_applies(const char *key, AticBehaviour behaviour)
{
    const int32_t use = find_name(NAMES_FROM("key", USES, sizeof *USES, COUNT(USES)), key);
    if (use >= 0)
        return is_among(behaviour, USES[use].behaviours);
    const bool is_fixed = is_among(behaviour, ATIC_FIXTURES);
    return has_key(common_keys, key) || has_key(is_fixed ? door_keys : sprite_keys, key) ||
           (is_fixed && has_key(default_keys, key));
}

static void remark_on_traits(Reader *reader, const Node *entry, const AticWorld *world,
                             AticKindId id)
{
    const AticBehaviour does = world->kinds[id].behaviour;
    for (size_t i = 0; i < COUNT(USES); i++)
        remark_on_key(reader, entry, USES[i].key, is_among(does, USES[i].behaviours), USES[i].when);
    const AticKindId first = first_that_is(world, does);
    if ((does == ATIC_SPARKLE || does == ATIC_BURST) && first != id)
        remark(reader, A_WARNING, entry->key->at,
               "'%s' is not used, since only the first kind with the behaviour '%s' is; call it "
               "'%s' to replace that",
               world->kinds[id].name, CASTLE_BEHAVIOUR_NAMES[does], world->kinds[first].name);
}

void read_castle_kinds(Reader *reader, Castle *castle)
{
    AticWorld *world = castle->world;
    const Node *first = entry_of(reader->top, "kinds")->first;
    bool known[ATIC_MAX_KINDS + 1] = {0};
    for (const Node *entry = first; entry; entry = entry->next) {
        const Node *word = entry->type == NODE_MAP ? entry_of(entry, "behaviour") : entry;
        const Names names =
            NAMES_FROM("behaviour", CASTLE_BEHAVIOUR_NAMES, sizeof(char *), ATIC_BEHAVIOURS);
        const int32_t behaviour = is_blank(word) ? ATIC_FURNITURE : read_name(reader, word, names);
        const AticKindId id =
            atic_add_kind(world, "", behaviour < 0 ? ATIC_FURNITURE : (AticBehaviour)behaviour);
        if (!id) {
            complain(reader, entry->key->at, "more than the limit of %d kinds", ATIC_MAX_KINDS);
            break;
        }
        known[id] = read_own_name(reader, entry, world->kinds[id].name) && behaviour >= 0;
        if (known[id])
            read_pictures(reader, entry, world, id);
    }
    const Node *entry = first;
    for (size_t id = 1; entry && id <= world->kind_count; id++, entry = entry->next) {
        if (!known[id] || !read_traits(reader, entry, castle, (AticKindId)id))
            continue;
        check_kind(reader, entry->key->at, world, (AticKindId)id);
        remark_on_traits(reader, entry, world, (AticKindId)id);
        Speech speaker = {0};
        put_bit(speaker.kinds, id, true);
        read_says(reader, entry, speaker);
    }
}

/* That of the kind's first fixture. */
static FixtureDefaults habit_in(const AticWorld *world, AticKindId id)
{
    for (const AticRoom *room = world->rooms; room < world->rooms + world->room_count; room++)
        for (size_t i = 0; i < room->fixture_count; i++)
            if (room->fixtures[i].kind == id)
                return (FixtureDefaults){room->fixtures[i].solid, room->fixtures[i].blend};
    return (FixtureDefaults){0};
}

static void write_kind(Writer *writer, Castle *castle, AticKindId id)
{
    const AticWorld *world = castle->world;
    const AticKind *kind = &world->kinds[id];
    AticKind usual = atic_usual_kind((AticBehaviour)kind->behaviour);
    assume_traits(world, id, &usual);
    put_key(writer, "behaviour");
    emit(writer, " %s", CASTLE_BEHAVIOUR_NAMES[kind->behaviour]);
    if (!are_frames_of(writer, kind->name, kind->frames, kind->frame_count))
        write_frames(writer, "picture", kind->frames, kind->frame_count);
    write_keys(writer, is_fixture(world, id) ? door_keys : sprite_keys, kind, &usual);
    if (!is_fixture(world, id))
        return;
    const FixtureDefaults usual_form = {0};
    const Picture *picture = atic_picture(world, id, 0);
    castle->defaults[id] = habit_in(world, id);
    write_keys(writer, default_keys, &castle->defaults[id], &usual_form);
    write_cells(writer, "colour", picture->columns, rows_of(picture), kind->cells);
}

void write_castle_kinds(Writer *writer, Castle *castle)
{
    const AticWorld *world = castle->world;
    begin_section(writer, "kinds");
    for (size_t id = 1; id <= world->kind_count; id++) {
        const bool one_line = !is_fixture(world, (AticKindId)id);
        begin_section(writer, world->kinds[id].name);
        if (one_line)
            begin_braces(writer);
        write_kind(writer, castle, (AticKindId)id);
        if (one_line)
            end_braces(writer);
        end_section(writer);
    }
    end_section(writer);
}
