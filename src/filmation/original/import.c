#include "filmation/original/import.h"

#include <stdio.h>

#include "filmation/rules/build.h"

enum { MOST_BACKGROUNDS = 24, MOST_TEMPLATES = 40, TEMPLATE_PAGE = 32, END_OF_BACKGROUNDS = 0xFF };
enum { NUDGE_GROUP = 0, NEXT_PAGE_GROUP = 31, FIRST_CELL = 72 };

typedef struct {
    const IsoLayout *layout;
    const uint8_t *memory;
    uint16_t at; /* it reads on from here, wrapping at memory's end */
    Numbering numbering;
    /* A count of 0 is one that the original does not have. */
    Prefab backgrounds[MOST_BACKGROUNDS], templates[MOST_TEMPLATES];
    IsoWorld *world;
    Error *error;
} RoomImport;

void iso_import_kinds(const IsoLayout *layout, IsoWorld *world)
{
    size_t first = 0;
    for (const GraphicRun *run = layout->runs; run < layout->runs + layout->run_count; run++) {
        for (size_t i = 0; i < run->count; i++) {
            IsoKind *kind = &world->kinds[first + i];
            if (run->count == 1)
                (void)snprintf(kind->name, sizeof kind->name, "%s", run->name);
            else
                (void)snprintf(kind->name, sizeof kind->name, "%s-%zu", run->name, i + 1);
            kind->behaviour = run->behaviour;
            kind->offsets[0] = kind->offsets[1] = run->offset;
            if (run->cycle != 1)
                kind->next = (IsoKindId)(first + (run->cycle ? (i + 1) % run->cycle : i + 1));
        }
        first += run->count;
    }
}

static uint8_t take(RoomImport *import)
{
    return import->memory[import->at++];
}

static Point take_point(RoomImport *import)
{
    Point point;
    for (Axis axis = X; axis < AXES; axis++)
        point.on[axis] = take(import);
    return point;
}

/* A nudge adds half a cell to the column or the row, and a height. */
static Point nudged(Point at, uint32_t nudge)
{
    return (Point){{(uint8_t)(at.x + CELL / 2 * (nudge & 1)),
                    (uint8_t)(at.y + CELL / 2 * (nudge >> 1 & 1)),
                    (uint8_t)(at.z + (nudge & ~3U))}};
}

/* A background's parts have places; a template's all stand where it is put, but for a nudge. */
static bool import_prefab(RoomImport *import, uint32_t entry, bool placed, Prefab *prefab)
{
    import->at = peek_word(import->memory, entry);
    do {
        if (prefab->count == MAX_PARTS)
            return refuse(import->error, "one of its things has more than %d parts", MAX_PARTS);
        Part *part = &prefab->parts[prefab->count++];
        const uint8_t graphic = take(import);
        part->kind = import->numbering.kind[graphic] ? import->numbering.kind[graphic] : graphic;
        if (placed)
            part->at = take_point(import);
        part->size = take_point(import);
        const uint8_t flags = take(import);
        part->mirrored = flags & RECORD_MIRRORED;
        part->pushable = flags & RECORD_PUSHABLE;
        part->ghost = flags & RECORD_GHOST;
        if ((flags & ~(RECORD_MIRRORED | RECORD_PUSHABLE | RECORD_GHOST)) != RECORD_TO_DRAW)
            return refuse(import->error, "one of its things has flags that these rules lack");
        if (!placed && !import->layout->paged_templates)
            part->at = nudged(part->at, take(import));
    } while (import->memory[import->at]);
    return true;
}

static bool is_command(const IsoLayout *layout, uint32_t group)
{
    return layout->paged_templates &&
           (group % TEMPLATE_PAGE == NUDGE_GROUP || group == NEXT_PAGE_GROUP);
}

static bool import_prefabs(RoomImport *import)
{
    const IsoLayout *layout = import->layout;
    for (uint32_t i = 0; i < layout->background_count; i++)
        if (!import_prefab(import, layout->backgrounds + 2 * i, true, &import->backgrounds[i]))
            return false;
    for (uint32_t i = 0; i < layout->template_count; i++)
        if (!is_command(layout, i) &&
            !import_prefab(import, layout->templates + 2 * i, false, &import->templates[i]))
            return false;
    return true;
}

static bool lacks(const RoomImport *import, uint32_t room)
{
    return refuse(import->error, "room %s holds something that the game does not have",
                  import->world->rooms[room].name);
}

/* A prefab's first part stands where it is placed, as in a written room. */
static bool place(const RoomImport *import, uint32_t room, Prefab prefab, Point at)
{
    const Point first = prefab.parts[0].at;
    for (Axis axis = X; axis < AXES; axis++) {
        at.on[axis] += first.on[axis];
        for (size_t i = 0; i < prefab.count; i++)
            prefab.parts[i].at.on[axis] -= first.on[axis];
    }
    return iso_place(import->world, room, &prefab, at, import->error);
}

