/* The shared library, beside the engine and the program that it must agree with. */
#include <flipscreen.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder/folder.h"
#include "game/built_in.h"
#include "game/random_play.h"
#include "support/buffer.h"
#include "support/originals.h"
#include "support/picture_file.h"
#include "support/program.h"
#include "support/skins.h"
#include "support/sound.h"
#include "support/test.h"
#include "support/zipped_world.h"
#include "view/hues.h"
#include "view/pixels.h"

enum { STEPS = 2500, RATE = 44100, WAV_HEADER = 44, THREADS = 4 };

/* One on each set of rules. */
static const char *const WORLDS[] = {"derelict", "belfry"};
static const FlipOptions KEEP_ALL = {
    .seed = 5, .keep_screen = true, .keep_recording = true, .sample_rate = RATE};

/* The game alone holds its world. */
static FlipGame *start(const char *name, const FlipOptions *options)
{
    FlipWorld *world = flip_open(name);
    FlipGame *game = flip_start(world, options);
    flip_close(world);
    if (!game)
        fail_msg("%s", flip_error());
    return game;
}

static void play(FlipGame *game, uint64_t seed, size_t steps)
{
    RandomPlayer player = {.sequence = seed};
    while (steps--)
        flip_step(game, random_input(&player));
}

static void assert_program_ends_as(const FlipGame *game, const char *name, const char *options)
{
    char words[256];
    char hash[32];
    (void)snprintf(words, sizeof words, "run %s %s", name, options);
    (void)snprintf(hash, sizeof hash, "%016" PRIx64, flip_hash(game));
    const Result *result = flipscreen(words);
    assert_int_equal(result->code, 0);
    assert_contains(result->out, hash);
}

static void assert_same_picture(FlipGame *a, FlipGame *b)
{
    static uint32_t pixels[2][SCREEN_PIXELS];
    for (FlipView view = FLIP_CLASSIC; view <= FLIP_ENHANCED; view++) {
        assert_true(flip_draw(a, view, 1, pixels[0], SCREEN_PIXELS));
        assert_true(flip_draw(b, view, 1, pixels[1], SCREEN_PIXELS));
        assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
    }
}

static Bytes saved(const FlipGame *game)
{
    Bytes save = {.size = flip_save(game, NULL, 0)};
    save.data = malloc(save.size);
    assert_int_equal(flip_save(game, save.data, save.size), save.size);
    return save;
}

static void put_recording(const char *path, const FlipGame *game)
{
    static char text[MIB];
    assert_in_range(flip_recording(game, text, sizeof text), 1, sizeof text);
    put_file(path, text, strlen(text));
}

static uint64_t id_of(FlipWorld *world)
{
    if (!world)
        fail_msg("%s", flip_error());
    const uint64_t id = flip_about(world).id;
    flip_close(world);
    return id;
}

TEST(a_world_is_the_same_by_name_by_folder_and_from_a_zip_in_memory)
{
    const Bytes zip = zipped_world("belfry");
    Error error;
    assert_true(
        file_set_write(&find_base(BUILT_IN_SOURCES, "belfry", false)->files, "abbey", &error));
    const BuiltIn *packed = built_in_named("belfry");

    const uint64_t id = id_of(flip_open("Belfry"));
    assert_int_equal(id_of(flip_open("abbey")), id);
    assert_int_equal(id_of(flip_open_bytes(zip.data, zip.size)), id);
    assert_int_equal(id_of(flip_open_bytes(packed->packed, packed->size)), id);
    assert_int_not_equal(id_of(flip_open("derelict")), id);
    free(zip.data);
}

TEST(a_copy_opens_by_path_and_from_memory)
{
    char path[PATH_SIZE];
    Copy *copy = find_original_file("alien8", path);
    if (!copy) {
        skip();
        return;
    }
    const Bytes file = contents_of(path);
    assert_int_equal(id_of(flip_open(path)), copy->world->id);
    assert_int_equal(id_of(flip_open_bytes(file.data, file.size)), copy->world->id);
    free(file.data);
    copy_free(copy);
}

