/* CircuitNames a switch to what it works, pairing teleporters, and laying a path, by clicks. */
#include <stdio.h>
#include <string.h>

#include "filmation/editor/edited_map.h"
#include "filmation/editor/room_tab.h"
#include "filmation/rules/devices.h"

Linking linking_of(const RoomTab *tab, const EditedThing *thing)
{
    const uint8_t behaviour = thing ? thing_behaviour(&tab->world, thing) : ISO_NOTHING;
    if (is_among(behaviour, ISO_CONTROLS))
        return LINKING_CIRCUIT;
    if (is_among(behaviour, ISO_FOLLOWERS))
        return LINKING_PATH;
    return behaviour == ISO_TELEPORTER ? LINKING_TELEPORTER : NO_LINKING;
}

void begin_linking(RoomTab *tab)
{
    EditedThing *thing = only_selected(begin_room_edit(tab));
    tab->linking = linking_of(tab, thing);
    if (!tab->linking)
        return;
    tab->brush.count = 0;
    memcpy(tab->link_at, thing->at, sizeof thing->at);
    memcpy(tab->link_name, tab->room_name, NAME_SIZE);
    if (tab->linking == LINKING_PATH)
        tab->layer =
            (thing->stop_count ? thing->stops[thing->stop_count - 1] : thing->at)[Z] / LAYER;
    if (tab->linking != LINKING_CIRCUIT)
        return;
    char *circuit = thing->wiring.circuits[0].name;
    if (!*circuit) {
        free_name(NAMES_IN("circuit", tab->world.loaded->circuits, MAX_CIRCUITS), "circuit",
                  circuit);
        send_room_edit(tab, "Wire", &tab->next);
    }
    memcpy(tab->link_name, circuit, NAME_SIZE);
}

static void toggle_circuit(RoomTab *tab, CircuitNames *wiring)
{
    if (!set_circuit(wiring, tab->link_name, find_name(circuits_of(wiring), tab->link_name) < 0))
        editor_complain(tab->world.editor, "That is on as many circuits as a room can have.");
}

static void wire_pointed(RoomTab *tab, const EditedThing *pointed)
{
    const int32_t side = door_of_thing(tab, pointed);
    const EditedDoor *written =
        side < 0 ? NULL : door_in_wall(&tab->world.map.rooms[tab->room.index], (Facing)side);
    if (written) {
        EditedDoor door = *written;
        toggle_circuit(tab, &door.wiring);
        change_door(&tab->world, tab->room.index, &door);
        name_edit(tab->world.editor, false, "Wire the %s door", FACING_NAMES[side]);
        return;
    }
    if (pointed->is_fixed || !takes_wiring(&tab->world, pointed)) {
        editor_complain(tab->world.editor,
                        "That cannot be on a circuit. Put a block in its way, and wire that.");
        return;
    }
    CircuitNames *wiring = &tab->next.things[pointed->was].wiring;
    if (linking_of(tab, pointed) == LINKING_CIRCUIT)
        *wiring = (CircuitNames){0};
    toggle_circuit(tab, wiring);
    send_room_edit(tab, "Wire", NULL);
}

/* Has the teleporter that the link began at lead to the room in hand. */
static bool lead_here(EditedRoom *room, const void *any)
{
    const RoomTab *tab = any;
    for (EditedThing *thing = room->things; thing < room->things + room->count; thing++)
        if (linking_of(tab, thing) == LINKING_TELEPORTER &&
            memcmp(thing->at, tab->link_at, sizeof thing->at) == 0)
            memcpy(thing->to, tab->room_name, NAME_SIZE);
    return true;
}

static void pair_pointed(RoomTab *tab, const EditedThing *pointed)
{
    const EditedMap *map = &tab->world.map;
    const int32_t first = find_name(NAMES_IN("room", map->rooms, map->count), tab->link_name);
    const bool is_here = first == tab->room.index;
    if (first < 0 || linking_of(tab, pointed) != LINKING_TELEPORTER ||
        (is_here && memcmp(pointed->at, tab->link_at, sizeof pointed->at) == 0))
        return;
    memcpy(tab->next.things[pointed->was].to, tab->link_name, NAME_SIZE);
    if (is_here)
        lead_here(&tab->next, tab);
    else
        change_other_room(&tab->world, (uint32_t)first, lead_here, tab);
    send_room_edit(tab, "Pair", NULL);
    tab->linking = NO_LINKING;
}

static void lay_path(RoomTab *tab)
{
    Ui *ui = &tab->world.editor->ui;
    EditedThing *thing = only_selected(&tab->next);
    if (linking_of(tab, thing) != LINKING_PATH) {
        tab->linking = NO_LINKING;
        return;
    }
    refuse(&ui->help, "A click adds a stop in this layer, and a right click takes the last away. "
                      "Escape ends the path.");
    if (!tab->window.hovered)
        return;
    if (ui->event.right_clicked && thing->stop_count) {
        thing->stop_count--;
        send_room_edit(tab, "Shorten the path of", &tab->next);
    } else if (thing->stop_count < COUNT(thing->stops)) {
        cell_under(tab, tab->window.pointer, tab->layer * LAYER, thing->stops[thing->stop_count++]);
        shift_selection(&tab->next, (const int32_t[AXES]){0});
        if (ui->event.pressed)
            send_room_edit(tab, "Lay the path of", &tab->next);
    }
}

/* A drag wires all of the kind that it began on. */
static bool is_unwired(RoomTab *tab, const EditedThing *pointed)
{
    const EditedThing *first = thing_under(tab, tab->window.pressed_at);
    return pointed && first && !pointed->is_fixed && pointed->kind == first->kind &&
           find_name(circuits_of(&first->wiring), tab->link_name) >= 0 &&
           find_name(circuits_of(&pointed->wiring), tab->link_name) < 0;
}

void follow_linking(RoomTab *tab, EditedThing *pointed)
{
    Ui *ui = &tab->world.editor->ui;
    const bool clicked = pointed && ui->event.pressed;
    if (tab->linking == LINKING_PATH) {
        lay_path(tab);
    } else if (tab->linking == LINKING_CIRCUIT) {
        refuse(&ui->help,
               "Click or drag over things and doors, in any room, to put them on %s. Escape ends.",
               tab->link_name);
        if (clicked || (ui->dragging && is_unwired(tab, pointed)))
            wire_pointed(tab, pointed);
    } else {
        refuse(&ui->help, "Click another teleporter, in any room. [ and ] go through the rooms.");
        if (clicked)
            pair_pointed(tab, pointed);
    }
}
