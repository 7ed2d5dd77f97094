/* What a maker can have that the original lacks. */
#include <stdio.h>

#include "aticatac/written_castle.h"
#include "game/random_play.h"
#include "games/aticatac/rules/patrols.h"

enum { SECOND = ATIC_FRAMES_PER_SECOND };

static AticPlace hero_at(void)
{
    return cottage.state->hero.sprite.at;
}

static bool is_sinking(void)
{
    return cottage.state->hero.posture == ATIC_SINKING;
}

static AticCreature *first_monster(void)
{
    return &cottage.state->creatures[cottage.world->crowd];
}

/* The square that touches reaches into the quarter from [80, 112] up and right. */
static void assert_not_in_the_wall(const AticSprite *sprite)
{
    if (sprite->kind && sprite->at.x + 13 >= 80 && sprite->at.y - 13 < 112)
        fail_msg("'%s' is at [%d, %d]", cottage.world->kinds[sprite->kind].name, sprite->at.x,
                 sprite->at.y);
}

TEST(everything_keeps_within_the_corners_of_a_floor)
{
    cottage_start_in(
        KEEP_WITH("imp: {behaviour: hopper, picture: bat, speed: 300}") "  a: {shape: ell, crowd: "
                                                                        "6, monsters: [ogre]}\n");
    cottage.game.assists = ASSIST_ENDLESS_LIVES;
    RandomPlayer player = {.sequence = 3};
    bool in_north = false;
    bool in_east = false;
    for (size_t frame = 0; frame < 6000; frame++) {
        cottage_frames(1, random_input(&player));
        assert_not_in_the_wall(&cottage.state->hero.sprite);
        assert_not_in_the_wall(&cottage.state->weapon.sprite);
        for (size_t i = 0; i < ATIC_MAX_CREATURES; i++)
            assert_not_in_the_wall(&cottage.state->creatures[i].sprite);
        in_north |= hero_at().y < 60;
        in_east |= hero_at().x > 130;
    }
    assert_true(in_north && in_east);
}

TEST(a_door_stands_in_the_wall_that_is_there)
{
    cottage_start_in(KEEP "  a: {shape: ell, doors: {north: {to: b, along: 16}}}\n  b:\n");
    assert_int_equal(cottage.world->rooms[0].fixtures[0].at.y, 111);
    PLAY_UNTIL(hero_at().x >= 102, INPUT_RIGHT, SECOND);
    PLAY_UNTIL(cottage.state->room == 1, INPUT_UP, SECOND);
    PLAY_UNTIL(cottage.state->room == 0 && hero_at().y > 150, INPUT_DOWN, 4 * SECOND);
}

static size_t count_of(const char *kind)
{
    size_t count = 0;
    for (const AticCreature *one = cottage.state->creatures;
         one < cottage.state->creatures + cottage.world->crowd; one++)
        count += one->sprite.kind && one->room == cottage.state->room &&
                 one->becomes == cottage_kind(kind);
    return count;
}

TEST(a_room_or_its_style_chooses_which_creatures_come_and_how_many)
{
    static const char *const ROOMS[] = {"{style: roost}", "{style: roost, crowd: 1}",
                                        "{style: roost, spawns: []}", "{}"};
    static const size_t BATS[] = {5, 1, 0, 0};
    for (size_t i = 0; i < COUNT(ROOMS); i++) {
        char yaml[1024];
        (void)snprintf(yaml, sizeof yaml,
                       KEEP "  a: %s\n  b: {crowd: 6}\nstyles: {roost: {spawns: bat, crowd: 5}}\n",
                       ROOMS[i]);
        cottage_start_in(yaml);
        size_t most = 0;
        for (size_t frame = 0; frame < 6 * (size_t)SECOND; frame++) {
            cottage_frames(1, 0);
            most = count_of("bat") > most ? count_of("bat") : most;
            assert_int_equal(count_of("ghost"), 0);
        }
        assert_int_equal(most, BATS[i]);
    }
}

TEST(a_monster_goes_at_its_speed_and_no_further_than_its_range)
{
    cottage_start_in(KEEP_WITH(
        "dog: {behaviour: hunter, picture: ogre, speed: 50, range: 20}") "  a: {monsters: [dog 40 "
                                                                         "104]}\n");
    first_monster()->sprite.at = (AticPlace){40, 104};
    cottage_passes(20, 0);
    assert_in_range(first_monster()->sprite.at.x, 49, 51);
    cottage_passes(100, 0);
    assert_int_equal(first_monster()->sprite.at.x, 60);
}

