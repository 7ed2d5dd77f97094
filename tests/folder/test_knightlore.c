/* What the keys of a world on Knight Lore's rules mean, and what `check` finds in one. */
#include <stdio.h>
#include <string.h>

#include "atlas/map.h"
#include "folder/bare_keep.h"
#include "game/random_play.h"
#include "games/knightlore/rules/state.h"
#include "view/hues.h"
#include "view/watching.h"

/* A world that can be won. What follows is on line 9, as the second room. */
#define SOUND                                                                                      \
    "wanted: cup\nmap: |\n a b\nrooms:\n a:\n  things: [cauldron 1 1, charm 7 7, charm 0 7]\n"

static const KnightWorld *load(const char *yaml)
{
    return (const KnightWorld *)load_files(bare_keep(yaml))->data;
}

/* But for the charms that are never dealt, which most of these worlds have. */
static const char *findings(const char *yaml)
{
    const char *text = findings_in_files(bare_keep(yaml));
    for (const char *spare = NULL; (spare = strstr(text, "is never dealt"));)
        text = strchr(spare, '\n') + 1;
    return text;
}

static const KnightState *start(Game *game, const World *world, uint64_t seed)
{
    const KnightState *state = (const KnightState *)&game->state;
    assert_true(game_start(game, world, &(StartOptions){.seed = seed}, &(Error){0}));
    while (state->iso.phase != ISO_PLAYING)
        game_step(game, 0, NULL);
    return state;
}

static void add_word(char *text, size_t size, const char *word)
{
    (void)snprintf(text + strlen(text), size - strlen(text), "%s ", word);
}

/* The charms that are dealt, and then those that are wanted. */
static const char *recipe_of(const char *keys)
{
    static char text[256];
    (void)snprintf(text, sizeof text, "%s\nrooms: {a: {things: cauldron 1 1}}", keys);
    const KnightWorld *world = load(text);
    const IsoWorld *iso = &world->iso;
    *text = '\0';
    for (size_t i = 0; i < iso_varieties(iso); i++) {
        const IsoKind *charm = &iso->kinds[iso->items[i]];
        add_word(text, sizeof text, charm->name);
        assert_true(charm->variety == i && iso->kinds[charm->next].variety == i);
    }
    add_word(text, sizeof text, iso->extra_life ? "life:" : ":");
    for (size_t i = 0; i < world->wanted_count; i++)
        add_word(text, sizeof text, iso->kinds[iso->items[world->wanted[i]]].name);
    return text;
}

TEST(the_charms_dealt_and_those_wanted_stand_in_for_each_other)
{
    assert_string_equal(recipe_of(""), "cup boot gem life: cup boot gem ");
    assert_string_equal(recipe_of("wanted: gem cup gem"), "cup gem life: gem cup gem ");
    assert_string_equal(recipe_of("charms: [gem, boot]"), "gem boot life: gem boot ");
    assert_string_equal(recipe_of("charms: gem boot\nwanted: boot\nextra-lives: no"),
                        "gem boot : boot ");
}

TEST(a_recipe_that_cannot_be_followed_is_refused_with_its_remedy)
{
    assert_contains(findings(SOUND " b:\ncharms: boot"),
                    "3:1: error: 'cup' is wanted, but it is not dealt; add it to `charms`");
    assert_contains(findings(SOUND " b:\ncharms: cup cup"), "names each charm once; remove 'cup'");
    assert_contains(findings(SOUND " b:\ncharms: cup none"), "remove 'none'");
    assert_contains(findings(SOUND " b:\ncharms: block"), "'block' is not a charm");
    assert_contains(findings("wanted: none\nrooms: {a: {things: cauldron 1 1}}"),
                    "'none' is wanted");
    assert_string_equal(findings("rooms: {a: {things: charm 0 0}}\nwanted: cup\nextra-lives: no"),
                        "world.yaml:3:1: error: no room has the cauldron; give one `things: "
                        "[cauldron 3.5 3.5]`\n");
}

TEST(a_sound_world_has_no_findings_and_the_shared_ones_use_its_words)
{
    assert_string_equal(findings(SOUND " b:"), "");
    assert_contains(findings(SOUND " b: {things: [block 1 1, charm 1 1]}"),
                    "9:26: error: a charm in room 'b' lies inside 'block'");
    assert_contains(findings(SOUND " b: {things: [block 3 3 1]}\nstart: b"),
                    "9:15: error: the hero starts in the middle of 'b'");
    assert_string_equal(findings(SOUND " b: {things: [pacing-guard 3 3, block 3 3 2]}"), "");
    assert_contains(findings(SOUND " b: {things: [pacing-guard 3 3, block 3 3 1]}"), "overlaps");
}

