/* Furniture, and doors of every sort. */
#include "games/aticatac/rules/play.h"

enum { DOOR_WAIT = 94, TIMED_PERCENT_SWING = 11 };

/* What a door does in this pass. */
typedef enum { STAYS, SWINGS, TAKES_HERO } DoorEvent;

void atic_draw_fixture(Play *play, const AticFixture *fixture, AticBlend blend)
{
    static const uint8_t BLENDS[] = {STAMP_COVER, STAMP_OVERLAY, STAMP_INVERT};
    const Picture *picture = atic_picture(play->world, atic_fixture_kind(play->state, fixture),
                                          atic_fixture_frame(play->world, play->state, fixture));
    const int32_t height =
        atic_is_side_wall(fixture->wall) ? picture->columns * 8 : picture->height;
    atic_stamp(play, (DrawOp){.value = atic_flips(fixture) | BLENDS[blend],
                              .columns = picture->columns,
                              .height = picture->height,
                              .x = fixture->at.x,
                              .y = (int16_t)(fixture->at.y + 1 - height),
                              .bits = gallery_bits(&play->world->gallery, picture)});
}

static void colour_fixture(Play *play, const AticFixture *fixture)
{
    DrawOp *op = next_draw_op(&play->step);
    if (!op)
        return;
    const AticKind *kind = kind_of(play, atic_fixture_kind(play->state, fixture));
    const Picture *picture = &play->world->gallery.pictures[kind->frames[0]];
    const uint8_t rows = atic_cell_rows(picture);
    const int32_t bottom_row = (uint8_t)(fixture->at.y - 1) / 8;
    const int32_t top_row =
        bottom_row + 1 - (atic_is_side_wall(fixture->wall) ? picture->columns : rows);
    *op = (DrawOp){.type = DRAW_CELLS,
                   .value = atic_flips(fixture),
                   .colour = play->room->colour,
                   .columns = picture->columns,
                   .height = rows,
                   .x = fixture->at.x,
                   .y = (int16_t)(top_row * 8),
                   .bits = kind->cells};
}

static inline void charge_painting(Play *play, AticPaintWork work, AticPaintWork done)
{
    charge(&play->step, COST_FIXTURE * (Tstates)(work.fixtures - done.fixtures));
    charge(&play->step, COST_FIXTURE_REVERSED * (Tstates)(work.reversed - done.reversed));
    charge(&play->step, COST_FIXTURE_CELL * (Tstates)(work.upright_cells - done.upright_cells));
    charge(&play->step,
           COST_FIXTURE_SIDEWAYS_CELL * (Tstates)(work.sideways_cells - done.sideways_cells));
}

/*
 * Every pass colours every fixture, which mends what sprites have dragged over it; the first also
 * draws them. A door's colouring is charged with its turn, as its kind may change.
 */
static inline void paint_fixtures(Play *play, uint32_t from, uint32_t end, bool first)
{
    const AticPaintWork *before = play->world->index.rooms[play->state->room].furniture_before;
    charge_painting(play, before[end], before[from]);
    for (uint32_t i = from; (first || is_drawing(&play->step)) && i < end; i++) {
        const AticFixture *fixture = &play->room->fixtures[i];
        colour_fixture(play, fixture);
        if (first)
            atic_draw_fixture(play, fixture, (AticBlend)fixture->blend);
    }
}

static bool reaches_hero(const Play *play, const AticFixture *fixture, const AticKind *kind)
{
    const AticHero *hero = &play->state->hero;
    const bool sideways = atic_is_side_wall(fixture->wall);
    return (uint8_t)(hero->sprite.at.x - fixture->at.x) < kind->reach_right / (sideways ? 2 : 1) &&
           (uint8_t)(fixture->at.y - hero->sprite.at.y) < kind->reach_up / (sideways ? 1 : 2) &&
           !hero->forced_steps && hero_is_up(play);
}

/* Opens or shuts a timed door at both ends, or a trapdoor at this end. */
static void swing(Play *play, const AticFixture *fixture, const AticKind *kind)
{
    AticDoorState *door = &play->state->doors[fixture->door];
    atic_draw_fixture(play, fixture, ATIC_INVERT);
    door->kinds[fixture->end] = kind->next;
    atic_draw_fixture(play, fixture, ATIC_INVERT);
    if (kind->behaviour == ATIC_OPEN_DOOR || kind->behaviour == ATIC_SHUT_DOOR) {
        door->kinds[!fixture->end] = kind->next;
        door->barred = kind->behaviour == ATIC_OPEN_DOOR;
        play->state->door_wait = DOOR_WAIT;
    }
    atic_sound_creak(play, fixture->at);
}

/* The timed doors of a room all run down the one timer, and whichever finds it spent swings. */
static bool time_is_up(AticState *state)
{
    if (state->passes % 2)
        return false;
    if (state->door_wait == 0)
        return true;
    state->door_wait--;
    return false;
}

