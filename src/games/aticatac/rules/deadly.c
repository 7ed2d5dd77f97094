/* Kinds whose touch costs a life. Patrols see to their own. */
#include "games/aticatac/rules/play.h"

static bool touches_deadly_fixture(const Play *play)
{
    const AticState *state = play->state;
    for (size_t i = 0; i < play->room->fixture_count; i++) {
        const AticFixture *fixture = &play->room->fixtures[i];
        const AticKindId kind = atic_fixture_kind(state, fixture);
        if (kind_of(play, kind)->deadly &&
            plot_holds(atic_touch_plot(play->world, state->room, fixture, kind),
                       state->hero.sprite.at))
            return true;
    }
    return false;
}

static bool touches_deadly_item(const Play *play)
{
    const AticState *state = play->state;
    for (uint32_t i = next_item_in(play, state->room, 0); i < play->world->item_count;
         i = next_item_in(play, state->room, i + 1))
        if (kind_of(play, state->items[i].kind)->deadly &&
            is_touching(state->hero.sprite.at, state->items[i].at))
            return true;
    return false;
}

/* A hunter's bane still protects him. */
static bool touches_deadly_creature(const Play *play)
{
    const AticState *state = play->state;
    for (size_t i = 0; i < (size_t)play->world->crowd + play->world->monster_count; i++) {
        const AticCreature *creature = &state->creatures[i];
        const AticKind *kind = kind_of(play, creature->sprite.kind);
        if (kind->deadly && creature->room == state->room &&
            is_touching(state->hero.sprite.at, creature->sprite.at) &&
            !(kind->behaviour == ATIC_HUNTER && atic_is_carrying(state, kind->bane)))
            return true;
    }
    return false;
}

void atic_shun_deadly_things(Play *play)
{
    if (hero_is_up(play) && (touches_deadly_fixture(play) || touches_deadly_item(play) ||
                             touches_deadly_creature(play)))
        atic_lose_life(play);
}
