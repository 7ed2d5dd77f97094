/* A Session behind libretro's functions. They take no context, so there is one of everything. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "folder/skin_cache.h"
#include "hosts/libretro/host.h"
#include "hosts/libretro/speech_lines.h"
#include "library/editions.h"
#include "library/source.h"
#include "play/instant.h"
#include "view/hues.h"
#include "view/lettering.h"
#include "view/pixels.h"

/* Steps keep their own time whatever the frame, so frames are just slow enough for 60 Hz. */
enum { FRAME_TSTATES = TSTATES_PER_SECOND / 60 + 1, SAMPLE_RATE = 48000 };

static RetroHost host;
static Source source;
static Session *session;
static World *edition; /* of the source's world, while the session goes on in it from a state */
static uint32_t buttons;
static uint8_t assists;
static CoreLooks looks;
static SkinCache skins;
static int32_t scale = 1;
static uint32_t pixels[SCREEN_PIXELS * LARGEST_SCALE * LARGEST_SCALE];
/* The front end's memory need not be aligned. */
static Instant instant;

unsigned retro_api_version(void)
{
    return RETRO_API_VERSION;
}

void retro_set_environment(retro_environment_t environment)
{
    host.environment = environment;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
    host_offer_options(&host);
}

void retro_set_video_refresh(retro_video_refresh_t video)
{
    host.video = video;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t audio)
{
    host.audio = audio;
}

void retro_set_input_poll(retro_input_poll_t poll)
{
    host.poll = poll;
}

void retro_set_input_state(retro_input_state_t input)
{
    host.input = input;
}

/* A zip may be a whole world, and a world.yaml stands for its folder: both need their paths. */
void retro_get_system_info(struct retro_system_info *info)
{
    *info = (struct retro_system_info){.library_name = "Flipscreen",
                                       .library_version = FLIPSCREEN_VERSION,
                                       .valid_extensions = FLIPSCREEN_EXTENSIONS,
                                       .need_fullpath = true,
                                       .block_extract = true};
}

static struct retro_game_geometry geometry(void)
{
    return (struct retro_game_geometry){SCREEN_WIDTH * (unsigned)scale,
                                        SCREEN_HEIGHT * (unsigned)scale,
                                        SCREEN_WIDTH * LARGEST_SCALE, SCREEN_HEIGHT * LARGEST_SCALE,
                                        (float)SCREEN_WIDTH / SCREEN_HEIGHT};
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    *info = (struct retro_system_av_info){
        .geometry = geometry(),
        .timing = {(double)TSTATES_PER_SECOND / FRAME_TSTATES, SAMPLE_RATE}};
}

static Session *new_session(const World *world, Error *error)
{
    const StartOptions options = {.seed = (uint64_t)time(NULL)};
    Session *made = session_new(world, &options, SAMPLE_RATE, error);
    if (made)
        made->loading_screen = source_loading_screen(&source);
    if (made && session)
        made->preferences = session->preferences;
    return made;
}

static void replace_session(Session *next, World *its_edition)
{
    session_free(session);
    free(edition);
    session = next;
    edition = its_edition;
}

/* A new game starts in the source's own edition. */
static void show_title(void)
{
    Error without_memory;
    Session *next = edition ? new_session(source.world, &without_memory) : NULL;
    if (next)
        replace_session(next, NULL);
    else
        session_show_title(session);
}

static bool open_session(const char *game, Error *error)
{
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    if (!host.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format))
        return refuse(error, "Flipscreen needs a front end that shows 32-bit colour");
    if (!source_open(&source, game, error))
        return false;
    session = new_session(source.world, error);
    return session != NULL;
}

bool retro_load_game(const struct retro_game_info *game)
{
    retro_unload_game();
    Error error;
    if (!open_session(game && game->path ? game->path : host_chosen_world(&host), &error)) {
        host_tell(&host, RETRO_LOG_ERROR, error.text);
        retro_unload_game();
        return false;
    }
    scale = host_read_options(&host, &session->preferences);
    assists = host_chosen_assists(&host);
    looks = host_chosen_looks(&host);
    host_describe_pad(&host, source.world->rules);
    /* An Instant has the same layout on every platform, but its numbers are the machine's own. */
    host.environment(RETRO_ENVIRONMENT_SET_SERIALIZATION_QUIRKS,
                     &(uint64_t){RETRO_SERIALIZATION_QUIRK_ENDIAN_DEPENDENT});
    return true;
}

