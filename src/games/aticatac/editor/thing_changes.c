/* Adding, moving and removing what is in a castle's room, in the form that it is written in. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "games/aticatac/editor/things.h"

enum { FIRST_PATROL_LENGTH = 32 };

static const char *const LISTS[CASTLE_SORTS] = {"doors", "furniture", "items", "monsters",
                                                "patrols"};

static YamlText yaml_of_place(AticPlace at)
{
    YamlText yaml = {0};
    yaml_add(&yaml, "[%d, %d]", at.x, at.y);
    return yaml;
}

YamlText long_form_of(const CastleThing *thing)
{
    YamlText yaml = {0};
    char words[3][NAME_SIZE] = {"", "", ""};
    if (thing->node->type != NODE_TEXT)
        return yaml;
    (void)sscanf(thing->node->text, " %31[^ ,]%*[ ,]%31[^ ,]%*[ ,]%31[^ ,]", words[0], words[1],
                 words[2]);
    yaml_add(&yaml, thing->sort == A_DOOR ? "{to: " : "{kind: ");
    yaml_add_text(&yaml, words[0]);
    if (isdigit((uint8_t)*words[1]))
        yaml_add(&yaml, ", at: [%s, %s]", words[1], words[2]);
    else if (*words[1])
        yaml_add(&yaml, ", wall: %s%s%s", words[1], *words[2] ? ", along: " : "", words[2]);
    yaml_add(&yaml, "}");
    return yaml;
}

static YamlText short_form(const AticWorld *world, AticKindId kind, CastleSpot spot)
{
    char words[3 * NAME_SIZE];
    const char *name = world->kinds[kind].name;
    if (spot.wall == ON_FLOOR)
        (void)snprintf(words, sizeof words, "%s %d %d", name, spot.at.x, spot.at.y);
    else
        (void)snprintf(words, sizeof words, spot.along ? "%s %s %d" : "%s %s", name,
                       WALL_NAMES[spot.wall], spot.along);
    YamlText yaml = {0};
    yaml_add_text(&yaml, words);
    return yaml;
}

/* `order` counts fixtures as they are read, so it has to follow when one comes or goes. */
static void shift_order(Editor *editor, AticRoomId index, int32_t first, int32_t by)
{
    const KeptPath path =
        kept_path(YAML_PATH("rooms", edited_castle(editor)->rooms[index].name, "order"));
    const AticRoom *room = &edited_castle(editor)->rooms[index];
    if (!document_node(editor->document, path_to(&path, NULL).keys))
        return;
    YamlText yaml = {0};
    for (size_t i = 0; i < room->fixture_count; i++) {
        const int32_t place = place_in_reading(room, i);
        if (by > 0 || place != first)
            yaml_add(&yaml, "%s%d", *yaml.text ? ", " : "[", place + (place >= first ? by : 0));
    }
    yaml_add(&yaml, *yaml.text ? "]" : "[]");
    document_set_yaml(editor->document, path_to(&path, NULL).keys, yaml.text);
}

static void make_way_for_door(Editor *editor, const char *name)
{
    const int32_t index = atic_room_named(edited_castle(editor), name);
    const AticRoom *room = &edited_castle(editor)->rooms[larger(index, 0)];
    int32_t doors = 0;
    for (size_t i = 0; i < room->fixture_count; i++)
        doors += room->fixtures[i].is_door;
    if (index >= 0)
        shift_order(editor, (AticRoomId)index, doors, 1);
}

static void add_door(Editor *editor, const char *room, AticKindId kind, CastleSpot spot,
                     const char *to)
{
    const KeptPath side = kept_path(YAML_PATH("rooms", room, "doors", WALL_NAMES[spot.wall]));
    YamlText yaml = {0};
    const bool is_plain = !kind && !spot.along;
    yaml_add(&yaml, is_plain ? "" : "{to: ");
    yaml_add_text(&yaml, to);
    if (kind) {
        yaml_add(&yaml, ", kind: ");
        yaml_add_text(&yaml, edited_castle(editor)->kinds[kind].name);
    }
    if (spot.wall == ON_FLOOR)
        yaml_add(&yaml, ", at: %s", yaml_of_place(spot.at).text);
    else if (spot.along)
        yaml_add(&yaml, ", along: %d", spot.along);
    yaml_add(&yaml, is_plain ? "" : "}");
    const Node *there = document_node(editor->document, path_to(&side, NULL).keys);
    (is_blank(there) ? document_set_yaml : document_append)(editor->document,
                                                            path_to(&side, NULL).keys, yaml.text);
    make_way_for_door(editor, room);
    make_way_for_door(editor, to);
}

