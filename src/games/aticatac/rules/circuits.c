/* Switches and plates, the doors that they work, and teleporters. */
#include "games/aticatac/rules/play.h"

AticCircuits atic_circuits_in(const AticWorld *world, const AticRoom *room, EnumSet behaviours)
{
    AticCircuits circuits = 0;
    for (size_t i = 0; i < room->fixture_count; i++)
        if (atic_is(world, room->fixtures[i].kind, behaviours))
            circuits |= atic_circuit_of(&room->fixtures[i]);
    return circuits;
}

static void invert_wired_fixtures(Play *play, AticCircuits changing)
{
    for (size_t i = 0; i < play->room->fixture_count; i++)
        if (changing & atic_circuit_of(&play->room->fixtures[i]))
            atic_draw_fixture(play, &play->room->fixtures[i], ATIC_INVERT);
}

void atic_set_wired_doors(Play *play)
{
    const AticWorld *world = play->world;
    for (size_t end = 0; end < (size_t)2 * world->door_count; end++) {
        const AticFixture *fixture = atic_door_end(world, world->doors[end / 2].ends[end % 2]);
        const AticKind *kind = kind_of(play, fixture->kind);
        if (!fixture->circuit || !is_among(kind->behaviour, ATIC_TIMED_DOORS | ATIC_TRAPDOORS))
            continue;
        const bool open = atic_is_live(fixture, play->state->circuits);
        AticDoorState *door = &play->state->doors[end / 2];
        door->kinds[end % 2] =
            open == is_among(kind->behaviour, ATIC_SHUT_DOORS) ? kind->next : fixture->kind;
        door->barred = !open && is_among(kind->behaviour, ATIC_TIMED_DOORS);
    }
}

/* Nothing changes while the hero is in a doorway, which might shut on him. */
static void follow_circuits(Play *play)
{
    AticState *state = play->state;
    AticCircuits on = state->thrown;
    for (size_t i = 0; i < play->room->fixture_count; i++)
        on |= state->plates_left[i] ? atic_circuit_of(&play->room->fixtures[i]) : 0;
    const AticCircuits changing = on ^ state->circuits;
    if (!changing || (hero_is_up(play) && (state->hero.walls_passed || state->hero.forced_steps)))
        return;
    invert_wired_fixtures(play, changing);
    state->circuits = on;
    atic_set_wired_doors(play);
    invert_wired_fixtures(play, changing);
    atic_sound_creak(play, state->hero.sprite.at);
}

static uint32_t controls_touched(const Play *play)
{
    const AticState *state = play->state;
    uint32_t touched = 0;
    for (uint32_t rest = play->world->index.rooms[state->room].controls; rest && hero_is_up(play);
         rest &= rest - 1) {
        const AticFixture *fixture = &play->room->fixtures[__builtin_ctz(rest)];
        if (plot_holds(atic_touch_plot(play->world, state->room, fixture, fixture->kind),
                       state->hero.sprite.at))
            touched |= rest & -rest;
    }
    return touched;
}

/* He has to step off the teleporter that he arrives on before it takes him back. */
void atic_reset_controls(Play *play)
{
    memset(play->state->plates_left, 0, sizeof play->state->plates_left);
    play->state->touching = controls_touched(play);
}

void atic_work_controls(Play *play)
{
    AticState *state = play->state;
    const uint32_t before = state->touching;
    state->touching = controls_touched(play);
    for (uint32_t rest = play->world->index.rooms[state->room].controls; rest; rest &= rest - 1) {
        const uint32_t i = (uint32_t)__builtin_ctz(rest);
        const AticFixture *fixture = &play->room->fixtures[i];
        const AticKind *kind = kind_of(play, fixture->kind);
        const bool fresh = (state->touching & ~before) >> i & 1;
        if (kind->behaviour == ATIC_PLATE && state->touching >> i & 1) {
            state->plates_left[i] = (uint16_t)(kind->seconds * ATIC_FRAMES_PER_SECOND + 1);
        } else if (state->plates_left[i]) {
            state->plates_left[i]--;
        } else if (fresh && kind->behaviour == ATIC_SWITCH) {
            state->thrown ^= atic_circuit_of(fixture);
        } else if (fresh && kind->behaviour == ATIC_TELEPORTER &&
                   atic_is_live(fixture, state->circuits)) {
            atic_arrive(play, atic_far_end(play->world, fixture));
            atic_enter_room(play);
            return;
        }
    }
    follow_circuits(play);
}
