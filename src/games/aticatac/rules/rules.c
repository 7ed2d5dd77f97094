/* The face that these rules show to the rest of the engine. */
#include "games/aticatac/rules/play.h"
#include "games/aticatac/rules/scene.h"

static bool check_world(const void *world, Error *error)
{
    return atic_check_world(world, error);
}

static void index_world(void *world)
{
    atic_index_world(world);
}

static bool check_state(const void *world, const void *state, Error *error)
{
    return atic_check_state(world, state, error);
}

static uint32_t room_count(const void *world)
{
    return ((const AticWorld *)world)->room_count;
}

static const Gallery *gallery(const void *world)
{
    return &((const AticWorld *)world)->gallery;
}

static const char *kind_name(const void *world, uint8_t kind)
{
    return ((const AticWorld *)world)->kinds[kind].name;
}

static const char *room_shape(const void *any_world, uint32_t room)
{
    const AticWorld *world = any_world;
    return world->shapes[world->rooms[room].shape].name;
}

static const char *room_name(const void *world, uint32_t room)
{
    return ((const AticWorld *)world)->rooms[room].name;
}

static const char *hero_name(const void *any_world, uint32_t hero)
{
    const AticWorld *world = any_world;
    return hero < world->hero_count ? world->kinds[world->heroes[hero].kind].name : NULL;
}

static bool start(const void *world, void *any_state, const StartOptions *options, Error *error)
{
    AticState *state = any_state;
    state->frame_end = state->clock.now;
    if (!atic_read_options(world, options, &state->opening, error))
        return false;
    state->room = state->opening.room;
    return true;
}

static Tstates step(const void *world, void *any_state, Input input, const Output *output)
{
    AticState *state = any_state;
    Play play = {world, state, .input = input, .step = step_begin(&state->clock, output)};
    /* Sounds are timed from the start of the frame, though work may have run on into it. */
    play.step.began = state->frame_end;
    state->frame_end += TSTATES_PER_FRAME;
    look_at_room(&play);
    if (state->phase == ATIC_BETWEEN_GAMES)
        atic_begin_game(&play);
    else if (state->phase == ATIC_ENDING)
        atic_show_ending(&play);
    else
        atic_run_frame(&play);
    step_end(&play.step, &state->clock);
    return TSTATES_PER_FRAME;
}

static void assist(const void *any_world, void *any_state, uint8_t assists)
{
    const AticWorld *world = any_world;
    AticState *state = any_state;
    if (state->phase != ATIC_PLAYING)
        return;
    if (assists & ASSIST_ENDLESS_LIVES)
        state->spare_lives = (uint8_t)larger(world->spare_lives, 3);
    if (assists & ASSIST_NO_HUNGER) {
        /* Only hunger's bite is given back, and enough is kept for the next not to kill. */
        const int32_t fed = state->energy + state->hunger_bit;
        state->energy = (uint8_t)larger(smaller(fed, ATIC_FULL_ENERGY), 2);
        state->hunger_bit = false;
    }
}

static Status status(const void *world, const void *any_state)
{
    (void)world;
    const AticState *state = any_state;
    return (Status){
        .outcome = (Outcome)state->outcome,
        .in_play = state->phase == ATIC_PLAYING,
        .starting = state->phase == ATIC_BETWEEN_GAMES && state->outcome == OUTCOME_PLAYING,
        .finished = state->phase == ATIC_BETWEEN_GAMES && state->outcome != OUTCOME_PLAYING,
        .room = state->room,
        .hero = state->opening.hero,
        .dying = state->phase == ATIC_PLAYING && state->hero.posture == ATIC_SINKING,
    };
}

static HeroFacts hero_facts(const void *world, const void *any_state)
{
    const AticState *state = any_state;
    const AticPlace at = state->hero.sprite.at;
    HeroFacts facts = {.at = {at.x, at.y, 0}, .unit = {1, 1, 0}, .lives = state->spare_lives};
    for (size_t pocket = 0, count = 0; pocket < ATIC_POCKETS; pocket++)
        if (state->pockets[pocket].kind)
            facts.carried[count++] =
                ((const AticWorld *)world)->kinds[state->pockets[pocket].kind].name;
    return facts;
}

static Progress progress(const void *world, const void *state)
{
    Progress rooms = {.total = room_count(world), .things = "rooms"};
    for (uint32_t room = 0; room < rooms.total; room++)
        rooms.done += atic_has_visited(state, (AticRoomId)room);
    return rooms;
}

/* Of the first great door's key, in any pockets. */
static Progress quest(const void *any_world, const void *state)
{
    const AticWorld *world = any_world;
    Progress pieces = {.things = "pieces"};
    for (size_t id = 1; id <= world->kind_count && !pieces.total; id++) {
        const AticKind *door = &world->kinds[id];
        for (size_t i = 0; door->behaviour == ATIC_GREAT_DOOR && i < ATIC_POCKETS; i++) {
            pieces.total += door->keys[i] != 0;
            pieces.done += atic_is_carrying(state, door->keys[i]);
        }
    }
    return pieces;
}

static uint64_t search_key(const void *world, const void *state)
{
    return atic_key(world, state);
}

static Tstates title(const void *world, uint32_t hero, const Output *output)
{
    return atic_title(world, hero, output);
}

static Tstates pause_silently(const Output *output)
{
    const Step step = step_begin(&(Clock){0}, output);
    return elapsed(&step);
}

static bool has_visited(const void *state, uint32_t room)
{
    return atic_has_visited(state, (AticRoomId)room);
}

static void room_scene(const void *world, const void *state, uint32_t room, Scene *scene)
{
    atic_room_scene(world, state, room, scene);
}

const Rules aticatac_rules = {
    .name = "aticatac",
    .version = 1,
    .world_size = sizeof(AticWorld),
    .state_size = sizeof(AticState),
    .world_fields = atic_world_fields,
    .state_fields = atic_state_fields,
    .fire_name = "Throw",
    .assists = ASSIST_ENDLESS_LIVES | ASSIST_NO_HUNGER,
    .check_world = check_world,
    .check_state = check_state,
    .index_world = index_world,
    .letter_time = COST_GLYPH,
    .room_count = room_count,
    .room_name = room_name,
    .hero_name = hero_name,
    .gallery = gallery,
    .kind_name = kind_name,
    .room_shape = room_shape,
    .start = start,
    .step = step,
    .assist = assist,
    .status = status,
    .hero_facts = hero_facts,
    .progress = progress,
    .quest = quest,
    .key = search_key,
    .scene = atic_scene,
    .has_visited = has_visited,
    .room_scene = room_scene,
    .title = title,
    .pause = pause_silently,
    .hero_cells = atic_hero_cells,
};
