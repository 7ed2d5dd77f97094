/* What lies in rooms: things to carry, food, mushrooms and gravestones; and the hero's pockets. */
#include "games/aticatac/rules/play.h"

/* However tall its picture, an item colours this many rows of pixels. */
enum { PAINTED_HEIGHT = 16 };

static bool hero_is_on(const Play *play, const AticItem *item)
{
    return is_touching(play->state->hero.sprite.at, item->at);
}

/* Everything moves along a pocket, and what was in the last one falls to the floor. */
static void make_room_in_pockets(Play *play)
{
    AticState *state = play->state;
    const AticPocket last = state->pockets[ATIC_POCKETS - 1];
    if (last.kind) {
        AticItem *item = &state->items[last.item];
        *item = (AticItem){last.kind, state->hero.sprite.at, last.colour, item->phase};
        state->item_rooms[last.item] = state->room;
        atic_sound(play, SOUND_DROP);
        atic_draw(play, item_sprite(item));
    }
    memmove(state->pockets + 1, state->pockets, sizeof state->pockets - sizeof last);
    state->pockets[0] = (AticPocket){0};
}

static bool wants_to_take(const AticState *state)
{
    return state->take_held && !state->take_used && !state->took_this_pass;
}

/* The rest return whether the item is still there. */
static bool update_portable(Play *play, AticItem *item)
{
    AticState *state = play->state;
    if (!state->take_held)
        state->take_used = false;
    if (!wants_to_take(state) || !hero_is_up(play) || !hero_is_on(play, item))
        return true;
    state->take_used = state->took_this_pass = true;
    make_room_in_pockets(play);
    state->pockets[0] = (AticPocket){item->kind, (uint8_t)(item - state->items), item->colour};
    const AticSprite was = item_sprite(item);
    atic_wipe_with_colour(play, &was, item->at);
    item->colour = play->room->colour;
    item->kind = 0;
    atic_sound(play, SOUND_TAKE);
    atic_show_pockets(play);
    return false;
}

static bool update_food(Play *play, AticItem *item)
{
    if (!hero_is_on(play, item))
        return true;
    const int32_t energy = play->state->energy + kind_of(play, item->kind)->strength;
    atic_wipe(play, item_sprite(item));
    item->kind = 0;
    atic_start_jingle(play, ATIC_MEAL_JINGLE);
    atic_set_energy(play, smaller(energy, ATIC_FULL_ENERGY));
    return false;
}

/* It poisons a hero who is down as well, so one mushroom after another can take two lives. */
static bool update_mushroom(Play *play, AticItem *item)
{
    AticState *state = play->state;
    if (hero_is_on(play, item)) {
        if (state->energy == 1) {
            state->energy = 0;
            atic_wipe(play, item_sprite(item));
            item->kind = 0;
            atic_lose_life(play);
            return false;
        }
        atic_set_energy(play, state->energy - 1);
        atic_start_jingle(play, ATIC_TOUCH_JINGLE);
    }
    if (state->passes % 4 == 3)
        item->phase++;
    item->colour = atic_colour(kind_of(play, item->kind), item->phase % 4);
    return true;
}

void atic_update_item(Play *play, uint32_t index)
{
    AticItem *item = &play->state->items[index];
    charge(&play->step, COST_ITEM);
    const uint8_t behaviour = kind_of(play, item->kind)->behaviour;
    if (behaviour != ATIC_GRAVESTONE)
        play->state->last_moved_from = item->at;
    if ((behaviour == ATIC_PORTABLE && !update_portable(play, item)) ||
        (behaviour == ATIC_FOOD && !update_food(play, item)) ||
        (behaviour == ATIC_MUSHROOM && !update_mushroom(play, item)))
        return;
    atic_paint(play, &(AticSprite){.at = item->at, .colour = item->colour}, PAINTED_HEIGHT);
}

/* A press that no item has answered in this pass moves the pockets along. */
void atic_update_hands(Play *play)
{
    AticState *state = play->state;
    charge(&play->step, COST_HANDS);
    if (!hero_is_up(play))
        return;
    if (wants_to_take(state)) {
        make_room_in_pockets(play);
        atic_show_pockets(play);
    }
    state->take_used = state->take_held && (state->take_used || !state->took_this_pass);
    state->took_this_pass = false;
}

uint8_t atic_next_food(const AticWorld *world, uint32_t first)
{
    uint32_t index = first;
    while (index < world->item_count &&
           world->kinds[world->items[index].kind].behaviour != ATIC_FOOD)
        index++;
    return (uint8_t)index;
}

/* Each food has its turn, out of the hero's sight; the first one's is spent in starting again. */
void atic_regrow_food(Play *play)
{
    const AticWorld *world = play->world;
    AticState *state = play->state;
    if (state->regrowing >= world->item_count || world->regrowth.count == 0)
        return;
    state->regrowing = atic_next_food(world, state->regrowing + 1U);
    if (state->regrowing == world->item_count) {
        state->regrowing = atic_next_food(world, 0);
        return;
    }
    AticItem *item = &state->items[state->regrowing];
    if (!item->kind && state->item_rooms[state->regrowing] != state->room)
        item->kind = world->regrowth.kinds[state->frames % world->regrowth.count];
}
