/* What a World and a State must satisfy, beyond their fields' ranges, to be safe to step. */
#include "games/aticatac/rules/state.h"

AticBehaviour atic_becomes(AticBehaviour door)
{
    static const uint8_t NEXT[ATIC_BEHAVIOURS] = {
        [ATIC_LOCKED_DOOR] = ATIC_DOOR,
        [ATIC_OPEN_DOOR] = ATIC_SHUT_DOOR,
        [ATIC_SHUT_DOOR] = ATIC_OPEN_DOOR,
        [ATIC_OPEN_TRAPDOOR] = ATIC_SHUT_TRAPDOOR,
        [ATIC_SHUT_TRAPDOOR] = ATIC_OPEN_TRAPDOOR,
    };
    return (AticBehaviour)NEXT[door];
}

static bool behaves(const AticWorld *world, AticKindId kind, AticBehaviour behaviour)
{
    return world->kinds[kind].behaviour == behaviour;
}

static bool is_none_or(const AticWorld *world, AticKindId kind, EnumSet behaviours)
{
    return !kind || atic_is(world, kind, behaviours);
}

static bool is_roamer(const AticWorld *world, AticKindId kind)
{
    return atic_is(world, kind, ATIC_SPAWNED);
}

static bool check_frames(const AticWorld *world, AticKindId id, Error *error)
{
    const AticKind *kind = &world->kinds[id];
    const bool fixture = atic_is(world, id, ATIC_FIXTURES);
    const int32_t sprite_limit =
        kind->behaviour == ATIC_PORTABLE ? ATIC_MAX_PORTABLE_HEIGHT : ATIC_MAX_SPRITE_HEIGHT;
    const int32_t limit = fixture ? ATIC_MAX_FIXTURE_CELLS * 8 : sprite_limit;
    for (size_t i = 0; i < ATIC_MAX_FRAMES; i++) {
        const Picture *picture = &world->gallery.pictures[kind->frames[i]];
        if (fixture && (picture->columns > ATIC_MAX_FIXTURE_CELLS || picture->height > limit))
            return refuse(error, "kind '%s': its picture must be at most %d pixels each way",
                          kind->name, limit);
        if (!fixture && picture->height &&
            (picture->columns != ATIC_SPRITE_COLUMNS || picture->height > limit))
            return refuse(error,
                          "kind '%s': its pictures must be 16 pixels wide and at most %d high",
                          kind->name, limit);
    }
    return true;
}

static bool check_traits(const AticWorld *world, AticKindId id, Error *error)
{
    const AticKind *kind = &world->kinds[id];
    const AticBehaviour next = atic_becomes((AticBehaviour)kind->behaviour);
    if (next && !behaves(world, kind->next, next))
        return refuse(error, "kind '%s' must name what it becomes when it opens or shuts",
                      kind->name);
    if (kind->timed && !behaves(world, kind->timed, ATIC_SHUT_DOOR))
        return refuse(error, "kind '%s': its timed form must be a shut door", kind->name);
    if (kind->loot && kind->behaviour != ATIC_PORTABLE)
        return refuse(error, "kind '%s': only what can be carried can be loot", kind->name);
    return true;
}

bool atic_check_kind(const AticWorld *world, AticKindId id, Error *error)
{
    return check_frames(world, id, error) && check_traits(world, id, error);
}

static bool check_kinds(const AticWorld *world, Error *error)
{
    for (int32_t id = 0; id <= ATIC_MAX_KINDS; id++) {
        const AticKind *kind = &world->kinds[id];
        if ((id == 0 || id > world->kind_count) && (kind->behaviour || kind->frames[0]))
            return refuse(error, "kind %d lies outside the world's kinds", id);
        if (!atic_check_kind(world, (AticKindId)id, error))
            return false;
    }
    return true;
}

static bool check_shape(const AticShape *shape, Error *error)
{
    if (shape->half_width < ATIC_MIN_HALF_FLOOR || shape->half_height < ATIC_MIN_HALF_FLOOR)
        return refuse(error, "shape '%s': its floor must reach at least %d pixels from the centre",
                      shape->name, ATIC_MIN_HALF_FLOOR);
    if (shape->corner_count > shape->vertex_count)
        return refuse(error, "shape '%s': its floor has more corners than it has vertices",
                      shape->name);
    for (size_t i = 0; i < shape->edge_count; i++)
        if (larger(shape->edges[i].from, shape->edges[i].to) >= shape->vertex_count)
            return refuse(error, "shape '%s': an edge joins a vertex that it does not have",
                          shape->name);
    return true;
}

