/* The pictures and the lines of an isometric world's things, for the manual. */
#include "filmation/atlas/atlas.h"
#include "filmation/rules/scene.h"

static void add_part(const IsoProfile *profile, const IsoWorld *world, IsoKindId id, int32_t height,
                     ManualEntry *entry)
{
    const IsoKind *kind = &world->kinds[id];
    const Gallery *gallery = &world->looks.gallery;
    const Picture *picture = &gallery->pictures[kind->picture];
    if (picture->columns && picture->height)
        entry->parts[entry->part_count++] =
            (Figure){.role = iso_role_of(profile, kind),
                     .picture = picture,
                     .bits = gallery_bits(gallery, picture),
                     .left = kind->offsets[0].x,
                     .bottom = (int16_t)(-height - kind->offsets[0].y),
                     .hue = iso_hue_of(profile, world, id, TAN)};
}

static IsoKindId seen_from_front(const IsoWorld *world, IsoKindId id)
{
    const IsoKind *kind = &world->kinds[id];
    const IsoKind *reverse = &world->kinds[kind->reverse];
    return reverse->faces_viewer && reverse->behaviour == kind->behaviour ? kind->reverse : id;
}

/* A prefab of two that begins with either side of a creature, and ends with its lower half. */
static const Prefab *two_halves_of(const IsoProfile *profile, const IsoWorld *world, IsoKindId id)
{
    for (const Prefab *prefab = world->prefabs; prefab < world->prefabs + MAX_PREFABS; prefab++)
        if (prefab->count == 2 && seen_from_front(world, prefab->parts[0].kind) == id &&
            profile->conducts[world->kinds[prefab->parts[1].kind].behaviour].role == ROLE_CREATURE)
            return prefab;
    return NULL;
}

/* The title and the picture of a kind, with whatever is placed along with it. */
static void begin_entry(const IsoProfile *profile, const IsoWorld *world, IsoKindId kind,
                        ManualEntry *entry)
{
    const IsoKindId front = seen_from_front(world, kind);
    const Prefab *halves = two_halves_of(profile, world, front);
    title_entry(entry, world->kinds[kind].name, true);
    if (halves) {
        const Part *lower = &halves->parts[1];
        const bool hangs = profile->conducts[world->kinds[lower->kind].behaviour].hangs;
        const int32_t down = hangs ? HALF_HEIGHT : halves->parts[0].at.z - lower->at.z;
        add_part(profile, world, seen_from_front(world, lower->kind), -down, entry);
    }
    add_part(profile, world, front, 0, entry);
    if (!halves && world->kinds[front].behaviour == profile->behaviour.legs)
        add_part(profile, world, world->kinds[front].top, LEGS_HEIGHT, entry);
}

/* Any of the frames and sides that have this title. */
static bool is_on_circuit(const IsoWorld *world, const char *title)
{
    for (const IsoDevice *device = world->devices; device < world->devices + MAX_DEVICES;
         device++) {
        ManualEntry other = {0};
        if (!device->circuits || iso_is_control(world, device) ||
            iso_behaviour_of(world, device) == ISO_GATE)
            continue;
        title_entry(&other, world->kinds[device->part.kind].name, true);
        if (strcmp(other.title, title) == 0)
            return true;
    }
    return false;
}

static void add_sentence(ManualEntry *entry, const char *sentence)
{
    if (sentence && !strstr(entry->line, sentence))
        add_to_line(entry, "%s%s", *entry->line ? " " : "", sentence);
}

bool iso_describe(const IsoProfile *profile, const IsoWorld *world, const char *const *lines,
                  IsoKindId id, ManualEntry *entry)
{
    if (world->kinds[id].behaviour == ISO_OFF)
        id = world->kinds[id].next;
    const IsoKind *kind = &world->kinds[id];
    begin_entry(profile, world, id, entry);
    add_sentence(entry, lines[kind->behaviour]);
    if (kind->deadly)
        add_sentence(entry, "Deadly to touch.");
    if (is_on_circuit(world, entry->title))
        add_sentence(entry, "Some are turned on and off by a switch or a plate.");
    return *entry->line;
}

bool iso_room_has(const IsoWorld *world, uint32_t room, uint8_t behaviour)
{
    Part parts[MAX_ROOM_THINGS];
    const uint32_t count = iso_room_parts(world, room, parts);
    for (uint32_t i = 0; i < count; i++)
        if (world->kinds[parts[i].kind].behaviour == behaviour)
            return true;
    return false;
}