TEST(one_cauldron_works_if_there_is_something_high_enough_to_stand_on)
{
    assert_contains(findings(SOUND " b: {things: cauldron 1 1}"),
                    "9:14: warning: only the world's first cauldron works");
#define LOW_POT "kinds: {cauldron: {behaviour: cauldron, picture: frame-1, size: [20, 20, 23]}}\n"
    assert_contains(findings(SOUND " b:\n" LOW_POT), "8:12: error: a charm goes in only from 24");
    assert_null(
        strstr(findings(LOW_POT "rooms: {a: {things: [cauldron 1 1, block 6 6 1]}}"), "only from"));
}

#define PLAIN                                                                                      \
    "flipscreen: 1\nrules: knightlore\nbase: plain\nwanted: bell\nextra-lives: no\nrooms: {a: "    \
    "{things: [cauldron 1 1, charm 7 7]}}\n"

TEST(what_a_world_adds_to_its_base_is_used_or_remarked_on)
{
    static const char *const CASES[][2] = {
        {"kinds: {gem: {behaviour: charm, picture: key}}",
         "7:9: warning: 'gem' is never dealt; add it to `wanted`"},
        {"kinds: {pot: {behaviour: cauldron, picture: block}}",
         "7:9: error: a world has one kind with the behaviour 'cauldron'; call this one "
         "'cauldron'"},
        {"kinds: {star: {behaviour: sun, picture: key}}", "'star' is not used"},
        {"kinds: {sun: {behaviour: sun, picture: [key, bell]}}",
         "has 2 frames, and shows no more than 1"},
        {"kinds: {stool: {behaviour: pushable, heavy: yes}}", "`heavy` does nothing here"},
        {"kinds: {stool: {behaviour: pushable, with-at: [1, 1]}}", "`with-at` does nothing here"},
        {"sky: {frame: {picture: key, step: [8, 0]}}", "`step` does nothing here"},
        {"tunes: {won: C4}", "unknown key 'won'"},
    };
    assert_string_equal(findings_in(PLAIN), "");
    for (size_t i = 0; i < COUNT(CASES); i++) {
        char yaml[512];
        (void)snprintf(yaml, sizeof yaml, PLAIN "%s", CASES[i][0]);
        assert_contains(findings_in(yaml), CASES[i][1]);
    }
}

TEST(check_finds_too_few_charms_just_when_some_game_is_dealt_too_few)
{
    for (int places = 1; places <= 8; places++) {
        char yaml[512] = "wanted: cup boot cup\nmap: |\n a b c d\nrooms:\n";
        for (int room = 0; room < 4; room++)
            (void)snprintf(yaml + strlen(yaml), sizeof yaml - strlen(yaml),
                           " %c: {things: [%s 1 1%s%s]}\n", 'a' + room, room ? "block" : "cauldron",
                           places > room ? ", charm 7 7" : "",
                           places > room + 4 ? ", charm 0 7" : "");
        const World *world = load_files(bare_keep(yaml));
        const IsoWorld *iso = (const IsoWorld *)world->data;
        bool short_of_cups = false;
        for (uint64_t seed = 0; seed < 30; seed++) {
            Game game;
            const KnightState *state = start(&game, world, seed);
            int cups = 0;
            for (int i = 0; i < places; i++)
                cups += strcmp(iso->kinds[state->iso.places[i].kind].name, "cup") == 0;
            short_of_cups |= cups < 2;
        }
        assert_int_equal(short_of_cups, places < 6);
        if (short_of_cups)
            assert_contains(findings(yaml), "bring the `charm` places up to 6");
        else
            assert_string_equal(findings(yaml), "");
    }
}

/* Sixteen pieces of wall, less two for the door, and its two posts. */
TEST(a_room_holds_36_things)
{
    const char *full = SOUND " b:\n  legend: {b: block}\n  layers: |\n   bbbbbbbb\n   bbbbbbbb\n"
                             "   bbbb....\n   ........\n   ........\n   ........\n   ........\n"
                             "   ........\n";
    char yaml[512];
    assert_string_equal(findings(full), "");
    (void)snprintf(yaml, sizeof yaml, "%s  things: pacing-guard 4 1", full);
    assert_contains(findings(yaml), "has 38 things, with its doorposts and walls, and the limit is "
                                    "36; remove 2");
}

