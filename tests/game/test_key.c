/* A search's key, on a world of each set of rules. */
#include <stdlib.h>
#include <string.h>

#include "core/key.h"
#include "filmation/rules/state.h"
#include "folder/folder.h"
#include "game/game.h"
#include "game/random_play.h"
#include "games/aticatac/rules/state.h"
#include "support/test.h"

/* As docs/library.md has it, by the names of fields. A name stands for all that begin with it. */
#define PICTURE_OF(thing) thing ".offset", thing ".patch", thing ".last_patch"
#define ISO_LEFT_OUT                                                                               \
    "iso.clock", "iso.seed", "iso.random", "iso.turns", "iso.game.seen", "iso.hero.glance_left",   \
        "iso.respawn.hero.glance_left", "iso.space.to_", "iso.respawn.to_", "iso.mirrored_",       \
        "iso.inverted_", PICTURE_OF("iso.space.things[]"), PICTURE_OF("iso.respawn.halves[]")

typedef struct {
    const char *name;     /* of a built-in world, or of the rules for their starter */
    uint64_t key_at_1000; /* after random play from seed 1, on x86-64, ARM and WebAssembly */
    const char *left_out[32];
} RuleSet;

static const RuleSet RULE_SETS[] = {
    {"derelict", 0x4859E72A8A41EB20U, {ISO_LEFT_OUT, "voyage.light_years"}},
    {"knightlore", 0xA67577A23CB57B70U, {ISO_LEFT_OUT, "hour", "curse.day"}},
    {"belfry",
     0xD1C2ECF4BF22E063U,
     {"clock",
      "frame",
      "ticked_frames",
      "passes",
      "padding_left",
      "turn",
      "luck",
      "seconds",
      "hunger_bit",
      "spawn_",
      "door_wait",
      "regrowing",
      "creatures_seen",
      "jingle",
      "score",
      "visited",
      "energy_shown",
      "last_moved_from",
      "hero.strides",
      "hero.sprite.colour",
      "weapon.sprite.frame",
      "weapon.sprite.colour",
      "items[].colour",
      "items[].phase"}},
};

static Game game_in_play(const RuleSet *set, uint64_t seed)
{
    Error error;
    const Base *base = find_base(BUILT_IN_SOURCES, set->name, rules_named(set->name) != NULL);
    const World *world = folder_load_or_refuse(&base->files, BUILT_IN_SOURCES, "", &error);
    Game game;
    assert_non_null(world);
    StartOptions options = {.seed = seed};
    if (world_hero_count(world))
        strcpy(options.hero, "nun"); /* who stops at once */
    assert_true(game_start(&game, world, &options, &error));
    while (!game_status(&game).in_play)
        game_step(&game, 0, NULL);
    return game;
}

static void end(const Game *game)
{
    free((void *)game->world);
}

static void hold(Game *game, Input input, size_t steps)
{
    while (steps--)
        game_step(game, input, NULL);
}

typedef struct {
    char text[128];
} FieldName;

/* Without its indices. */
static FieldName name_at(const Rules *rules, size_t offset)
{
    FieldName name;
    fields_name(rules->state_fields, offset, name.text, sizeof name.text);
    for (char *at = name.text; (at = strchr(at, '[')); at++)
        memmove(at + 1, strchr(at, ']'), strlen(strchr(at, ']')) + 1);
    return name;
}

static bool is_left_out(const RuleSet *set, const char *name)
{
    for (const char *const *start = set->left_out; *start; start++)
        if (strncmp(name, *start, strlen(*start)) == 0)
            return true;
    return strstr(name, "(no field)");
}

/* With one bit changed, if the field can take that; else the game's own key. */
static uint64_t key_with_flip(const Game *game, size_t offset, uint8_t bit)
{
    Game changed = *game;
    changed.state.bytes[offset] ^= bit;
    Error error;
    return game_key(
        fields_check(game->world->rules->state_fields, &changed.state, &error) ? &changed : game);
}

/* Some fields count only while the hero turns or falls, or with a weapon, creature or patrol. */
static void stage_rare_moments(Game *game)
{
    if (game->world->rules->turns) {
        ((IsoState *)&game->state)->respawn.hero.true_kind[LEGS_SLOT] = KIND_NONE;
        return;
    }
    AticState *state = (AticState *)&game->state;
    state->fall_left = 1;
    state->room = (AticRoomId)atic_room_named((const AticWorld *)game->world->data, "garth");
    state->weapon.sprite.kind = state->creatures[0].sprite.kind = 1;
    state->creatures[0].room = state->room;
}

static void note_fields_that_count(const Game *game, bool counts[STATE_CAPACITY])
{
    const uint64_t key = game_key(game);
    for (size_t offset = 0; offset < game->world->rules->state_size; offset++)
        counts[offset] = counts[offset] || key_with_flip(game, offset, 1) != key ||
                         key_with_flip(game, offset, 8) != key;
}

