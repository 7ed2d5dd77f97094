#include "filmation/editor/written_world.h"

#include <stdio.h>
#include <string.h>

#include "core/key.h"
#include "filmation/format/read_devices.h"

static void add_node_to_key(SearchKey *key, const Node *node)
{
    if (!node)
        return;
    key_add_bytes(key, node->text, strlen(node->text) + 1);
    for (const Node *inner = node->type == NODE_TEXT ? NULL : node->first; inner;
         inner = inner->next) {
        add_node_to_key(key, inner->key);
        add_node_to_key(key, inner);
    }
}

static uint64_t key_of_kinds(const Node *top, const IsoWorld *loaded)
{
    SearchKey key = EMPTY_KEY;
    add_node_to_key(&key, entry_of(top, "kinds"));
    add_node_to_key(&key, entry_of(top, "spare-kinds"));
    KEY_ADD_BYTES(&key, loaded->kinds);
    KEY_ADD_BYTES(&key, loaded->looks.gallery);
    return key_value(&key);
}

void forget_written_world(WrittenWorld *world)
{
    if (world->reader.findings)
        reader_close(&world->reader);
    free(world->copy);
    memset(world, 0, sizeof *world);
}

/* The whole world is read, so that kinds and pictures have the numbers that its skin knows. */
static void read_kinds_afresh(WrittenWorld *world)
{
    Reader *reader = &world->reader;
    if (reader_open(reader, false, &world->findings))
        world->copy = document_read_world(world->editor->document, reader);
    if (!world->copy || !reader->kind_table)
        return;
    world->iso = (IsoWorld *)world->copy->data;
    world->kinds = reader->kind_table;
    take_spare_kinds(reader, world->kinds, world->iso);
    world->node_count = reader->tree.node_count;
    world->text_size = reader->tree.text_size;
}

static void read_mapped_room(WrittenWorld *world, size_t index)
{
    const IsoRoom *loaded = &world->loaded->rooms[index];
    const RoomSettings settings =
        read_written_doors(&world->reader, world->kinds, world->iso, (uint8_t)index);
    MappedRoom *room = &world->map.rooms[index];
    *room = (MappedRoom){
        .column = loaded->column, .row = loaded->row, .door_count = settings.door_count};
    memcpy(room->name, loaded->name, NAME_SIZE);
    for (size_t i = 0; i < room->door_count; i++) {
        const Node *gate = entry_of(settings.doors[i].map, "kind");
        room->doors[i] = (EditedDoor){settings.doors[i].side, settings.doors[i].layer, (int8_t)i,
                                      wiring_of(world, settings.doors[i].map), ""};
        (void)snprintf(room->doors[i].gate, NAME_SIZE, "%s", gate ? gate->text : "");
    }
}

bool follow_document(WrittenWorld *world, Editor *editor)
{
    if (world->editor && world->revision == editor->view->revision)
        return false;
    const IsoWorld *loaded = (const IsoWorld *)editor_world(editor)->data;
    const uint64_t key = key_of_kinds(editor->view->top, loaded);
    if (key != world->kinds_key)
        forget_written_world(world);
    world->editor = editor;
    world->loaded = loaded;
    world->revision = editor->view->revision;
    world->kinds_key = key;
    if (!world->reader.findings)
        read_kinds_afresh(world);
    if (!world->kinds)
        return true;
    world->reader.top = (Node *)editor->view->top;
    world->reader.tree.node_count = world->node_count;
    world->reader.tree.text_size = world->text_size;
    memcpy(world->iso->rooms, loaded->rooms, sizeof loaded->rooms);
    world->map.count = world->iso->room_count = loaded->room_count;
    for (size_t room = 0; room < world->map.count; room++)
        read_mapped_room(world, room);
    return true;
}

CircuitNames wiring_of(WrittenWorld *world, const Node *map)
{
    IsoDevice device = {0};
    read_known_keys(&world->reader, map, circuit_keys, &device);
    CircuitNames wiring = {.inverted = device.inverted};
    for (const Node *word = words_of(&world->reader.tree, entry_of(map, "circuit")); word;
         word = word->next)
        set_circuit(&wiring, word->text, true);
    return wiring;
}

bool set_circuit(CircuitNames *wiring, const char *circuit, bool on)
{
    int32_t place = find_name(circuits_of(wiring), circuit);
    for (int32_t i = 0; on && place < 0 && i < ROOM_CIRCUITS; i++)
        place = *wiring->circuits[i].name ? -1 : i;
    if (place >= 0)
        (void)snprintf(wiring->circuits[place].name, NAME_SIZE, "%s", on ? circuit : "");
    return place >= 0 || !on;
}