static bool is_door_end(const AticWorld *world, AticDoorEnd end)
{
    return end.room < world->room_count && end.fixture < world->rooms[end.room].fixture_count &&
           atic_door_end(world, end)->is_door;
}

static bool check_room(const AticWorld *world, const AticRoom *room, Error *error)
{
    if (room->shape >= world->shape_count)
        return refuse(error, "room '%s' has no shape", room->name);
    for (size_t i = 0; i < room->fixture_count; i++) {
        const AticFixture *fixture = &room->fixtures[i];
        const char *name = world->kinds[fixture->kind].name;
        if (!atic_is(world, fixture->kind, ATIC_FIXTURES))
            return refuse(error, "room '%s': '%s' is neither furniture nor a door", room->name,
                          name);
        const bool joined =
            fixture->door < world->door_count &&
            atic_door_end(world, world->doors[fixture->door].ends[fixture->end]) == fixture;
        if (fixture->is_door ? !joined : !atic_is(world, fixture->kind, ATIC_FURNISHINGS))
            return refuse(error, "room '%s': the door '%s' leads nowhere", room->name, name);
    }
    for (size_t i = 0; i < room->patrol_count; i++)
        if (!behaves(world, room->patrols[i].kind, ATIC_PATROLLER))
            return refuse(error, "room '%s' has a patrol that is no patroller", room->name);
    return true;
}

static bool check_map(const AticWorld *world, Error *error)
{
    if (world->start_room >= world->room_count)
        return refuse(error, "the world has no room to start in");
    if (world->fall_shape >= world->shape_count)
        return refuse(error, "the world has no shape for a fall");
    for (size_t i = 0; i < world->shape_count; i++)
        if (!check_shape(&world->shapes[i], error))
            return false;
    for (size_t i = 0; i < world->room_count; i++)
        if (!check_room(world, &world->rooms[i], error))
            return false;
    for (size_t i = 0; i < world->door_count; i++) {
        for (size_t which = 0; which < 2; which++) {
            const AticDoorEnd end = world->doors[i].ends[which];
            const AticFixture *fixture = atic_door_end(world, end);
            if (!is_door_end(world, end) || fixture->door != i || fixture->end != which)
                return refuse(error, "door %zu lacks an end", i);
        }
    }
    return true;
}

static bool is_hidden_well(const AticWorld *world, const AticHiding *hiding)
{
    for (size_t i = 0; i < hiding->count; i++)
        if (hiding->rooms[i] >= world->room_count)
            return false;
    return hiding->count > 0;
}

static bool check_contents(const AticWorld *world, Error *error)
{
    for (const AticItemPlan *item = world->items; item < world->items + world->item_count; item++) {
        const char *name = world->kinds[item->kind].name;
        if (!is_none_or(world, item->kind, ATIC_ITEMS))
            return refuse(error, "'%s' cannot lie in a room as an item", name);
        if (!behaves(world, item->kind, ATIC_GRAVESTONE) && !is_hidden_well(world, &item->hiding))
            return refuse(error, "the item '%s' is in no room", name);
    }
    for (size_t i = 0; i < world->monster_count; i++) {
        const AticMonsterPlan *monster = &world->monsters[i];
        const char *name = world->kinds[monster->kind].name;
        if (!is_none_or(world, monster->kind, ATIC_MONSTERS))
            return refuse(error, "'%s' is not a monster", name);
        if (!is_hidden_well(world, &monster->hiding) || monster->cache >= world->room_count)
            return refuse(error, "the monster '%s' names a room that the world lacks", name);
    }
    for (size_t i = 0; i < world->regrowth.count; i++)
        if (!behaves(world, world->regrowth.kinds[i], ATIC_FOOD))
            return refuse(error, "only food can grow back");
    return true;
}

static bool check_spawns(const AticWorld *world, const AticChoices *spawns, Error *error)
{
    for (size_t i = 0; i < spawns->count; i++)
        if (!is_roamer(world, spawns->kinds[i]))
            return refuse(error, "'%s' is not a creature that can appear",
                          world->kinds[spawns->kinds[i]].name);
    return true;
}

