#include "games/alien8/rules/rules.h"

#include "filmation/rules/check.h"
#include "filmation/rules/key.h"
#include "filmation/rules/start.h"
#include "filmation/rules/title.h"
#include "games/alien8/rules/light_years.h"
#include "games/alien8/rules/scene.h"

static void index_world(void *world)
{
    iso_index_world(&alien8_profile, world);
}

static Tstates run_step(const void *world, void *state, Input input, const Output *output)
{
    return iso_step(&alien8_profile, world, state, input, output);
}

static void assist(const void *world, void *state, uint8_t assists)
{
    if (iso_assist(world, state, assists) && (assists & ASSIST_NO_CLOCK))
        a8_wind_clock(&((Alien8State *)state)->voyage, ((const Alien8World *)world)->light_years);
}

static Status status(const void *world, const void *state)
{
    return iso_status(&alien8_profile, world, state);
}

static Progress progress(const void *world, const void *state)
{
    return (Progress){((const Alien8State *)state)->voyage.chambers,
                      ((const Alien8World *)world)->chambers_to_win, "chambers"};
}

static uint64_t search_key(const void *world, const void *any_state)
{
    const Alien8State *state = any_state;
    SearchKey key = iso_key(&alien8_profile, world, &state->iso);
    KEY_ADD_EACH(&key, state->voyage.chambers, state->voyage.blows, state->voyage.tool_busy);
    KEY_ADD_BYTES(&key, state->lit);
    return key_value(&key);
}

static Tstates title(const void *world, uint32_t hero, const Output *output)
{
    (void)hero;
    return iso_title(&alien8_profile, world, output);
}

static bool check_state(const void *world, const void *state, Error *error)
{
    return iso_check_state(&alien8_profile, world, state, error);
}

const Rules alien8_rules = {
    .name = "alien8",
    .version = 1,
    .world_size = sizeof(Alien8World),
    .state_size = sizeof(Alien8State),
    .world_fields = alien8_world_fields,
    .state_fields = alien8_state_fields,
    .fire_name = "Jump",
    .turns = true,
    .assists = ASSIST_ENDLESS_LIVES | ASSIST_NO_CLOCK,
    .check_world = a8_check_world,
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
    .scene = a8_scene,
    .has_visited = iso_has_visited,
    .room_scene = a8_room_scene,
    .title = title,
    .pause = iso_pause,
};
