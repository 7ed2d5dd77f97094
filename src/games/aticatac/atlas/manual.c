/* What a player is told of the rooms and things of a world on Atic Atac's rules. */
#include <string.h>

#include "atlas/room_title.h"
#include "games/aticatac/atlas/atlas.h"
#include "games/aticatac/rules/scene.h"

/* The importer's names for the shapes tell the caves. */
const char *sort_of_castle_room(const void *any_world, uint32_t index)
{
    const AticWorld *world = any_world;
    const AticRoom *room = &world->rooms[index];
    const AticShape *shape = &world->shapes[room->shape];
    const bool narrow = shape->half_width != shape->half_height;
    if (room->is_exit)
        return "Way out";
    if (index == world->start_room)
        return "Entrance hall";
    if (shape->stairs)
        return "Stairs";
    if (strstr(shape->name, "cave"))
        return narrow ? "Tunnel" : "Cave";
    return narrow ? "Passage" : "Room";
}

typedef struct {
    char text[NAME_SIZE];
} KindName;

static KindName name_of(const AticWorld *world, AticKindId id)
{
    KindName name;
    name_in_words(name.text, id ? world->kinds[id].name : "anything");
    return name;
}

static int32_t percent_of(const AticKind *kind)
{
    return (100 * kind->strength + ATIC_FULL_ENERGY / 2) / ATIC_FULL_ENERGY;
}

static void describe_hero(const AticWorld *world, AticKindId id, ManualEntry *entry)
{
    for (const AticHeroPlan *hero = world->heroes; hero < world->heroes + world->hero_count; hero++)
        if (hero->kind == id)
            add_to_line(entry, "You. Your weapon is the %s. ", name_of(world, hero->weapon).text);
    add_to_line(entry, "Hunger wears down your strength. You have three pockets: what you take "
                       "goes into the first, and what was in the last drops.");
}

/* Only what has been met is named, so that the manual gives nothing away. */
static void describe_portable(const AticWorld *world, AticKindId id, const KindSet met,
                              ManualEntry *entry)
{
    bool key = false;
    bool piece = false;
    for (uint32_t other = 1; other <= world->kind_count; other++) {
        const AticKind *kind = &world->kinds[other];
        key |= kind->behaviour == ATIC_LOCKED_DOOR && kind->keys[0] == id;
        piece |= kind->behaviour == ATIC_GREAT_DOOR && memchr(kind->keys, id, sizeof kind->keys);
    }
    add_to_line(entry, "%s",
                key ? "A key. From any pocket, it unlocks its own doors for good."
                    : "You can carry it.");
    if (piece)
        add_to_line(entry, " A great door wants it in the right pocket.");
    for (uint32_t other = 1; other <= world->kind_count; other++) {
        const AticKind *kind = &world->kinds[other];
        if (!has_bit(met, other))
            continue;
        if (kind->bane == id)
            add_to_line(entry, " It is the weakness of the %s.",
                        name_of(world, (AticKindId)other).text);
        if (kind->behaviour == ATIC_THIEF && world->kinds[id].loot)
            add_to_line(entry, " The %s steals it.", name_of(world, (AticKindId)other).text);
    }
}

static void describe_creature(const AticKind *kind, ManualEntry *entry)
{
    static const char *const HABITS[ATIC_BEHAVIOURS] = {
        [ATIC_WANDERER] = "Wanders about.",
        [ATIC_FIDGET] = "Keeps changing its course.",
        [ATIC_DRIFTER] = "Keeps its course for a long time.",
        [ATIC_DARTER] = "Darts this way and that.",
        [ATIC_HOPPER] = "Moves in hops.",
        [ATIC_SWOOPER] = "Flies in arcs.",
        [ATIC_FLIER] = "Flies nearly level.",
        [ATIC_GLIDER] = "Flies fast and nearly level.",
    };
    if (kind->deadly)
        add_to_line(entry, "%s Your weapon destroys it, for %d points.", HABITS[kind->behaviour],
                    kind->points);
    else
        add_to_line(
            entry,
            "%s Its touch takes %d%% of your strength. Your weapon destroys it, for %d points.",
            HABITS[kind->behaviour], percent_of(kind), kind->points);
}

static void describe_monster(const AticWorld *world, const AticKind *kind, const KindSet met,
                             ManualEntry *entry)
{
    static const struct {
        const char *way, *before_bane, *after_bane;
    } MONSTERS[ATIC_BEHAVIOURS] = {
        [ATIC_GUARD] = {"Patrols its room", "Leave the", "there, and it goes for that instead"},
        [ATIC_VAMPIRE] = {"Hunts you, and moves from room to room", "It flees while you carry the",
                          NULL},
        [ATIC_HUNTER] = {"Hunts you in its room", "It dies at a touch if you carry the", NULL},
        [ATIC_THIEF] = {"Stands still, but goes to fetch any loot that you leave in its room", NULL,
                        NULL},
    };
    add_to_line(entry, "%s", MONSTERS[kind->behaviour].way);
    if (kind->behaviour == ATIC_GUARD && kind->treasure)
        add_to_line(entry, ", and hunts you once the %s is gone",
                    name_of(world, kind->treasure).text);
    add_to_line(entry, ". No weapon harms it, and it drains you for as long as it touches you.");
    const char *before = MONSTERS[kind->behaviour].before_bane;
    const char *after = MONSTERS[kind->behaviour].after_bane;
    if (before && kind->bane && has_bit(met, kind->bane))
        add_to_line(entry, " %s %s%s%s.", before, name_of(world, kind->bane).text, after ? " " : "",
                    after ? after : "");
    else if (before && kind->bane)
        add_to_line(entry, " You have yet to find its weakness.");
}

