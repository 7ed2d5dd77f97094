/* From an edited copy of a room to changes in its text. */
#include <string.h>

#include "filmation/editor/layer_changes.h"
#include "filmation/editor/list_changes.h"
#include "filmation/rules/devices.h"

/* A room that lists so many things, and has no grid, is kept that way. */
enum { FEWEST_FOR_A_LIST = 4, OWN_KEYS_FROM = 2 };

typedef struct {
    WrittenWorld *world;
    Document *document;
    const char *name;
    const EditedRoom *before;
    EditedRoom *after;
} RoomChange;

static void describe_thing(const void *any, ItemYaml *item)
{
    const EditedThing *thing = any;
    yaml_add_text(add_item_key(item, "kind"), thing->name);
    *add_item_key(item, "at") = cell_words(thing->at);
    yaml_add(&item->words, "%s %s", thing->name, cell_words(thing->at).text);
    add_wiring_keys(item, &thing->wiring);
    YamlText *path = add_item_key(item, "path");
    for (size_t i = 0; i < thing->stop_count; i++)
        yaml_add(path, "%s%s%s", i ? ", " : "[", cell_words(thing->stops[i]).text,
                 i + 1 == thing->stop_count ? "]" : "");
    *add_item_key(item, "to") = yaml_of_texts((Names){"room", thing->to, 0, 1, false});
    *add_item_key(item, "says") = yaml_of_spoken_lines(&thing->says);
    item->needs_map = has_item_keys(item, OWN_KEYS_FROM);
}

/* Whether they differ in nothing but their places. */
static bool is_alike(const EditedThing *a, const EditedThing *b)
{
    ItemYaml items[2] = {0};
    describe_thing(a, &items[0]);
    describe_thing(b, &items[1]);
    bool alike = strcmp(a->name, b->name) == 0;
    for (size_t i = OWN_KEYS_FROM; i < items[0].count; i++)
        alike &= strcmp(items[0].entries[i].value.text, items[1].entries[i].value.text) == 0;
    return alike;
}

static size_t count_listed(const EditedRoom *room)
{
    size_t count = 0;
    for (size_t i = 0; i < room->count; i++)
        count += room->things[i].from == FROM_LIST && !room->things[i].is_fixed;
    return count;
}

static bool has_grid(const EditedRoom *room)
{
    const Node *entry = room->written.sources[0];
    return room->written.layers.count ||
           (count_listed(room) < FEWEST_FOR_A_LIST && !(entry->is_flow && entry->first));
}

static bool is_on_cell(const EditedRoom *room, const int32_t at[AXES])
{
    bool on = true;
    for (Axis axis = X; axis < AXES; axis++) {
        const int32_t unit = axis == Z ? LAYER : CELL;
        on &= at[axis] >= 0 && at[axis] % unit == 0 &&
              at[axis] / unit < (axis == Z ? MAX_LAYERS : room->cells[axis]);
    }
    return on;
}

static bool has_stayed(const RoomChange *change, const EditedThing *thing)
{
    return thing->was >= 0 &&
           memcmp(thing->at, change->before->things[thing->was].at, sizeof thing->at) == 0;
}

/* Of two things in one cell, the one that was there first keeps it. */
static bool is_cell_taken(const RoomChange *change, const EditedThing *thing)
{
    const EditedRoom *room = change->after;
    for (const EditedThing *other = room->things; other < room->things + room->count; other++)
        if (other != thing && other->from == FROM_LAYERS &&
            memcmp(other->at, thing->at, sizeof thing->at) == 0 &&
            (has_stayed(change, other) || (other < thing && !has_stayed(change, thing))))
            return true;
    return false;
}

static char sign_of_thing(const RoomChange *change, const EditedThing *thing, NewSigns *signs)
{
    if (!has_grid(change->before) || !is_on_cell(change->after, thing->at) ||
        is_cell_taken(change, thing))
        return 0;
    if (thing->was >= 0 && is_alike(thing, &change->before->things[thing->was]))
        return thing->sign;
    ItemYaml item = {0};
    describe_thing(thing, &item);
    /* A device is about to get keys of its own, and then has no use for a sign. */
    if (item.needs_map || thing_behaviour(change->world, thing) > ISO_FLIER)
        return 0;
    return sign_for(change->world, change->after, thing, signs);
}

/* What the grid cannot hold goes in `things`. */
static void give_signs(const RoomChange *change)
{
    NewSigns signs = {0};
    for (size_t i = 0; i < change->after->count; i++) {
        EditedThing *thing = &change->after->things[i];
        if (thing->from != FROM_LAYERS)
            continue;
        thing->sign = sign_of_thing(change, thing, &signs);
        thing->from = thing->sign ? FROM_LAYERS : FROM_LIST;
    }
}

static void change_things(const RoomChange *change)
{
    ListChange list = {change->name, "things", describe_thing, .had = count_listed(change->before)};
    for (size_t i = 0; i < change->after->count; i++) {
        const EditedThing *thing = &change->after->things[i];
        if (thing->from == FROM_LIST && !thing->is_fixed)
            list.items[list.count++] =
                (ListedItem){thing->item, &change->before->things[larger(thing->was, 0)], thing};
    }
    if (list.had && !list.count)
        document_remove(change->document, YAML_PATH("rooms", change->name, "things"));
    else
        change_list(change->document, &list);
}