static const char *things_in(const IsoWorld *world, uint32_t room)
{
    static char text[512];
    Part parts[MAX_ROOM_THINGS];
    *text = '\0';
    for (uint32_t i = 0, count = iso_room_parts(world, room, parts); i < count; i++)
        add_word(text, sizeof text, world->kinds[parts[i].kind].name);
    return text;
}

#define PIECED                                                                                     \
    "styles: {s: {wall-pieces: [wall 0 7.5, wall-mirrored -0.5 0]}}\n" SOUND                       \
    " b:\n  style: s\n  doors: west 2\n  things: [hazard 4 4, fire-3 5 5]\n"

TEST(wall_pieces_replace_the_walls_and_can_be_put_in_order_with_the_sills)
{
    assert_string_equal(things_in(&load(PIECED)->iso, 1),
                        "doorway doorpost block block wall wall hazard fire-3 ");
    assert_string_equal(things_in(&load(PIECED "  order: + walls")->iso, 1),
                        "doorway doorpost block block hazard wall wall fire-3 ");
    assert_string_equal(things_in(&load(PIECED "  order: + sills")->iso, 1),
                        "doorway doorpost wall wall hazard block block fire-3 ");
    assert_string_equal(things_in(&load(PIECED "  walls: []")->iso, 1),
                        "doorway doorpost block block hazard fire-3 ");
    assert_contains(findings(SOUND " b: {order: walls}"), "'walls' names nothing");
    assert_contains(findings(SOUND " b: {walls: wall, wall-pieces: []}"), "`walls` does nothing");
}

TEST(the_deal_goes_first_to_the_rooms_of_its_order)
{
    const IsoWorld *world = &load(SOUND " b: {things: charm 2 2}\ndeal-order: a b")->iso;
    assert_true(world->spots[0].room == 0 && world->spots[1].room == 1 &&
                world->spots[2].room == 0);
    assert_true(world->spots[0].at.x == 184 && world->spots[2].at.x == 72);
    assert_contains(findings(SOUND " b: {things: [charm 2 2, block 2 2]}\ndeal-order: b b"),
                    "9:15: error: a charm in room 'b' lies inside");
    assert_contains(findings(SOUND " b:\ndeal-order: b"), "room 'b' has no place left");
}

TEST(the_hero_is_a_werewolf_by_night_and_the_last_dawn_ends_the_game)
{
    const World *world = load_files(bare_keep(SOUND " b:\nstart: b\ndays: 2"));
    const IsoWorld *iso = (const IsoWorld *)world->data;
    Game game;
    const KnightState *state = start(&game, world, 1);
    const Thing *halves = state->iso.space.things;
    int turns = 0;
    for (; state->iso.phase == ISO_PLAYING; turns++) {
        if (turns % 392 == 200) {
            const char *form = turns / 392 % 2 ? "wolf" : "man";
            assert_contains(iso->kinds[halves[LEGS_SLOT].kind].name, form);
            assert_contains(iso->kinds[halves[TOP_SLOT].kind].name, form);
        }
        game_step(&game, 0, NULL);
    }
    assert_in_range(turns, 2 * 784 - 8, 2 * 784 + 8);
}

static const char *const PLACED[] = {"scenery",
                                     "block",
                                     "pushable",
                                     "sliding",
                                     "loose-block",
                                     "sinking",
                                     "collapsing",
                                     "shuttle-east",
                                     "shuttle-north",
                                     "portcullis",
                                     "portcullis-mirrored",
                                     "hazard-mirrored",
                                     "ceiling-drop",
                                     "fire",
                                     "running-fire-north-2",
                                     "running-fire-east",
                                     "bouncing-ball",
                                     "hopping-ball",
                                     "ghost",
                                     "pacing-guard",
                                     "patrolling-guard",
                                     "spell",
                                     "wall",
                                     "charm"};

