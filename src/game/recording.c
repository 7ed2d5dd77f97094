#include "game/recording.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void recording_begin(Recording *recording, const World *world, const StartOptions *options)
{
    recording_free(recording);
    (void)snprintf(recording->rules, sizeof recording->rules, "%s", world->rules->name);
    recording->rules_version = world->rules->version;
    memcpy(recording->title, world_about(world)->title, sizeof recording->title);
    recording->world_id = world->id;
    recording->options = *options;
}

void recording_free(Recording *recording)
{
    free(recording->inputs);
    free(recording->checksums);
    free(recording->switches);
    *recording = (Recording){0};
}

/* The array with room for `count` elements, or NULL. */
static void *with_room(void *array, size_t *capacity, size_t count, size_t element_size)
{
    if (array && count <= *capacity)
        return array;
    const size_t grown = count + count / 2 + 64;
    array = realloc(array, grown * element_size);
    if (array)
        *capacity = grown;
    return array;
}

/* NULL without memory. */
static void *copy_of(const void *array, size_t *capacity, size_t count, size_t element_size)
{
    void *copy = with_room(NULL, capacity, count, element_size);
    if (copy && count)
        memcpy(copy, array, count * element_size);
    return copy;
}

bool recording_copy(Recording *copy, const Recording *recording, Error *error)
{
    Recording fresh = *recording;
    fresh.inputs = copy_of(fresh.inputs, &fresh.input_capacity, fresh.steps, sizeof(Input));
    fresh.checksums =
        copy_of(fresh.checksums, &fresh.checksum_capacity, fresh.checksum_count, sizeof(Checksum));
    fresh.switches =
        copy_of(fresh.switches, &fresh.switch_capacity, fresh.switch_count, sizeof(AssistSwitch));
    if (!fresh.inputs || !fresh.checksums || !fresh.switches) {
        recording_free(&fresh);
        return refuse(error, "out of memory");
    }
    recording_free(copy);
    *copy = fresh;
    return true;
}

/* How many come before a number of steps have been taken. */
static size_t switches_before(const Recording *recording, size_t steps)
{
    size_t low = 0;
    for (size_t high = recording->switch_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (recording->switches[middle].steps < steps)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Recording recording_until(const Recording *recording, size_t steps)
{
    Recording part = *recording;
    part.steps = steps;
    while (part.checksum_count && part.checksums[part.checksum_count - 1].steps > steps)
        part.checksum_count--;
    part.switch_count = switches_before(recording, steps);
    return part;
}

static bool same_start(const StartOptions *a, const StartOptions *b)
{
    return a->seed == b->seed && a->assists == b->assists && same_name(a->hero, b->hero) &&
           same_name(a->room, b->room) && same_name(a->from, b->from) &&
           same_name(a->carry, b->carry);
}

static bool same_switches(const Recording *whole, const Recording *part)
{
    bool same = switches_before(whole, part->steps) == part->switch_count;
    for (size_t i = 0; same && i < part->switch_count; i++)
        same = whole->switches[i].steps == part->switches[i].steps &&
               whole->switches[i].assists == part->switches[i].assists;
    return same;
}

bool recording_begins_with(const Recording *whole, const Recording *part)
{
    return whole->world_id == part->world_id && whole->rules_version == part->rules_version &&
           same_start(&whole->options, &part->options) && part->steps <= whole->steps &&
           same_switches(whole, part) &&
           (!part->steps || memcmp(whole->inputs, part->inputs, part->steps) == 0);
}

bool recording_add_inputs(Recording *recording, Input input, uint64_t steps, Error *error)
{
    if (steps > MAX_RECORDED_STEPS - recording->steps)
        return refuse(error, "a recording holds at most 20 million steps");
    const size_t total = recording->steps + (size_t)steps;
    Input *inputs = with_room(recording->inputs, &recording->input_capacity, total, sizeof input);
    if (!inputs)
        return refuse(error, "out of memory");
    recording->inputs = inputs;
    memset(inputs + recording->steps, input, (size_t)steps);
    recording->steps = total;
    return true;
}

bool recording_add_checksum(Recording *recording, uint64_t hash, Error *error)
{
    size_t count = recording->checksum_count;
    if (count && recording->checksums[count - 1].steps == recording->steps)
        count--;
    Checksum *checksums =
        with_room(recording->checksums, &recording->checksum_capacity, count + 1, sizeof(Checksum));
    if (!checksums)
        return refuse(error, "out of memory");
    checksums[count] = (Checksum){recording->steps, hash};
    recording->checksums = checksums;
    recording->checksum_count = count + 1;
    return true;
}

uint8_t recording_assists(const Recording *recording)
{
    const size_t count = recording->switch_count;
    return count ? recording->switches[count - 1].assists : recording->options.assists;
}

Input recorded_input(const Recording *recording, size_t step, Game *game)
{
    const size_t next = switches_before(recording, step);
    if (next < recording->switch_count && recording->switches[next].steps == step)
        game->assists = recording->switches[next].assists;
    return recording->inputs[step];
}

bool recording_switch_assists(Recording *recording, uint8_t assists, Error *error)
{
    if (assists == recording_assists(recording))
        return true;
    assists = switched_assists(recording_assists(recording), assists);
    const size_t count = switches_before(recording, recording->steps);
    AssistSwitch *switches =
        with_room(recording->switches, &recording->switch_capacity, count + 1, sizeof *switches);
    if (!switches)
        return refuse(error, "out of memory");
    switches[count] = (AssistSwitch){recording->steps, assists};
    recording->switches = switches;
    recording->switch_count = count + 1;
    return true;
}

bool recording_step(Recording *recording, Input input, const Game *game, Error *error)
{
    return recording_switch_assists(recording, game->assists, error) &&
           recording_add_inputs(recording, input, 1, error) &&
           (recording->steps % STEPS_PER_CHECKSUM != 0 ||
            recording_add_checksum(recording, game_hash(game), error));
}