static void describe_other(const AticWorld *world, const AticKind *kind, ManualEntry *entry)
{
    switch (kind->behaviour) {
    case ATIC_FOOD:
        add_to_line(entry, "Walk over it to get back %d%% of your strength.", percent_of(kind));
        break;
    case ATIC_MUSHROOM:
        add_to_line(entry, "Drains your strength for as long as you touch it.");
        break;
    case ATIC_GRAVESTONE:
        add_to_line(entry, "Marks where you lost a life.");
        break;
    case ATIC_LOCKED_DOOR:
        add_to_line(entry, "Locked, until you come with the %s.",
                    name_of(world, kind->keys[0]).text);
        break;
    case ATIC_GREAT_DOOR:
        add_to_line(entry,
                    "Opens when your pockets hold, from the left: %s, %s, %s. What you take last "
                    "goes on the left.",
                    name_of(world, kind->keys[0]).text, name_of(world, kind->keys[1]).text,
                    name_of(world, kind->keys[2]).text);
        break;
    case ATIC_SECRET_PASSAGE:
        add_to_line(entry, "A secret way, for the %s alone.", name_of(world, kind->hero).text);
        break;
    case ATIC_SHUT_DOOR:
        add_to_line(entry, "Opens and shuts by itself. Wait for it.");
        break;
    case ATIC_OPEN_TRAPDOOR:
        add_to_line(entry, "Opens and shuts by itself. While it is open you fall through it, and "
                           "cannot climb back.");
        break;
    case ATIC_PATROLLER:
        add_to_line(
            entry, "Always goes the same way round, and no weapon harms it.%s",
            kind->strength && !kind->deadly ? " It drains you for as long as it touches you." : "");
        break;
    case ATIC_SWITCH:
        add_to_line(entry, "Each touch throws it over, and that opens or shuts something.");
        break;
    case ATIC_PLATE:
        add_to_line(entry,
                    "Works a door of its room while you stand on it, and for %d seconds after.",
                    kind->seconds);
        break;
    case ATIC_TELEPORTER:
        add_to_line(entry, "Step on it to be taken to its twin.");
        break;
    default:
        break;
    }
}

static bool is_ever_wired(const AticWorld *world, AticKindId id)
{
    for (size_t i = 0; i < world->door_count; i++) {
        const AticFixture *door = atic_door_end(world, world->doors[i].ends[0]);
        if (door->circuit && (door->kind == id || world->kinds[door->kind].next == id))
            return true;
    }
    return false;
}

/* An item's colour is its own, not its kind's. */
static uint8_t hue_of(const AticWorld *world, AticKindId id)
{
    uint8_t hue = world->kinds[id].colours[0] & INK;
    for (size_t i = 0; !hue && i < world->item_count; i++)
        if (world->items[i].kind == id)
            hue = world->items[i].colour & INK;
    return hue ? hue : TAN;
}

static void add_picture(const AticWorld *world, AticKindId id, ManualEntry *entry)
{
    const bool is_fixture = atic_is(world, id, ATIC_FIXTURES);
    const Role role = atic_role(world, id);
    const Picture *picture = atic_picture(world, id, role == ROLE_HERO ? ATIC_FACING_DOWN : 0);
    if (picture->columns && picture->height)
        entry->parts[entry->part_count++] =
            (Figure){.role = role,
                     .picture = picture,
                     .bits = gallery_bits(&world->gallery, picture),
                     .hue = hue_of(world, id),
                     .cells = is_fixture ? world->kinds[id].cells : NULL};
}

bool describe_castle_kind(const void *any_world, uint8_t id, const KindSet met, ManualEntry *entry)
{
    const AticWorld *world = any_world;
    if (atic_is(world, id, ONLY(ATIC_OPEN_DOOR) | ONLY(ATIC_SHUT_TRAPDOOR)))
        id = world->kinds[id].next;
    const AticKind *kind = &world->kinds[id];
    if (kind->behaviour == ATIC_HERO)
        describe_hero(world, id, entry);
    else if (kind->behaviour == ATIC_PORTABLE)
        describe_portable(world, id, met, entry);
    else if (is_among(kind->behaviour, ATIC_SPAWNED))
        describe_creature(kind, entry);
    else if (is_among(kind->behaviour, ATIC_MONSTERS))
        describe_monster(world, kind, met, entry);
    else
        describe_other(world, kind, entry);
    if (is_ever_wired(world, id))
        add_to_line(entry, " Some wait for a switch or a plate.");
    if (kind->deadly)
        add_to_line(entry, "%sIts touch costs a life.", *entry->line ? " " : "");
    title_entry(entry, kind->name, kind->behaviour != ATIC_PORTABLE);
    if (kind->behaviour == ATIC_SHUT_DOOR || kind->behaviour == ATIC_OPEN_TRAPDOOR)
        title_entry(entry, kind->behaviour == ATIC_SHUT_DOOR ? "timed door" : "trapdoor", false);
    add_picture(world, id, entry);
    return *entry->line;
}