void retro_unload_game(void)
{
    replace_session(NULL, NULL);
    buttons = 0;
    source_close(&source);
    skin_cache_free(&skins);
}

void retro_deinit(void)
{
    retro_unload_game();
}

void retro_reset(void)
{
    if (session)
        show_title();
}

static bool take_buttons(Error *error)
{
    const uint32_t before = buttons;
    buttons = host_read_pad(&host);
    const uint32_t pressed = buttons & ~before;
    if (edition && session->phase == PHASE_TITLE)
        show_title();
    session_hold(session, buttons & INPUT_BUTTONS);
    if (session->phase == PHASE_TITLE && pressed & (BUTTON_START | INPUT_FIRE))
        return session_start(session, error);
    if (pressed & BUTTON_START)
        session_toggle_pause(session);
    else if (pressed & BUTTON_SELECT && session->phase == PHASE_PAUSED)
        show_title();
    return true;
}

static void take_options(void)
{
    const int32_t before = scale;
    scale = host_read_options(&host, &session->preferences);
    assists = host_chosen_assists(&host);
    looks = host_chosen_looks(&host);
    struct retro_game_geometry now = geometry();
    if (scale != before)
        host.environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &now);
}

static bool shows_skin(void)
{
    return !looks.no_skin && session->preferences.look == LOOK_ENHANCED;
}

static Skin *make_skin(void *unused, const World *world)
{
    (void)unused;
    Error trouble = {""};
    Skin *skin = shows_skin() ? skin_for_world(world, NULL, &trouble) : NULL;
    if (*trouble.text)
        host_tell(&host, RETRO_LOG_WARN, trouble.text);
    return skin;
}

static void paint_frame(const Surface *surface)
{
    Surface skinned = in_skin(*surface, &skins, session->world, shows_skin(), make_skin, NULL);
    skinned.square_pixels = looks.square_pixels;
    session_paint(session, &skinned);
    paint_speech_lines(surface, session);
    if (session->phase == PHASE_PAUSED)
        paint_capitals(surface, dot_at(surface, SCREEN_WIDTH / 2.F, 8), "Paused", scale,
                       shade_of(WHITE, SHADE_PLAIN));
}

/* Every run has to hand over a frame, even one that will not be shown. */
static void show_frame(void)
{
    const Surface surface = screen_surface(pixels, SCREEN_WIDTH * (size_t)scale, scale);
    if (host_shows_video(&host))
        paint_frame(&surface);
    host.video(pixels, (unsigned)surface.width, (unsigned)surface.height,
               surface.stride * sizeof *pixels);
}

void retro_run(void)
{
    if (!session)
        return;
    bool changed = false;
    if (host.environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) && changed)
        take_options();
    /* In every frame, since a state that is loaded brings its own. */
    session_switch_assists(session, assists & session->world->rules->assists);
    Error error;
    if (!take_buttons(&error) || !session_run(session, FRAME_TSTATES, &error))
        host_tell(&host, RETRO_LOG_ERROR, error.text);
    show_frame();
    host_play(&host, &session->show.samples);
}

size_t retro_serialize_size(void)
{
    return sizeof instant;
}

bool retro_serialize(void *data, size_t size)
{
    if (!session || !data || size < sizeof instant)
        return false;
    session_freeze(session, buttons, &instant);
    memcpy(data, &instant, sizeof instant);
    return true;
}

static bool thaw(Error *error)
{
    const uint64_t id = instant.before.world_id;
    if (!is_other_edition(session->world, id))
        return session_thaw(session, &instant, error);
    World *other = id == source.world->id ? NULL : edition_open(id);
    Session *next = new_session(other ? other : source.world, error);
    if (next && session_thaw(next, &instant, error)) {
        replace_session(next, other);
        return true;
    }
    session_free(next);
    free(other);
    return false;
}

bool retro_unserialize(const void *data, size_t size)
{
    if (!session || !data)
        return false;
    Error error = {"the state is cut short"};
    if (instant_read(&instant, data, size) && thaw(&error)) {
        buttons = instant.buttons;
        return true;
    }
    host_tell(&host, RETRO_LOG_WARN, error.text);
    return false;
}