static bool is_due_to_swing(AticState *state, const AticFixture *fixture, uint8_t behaviour)
{
    switch (behaviour) {
    case ATIC_OPEN_DOOR:
        return !fixture->circuit && time_is_up(state) && !state->hero.walls_passed;
    case ATIC_SHUT_DOOR:
        return !fixture->circuit && time_is_up(state);
    case ATIC_OPEN_TRAPDOOR:
        return state->luck == 0 && !fixture->circuit;
    case ATIC_SHUT_TRAPDOOR:
        return state->passes % 256 == 0 && !fixture->circuit;
    default:
        return false;
    }
}

static bool has_great_key(const AticState *state, const AticKind *door)
{
    for (size_t i = 0; i < ATIC_POCKETS; i++)
        if (door->keys[i] && state->pockets[i].kind != door->keys[i])
            return false;
    return true;
}

/* A door that asks something of the hero is barred, at both ends, until he can give it. */
static bool admits_hero(const Play *play, AticDoorState *door, const AticKind *kind)
{
    const AticState *state = play->state;
    switch (kind->behaviour) {
    case ATIC_DOOR:
    case ATIC_OPEN_DOOR:
    case ATIC_OPEN_TRAPDOOR:
        return true;
    case ATIC_LOCKED_DOOR:
        door->barred = !atic_is_carrying(state, kind->keys[0]);
        break;
    case ATIC_GREAT_DOOR:
        door->barred = !has_great_key(state, kind);
        break;
    case ATIC_SECRET_PASSAGE:
        door->barred = !hero_is_up(play) || state->hero.sprite.kind != kind->hero;
        break;
    default:
        return false;
    }
    return !door->barred;
}

static DoorEvent update_door(Play *play, const AticFixture *fixture)
{
    AticDoorState *door = &play->state->doors[fixture->door];
    const AticKind *kind = kind_of(play, door->kinds[fixture->end]);
    charge(&play->step, COST_DOOR);
    if (is_due_to_swing(play->state, fixture, kind->behaviour))
        return SWINGS;
    return admits_hero(play, door, kind) && reaches_hero(play, fixture, kind) ? TAKES_HERO : STAYS;
}

static void go_through(Play *play, const AticFixture *fixture, const AticKind *kind)
{
    AticDoorState *door = &play->state->doors[fixture->door];
    if (kind->behaviour == ATIC_LOCKED_DOOR)
        door->kinds[0] = door->kinds[1] = kind->next;
    if (kind->behaviour == ATIC_OPEN_TRAPDOOR) {
        atic_begin_fall(play, atic_far_end(play->world, fixture));
        return;
    }
    atic_arrive(play, atic_far_end(play->world, fixture));
    atic_enter_room(play);
}

/* Only doors do anything, so the painting catches up when one does, and at the end. */
bool atic_update_fixtures(Play *play, bool first)
{
    const AticState *state = play->state;
    uint32_t painted = 0;
    for (uint32_t doors = play->world->index.rooms[state->room].doors; doors; doors &= doors - 1) {
        const uint32_t i = (uint32_t)__builtin_ctz(doors);
        const AticFixture *fixture = &play->room->fixtures[i];
        const AticKindId *kind = &state->doors[fixture->door].kinds[fixture->end];
        const DoorEvent event = update_door(play, fixture);
        if (event != STAYS) {
            paint_fixtures(play, painted, i, first);
            painted = i;
            if (event == TAKES_HERO) {
                go_through(play, fixture, kind_of(play, *kind));
                return false;
            }
            swing(play, fixture, kind_of(play, *kind));
        }
        charge_painting(play, atic_paint_work(play->world, *kind, fixture->wall),
                        (AticPaintWork){0});
    }
    paint_fixtures(play, painted, play->room->fixture_count, first);
    return true;
}

/* The share of timed doors swings from game to game, as it does with the original's source. */
static int32_t timed_percent(const Play *play)
{
    const int32_t mean = play->world->timed_percent;
    const int32_t swing = smaller(TIMED_PERCENT_SWING, smaller(mean, 100 - mean));
    return mean + swing * (play->state->frames % 16 * 2 - 15) / 15;
}

void atic_set_up_doors(Play *play)
{
    const AticWorld *world = play->world;
    const uint8_t odds = (uint8_t)smaller(timed_percent(play) * 256 / 100, 255);
    for (size_t i = 0; i < world->door_count; i++) {
        AticDoorState *door = &play->state->doors[i];
        for (size_t end = 0; end < 2; end++)
            door->kinds[end] = atic_door_end(world, world->doors[i].ends[end])->kind;
        const AticKindId timed = kind_of(play, door->kinds[0])->timed;
        if (timed && door->kinds[0] == door->kinds[1] && chance_of(&play->step, odds))
            door->kinds[0] = door->kinds[1] = timed;
        door->barred = kind_of(play, door->kinds[0])->behaviour == ATIC_SHUT_DOOR;
    }
    if (has_additions(play))
        atic_set_wired_doors(play);
}