TEST(a_world_names_its_rules_rooms_and_heroes)
{
    FlipWorld *ship = flip_open("derelict");
    assert_string_equal(flip_about(ship).rules, "alien8");
    const uint32_t rooms = flip_about(ship).rooms;
    assert_int_equal(
        rooms, strtol(strstr(flipscreen("info derelict --json")->out, "\"rooms\":") + 8, NULL, 10));
    assert_int_equal(flip_about(ship).heroes, 0);
    assert_non_null(flip_room_name(ship, rooms - 1));
    assert_null(flip_room_name(ship, rooms));
    flip_close(ship);

    assert_string_equal(flip_built_in(0), "belfry");
    assert_null(flip_built_in(UINT32_MAX));
    FlipWorld *abbey = flip_open("belfry");
    const FlipAbout about = flip_about(abbey);
    assert_string_equal(about.rules, "aticatac");
    assert_contains(about.licence, "CC0");
    assert_non_null(flip_hero_name(abbey, about.heroes - 1));
    assert_null(flip_hero_name(abbey, about.heroes));
    flip_close(abbey);
}

TEST(a_game_ends_as_the_programs_does_whatever_it_keeps)
{
    for (size_t i = 0; i < 2 * COUNT(WORLDS); i++) {
        FlipGame *game = start(WORLDS[i / 2], i % 2 ? &KEEP_ALL : &(FlipOptions){.seed = 5});
        play(game, 5, STEPS);
        assert_program_ends_as(game, WORLDS[i / 2], "--random --seed 5 --steps 2500");
        flip_free(game);
    }
}

TEST(the_start_options_reach_the_rules)
{
    FlipWorld *ship = flip_open("derelict");
    FlipGame *game = flip_start(ship, &(FlipOptions){.room = flip_room_name(ship, 2)});
    flip_close(ship);
    while (!flip_status(game).in_play)
        flip_step(game, 0);
    assert_int_equal(flip_status(game).room, 2);
    flip_free(game);

    for (uint32_t assists = 0; assists <= FLIP_ENDLESS_LIVES; assists++) {
        game = start("belfry", &(FlipOptions){.assists = assists});
        for (size_t step = 0; step < 100000 && flip_status(game).outcome == FLIP_PLAYING; step++)
            flip_step(game, 0);
        assert_int_equal(flip_status(game).outcome, assists ? FLIP_PLAYING : FLIP_LOST);
        flip_free(game);
    }
}

TEST(the_hero_is_where_a_game_starts_with_what_he_was_given)
{
    FlipGame *game = start("belfry", &(FlipOptions){.carry = "red-key,bell"});
    flip_step(game, 0);
    const FlipHero hero = flip_hero(game);
    assert_true(hero.position[0] == 96 && hero.position[1] == 104);
    assert_int_equal(hero.lives, 3);
    assert_string_equal(hero.carried[0], "red-key");
    assert_string_equal(hero.carried[1], "bell");
    assert_null(hero.carried[2]);
    flip_free(game);
}

TEST(the_sound_is_what_the_program_writes)
{
    assert_int_equal(flipscreen("run derelict --random --seed 5 --steps 200 --wav ship.wav")->code,
                     0);
    const Bytes wav = contents_of("ship.wav");
    FlipGame *game = start("derelict", &KEEP_ALL);
    RandomPlayer player = {.sequence = 5};
    Bytes heard = {0};
    for (size_t step = 0; step < 200; step++) {
        size_t count = 0;
        flip_step(game, random_input(&player));
        const int16_t *samples = flip_sound(game, &count);
        put_bytes(&heard, samples, count * sizeof *samples);
    }
    assert_int_equal(heard.size / 2, flip_status(game).ticks * RATE / FLIP_TICKS_PER_SECOND);
    assert_int_equal(heard.size, wav.size - WAV_HEADER);
    assert_memory_equal(heard.data, wav.data + WAV_HEADER, heard.size);
    assert_true(peak((const int16_t *)heard.data, heard.size / 2) > 1000);
    free(heard.data);
    free(wav.data);
    flip_free(game);
}

static void assert_draws_as_program(FlipGame *game, FlipView view, size_t scale, const char *words)
{
    static uint32_t pixels[SCREEN_PIXELS * 16];
    assert_int_equal(flipscreen(words)->code, 0);
    assert_true(flip_draw(game, view, (uint32_t)scale, pixels, COUNT(pixels)));
    assert_true(png_shows("screen.png", pixels, FLIP_WIDTH * scale, FLIP_HEIGHT * scale));
}

