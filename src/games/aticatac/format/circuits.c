/* The `circuit` of a switch, a plate or a door. Its name is the maker's own, and is not kept. */
#include "games/aticatac/format/castle.h"

#define WIRABLE (ATIC_TIMED_DOORS | ATIC_TRAPDOORS | ATIC_CONTROLS)

static uint8_t circuit_named(Reader *reader, Wiring *wiring, const Node *name)
{
    if (name->type != NODE_TEXT || !*name->text)
        return complain(reader, name->at, "expected a name for the circuit, as in `circuit: gate`");
    for (uint8_t i = 0; i < wiring->count; i++)
        if (same_word(wiring->names[i]->text, name->text))
            return i + 1;
    if (wiring->count == ATIC_MAX_CIRCUITS)
        return complain(reader, name->at, "more than the limit of %d circuits", ATIC_MAX_CIRCUITS);
    wiring->names[wiring->count] = name;
    return ++wiring->count;
}

void read_circuit(Reader *reader, Castle *castle, const Node *map, AticFixture *fixture)
{
    static const Key INVERTED = {"inverted", AS_FLAG, AT(AticFixture, inverted)};
    const AticKind *kind = &castle->world->kinds[fixture->kind];
    const bool is_switch = is_among(kind->behaviour, ATIC_SWITCHES);
    const Node *name = entry_of(map, "circuit");
    remark_on_key(reader, map, INVERTED.name, name && !is_switch, "for a door with a `circuit`");
    if (!name && is_switch)
        complain(reader, map->at,
                 "'%s' works nothing; write it as {kind: %s, circuit: NAME}, and give a door the "
                 "same `circuit`",
                 kind->name, kind->name);
    else if (name && !is_among(kind->behaviour, WIRABLE))
        complain(reader, name->at,
                 "'%s' cannot be wired; use a switch, a plate, a teleporter, or a door or trapdoor "
                 "that opens and shuts",
                 kind->name);
    else if (name)
        fixture->circuit = circuit_named(reader, &castle->wiring, name);
    if (fixture->circuit && !is_switch)
        read_key(reader, entry_of(map, INVERTED.name), &INVERTED, fixture);
}

static void remark_on_plates(Reader *reader, const Castle *castle, AticRoomId index)
{
    const AticWorld *world = castle->world;
    const AticRoom *room = &world->rooms[index];
    const AticCircuits doors = atic_circuits_in(world, room, WIRABLE & ~ATIC_SWITCHES);
    for (size_t i = 0; i < room->fixture_count; i++) {
        const AticFixture *plate = &room->fixtures[i];
        if (atic_is(world, plate->kind, ONLY(ATIC_PLATE)) && atic_circuit_of(plate) & ~doors)
            remark(reader, AN_ERROR, reader->origins.contents[index][i],
                   "a plate works only doors of its own room, and '%s' has none on the circuit "
                   "'%.40s'; wire one, or use a switch",
                   room->name, castle->wiring.names[plate->circuit - 1]->text);
    }
}

void remark_on_circuits(Reader *reader, const Castle *castle)
{
    const AticWorld *world = castle->world;
    AticCircuits switches = 0;
    AticCircuits plates = 0;
    AticCircuits doors = 0;
    for (AticRoomId room = 0; room < world->room_count; room++) {
        switches |= atic_circuits_in(world, &world->rooms[room], ONLY(ATIC_SWITCH));
        plates |= atic_circuits_in(world, &world->rooms[room], ONLY(ATIC_PLATE));
        doors |= atic_circuits_in(world, &world->rooms[room], WIRABLE & ~ATIC_SWITCHES);
        remark_on_plates(reader, castle, room);
    }
    for (size_t i = 0; i < castle->wiring.count; i++) {
        const Node *name = castle->wiring.names[i];
        if ((switches & plates) >> i & 1)
            complain(reader, name->at,
                     "the circuit '%.40s' has both a switch and a plate; give one of them another",
                     name->text);
        else if (!((switches | plates) >> i & 1))
            remark(reader, AN_ERROR, name->at,
                   "nothing works the circuit '%.40s'; give a switch or a plate the same `circuit`",
                   name->text);
        else if ((switches & ~doors) >> i & 1)
            remark(reader, A_WARNING, name->at,
                   "the circuit '%.40s' works nothing; give a door the same `circuit`", name->text);
    }
}
