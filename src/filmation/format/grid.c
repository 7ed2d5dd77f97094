/* What a world says of its rooms together: where each is on the map, and the order of the deal. */
#include <string.h>

#include "filmation/format/rooms.h"

bool expect_block(Reader *reader, const Node *node)
{
    return is_blank(node) || node->is_block ||
           complain(reader, node->at, "write `%s: |`, with the rows on the lines below it",
                    node->key->text);
}

static void put_on_grid(Reader *reader, const Node *word, uint32_t column, uint32_t row,
                        IsoWorld *world, bool on_grid[MAX_GRID_ROOMS])
{
    const int32_t room = read_name(reader, word, reader->lexicon.rooms);
    if (room < 0)
        return;
    if (on_grid[room])
        complain(reader, word->at, "'%s' is on the map twice; remove one", word->text);
    else if (column >= GRID_SIDE || row >= GRID_SIDE)
        complain(reader, word->at, "the map is at most %d rooms each way", GRID_SIDE);
    on_grid[room] = true;
    world->rooms[room].column = (uint8_t)(column % GRID_SIDE);
    world->rooms[room].row = (uint8_t)(row % GRID_SIDE);
}

void read_grid(Reader *reader, IsoWorld *world, bool on_grid[MAX_GRID_ROOMS])
{
    Node *map = entry_of(reader->top, "map");
    const Node *first = expect_block(reader, map) ? words_of(&reader->tree, map) : NULL;
    uint32_t row = 0;
    for (const Node *word = first; word; word = word->next)
        row += word->next && word->next->at.line != word->at.line;
    uint32_t column = 0;
    for (const Node *word = first; word; word = word->next) {
        if (strspn(word->text, ".") != strlen(word->text))
            put_on_grid(reader, word, column, row, world, on_grid);
        const bool line_ends = word->next && word->next->at.line != word->at.line;
        column = line_ends ? 0 : column + 1;
        row -= line_ends;
    }
    for (size_t room = 0; room < world->room_count && world->room_count > 1; room++) {
        if (on_grid[room])
            continue;
        complain(reader, reader->origins.rooms[room], "room '%s' is not on the `map`; add it there",
                 world->rooms[room].name);
        world->rooms[room].column = UINT8_MAX; /* where no door leads */
    }
}

void write_grid(Writer *writer, const IsoWorld *world)
{
    const char *names[GRID_SIDE][GRID_SIDE] = {0};
    int32_t width = 0;
    for (const IsoRoom *room = world->rooms; room < world->rooms + world->room_count; room++) {
        names[room->row][room->column] = room->name;
        width = larger(width, (int32_t)strlen(room->name));
    }
    begin_section(writer, "map");
    emit(writer, " |");
    for (size_t row = GRID_SIDE; row--;) {
        put_line(writer);
        for (size_t column = 0; column < GRID_SIDE; column++)
            emit(writer, "%-*s", column + 1 < GRID_SIDE ? width + 1 : 0,
                 names[row][column] ? names[row][column] : ".");
    }
    end_section(writer);
}

/* Moves a place back to an earlier turn in the deal, and those between on by one. */
static void deal_sooner(Reader *reader, IsoWorld *world, size_t from, size_t to)
{
    Position *origins = reader->origins.loose;
    const Spot spot = world->spots[from];
    const Position origin = origins[from];
    memmove(world->spots + to + 1, world->spots + to, (from - to) * sizeof spot);
    memmove(origins + to + 1, origins + to, (from - to) * sizeof origin);
    world->spots[to] = spot;
    origins[to] = origin;
}

void read_deal_order(Reader *reader, IsoWorld *world)
{
    size_t ordered = 0;
    for (const Node *word = words_of(&reader->tree, entry_of(reader->top, "deal-order")); word;
         word = word->next) {
        const int32_t room = read_name(reader, word, reader->lexicon.rooms);
        size_t spot = ordered;
        while (spot < world->spot_count &&
               (world->spots[spot].room != room || world->spots[spot].kind))
            spot++;
        if (spot < world->spot_count)
            deal_sooner(reader, world, spot, ordered++);
        else if (room >= 0)
            remark(reader, A_WARNING, word->at,
                   "room '%s' has no place left to deal to; remove it here", word->text);
    }
}

void read_deal(Reader *reader, IsoWorld *world)
{
    static const Key KEY = {"deal", AS_FLAG, .size = sizeof(bool)};
    const uint32_t varieties = iso_varieties(world);
    bool by_chance = true;
    read_key(reader, entry_of(reader->top, KEY.name), &KEY, &by_chance);
    for (size_t i = 0, next = 0; !by_chance && varieties && i < world->spot_count; i++)
        if (!world->spots[i].kind)
            world->spots[i].kind = world->items[next++ % varieties];
}

void write_deal_order(Writer *writer, const IsoWorld *world)
{
    bool usual = true;
    for (size_t i = 1; i < world->spot_count; i++)
        usual = usual && world->spots[i - 1].room <= world->spots[i].room;
    if (usual)
        return;
    put_key(writer, "deal-order");
    for (size_t i = 0; i < world->spot_count; i++) {
        put_gap(writer);
        emit(writer, "%s", world->rooms[world->spots[i].room].name);
    }
}