static void write_random_rooms(FILE *stream, uint64_t *sequence)
{
    static const char *const FRAMES[] = {"", "early-sills: yes,", "high-hops: yes, size: [6, 8],",
                                         "wall-pieces: [wall 0 7.5 1], order: + walls sills,",
                                         "wall-pieces: [wall 1 7.5], order: sills,"};
    (void)fputs("map: |\n a b\nstart: b\nwanted: gem cup gem\ncharms: cup boot gem\nrooms:\n",
                stream);
    for (int room = 0; room < 2; room++) {
        const uint64_t bits = next_random(sequence);
        (void)fprintf(stream, " %c: {%s doors: [%s %d], things: [%s 0 0", 'a' + room,
                      FRAMES[bits % COUNT(FRAMES)], room ? "west" : "east", (int)(bits >> 8 & 3),
                      room ? "block" : "cauldron");
        for (int i = 0; i < 8; i++) {
            const uint64_t thing = next_random(sequence);
            const char *name = PLACED[thing % (COUNT(PLACED) - (i > 0))];
            (void)fprintf(stream, ", %s %g %d %d", name, (double)((thing >> 8) % 11) / 2,
                          (int)(thing >> 16 & 7), (int)(thing >> 24 & 3));
        }
        (void)fputs("]}\n", stream);
    }
    (void)fputs("deal-order: b a\n", stream);
}

TEST(any_rooms_play_soundly_and_are_written_back_as_the_same_world)
{
    uint64_t sequence = 7;
    for (int round = 0; round < 40; round++) {
        char yaml[2048];
        FILE *stream = fmemopen(yaml, sizeof yaml, "w");
        write_random_rooms(stream, &sequence);
        assert_int_equal(fclose(stream), 0);
        const World *world = load_files(bare_keep(yaml));
        FileSet files = {0};
        Error error;
        if (!folder_extract(world, &files, &error))
            fail_msg("%s%s", yaml, error.text);
        file_set_free(&files);
        Game game;
        RandomPlayer player = {.sequence = sequence};
        start(&game, world, sequence);
        for (int step = 0; step < 1000; step++)
            game_step(&game, random_input(&player), NULL);
        assert_true(world->rules->check_state(world->data, &game.state, &error));
    }
}

static uint32_t rim_on_map(const char *yaml)
{
    static Map map;
    Game game;
    const Surface surface = watched_surface();
    start(&game, load_files(bare_keep(yaml)), 1);
    assert_true(map_open(&map, game.world, &(Error){0}));
    paint_player_map(&map, &game, game_status(&game).room, &surface);
    return watched_count(shade_of(STEEL, SHADE_PLAIN));
}

TEST(the_players_map_gives_the_cauldrons_room_a_rim_once_it_is_visited)
{
    assert_true(rim_on_map(SOUND " b:\nstart: a") > rim_on_map(SOUND " b:\nstart: b") + 2000);
}

TEST(a_corridor_of_the_map_meets_each_room_at_the_height_of_its_door)
{
    static Map map;
    Game game;
    start(&game, load_files(bare_keep(SOUND " b: {doors: west 2}")), 1);
    assert_true(map_open(&map, game.world, &(Error){0}));
    const Passage *eastward = &map.layout.passages[0];
    assert_int_equal(eastward->here.z, map_scene(&map, &game, 0)->floors[0].high.z);
    assert_int_equal(eastward->there.z, map_scene(&map, &game, 1)->floors[0].high.z + 24);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_charms_dealt_and_those_wanted_stand_in_for_each_other),
        cmocka_unit_test(a_recipe_that_cannot_be_followed_is_refused_with_its_remedy),
        cmocka_unit_test(a_sound_world_has_no_findings_and_the_shared_ones_use_its_words),
        cmocka_unit_test(one_cauldron_works_if_there_is_something_high_enough_to_stand_on),
        cmocka_unit_test(what_a_world_adds_to_its_base_is_used_or_remarked_on),
        cmocka_unit_test(check_finds_too_few_charms_just_when_some_game_is_dealt_too_few),
        cmocka_unit_test(a_room_holds_36_things),
        cmocka_unit_test(wall_pieces_replace_the_walls_and_can_be_put_in_order_with_the_sills),
        cmocka_unit_test(the_deal_goes_first_to_the_rooms_of_its_order),
        cmocka_unit_test(the_hero_is_a_werewolf_by_night_and_the_last_dawn_ends_the_game),
        cmocka_unit_test(any_rooms_play_soundly_and_are_written_back_as_the_same_world),
        cmocka_unit_test(the_players_map_gives_the_cauldrons_room_a_rim_once_it_is_visited),
        cmocka_unit_test(a_corridor_of_the_map_meets_each_room_at_the_height_of_its_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