void add_castle_thing(Editor *editor, const char *room, AticKindId kind, CastleSpot spot,
                      const char *to)
{
    const AticWorld *world = edited_castle(editor);
    const CastleSort sort = to ? A_DOOR : sort_of_kind(world, kind);
    YamlText yaml = {0};
    if (sort == A_DOOR) {
        add_door(editor, room, kind, spot, to);
        return;
    }
    if (sort == A_PATROL) {
        const int32_t way = spot.at.x < ATIC_CENTRE_X ? FIRST_PATROL_LENGTH : -FIRST_PATROL_LENGTH;
        yaml_add(&yaml, "{kind: ");
        yaml_add_text(&yaml, world->kinds[kind].name);
        yaml_add(&yaml, ", path: [%s, [%d, %d]]}", yaml_of_place(spot.at).text, spot.at.x + way,
                 spot.at.y);
    } else {
        yaml = short_form(world, kind, spot);
    }
    document_append(editor->document, YAML_PATH("rooms", room, LISTS[sort]), yaml.text);
}

void write_patrol_path(Editor *editor, const CastleThing *thing, const AticPatrol *patrol)
{
    YamlText yaml = {0};
    for (size_t i = 0; i < patrol->length; i++)
        yaml_add(&yaml, "%s%s", i ? ", " : "[", yaml_of_place(patrol->path[i]).text);
    yaml_add(&yaml, "]");
    document_set_yaml(editor->document, path_to(&thing->path, "path").keys, yaml.text);
}

static void move_patrol(Editor *editor, const CastleThing *thing, AticPlace to)
{
    AticPatrol patrol =
        edited_castle(editor)->rooms[editor->room].patrols[thing->identity - ATIC_FIRST_PATROL];
    for (AticPlace *at = patrol.path; at < patrol.path + patrol.length; at++)
        *at = (AticPlace){(uint8_t)larger(at->x + to.x - thing->spot.at.x, 0),
                          (uint8_t)larger(at->y + to.y - thing->spot.at.y, 0)};
    write_patrol_path(editor, thing, &patrol);
}

void move_castle_thing(Editor *editor, const CastleThing *thing, CastleSpot spot)
{
    Document *document = editor->document;
    const YamlText whole = long_form_of(thing);
    if (thing->sort == A_PATROL) {
        move_patrol(editor, thing, spot.at);
        return;
    }
    if (*whole.text)
        document_set_yaml(document, path_to(&thing->path, NULL).keys,
                          thing->sort == A_DOOR
                              ? whole.text
                              : short_form(edited_castle(editor), thing->kind, spot).text);
    if (*whole.text && thing->sort != A_DOOR)
        return;
    const KeptPath map = thing->is_far ? longer_path(thing->path, "far") : thing->path;
    const bool stands = spot.wall == ON_FLOOR;
    YamlText along = {0};
    if (!stands && (spot.along || thing->is_far))
        yaml_add(&along, "%d", spot.along);
    set_or_remove(document, path_to(&map, "at").keys, stands ? yaml_of_place(spot.at).text : "");
    set_or_remove(document, path_to(&map, "along").keys, along.text);
    if (thing->sort == FURNITURE)
        set_or_remove(document, path_to(&map, "wall").keys, stands ? "" : WALL_NAMES[spot.wall]);
}

static void close_gap_in_order(Editor *editor, AticDoorEnd end)
{
    shift_order(editor, end.room,
                place_in_reading(&edited_castle(editor)->rooms[end.room], end.fixture), -1);
}

void remove_castle_thing(Editor *editor, const CastleThing *thing)
{
    const AticWorld *world = edited_castle(editor);
    KeptPath list = thing->path;
    list.length--;
    const Node *outer = document_node(editor->document, path_to(&list, NULL).keys);
    const bool is_last = list.length && outer->first == thing->node && !thing->node->next &&
                         (outer->type == NODE_LIST || thing->sort == A_DOOR);
    document_remove(editor->document, path_to(is_last ? &list : &thing->path, NULL).keys);
    if (thing->sort > FURNITURE || !thing->identity)
        return;
    const AticDoorEnd here = {(AticRoomId)editor->room,
                              (uint8_t)(thing->identity - ATIC_FIRST_FIXTURE)};
    close_gap_in_order(editor, here);
    if (thing->sort == A_DOOR && atic_far_end(world, atic_door_end(world, here)).room != here.room)
        close_gap_in_order(editor, atic_far_end(world, atic_door_end(world, here)));
}