TEST(both_views_are_what_the_program_writes)
{
    FlipGame *game = start("derelict", &KEEP_ALL);
    for (size_t step = 0; step < 100; step++)
        flip_step(game, 0);
    assert_true(flip_status(game).in_play);
    assert_draws_as_program(game, FLIP_CLASSIC, 1,
                            "run derelict --seed 5 --steps 100 --png screen.png");
    assert_draws_as_program(game, FLIP_ENHANCED, 4,
                            "run derelict --seed 5 --steps 100 --png screen.png --view enhanced");
    flip_free(game);

    put_text_file("own/world.yaml", "flipscreen: 1\nrules: alien8\nbase: plain\nrooms: {hall: {}}");
    put_backdrop_skin("own/skin", SKIN_PINK);
    game = start("own", &KEEP_ALL);
    for (size_t step = 0; step < 100; step++)
        flip_step(game, 0);
    assert_draws_as_program(game, FLIP_ENHANCED, 4,
                            "run own --seed 5 --steps 100 --png screen.png --view enhanced");
    assert_true(count_colour_in_png("screen.png", SKIN_PINK) > 1000);
    flip_free(game);
}

TEST(a_copy_goes_on_as_the_game_does_and_leaves_it_alone)
{
    for (size_t i = 0; i < COUNT(WORLDS); i++) {
        FlipGame *game = start(WORLDS[i], &KEEP_ALL);
        FlipGame *whole = start(WORLDS[i], &KEEP_ALL);
        FlipGame *bare = start(WORLDS[i], &(FlipOptions){.assists = FLIP_ENDLESS_LIVES});
        play(game, 1, 300);
        play(whole, 2, 700);
        const uint64_t before = flip_hash(game);
        assert_true(flip_copy(whole, game) && flip_copy(bare, game));
        play(whole, 3, STEPS);
        play(bare, 3, STEPS);
        assert_int_equal(flip_hash(game), before);

        play(game, 3, STEPS);
        assert_int_equal(flip_hash(bare), flip_hash(game));
        assert_int_equal(flip_status(bare).ticks, flip_status(game).ticks);
        assert_same_picture(whole, game);
        size_t counts[2];
        const int16_t *samples[] = {flip_sound(whole, counts), flip_sound(game, counts + 1)};
        assert_int_equal(counts[0], counts[1]);
        assert_memory_equal(samples[0], samples[1], counts[0] * sizeof(int16_t));
        put_recording("copy.replay", whole);
        assert_program_ends_as(game, WORLDS[i], "--replay copy.replay");
        flip_free(bare);
        flip_free(whole);
        flip_free(game);
    }
}

TEST(a_save_brings_back_the_state_the_screen_and_the_recording)
{
    for (size_t i = 0; i < COUNT(WORLDS); i++) {
        FlipGame *game = start(WORLDS[i], &KEEP_ALL);
        FlipGame *loaded = start(WORLDS[i], &KEEP_ALL);
        play(game, 1, STEPS);
        const Bytes save = saved(game);
        assert_true(flip_replay(loaded, (const char *)save.data, save.size));
        while (flip_status(loaded).steps_to_replay)
            flip_step(loaded, FLIP_RECORDED);
        assert_int_equal(flip_hash(loaded), flip_hash(game));
        play(loaded, 3, 20);
        assert_true(flip_load(loaded, save.data, save.size));
        play(game, 2, 20);
        play(loaded, 2, 20);
        assert_same_picture(loaded, game);
        put_recording("loaded.replay", loaded);
        assert_program_ends_as(game, WORLDS[i], "--replay loaded.replay");
        free(save.data);
        flip_free(loaded);
        flip_free(game);
    }
}

TEST(a_bare_games_save_loads_into_another)
{
    FlipGame *game = start("belfry", NULL);
    FlipGame *loaded = start("belfry", NULL);
    play(game, 1, STEPS);
    const Bytes save = saved(game);
    assert_true(flip_load(loaded, save.data, save.size));
    assert_int_equal(flip_hash(loaded), flip_hash(game));
    assert_int_equal(flip_status(loaded).ticks, (uint64_t)STEPS * TSTATES_PER_FRAME);
    free(save.data);
    flip_free(loaded);
    flip_free(game);
}