/* Where a thing comes without `order`: layer by layer in reading order, then the list. */
static int32_t natural_turn(const EditedRoom *room, const EditedThing *thing)
{
    if (thing->from != FROM_LAYERS)
        return MAX_LAYERS * MAX_SIDE * MAX_SIDE + (int32_t)(thing - room->things);
    return (thing->at[Z] / LAYER * MAX_SIDE + MAX_SIDE - 1 - thing->at[Y] / CELL) * MAX_SIDE +
           thing->at[X] / CELL;
}

/* A new thing takes the turn that its cell gives it, and so does one that only stands there. */
static bool keeps_turn(const WrittenWorld *world, const EditedRoom *room, const EditedThing *thing)
{
    if (thing->was < 0 || (thing->is_fixed && !thing->in_order))
        return false;
    return room->keeps_order ||
           !(is_loose_thing(world, thing) ||
             behaves_as(spec_of(world->kinds, thing->kind), "hazard") ||
             is_among(world->kinds->format->profile->conducts[thing_behaviour(world, thing)].role,
                      FIXED_ROLES));
}

/* The fewest words that give the things their turns, and no fewer than the maker wrote. */
static YamlText order_of(const WrittenWorld *world, const EditedRoom *room)
{
    size_t end = room->count;
    for (int32_t next = INT32_MAX; end; end--) {
        const EditedThing *thing = &room->things[end - 1];
        if (!keeps_turn(world, room, thing))
            continue;
        if (thing->in_order || natural_turn(room, thing) > next)
            break;
        next = natural_turn(room, thing);
    }
    YamlText words = {""};
    for (const EditedThing *thing = room->things; thing < room->things + end; thing++) {
        const char *gap = *words.text ? " " : "";
        const bool is_group = thing->from < FROM_LAYERS;
        if (thing->from == FROM_LAYERS && keeps_turn(world, room, thing))
            yaml_add(&words, "%s%d%d%c", gap, thing->at[X] / CELL, thing->at[Y] / CELL,
                     '0' + thing->at[Z] / LAYER);
        else if (thing->from == FROM_LIST ||
                 (is_group && thing->in_order && !strstr(words.text, ORDER_WORDS[thing->from])))
            yaml_add(&words, "%s%s", gap, ORDER_WORDS[thing->from]);
    }
    return words;
}

static void change_order(const RoomChange *change)
{
    const YamlText words = order_of(change->world, change->after);
    YamlPath path = YAML_PATH("rooms", change->name, "order");
    if (strcmp(words.text, order_of(change->world, change->before).text) == 0)
        return;
    if (*words.text)
        document_set(change->document, path, words.text);
    else
        document_remove(change->document, path);
}

static void change_size(const RoomChange *change)
{
    const EditedRoom *after = change->after;
    YamlText size = {""};
    yaml_add(&size, "[%d, %d]", after->cells[X], after->cells[Y]);
    if (memcmp(change->before->cells, after->cells, sizeof after->cells) != 0 &&
        (!after->written.layers.count || entry_of(after->written.sources[0], "size")))
        document_set_yaml(change->document, YAML_PATH("rooms", change->name, "size"), size.text);
}

static size_t count_behaving(const WrittenWorld *world, const EditedRoom *room, uint8_t behaviour)
{
    size_t count = 0;
    for (size_t i = 0; i < room->count; i++)
        count += thing_behaviour(world, &room->things[i]) == behaviour;
    return count;
}

static bool drop_destination(EditedRoom *room, const void *name)
{
    bool dropped = false;
    for (EditedThing *thing = room->things; thing < room->things + room->count; thing++) {
        if (!same_word(thing->to, name))
            continue;
        thing->to[0] = '\0';
        dropped = true;
    }
    return dropped;
}

/* Takes `to` from the teleporters of other rooms that lead to this one. */
static void cut_teleporters_to(WrittenWorld *world, uint32_t room)
{
    for (uint32_t other = 0; other < world->loaded->room_count; other++)
        if (other != room && iso_count_teleporters(world->loaded, other))
            change_other_room(world, other, drop_destination, world->loaded->rooms[room].name);
}

/* Other rooms and the deal may count on what has gone. */
static void keep_references_true(const RoomChange *change)
{
    WrittenWorld *world = change->world;
    const size_t teleporters = count_behaving(world, change->after, ISO_TELEPORTER);
    const size_t places = count_behaving(world, change->after, ISO_NOTHING);
    if (teleporters == 1)
        drop_destination(change->after, change->name);
    if (!teleporters && count_behaving(world, change->before, ISO_TELEPORTER))
        cut_teleporters_to(world, change->after->index);
    if (places < count_behaving(world, change->before, ISO_NOTHING))
        replace_in_list(change->document, YAML_PATH("deal-order"), change->name, NULL, places);
}

void change_room(WrittenWorld *world, const EditedRoom *before, EditedRoom *after)
{
    const RoomChange change = {world, world->editor->document,
                               before->written.sources[0]->key->text, before, after};
    keep_references_true(&change);
    give_signs(&change);
    change_layers(world, before, after);
    change_size(&change);
    change_things(&change);
    change_order(&change);
}

void change_other_room(WrittenWorld *world, uint32_t index, RoomChanger *change, const void *with)
{
    EditedRoom *rooms = malloc(2 * sizeof *rooms);
    if (!rooms)
        return;
    read_edited_room(world, index, &rooms[0]);
    rooms[1] = rooms[0];
    if (change(&rooms[1], with))
        change_room(world, &rooms[0], &rooms[1]);
    free(rooms);
}
