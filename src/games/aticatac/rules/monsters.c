/* The great monsters. They move in every pass, wherever the hero is, and ignore his weapon. */
#include "games/aticatac/rules/roaming.h"

/* They keep within these half sizes, unless their kind or their room says otherwise. */
static const AticPlace RANGE = {52, 52};
static const AticPlace GUARD_RANGE = {56, 56};
static const AticPlace THIEF_RANGE = {60, 60};
static const AticPlace THIEF_RETURN_RANGE = {88, 58};

/* An accident of the original, which meant a vampire to wait in the middle of its room. */
static const AticPlace VAMPIRE_PERCH = {138, 70};

/* Returns whether it is there already. */
static bool head_for(AticCreature *monster, AticPlace target)
{
    monster->dx = (int8_t)sign(target.x - monster->sprite.at.x);
    monster->dy = (int8_t)sign(target.y - monster->sprite.at.y);
    return !monster->dx && !monster->dy;
}

static void flee(AticCreature *monster, AticPlace threat)
{
    monster->dx = (int8_t)sign(monster->sprite.at.x - threat.x);
    monster->dy = (int8_t)sign(monster->sprite.at.y - threat.y);
}

static void animate(const Play *play, AticCreature *monster)
{
    monster->sprite.frame = play->state->passes / 4 % 4;
}

/* While the hero is down they all back away from him, and never in a straight line. */
static inline AticPlace stalk(const Play *play, AticCreature *monster, AticPlace range)
{
    animate(play, monster);
    if (hero_is_up(play))
        return range;
    flee(monster, play->state->hero.sprite.at);
    if (!monster->dx || !monster->dy)
        monster->dx = monster->dy = 1;
    return RANGE;
}

/* The first item in the monster's room that is of the kind, or that is loot if the kind is 0. */
static AticItem *find_item(const Play *play, const AticCreature *monster, AticKindId kind)
{
    const AticKindIndex *index = &play->world->index.kinds[kind];
    for (uint32_t i = index->first_item; i < index->end_item; i++) {
        AticItem *item = &play->state->items[i];
        if (play->state->item_rooms[i] == monster->room &&
            (kind ? item->kind == kind : kind_of(play, item->kind)->loot))
            return item;
    }
    return NULL;
}

/* Returns whether the monster has reached the item, which is then off the screen. */
static bool fetch(Play *play, AticCreature *monster, const AticItem *item)
{
    if (!head_for(monster, item->at))
        return false;
    if (monster->room == play->state->room)
        atic_draw(play, item_sprite(item));
    return true;
}

static void guard(Play *play, AticCreature *monster, const AticMonsterPlan *plan)
{
    const AticKind *kind = kind_of(play, monster->sprite.kind);
    const AticItem *bane = kind->bane ? find_item(play, monster, kind->bane) : NULL;
    bool arrived = false;
    if (bane) {
        arrived = fetch(play, monster, bane);
        if (arrived)
            play->state->item_rooms[bane - play->state->items] = plan->cache;
    } else if (monster->angry || (kind->treasure && !find_item(play, monster, kind->treasure))) {
        monster->angry = true;
        head_for(monster, play->state->hero.sprite.at);
    } else {
        arrived = head_for(monster, plan->patrol[monster->leg]);
    }
    if (arrived)
        monster->leg = monster->leg == 1 ? 2 : 1;
}

/* Chance names one of the first 128 rooms; one of the rest stands in for it on odd passes. */
static void haunt_another_room(Play *play, AticCreature *monster)
{
    const AticWorld *world = play->world;
    uint32_t room = chance_bits(&play->step, 127);
    if (play->state->passes % 2 && room + 128 < world->room_count &&
        world->rooms[room + 128].haunted)
        room += 128;
    if (room < world->room_count && world->rooms[room].haunted && room != play->state->room)
        monster->room = (AticRoomId)room;
}

static void haunt(Play *play, AticCreature *monster)
{
    const AticState *state = play->state;
    if (atic_is_carrying(state, kind_of(play, monster->sprite.kind)->bane)) {
        flee(monster, state->hero.sprite.at);
    } else if (monster->room == state->room) {
        head_for(monster, state->hero.sprite.at);
    } else {
        head_for(monster, VAMPIRE_PERCH);
        if (state->frames == 0)
            haunt_another_room(play, monster);
    }
}

static void steal(Play *play, AticCreature *monster, const AticMonsterPlan *plan)
{
    AticItem *loot = find_item(play, monster, 0);
    monster->dx = monster->dy = 0;
    if (loot && fetch(play, monster, loot))
        loot->kind = 0;
    else if (loot)
        animate(play, monster);
    if (!hero_is_up(play))
        head_for(monster, plan->patrol[0]);
}

/* Returns whether the touch has ended either of them. Exactly no life force left is not death. */
static bool grapple(Play *play, AticCreature *monster, const AticSprite *was)
{
    const AticKind *kind = kind_of(play, monster->sprite.kind);
    if (kind->behaviour == ATIC_HUNTER && atic_is_carrying(play->state, kind->bane)) {
        atic_burst(play, monster, was);
        return true;
    }
    if (play->state->energy < kind->strength) {
        atic_lose_life(play);
        return true;
    }
    atic_set_energy(play, play->state->energy - kind->strength);
    return false;
}

/* Sets its course, and returns the range that it is to keep within. */
static inline AticPlace steer(Play *play, AticCreature *monster, const AticMonsterPlan *plan)
{
    switch (kind_of(play, monster->sprite.kind)->behaviour) {
    case ATIC_GUARD:
        guard(play, monster, plan);
        return stalk(play, monster, GUARD_RANGE);
    case ATIC_VAMPIRE:
        haunt(play, monster);
        return stalk(play, monster, RANGE);
    case ATIC_THIEF:
        steal(play, monster, plan);
        return hero_is_up(play) ? THIEF_RANGE : THIEF_RETURN_RANGE;
    default:
        head_for(monster, play->state->hero.sprite.at);
        return stalk(play, monster, RANGE);
    }
}

/* With a range of its own, or within corners, it may go anywhere on the floor that they allow. */
__attribute__((noinline, flatten)) static void move_at_its_pace(Play *play, AticCreature *monster,
                                                                const AticMonsterPlan *plan)
{
    const AticWorld *world = play->world;
    const AticKind *kind = kind_of(play, monster->sprite.kind);
    for (uint32_t left = atic_moves_due(play, kind); left; left--) {
        const AticRoomId room = monster->room;
        const AticPlace usual = steer(play, monster, plan);
        const AticShape *shape = &world->shapes[world->rooms[monster->room].shape];
        if (monster->room != room && shape->corner_count)
            monster->sprite.at = atic_rising_place(world, monster->room);
        const AticPlace from = monster->sprite.at;
        move_within(monster, kind->range || shape->corner_count
                                 ? (AticPlace){shape->half_width, shape->half_height}
                                 : usual);
        atic_confine(world, monster, from, plan->at);
    }
}

/* None moves into the hero's room or out of it. */
__attribute__((flatten)) void atic_update_monster(Play *restrict play, AticCreature *monster,
                                                  const AticMonsterPlan *plan)
{
    begin_move(play, &monster->sprite);
    charge(&play->step, COST_MONSTER);
    const bool seen = monster->room == play->state->room;
    AticSprite was;
    if (seen) {
        was = monster->sprite;
        if (atic_touches_hero(play, monster) && grapple(play, monster, &was))
            return;
    }
    if (has_additions(play))
        move_at_its_pace(play, monster, plan);
    else
        move_within(monster, steer(play, monster, plan));
    if (seen)
        atic_redraw(play, &was, &monster->sprite);
}
