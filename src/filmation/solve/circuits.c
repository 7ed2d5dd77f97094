#include "filmation/solve/circuits.h"

#include "solve/visited.h"

CircuitBits bits_of_circuits(const WorldModel *model, uint32_t room, CircuitSet circuits)
{
    uint32_t bits = 0;
    uint32_t bit = 0;
    for (CircuitSet rest = model->circuits[room].all; rest; rest &= rest - 1, bit++)
        bits |= (circuits >> first_in(rest) & 1) << bit;
    return (CircuitBits)bits;
}

CircuitSet circuits_of_bits(const WorldModel *model, uint32_t room, CircuitBits bits)
{
    CircuitSet circuits = 0;
    for (CircuitSet rest = model->circuits[room].all; rest; rest &= rest - 1, bits >>= 1)
        circuits |= (CircuitSet)(bits & 1) << first_in(rest);
    return circuits;
}

static CircuitSet set_on_entry(const WorldModel *model, const Task *task)
{
    return circuits_of_bits(model, task->room, task->on_entry);
}

static CircuitSet set_on_exit(const WorldModel *model, const Task *task)
{
    return circuits_of_bits(model, task->room, task->on_exit);
}

CircuitSet plates_held(const WorldModel *model, const Place *places)
{
    CircuitSet held = 0;
    for (const Place *place = places; place < places + MAX_PLACES; place++)
        if (model->uses[place->kind] & USE_ITEM)
            held |= iso_plates_under(model->world, place->room, place->at);
    return held;
}

PlannedCircuits circuits_now(const ObservedGame *game, const Place *places)
{
    return (PlannedCircuits){.on = state_in(game)->circuits,
                             .held = plates_held(game->model, places)};
}

CircuitBits entry_setting(const WorldModel *model, uint32_t room, const PlannedCircuits *circuits)
{
    const CircuitSet plates = model->circuits[room].plates;
    return bits_of_circuits(model, room, (circuits->on & ~plates) | (circuits->held & plates));
}

CircuitBits unchanged_setting(const WorldModel *model, const Task *task)
{
    const RoomCircuits *own = &model->circuits[task->room];
    return task->on_entry & bits_of_circuits(model, task->room, own->switches | own->plates);
}

CircuitSet circuits_worked(const WorldModel *model, const Task *task)
{
    const RoomCircuits *own = &model->circuits[task->room];
    const CircuitSet after = set_on_exit(model, task);
    const CircuitSet changed = set_on_entry(model, task) ^ after;
    return task->on_exit == ANY_SETTING ? 0 : changed & (own->switches | (own->plates & after));
}

bool is_setting_possible(const WorldModel *model, const Task *task)
{
    const RoomCircuits *own = &model->circuits[task->room];
    const IsoDevice *device = task->to < EXITS ? model->devices[task->room][task->to] : NULL;
    const CircuitSet needing_items =
        circuits_worked(model, task) & own->plates & ~own->remote_plates;
    if (size_of_set(needing_items) > (task->spent != NO_VARIETY))
        return false;
    if (!device || !device->circuits)
        return true;
    const CircuitSet on = (set_on_entry(model, task) & ~own->switches) | set_on_exit(model, task);
    return iso_is_powered(device, on | own->plates) || iso_is_powered(device, on & ~own->plates);
}

bool lacks_power(const WorldModel *model, const Task *task)
{
    const RoomCircuits *own = &model->circuits[task->room];
    const IsoDevices devices = iso_devices_in(model->world, task->room);
    for (const IsoDevice *device = devices.first; device < devices.end; device++)
        if (!(device->circuits & (own->switches | own->plates)) &&
            !iso_is_powered(device, set_on_entry(model, task)))
            return true;
    return false;
}