TEST(a_weapon_has_a_speed_and_a_range)
{
    cottage_start_in(
        KEEP_WITH("sword: {behaviour: pointing-weapon, speed: 50, range: 30}") "  a:\n");
    PLAY_UNTIL(cottage.state->weapon.sprite.kind, INPUT_FIRE, 5);
    assert_int_equal(cottage.state->weapon.dx, 2);
    PLAY_UNTIL(!cottage.state->weapon.sprite.kind, 0, 20);
    assert_int_equal(cottage.state->weapon.sprite.at.x, HOME_X + 30);
}

TEST(any_kind_can_be_deadly)
{
    static const char *const ROOMS[] = {"furniture: [pit 128 119]", "furniture: [thorns 128 111]",
                                        "items: [bad 136 104]", "monsters: [death 140 104]",
                                        "patrols: {kind: saw, path: [[136, 104]]}"};
    for (size_t i = 0; i < COUNT(ROOMS); i++) {
        char yaml[1024];
        (void)snprintf(
            yaml, sizeof yaml,
            KEEP_WITH("thorns: {picture: table, solid: yes, deadly: yes}, bad: {behaviour: food, "
                      "picture: apple, deadly: yes}, death: {behaviour: thief, picture: ogre, "
                      "strength: 0, deadly: yes}") "  a: {%s}\n",
            ROOMS[i]);
        cottage_start_in(yaml);
        PLAY_UNTIL(is_sinking(), INPUT_RIGHT, SECOND);
        assert_true(hero_at().x > HOME_X + 8);
        assert_int_equal(cottage.state->spare_lives, 2);
    }
}

TEST(a_patrol_goes_round_its_path_and_begins_again_when_the_hero_does)
{
    cottage_start_in(
        KEEP "  a: {patrols: {kind: saw, path: [[40, 60], [140, 60], [140, 110]], phase: 20}}\n");
    const AticPatrol *patrol = cottage.world->rooms[0].patrols;
    static const uint8_t PLACES[][3] = {
        {0, 90, 60}, {50, 140, 60}, {100, 140, 110}, {150, 90, 85}, {250, 90, 60}};
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        const AticPlace at = atic_patrol_sprite(cottage.world, patrol, PLACES[i][0]).at;
        assert_memory_equal(&at, &PLACES[i][1], sizeof at);
    }
    PLAY_UNTIL(is_sinking(), 0, 4 * SECOND);
    PLAY_UNTIL(cottage.state->hero.posture == ATIC_RISING, 0, SECOND);
    assert_int_equal(cottage.state->patrol_frames, 0);
}

static bool is_barred(void)
{
    return cottage.state->doors[0].barred;
}

TEST(each_touch_of_a_switch_throws_it_over_and_its_doors_follow)
{
    cottage_start_in(
        KEEP
        "  a: {doors: {north: {to: b, circuit: x}, south: {to: b, circuit: X, inverted: yes}},\n"
        "    furniture: {kind: lever, wall: east, circuit: x}}\n  b:\n");
    cottage_frames(10 * SECOND, 0);
    assert_true(is_barred() && !cottage.state->doors[1].barred);
    cottage_frames(2 * SECOND, INPUT_RIGHT);
    assert_true(!is_barred() && cottage.state->doors[1].barred);
    cottage_frames(10, INPUT_LEFT);
    cottage_frames(SECOND, INPUT_RIGHT);
    assert_true(is_barred());
}

TEST(a_plate_holds_its_door_for_its_seconds_and_the_door_does_not_shut_on_the_hero)
{
    cottage_start_in(KEEP "  a: {doors: {east: {to: b, circuit: x}}, furniture: {kind: plate, at: "
                          "[96, 103], circuit: x}}\n  b:\n");
    cottage_frames(2 * SECOND, 0);
    assert_false(is_barred());
    PLAY_UNTIL(!cottage.state->touching, INPUT_LEFT, SECOND);
    cottage_frames(SECOND - 2, 0);
    assert_false(is_barred());
    cottage_frames(4, 0);
    assert_true(is_barred());
    PLAY_UNTIL(cottage.state->room == 1, INPUT_RIGHT, 2 * SECOND);
    PLAY_UNTIL(is_barred(), 0, SECOND);
    assert_in_range(hero_at().x, 40, 88);
}

