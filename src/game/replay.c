#include "game/replay.h"

#include <inttypes.h>

static bool match_checksum(Replay *replay, const Game *game, Error *error)
{
    const Recording *recording = replay->recording;
    if (replay->checksums == recording->checksum_count)
        return true;
    const Checksum *due = &recording->checksums[replay->checksums];
    if (due->steps != replay->steps)
        return true;
    if (due->hash != game_hash(game))
        return refuse(error,
                      "the game differs from the recorded one between steps %zu and %zu; if the "
                      "recording was edited, delete its \"check\" lines from the edit on",
                      replay->checksums ? due[-1].steps : 0, due->steps);
    replay->checksums++;
    return true;
}

bool replay_start(Replay *replay, const Recording *recording, const World *world, Game *game,
                  Error *error)
{
    const Rules *rules = world->rules;
    if (!same_name(recording->rules, rules->name) || recording->world_id != world->id)
        return refuse(error,
                      "recorded in another world, \"%s\" (%s, id %016" PRIx64
                      "), not in \"%s\" (%s, id %016" PRIx64 "); replay it there",
                      recording->title, recording->rules, recording->world_id,
                      world_about(world)->title, rules->name, world->id);
    if (recording->rules_version != rules->version)
        return refuse(error,
                      "recorded under version %" PRIu32 " of the rules, and this release has "
                      "version %" PRIu32 "; replay it with the release that made it",
                      recording->rules_version, rules->version);
    *replay = (Replay){.recording = recording};
    return game_start(game, world, &recording->options, error) &&
           match_checksum(replay, game, error);
}

bool replay_stepped(Replay *replay, const Game *game, Error *error)
{
    replay->steps++;
    return match_checksum(replay, game, error);
}