static bool check_crowds(const AticWorld *world, Error *error)
{
    for (const AticRoom *room = world->rooms; room < world->rooms + world->room_count; room++) {
        if (room->crowd > world->crowd)
            return refuse(error, "room '%s' has a larger crowd than the world", room->name);
        if (atic_crowd_in(world, room) &&
            (!atic_spawns_in(world, room)->count || !behaves(world, world->sparkle, ATIC_SPARKLE)))
            return refuse(error, "a crowd needs creatures, and a sparkle for them to arrive in");
        if (!check_spawns(world, &room->spawns, error))
            return false;
    }
    return check_spawns(world, &world->spawns, error);
}

static bool check_cast(const AticWorld *world, Error *error)
{
    if (world->hero_count == 0)
        return refuse(error, "the world has no hero");
    for (size_t i = 0; i < world->hero_count; i++)
        if (!atic_is(world, world->heroes[i].kind, ATIC_HEROES) ||
            !atic_is(world, world->heroes[i].weapon, ATIC_WEAPONS))
            return refuse(error, "hero %zu needs a hero's kind and a weapon", i + 1);
    if (!check_crowds(world, error))
        return false;
    if ((world->crowd || world->burst) && !behaves(world, world->burst, ATIC_BURST))
        return refuse(error, "creatures need a burst to leave in");
    return true;
}

bool atic_check_world(const AticWorld *world, Error *error)
{
    return gallery_check(&world->gallery, error) && check_kinds(world, error) &&
           check_map(world, error) && check_contents(world, error) && check_cast(world, error);
}

static bool is_sound_opening(const AticWorld *world, const AticOpening *opening)
{
    for (size_t i = 0; i < opening->carry_count; i++)
        if (opening->carry[i] >= world->item_count)
            return false;
    return opening->hero < world->hero_count && opening->room < world->room_count &&
           (!opening->by_door ||
            is_door_end(world, (AticDoorEnd){opening->room, opening->fixture}));
}

static bool has_sound_kinds(const AticWorld *world, const AticState *state)
{
    bool sound = is_none_or(world, state->hero.sprite.kind, ATIC_HEROES) &&
                 is_none_or(world, state->weapon.sprite.kind, ATIC_WEAPONS);
    for (size_t i = 0; i < ATIC_POCKETS; i++)
        sound = sound && is_none_or(world, state->pockets[i].kind, ATIC_ITEMS);
    for (size_t i = 0; i < ATIC_MAX_ITEMS; i++)
        sound = sound && is_none_or(world, state->items[i].kind, ATIC_ITEMS);
    for (size_t i = 0; i < ATIC_MAX_CREATURES; i++) {
        const AticCreature *creature = &state->creatures[i];
        const bool monster = atic_is(world, creature->sprite.kind, ATIC_MONSTERS);
        sound = sound && creature->room < world->room_count &&
                is_none_or(world, creature->becomes, ATIC_CREATURES) &&
                (monster ? i >= world->crowd
                         : is_none_or(world, creature->sprite.kind, ATIC_CREATURES));
    }
    for (size_t i = 0; i < ATIC_MAX_DOORS; i++)
        sound = sound && is_none_or(world, state->doors[i].kinds[0], ATIC_FIXTURES) &&
                is_none_or(world, state->doors[i].kinds[1], ATIC_FIXTURES);
    return sound;
}

bool atic_check_state(const AticWorld *world, const AticState *state, Error *error)
{
    const int32_t last_turn = world->item_count + world->crowd + world->monster_count;
    if (state->clock.now < state->frame_end || state->clock.now > UINT64_MAX / 2)
        return refuse(error, "the game's clock is impossible");
    if (!is_sound_opening(world, &state->opening) || state->room >= world->room_count ||
        (state->phase == ATIC_FALLING && !is_door_end(world, state->landing)))
        return refuse(error, "the game names a hero, room, door or item that this world lacks");
    if (state->phase == ATIC_PLAYING && state->turn > last_turn)
        return refuse(error, "the game has more things than this world");
    if (!has_sound_kinds(world, state))
        return refuse(error, "the game has a thing of a kind that does not belong in its place");
    return true;
}