TEST(a_teleporter_takes_him_back_only_once_he_has_stepped_off)
{
    cottage_start_in(
        KEEP
        "  a: {doors: {floor: {to: b, kind: pad, at: [120, 119], far: {at: [40, 79]}}}}\n  b:\n");
    PLAY_UNTIL(cottage.state->room == 1, INPUT_RIGHT, SECOND);
    cottage_frames(SECOND, 0);
    assert_int_equal(cottage.state->room, 1);
    assert_memory_equal(&cottage.state->hero.sprite.at, &((AticPlace){48, 71}), sizeof(AticPlace));
    cottage_frames(20, INPUT_DOWN);
    PLAY_UNTIL(cottage.state->room == 0, INPUT_UP, SECOND);
}

#define EVERYTHING                                                                                 \
    KEEP_WITH("imp: {behaviour: vampire, picture: ogre, speed: 150, range: 40}")                   \
    "  a: {shape: ell, crowd: 2, monsters: imp, patrols: {kind: saw, path: [[40, 60], [40, "       \
    "150]]},\n"                                                                                    \
    "    doors: {south: {to: b, circuit: x}, floor: {to: b, kind: pad, at: [120, 151]}},\n"        \
    "    furniture: [{kind: plate, at: [72, 143], circuit: x}]}\n"                                 \
    "  b: {spawns: bat, crowd: 4, furniture: [pit 40 71, {kind: lever, wall: east, circuit: "      \
    "y}],\n"                                                                                       \
    "    doors: {floor: {to: a, at: [40, 151], circuit: y, far: {at: [40, 111]}}}}\n"

TEST(drawing_changes_nothing_and_every_state_can_be_saved)
{
    static uint8_t packed[2 * sizeof(State)];
    cottage_start_in(EVERYTHING);
    cottage.game.assists = ASSIST_ENDLESS_LIVES;
    Game silent = cottage.game;
    RandomPlayer player = {.sequence = 5};
    for (size_t frame = 0; frame < 6000; frame++) {
        const Input input = random_input(&player);
        Error error;
        cottage_frames(1, input);
        game_step(&silent, input, NULL);
        if (frame % 50 == 0)
            assert_true(
                game_unpack(&silent, packed, game_pack(&silent, packed, sizeof packed), &error));
    }
    assert_int_equal(game_hash(&silent), game_hash(&cottage.game));
    assert_true(atic_has_visited(cottage.state, 1));
}

/* One byte at a time, since few of them would be hit by chance. */
TEST(a_damaged_room_or_state_is_refused_or_plays)
{
    cottage_start_in(EVERYTHING);
    AticRoom *room = cottage.world->rooms;
    const Game start = cottage.game;
    const struct {
        void *first, *end;
    } spans[] = {{&room->has_own_crowd, room->patrols + 1},
                 {room->fixtures, room->fixtures + room->fixture_count},
                 {&cottage.state->thrown, cottage.state + 1},
                 {first_monster(), first_monster() + 1}};
    size_t played = 0;
    for (size_t i = 0; i < COUNT(spans); i++) {
        for (uint8_t *byte = spans[i].first; byte < (uint8_t *)spans[i].end; byte++) {
            const uint8_t sound = *byte;
            Error error;
            *byte = UINT8_MAX;
            if ((i > 1 || world_seal(cottage.sealed, &error)) &&
                fields_check(atic_state_fields, cottage.state, &error) &&
                atic_check_state(cottage.world, cottage.state, &error)) {
                cottage_frames(40, INPUT_RIGHT | INPUT_DOWN);
                played++;
            }
            *byte = sound;
            cottage.game = start;
        }
        assert_true(world_seal(cottage.sealed, &(Error){0}));
    }
    assert_in_range(played, 100, 170);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_keeps_within_the_corners_of_a_floor),
        cmocka_unit_test(a_door_stands_in_the_wall_that_is_there),
        cmocka_unit_test(a_room_or_its_style_chooses_which_creatures_come_and_how_many),
        cmocka_unit_test(a_monster_goes_at_its_speed_and_no_further_than_its_range),
        cmocka_unit_test(a_weapon_has_a_speed_and_a_range),
        cmocka_unit_test(any_kind_can_be_deadly),
        cmocka_unit_test(a_patrol_goes_round_its_path_and_begins_again_when_the_hero_does),
        cmocka_unit_test(each_touch_of_a_switch_throws_it_over_and_its_doors_follow),
        cmocka_unit_test(
            a_plate_holds_its_door_for_its_seconds_and_the_door_does_not_shut_on_the_hero),
        cmocka_unit_test(a_teleporter_takes_him_back_only_once_he_has_stepped_off),
        cmocka_unit_test(drawing_changes_nothing_and_every_state_can_be_saved),
        cmocka_unit_test(a_damaged_room_or_state_is_refused_or_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