TEST(the_fields_that_never_count_are_exactly_those_listed)
{
    for (const RuleSet *set = RULE_SETS; set < RULE_SETS + COUNT(RULE_SETS); set++) {
        Game game = game_in_play(set, 1);
        const Rules *rules = game.world->rules;
        bool counts[STATE_CAPACITY] = {0};
        note_fields_that_count(&game, counts);
        stage_rare_moments(&game);
        note_fields_that_count(&game, counts);
        static FieldName names[STATE_CAPACITY];
        for (size_t offset = 0; offset < rules->state_size; offset++)
            names[offset] = name_at(rules, offset);
        for (size_t offset = 0; offset < rules->state_size; offset++) {
            bool any = false;
            for (size_t other = 0; other < rules->state_size && !any; other++)
                any = counts[other] && strcmp(names[other].text, names[offset].text) == 0;
            if (any == is_left_out(set, names[offset].text))
                fail_msg("%s: %s %s", set->name, names[offset].text, any ? "counts" : "is ignored");
        }
        end(&game);
    }
}

static int ascending(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

TEST(keys_that_differ_in_any_two_bits_of_what_they_are_made_of_differ)
{
    enum { BYTES = 75, BITS = 8 * BYTES };
    static uint64_t keys[BITS * (BITS + 1) / 2];
    size_t count = 0;
    for (size_t first = 0; first < BITS; first++) {
        for (size_t second = 0; second <= first; second++) {
            uint8_t bytes[BYTES] = {0};
            put_bit(bytes, first, true);
            put_bit(bytes, second, true);
            SearchKey key = EMPTY_KEY;
            KEY_ADD_BYTES(&key, bytes);
            keys[count++] = key_value(&key);
        }
    }
    qsort(keys, count, sizeof *keys, ascending);
    for (size_t i = 1; i < count; i++)
        assert_int_not_equal(keys[i], keys[i - 1]);
}

static void assert_meet(const Game *a, const Game *b, const Game *start)
{
    assert_int_not_equal(game_hash(a), game_hash(b));
    assert_int_equal(game_key(a), game_key(b));
    assert_int_not_equal(game_key(a), game_key(start));
}

static void turn_round(Game *game, Input way, size_t pause)
{
    for (size_t quarter = 0; quarter < 2; quarter++) {
        hold(game, way, 1);
        hold(game, 0, pause);
    }
}

TEST(turning_round_to_the_left_meets_turning_round_slowly_to_the_right)
{
    for (const RuleSet *set = RULE_SETS; set < RULE_SETS + 2; set++) {
        Game start = game_in_play(set, 2);
        hold(&start, 0, 40);
        Game left = start;
        Game right = start;
        turn_round(&left, INPUT_LEFT, 6);
        turn_round(&right, INPUT_RIGHT, 21);
        assert_meet(&left, &right, &start);
        end(&start);
    }
}

static void walk(Game *game, Input way)
{
    hold(game, way, 4);
    hold(game, 0, 1);
}

/* Before the first creature comes. */
TEST(walking_up_and_then_left_meets_walking_left_and_then_up)
{
    Game start = game_in_play(&RULE_SETS[2], 3);
    while (((const AticState *)&start.state)->hero.posture != ATIC_WALKING)
        hold(&start, 0, 1);
    Game first = start;
    Game second = start;
    walk(&first, INPUT_UP);
    walk(&first, INPUT_LEFT);
    walk(&second, INPUT_LEFT);
    walk(&second, INPUT_UP);
    walk(&first, INPUT_LEFT);
    walk(&second, INPUT_LEFT);
    hold(&second, 0, 3);
    assert_meet(&first, &second, &start);
    end(&start);
}

TEST(a_key_is_the_same_on_every_machine_and_after_packing)
{
    for (const RuleSet *set = RULE_SETS; set < RULE_SETS + COUNT(RULE_SETS); set++) {
        Game game = game_in_play(set, 1);
        Game unpacked = game;
        RandomPlayer player = {.sequence = 1};
        for (size_t step = 0; step < 1000; step++)
            game_step(&game, random_input(&player), NULL);
        uint8_t bytes[2 * STATE_CAPACITY];
        Error error;
        assert_true(game_unpack(&unpacked, bytes, game_pack(&game, bytes, sizeof bytes), &error));
        assert_int_equal(game_key(&unpacked), game_key(&game));
        assert_int_equal(game_key(&game), set->key_at_1000);
        end(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fields_that_never_count_are_exactly_those_listed),
        cmocka_unit_test(keys_that_differ_in_any_two_bits_of_what_they_are_made_of_differ),
        cmocka_unit_test(turning_round_to_the_left_meets_turning_round_slowly_to_the_right),
        cmocka_unit_test(walking_up_and_then_left_meets_walking_left_and_then_up),
        cmocka_unit_test(a_key_is_the_same_on_every_machine_and_after_packing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