TEST(the_programs_recording_replays_and_a_wrong_checksum_stops_it)
{
    assert_int_equal(flipscreen("run belfry --random --seed 8 --steps 2500 --record r")->code, 0);
    const Bytes text = contents_of("r");
    FlipGame *game = start("belfry", &KEEP_ALL);
    play(game, 1, 50);
    assert_true(flip_replay(game, (const char *)text.data, text.size));
    assert_int_equal(flip_status(game).steps_to_replay, STEPS);
    while (flip_status(game).steps_to_replay)
        assert_int_equal(flip_step(game, FLIP_RECORDED), TSTATES_PER_FRAME);
    assert_program_ends_as(game, "belfry", "--random --seed 8 --steps 2500");
    put_recording("again", game);
    const Bytes again = contents_of("again");
    assert_string_equal((const char *)again.data, (const char *)text.data);

    strstr((char *)text.data, "seed 8")[5] = '9';
    assert_true(flip_replay(game, (const char *)text.data, text.size));
    while (flip_step(game, FLIP_RECORDED)) {
    }
    assert_contains(flip_error(), "between steps 0 and 2000");

    assert_true(flip_replay(game, (const char *)again.data, again.size));
    flip_step(game, FLIP_LEFT);
    assert_int_equal(flip_status(game).steps_to_replay, 0);
    free(again.data);
    free(text.data);
    flip_free(game);
}

typedef struct {
    FlipWorld *world;
    uint64_t hash;
    uint32_t number;
    uint32_t pixels[SCREEN_PIXELS];
    bool error_is_its_own;
} ThreadJob;

static void *do_job(void *any_job)
{
    ThreadJob *job = any_job;
    char bad_input[16];
    (void)snprintf(bad_input, sizeof bad_input, "%u ", 1000 + job->number);
    FlipGame *game = flip_start(job->world, &KEEP_ALL);
    flip_step(game, 1000 + job->number);
    RandomPlayer player = {.sequence = job->number};
    for (size_t step = 0; step < 500; step++) {
        flip_step(game, random_input(&player));
        if (step % 10 == 9)
            flip_draw(game, FLIP_ENHANCED, 1, job->pixels, SCREEN_PIXELS);
    }
    job->hash = flip_hash(game);
    job->error_is_its_own = strstr(flip_error(), bad_input);
    flip_free(game);
    return NULL;
}

TEST(games_on_several_threads_end_as_they_do_alone)
{
    static ThreadJob jobs[THREADS];
    static ThreadJob alone;
    for (size_t i = 0; i < COUNT(WORLDS); i++) {
        FlipWorld *world = flip_open(WORLDS[i]);
        pthread_t threads[THREADS];
        for (uint32_t n = 0; n < THREADS; n++) {
            jobs[n] = (ThreadJob){.world = world, .number = n};
            assert_int_equal(pthread_create(&threads[n], NULL, do_job, &jobs[n]), 0);
        }
        for (uint32_t n = 0; n < THREADS; n++)
            pthread_join(threads[n], NULL);
        for (uint32_t n = 0; n < THREADS; n++) {
            alone = (ThreadJob){.world = world, .number = n};
            do_job(&alone);
            assert_int_equal(jobs[n].hash, alone.hash);
            assert_memory_equal(jobs[n].pixels, alone.pixels, sizeof alone.pixels);
            assert_true(jobs[n].error_is_its_own);
        }
        assert_int_not_equal(jobs[0].hash, jobs[1].hash);
        flip_close(world);
    }
}

#define SANDBOXED(test) cmocka_unit_test_setup_teardown(test, enter_sandbox, leave_sandbox)

int main(void)
{
    const struct CMUnitTest tests[] = {
        /* First, while the tester's own library is still the one in view. */
        cmocka_unit_test(a_copy_opens_by_path_and_from_memory),
        SANDBOXED(a_world_is_the_same_by_name_by_folder_and_from_a_zip_in_memory),
        SANDBOXED(a_world_names_its_rules_rooms_and_heroes),
        SANDBOXED(a_game_ends_as_the_programs_does_whatever_it_keeps),
        SANDBOXED(the_start_options_reach_the_rules),
        SANDBOXED(the_hero_is_where_a_game_starts_with_what_he_was_given),
        SANDBOXED(the_sound_is_what_the_program_writes),
        SANDBOXED(both_views_are_what_the_program_writes),
        SANDBOXED(a_copy_goes_on_as_the_game_does_and_leaves_it_alone),
        SANDBOXED(a_save_brings_back_the_state_the_screen_and_the_recording),
        SANDBOXED(a_bare_games_save_loads_into_another),
        SANDBOXED(the_programs_recording_replays_and_a_wrong_checksum_stops_it),
        SANDBOXED(games_on_several_threads_end_as_they_do_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
