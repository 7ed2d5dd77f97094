#include "player.h"

#include <stdlib.h>

#include "game/recording_text.h"
#include "play/saving.h"

enum { MOST_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT * PLAYER_FINEST_SCALE * PLAYER_FINEST_SCALE };

/* A page has an instance of the module to itself, and plays one world until it is closed. */
static struct {
    World *world;
    Session *session;
    uint8_t *inbox, *saved;
    bool borrowed; /* the latest game came from a recording */
    Error error;
    uint32_t pixels[MOST_PIXELS];
} player;

uint8_t *player_inbox(size_t size)
{
    free(player.inbox);
    player.inbox = malloc(size + 1);
    return player.inbox;
}

const char *player_error(void)
{
    return player.error.text;
}

bool player_open_world(size_t size)
{
    player.world = world_unpack(player.inbox, size, &player.error);
    return player.world != NULL;
}

static bool take_recording(Recording *recording, size_t size)
{
    return recording_read(recording, (const char *)player.inbox, size, &player.error);
}

bool player_open_session(size_t size)
{
    Recording start = {0};
    if (take_recording(&start, size))
        player.session =
            session_new(player.world, &start.options, PLAYER_SAMPLE_RATE, &player.error);
    recording_free(&start);
    return player.session != NULL;
}

void player_seed(uint32_t seed)
{
    player.session->options.seed = seed;
}

void player_prefer(Look look, Steering steering, bool sound, bool calm)
{
    Preferences *preferences = &player.session->preferences;
    preferences->look = look;
    preferences->steering = steering;
    preferences->volume = sound ? FULL_VOLUME : 0;
    preferences->calm = calm;
}

bool player_start(void)
{
    const bool begun = session_start(player.session, &player.error);
    player.borrowed &= !begun;
    return begun;
}

bool player_load(size_t size)
{
    static Save save;
    const bool loaded = save_read(&save, player.inbox, size, &player.error) &&
                        session_load(player.session, &save, &player.error);
    recording_free(&save.recording);
    player.borrowed &= !loaded;
    return loaded;
}

bool player_watch(size_t size)
{
    Recording recording = {0};
    const bool begun = take_recording(&recording, size) &&
                       session_watch(player.session, &recording, &player.error);
    recording_free(&recording);
    player.borrowed |= begun;
    return begun;
}

void player_show_title(void)
{
    session_show_title(player.session);
}

void player_toggle_pause(void)
{
    session_toggle_pause(player.session);
}

void player_hold(Input held, Wind wind)
{
    session_hold(player.session, held);
    session_wind(player.session, wind);
}

bool player_run(double milliseconds)
{
    Session *session = player.session;
    const uint64_t tstates = (uint64_t)(milliseconds * TSTATES_PER_SECOND / 1000);
    const bool going = session_run(session, tstates, &player.error);
    /* To play on from a recording would cost the visitor their own saved game. */
    if (player.borrowed && !session->watching && session->phase != PHASE_TITLE)
        session_show_title(session);
    return going;
}

const int16_t *player_samples(void)
{
    return player.session->show.samples.values;
}

uint32_t player_sample_count(void)
{
    return player.session->show.samples.count;
}

const uint32_t *player_paint(int32_t scale)
{
    const Surface surface =
        screen_surface(player.pixels, (size_t)SCREEN_WIDTH * (size_t)scale, scale);
    session_paint(player.session, &surface);
    /* WebAssembly keeps the lowest byte first. */
    for (size_t i = 0; i < surface.stride * (size_t)surface.height; i++) {
        const uint32_t colour = player.pixels[i];
        player.pixels[i] =
            0xFF000000U | (colour & 0xFF) << 16 | (colour & 0xFF00) | (colour >> 16 & 0xFF);
    }
    return player.pixels;
}

Phase player_phase(void)
{
    return player.session->phase;
}

const char *player_hero(void)
{
    return session_hero(player.session);
}

uint32_t player_steps(void)
{
    return (uint32_t)player.session->timeline.steps;
}

uint64_t player_hash(void)
{
    return game_hash(&player.session->timeline.game);
}

bool player_is_worth_saving(void)
{
    const Session *session = player.session;
    return session->phase != PHASE_TITLE && !player.borrowed && session->timeline.steps &&
           session_status(session).outcome == OUTCOME_PLAYING;
}

size_t player_save(double saved_at)
{
    size_t size = 0;
    free(player.saved);
    player.saved = session_save(player.session, (uint64_t)saved_at, &size);
    return player.saved ? size : 0;
}

const uint8_t *player_saved(void)
{
    return player.saved;
}