/*
 * Each part is placed on its own, as a written room's doorposts and walls are. But a ghost that has
 * a box is the legs of the part before it.
 */
static bool import_backgrounds(RoomImport *import, uint32_t room, uint32_t end)
{
    while (import->at < end) {
        const uint8_t number = take(import);
        if (number == END_OF_BACKGROUNDS)
            break;
        if (number >= import->layout->background_count)
            return lacks(import, room);
        const Prefab *background = &import->backgrounds[number];
        const Part *end_of_parts = background->parts + background->count;
        for (const Part *part = background->parts; part < end_of_parts;) {
            Prefab piece = {.count = 1, .parts = {*part++}};
            if (part < end_of_parts && part->ghost && part->size.x)
                piece.parts[piece.count++] = *part++;
            if (!place(import, room, piece, (Point){0}))
                return false;
        }
    }
    return true;
}

/* A cell packs a column, a row and a layer. */
static Point position(const IsoRoom *room, uint32_t cell)
{
    return (Point){{(uint8_t)(FIRST_CELL + CELL * (cell & 7)),
                    (uint8_t)(FIRST_CELL + CELL * (cell >> 3 & 7)),
                    (uint8_t)(room->floor + LAYER * (cell >> 6))}};
}

/* Each group is a template and a count, then that many cells. */
static bool import_groups(RoomImport *import, uint32_t room, uint32_t end)
{
    uint32_t nudge = 0;
    uint32_t page = 0;
    while (import->at < end) {
        const uint32_t header = take(import);
        const uint32_t group = header >> 3;
        if (is_command(import->layout, group)) {
            const uint8_t operand = take(import);
            nudge = group == NUDGE_GROUP ? operand : nudge;
            page += group == NEXT_PAGE_GROUP ? TEMPLATE_PAGE : 0;
            continue;
        }
        if (page + group >= MOST_TEMPLATES || !import->templates[page + group].count)
            return lacks(import, room);
        for (uint32_t i = 0; i <= (header & 7) && import->at < end; i++)
            if (!place(import, room, import->templates[page + group],
                       nudged(position(&import->world->rooms[room], take(import)), nudge)))
                return false;
    }
    return true;
}

static bool import_room(RoomImport *import, uint32_t record)
{
    const IsoLayout *layout = import->layout;
    const uint8_t *memory = import->memory;
    if (import->world->room_count == MAX_GRID_ROOMS)
        return refuse(import->error, "it has more than %d rooms", MAX_GRID_ROOMS);
    const uint32_t index = import->world->room_count++;
    IsoRoom *room = &import->world->rooms[index];
    const uint8_t number = memory[record];
    const uint8_t *size =
        memory + layout->room_sizes + 3UL * (memory[record + 2] >> layout->size_shift);
    *room = (IsoRoom){.column = number % GRID_SIDE,
                      .row = number / GRID_SIDE,
                      .half = {size[0], size[1]},
                      .floor = size[2],
                      .ink = memory[record + 2] & INK};
    (void)snprintf(room->name, sizeof room->name, "%02x", number);
    const uint32_t end = next_room_record(memory, record);
    import->at = (uint16_t)(record + 3);
    return import_backgrounds(import, index, end) && import_groups(import, index, end);
}

static bool take_room(RoomImport *import, uint8_t *room)
{
    const uint8_t number = take(import);
    for (uint32_t i = 0; i < import->world->room_count; i++) {
        if (room_number(&import->world->rooms[i]) == number) {
            *room = (uint8_t)i;
            return true;
        }
    }
    return refuse(import->error, "it needs room %02x, which it does not have", number);
}

bool iso_import_rooms(const IsoLayout *layout, const uint8_t *memory, IsoWorld *world, Error *error)
{
    RoomImport import = {layout, memory, .numbering = iso_numbering(layout), .world = world,
                         .error = error};
    if (!import_prefabs(&import))
        return false;
    for (uint32_t record = layout->rooms; record < layout->templates;
         record = next_room_record(memory, record))
        if (!import_room(&import, record))
            return false;
    import.at = layout->start_rooms;
    for (size_t i = 0; i < START_ROOMS; i++)
        if (!take_room(&import, &world->start_rooms[i]))
            return false;
    for (; world->spot_count < layout->place_count; world->spot_count++) {
        Spot *spot = &world->spots[world->spot_count];
        import.at = (uint16_t)(layout->places + world->spot_count * PLACE_SIZE + 1);
        spot->at = take_point(&import);
        if (!take_room(&import, &spot->room))
            return false;
    }
    return true;
}