void lift_item(const WorldModel *model, PlannedCircuits *circuits, Place item)
{
    const CircuitSet plates = iso_plates_under(model->world, item.room, item.at);
    circuits->held &= ~plates;
    for (CircuitSet rest = plates; rest; rest &= rest - 1)
        circuits->left[first_in(rest)] = 0;
}

/* What is left behind goes on a plate that needs an item, before one that a crate may do for. */
bool follow_task(const WorldModel *model, PlannedCircuits *circuits, const Task *task)
{
    const RoomCircuits *own = &model->circuits[task->room];
    const CircuitSet after = set_on_exit(model, task);
    const CircuitSet pressed = after & own->plates & ~circuits->held;
    const CircuitSet local = pressed & ~own->remote_plates;
    if ((circuits->held & own->plates & ~after) || (local && task->spent == NO_VARIETY))
        return false;
    if (pressed && task->spent != NO_VARIETY) {
        const uint32_t circuit = first_in(local ? local : pressed);
        circuits->held |= (CircuitSet)1 << circuit;
        circuits->left[circuit] = (uint8_t)(task->spent + 1);
    }
    circuits->on = (circuits->on & ~(own->switches | own->plates)) |
                   (after & (own->switches | own->remote_plates));
    return true;
}

uint64_t key_with_circuits(uint64_t key, const PlannedCircuits *circuits)
{
    for (CircuitSet rest = circuits->held; rest; rest &= rest - 1)
        key = key_with(key, first_in(rest) << 8 | circuits->left[first_in(rest)]);
    return key_with(key, circuits->on);
}

/* The plates that must bear an item, and not just anything. */
static CircuitSet plates_for_items(const WorldModel *model, const Task *task)
{
    const RoomCircuits *own = &model->circuits[task->room];
    const CircuitSet plates = set_on_exit(model, task) & own->plates;
    const CircuitSet local = plates & ~own->remote_plates;
    const CircuitSet pressed = plates & ~set_on_entry(model, task);
    const bool spent_on_remote = task->spent != NO_VARIETY && pressed && !(pressed & local);
    return local | (spent_on_remote ? (CircuitSet)1 << first_in(pressed) : 0);
}

bool is_left_as_set(const ObservedGame *game, const Task *task)
{
    const WorldModel *model = game->model;
    const RoomCircuits *own = &model->circuits[task->room];
    if (!own->all || task->on_exit == ANY_SETTING)
        return true;
    return !((state_in(game)->circuits ^ set_on_exit(model, task)) &
             (own->switches | own->remote_plates)) &&
           !(plates_for_items(model, task) & ~plates_held(model, state_in(game)->places));
}

const IsoDevice *control_of(const WorldModel *model, uint32_t room, CircuitSet circuits)
{
    const IsoDevices devices = iso_devices_in(model->world, room);
    for (const IsoDevice *device = devices.first; device < devices.end; device++)
        if (iso_is_control(model->world, device) && device->circuits & circuits)
            return device;
    return NULL;
}

CircuitSet plates_left_bare(const ObservedGame *game)
{
    const CircuitSet underfoot =
        iso_plates_under(game->model->world, room_in(game), legs_in(game)->at);
    return game->model->circuits[room_in(game)].plates & (underfoot | ~state_in(game)->circuits);
}

const IsoDevice *control_to_work(const ObservedGame *game, const Task *task)
{
    const WorldModel *model = game->model;
    const RoomCircuits *own = &model->circuits[task->room];
    if (!(own->switches | own->plates))
        return NULL;
    const CircuitSet on = state_in(game)->circuits & ~plates_left_bare(game);
    const IsoDevice *way_out = task->to < EXITS ? model->devices[task->room][task->to] : NULL;
    CircuitSet due = way_out && !way_out->inverted ? way_out->circuits & ~on : 0;
    if (task->on_exit != ANY_SETTING)
        due = (due & own->plates) |
              ((on ^ set_on_exit(model, task)) & (own->switches | set_on_exit(model, task)));
    return control_of(model, task->room, due);
}
