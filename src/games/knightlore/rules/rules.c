#include "games/knightlore/rules/rules.h"

#include "filmation/rules/check.h"
#include "filmation/rules/key.h"
#include "filmation/rules/start.h"
#include "filmation/rules/title.h"
#include "games/knightlore/rules/scene.h"

static void index_world(void *world)
{
    iso_index_world(&knightlore_profile, world);
}

static Tstates run_step(const void *world, void *state, Input input, const Output *output)
{
    return iso_step(&knightlore_profile, world, state, input, output);
}

static void assist(const void *world, void *state, uint8_t assists)
{
    if (iso_assist(world, state, assists) && (assists & ASSIST_NO_CLOCK))
        ((KnightState *)state)->curse.day = 0;
}

static Status status(const void *world, const void *state)
{
    return iso_status(&knightlore_profile, world, state);
}

static Progress progress(const void *world, const void *state)
{
    return (Progress){((const KnightState *)state)->curse.brewed,
                      ((const KnightWorld *)world)->wanted_count, "charms"};
}

static uint64_t search_key(const void *world, const void *any_state)
{
    const KnightState *state = any_state;
    const Curse *curse = &state->curse;
    SearchKey key = iso_key(&knightlore_profile, world, &state->iso);
    KEY_ADD_EACH(&key, state->night, state->first_wanted, curse->change_due, curse->former_legs,
                 curse->brewed, curse->offering, curse->spark_height);
    key_add(&key, curse->finale_turns);
    return key_value(&key);
}

static Tstates title(const void *world, uint32_t hero, const Output *output)
{
    (void)hero;
    return iso_title(&knightlore_profile, world, output);
}

static bool check_state(const void *world, const void *state, Error *error)
{
    return iso_check_state(&knightlore_profile, world, state, error);
}

const Rules knightlore_rules = {
    .name = "knightlore",
    .version = 1,
    .world_size = sizeof(KnightWorld),
    .state_size = sizeof(KnightState),
    .world_fields = knightlore_world_fields,
    .state_fields = knightlore_state_fields,
    .fire_name = "Jump",
    .turns = true,
    .assists = ASSIST_ENDLESS_LIVES | ASSIST_NO_CLOCK,
    .check_world = kl_check_world,
    .check_state = check_state,
    .index_world = index_world,
    .letter_time = ISO_GLYPH_COST,
    .pad_title = iso_pad_title,
    .room_count = iso_room_count,
    .room_name = iso_room_name,
    .hero_name = iso_hero_name,
    .gallery = iso_gallery,
    .kind_name = iso_kind_name,
    .start = iso_choose_start,
    .step = run_step,
    .assist = assist,
    .status = status,
    .hero_facts = iso_hero_facts,
    .progress = progress,
    .key = search_key,
    .scene = kl_scene,
    .has_visited = iso_has_visited,
    .room_scene = kl_room_scene,
    .title = title,
    .pause = iso_pause,
};
