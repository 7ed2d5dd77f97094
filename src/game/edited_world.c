#include "game/edited_world.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "game/replay.h"

/* By which the title page, and the pages that end a game, may have grown or shrunk. */
enum { MOST_TITLE_LETTERS = 64, MOST_ENDING_LETTERS = 256 };

/* 0, 1, -1, 2, -2 and so on. */
static int32_t nearest_first(int32_t turn)
{
    return turn % 2 ? (turn + 1) / 2 : -turn / 2;
}

/* Once a game is decided, its last words may have taken another time to print. */
static bool has_hash(const Game *game, uint64_t hash)
{
    const int32_t tries =
        game_status(game).outcome == OUTCOME_PLAYING ? 0 : 2 * MOST_ENDING_LETTERS;
    Game shifted = *game;
    for (int32_t turn = 0; turn <= tries; turn++) {
        const int64_t shift = (int64_t)nearest_first(turn) * game->world->rules->letter_time;
        shifted.state.clock.now = game->state.clock.now + (uint64_t)shift;
        if (game_hash(&shifted) == hash)
            return true;
    }
    return false;
}

/* How many checksums hold before one fails. Each that does is written to `hashes` as it now is. */
static size_t count_holding(const Recording *recording, const World *world, uint64_t *hashes)
{
    Game game;
    Error lacks_the_start;
    if (!game_start(&game, world, &recording->options, &lacks_the_start))
        return 0;
    size_t held = 0;
    for (size_t step = 0; held < recording->checksum_count; held++) {
        for (; step < recording->checksums[held].steps; step++)
            game_step(&game, recorded_input(recording, step, &game), NULL);
        if (!has_hash(&game, recording->checksums[held].hash))
            break;
        hashes[held] = game_hash(&game);
    }
    return held;
}

/* Leaves the world's title page at the length by which the first checksum holds, if any. */
static size_t try_title_lengths(const Recording *recording, World *world, uint64_t *hashes)
{
    const Rules *rules = world->rules;
    size_t held = 0;
    for (int32_t turn = 0; !held && turn <= (rules->pad_title ? 2 * MOST_TITLE_LETTERS : 0);
         turn++) {
        if (rules->pad_title)
            rules->pad_title(world->data, (int8_t)nearest_first(turn));
        held = count_holding(recording, world, hashes);
    }
    return held;
}

static bool refuse_edit(const Recording *recording, const World *world, size_t held, Error *error)
{
    const Checksum *checksums = recording->checksums;
    const size_t from = held ? checksums[held - 1].steps : 0;
    Error cause;
    if (held < recording->checksum_count)
        refuse(&cause, "the game differs between steps %zu and %zu", from, checksums[held].steps);
    else
        refuse(&cause, "no \"check\" line shows that it plays the same after step %zu", from);
    return refuse(error,
                  "recorded in another world, \"%s\" (id %016" PRIx64 "), or before an edit: in "
                  "\"%s\" (id %016" PRIx64 ") %s; replay it where it was made, or record it again",
                  recording->title, recording->world_id, world_about(world)->title, world->id,
                  cause.text);
}

static bool plays_the_same(const Recording *recording, const World *edited, World *copy,
                           uint64_t *hashes, Error *error)
{
    const size_t count = recording->checksum_count;
    const size_t held = count ? try_title_lengths(recording, copy, hashes) : 0;
    return count && held == count && recording->checksums[count - 1].steps == recording->steps
               ? world_seal(copy, error)
               : refuse_edit(recording, edited, held, error);
}

World *carry_recording_over(Recording *recording, const World *edited, Error *error)
{
    if (!same_name(recording->rules, edited->rules->name) ||
        recording->rules_version != edited->rules->version) {
        replay_start(&(Replay){0}, recording, edited, &(Game){0}, error); /* says which */
        return NULL;
    }
    World *world = world_copy(edited);
    uint64_t *hashes = calloc(recording->checksum_count + 1, sizeof *hashes);
    if (!world || !hashes)
        refuse(error, "out of memory");
    if (world && hashes && plays_the_same(recording, edited, world, hashes, error)) {
        for (size_t i = 0; i < recording->checksum_count; i++)
            recording->checksums[i].hash = hashes[i];
        recording->world_id = world->id;
        memcpy(recording->title, world_about(world)->title, sizeof recording->title);
    } else {
        free(world);
        world = NULL;
    }
    free(hashes);
    return world;
}

bool can_be_carried_over(const Recording *recording, const World *edited)
{
    Recording copy = {0};
    Error why_not;
    World *world = recording_copy(&copy, recording, &why_not)
                       ? carry_recording_over(&copy, edited, &why_not)
                       : NULL;
    const bool can = world != NULL;
    recording_free(&copy);
    free(world);
    return can;
}

World *carry_save_over(Save *save, const World *edited, Error *error)
{
    World *world =
        save_is_resumed(save) ? NULL : carry_recording_over(&save->recording, edited, error);
    if (!world) {
        refuse(error, "saved in another world, \"%s\", or before an edit that changes the game",
               save->label.title);
        return NULL;
    }
    save_describe(save);
    save->place.snapshot.world_id = world->id;
    for (size_t i = 0; i < save->keyframe_count; i++)
        save->keyframes[i].snapshot.world_id = world->id;
    return world;
}
