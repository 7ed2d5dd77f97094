/* The beginning and the end of a game. */
#include "games/aticatac/rules/play.h"

enum { CAPTION_COLUMN = 8, FIRST_CAPTION_ROW = 4, LAST_CAPTION_ROW = 6, ENDING_FRAMES = 488 };

static AticRoomId hiding_room(const AticHiding *hiding, const uint8_t dice[ATIC_DICE])
{
    return hiding->rooms[dice[hiding->die] % hiding->count];
}

static void fill_rooms(Play *play, const uint8_t dice[ATIC_DICE])
{
    const AticWorld *world = play->world;
    AticState *state = play->state;
    for (size_t i = 0; i < world->item_count; i++) {
        const AticItemPlan *plan = &world->items[i];
        if (kind_of(play, plan->kind)->behaviour == ATIC_GRAVESTONE)
            continue;
        state->items[i] = (AticItem){plan->kind, plan->at, plan->colour, plan->phase};
        state->item_rooms[i] = hiding_room(&plan->hiding, dice);
    }
    for (size_t i = 0; i < world->monster_count; i++) {
        const AticMonsterPlan *plan = &world->monsters[i];
        state->creatures[world->crowd + i] = (AticCreature){
            .sprite = {plan->kind, 0, plan->at, kind_of(play, plan->kind)->colours[0]},
            .room = hiding_room(&plan->hiding, dice),
        };
    }
    state->regrowing = atic_next_food(world, 0);
}

/* The door that the hero came through is neither locked nor shut. A wired one shuts behind him. */
static void come_through(Play *play, AticDoorEnd end)
{
    const AticFixture *fixture = atic_door_end(play->world, end);
    AticDoorState *door = &play->state->doors[fixture->door];
    const AticKind *kind = kind_of(play, door->kinds[fixture->end]);
    if (fixture->circuit && !atic_is_live(fixture, 0) && is_among(kind->behaviour, ATIC_WALL_DOORS))
        play->state->circuits = atic_circuit_of(fixture);
    if (kind->behaviour == ATIC_LOCKED_DOOR || kind->behaviour == ATIC_SHUT_DOOR)
        *door = (AticDoorState){.kinds = {kind->next, kind->next}};
    play->state->hero.posture = ATIC_WALKING;
    play->state->hero.wait = 0;
    play->state->hero.walls_passed = 1;
    atic_arrive(play, end);
}

static void follow_opening(Play *play)
{
    AticState *state = play->state;
    const AticOpening *opening = &state->opening;
    for (size_t i = 0; i < opening->carry_count; i++) {
        AticItem *item = &state->items[opening->carry[i]];
        state->pockets[i] = (AticPocket){item->kind, opening->carry[i], item->colour};
        item->kind = 0;
    }
    if (opening->by_door)
        come_through(play, (AticDoorEnd){opening->room, opening->fixture});
}

void atic_clear_screen(Play *play)
{
    DrawOp whole = {.type = DRAW_CLEAR, .columns = SCREEN_COLUMNS, .height = SCREEN_HEIGHT};
    draw(&play->step, whole);
    whole.type = DRAW_COLOUR;
    draw(&play->step, whole);
}

/* The original's dice are its frame counter, so the first die also starts the count of frames. */
void atic_begin_game(Play *play)
{
    AticState *state = play->state;
    *state = (AticState){
        .clock = state->clock,
        .frame_end = state->frame_end,
        .opening = state->opening,
        .luck = state->luck,
        .ticked_frames = state->ticked_frames,
        .phase = ATIC_PLAYING,
        .room = state->opening.room,
        .spare_lives = play->world->spare_lives,
    };

    uint8_t dice[ATIC_DICE];
    for (size_t i = 0; i < ATIC_DICE; i++)
        dice[i] = chance_bits(&play->step, 31);
    state->frames = dice[0];

    charge(&play->step, COST_NEW_GAME);
    atic_clear_screen(play);
    atic_show_panel(play);
    fill_rooms(play, dice);
    atic_set_up_doors(play);
    atic_begin_life(play);
    follow_opening(play);
    atic_enter_room(play);
}

static void write_line(Play *play, int32_t row, const char *words)
{
    atic_caption(play, CAPTION_COLUMN, row, atic_line_of(&play->world->words, words),
                 BRIGHT | WHITE);
}

void atic_write_ending(Play *play)
{
    const AticWords *words = &play->world->words;
    const bool won = play->state->outcome == OUTCOME_WON;
    if (won)
        write_line(play, FIRST_CAPTION_ROW, words->won[0]);
    write_line(play, LAST_CAPTION_ROW, won ? words->won[1] : words->lost);
    atic_show_summary(play);
}

void atic_end_game(Play *play, Outcome outcome)
{
    play->state->phase = ATIC_ENDING;
    play->state->outcome = (uint8_t)outcome;
    if (outcome != OUTCOME_WON)
        atic_clear_play_area(play);
    else if (hero_is_up(play))
        atic_draw(play, play->state->hero.sprite);
    atic_write_ending(play);
    play->state->ending_left = ENDING_FRAMES;
}

/* The last screen stays for its time, and for as long as its tune takes. */
void atic_show_ending(Play *play)
{
    AticState *state = play->state;
    const Tune *tune =
        state->outcome == OUTCOME_WON ? &play->world->won_tune : &play->world->lost_tune;
    if (state->ending_left)
        state->ending_left--;
    while (!frame_is_over(play) && state->notes_played < tune->count)
        play_tempered_note(&play->step, tune->notes[state->notes_played++]);
    if (frame_is_over(play))
        return;
    charge(&play->step, (Tstates)(state->frame_end - play->step.clock.now));
    if (!state->ending_left)
        state->phase = ATIC_BETWEEN_GAMES;
}
