#include "hosts/sdl/speaker.h"

/* In milliseconds. The device takes a helping at a time. */
enum { HELPING = 10, THINNEST = 40, THICKENING = 20, THICKEST = 120, MOST_WAITING = 240 };
enum { SEARCH_GAP = 500, LONGEST_SEARCH_GAP = 60000 };

enum { CHANNELS = 2, SAMPLE_BYTES = CHANNELS * sizeof(int16_t) };

static const double MOST_CORRECTION = 0.02;

static SDL_AudioDeviceID open_device(uint32_t rate, int changes, SDL_AudioSpec *given)
{
    const SDL_AudioSpec wanted = {.freq = (int)rate,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNELS,
                                  .samples = (uint16_t)(rate * HELPING / 1000)};
    return SDL_OpenAudioDevice(NULL, 0, &wanted, given, changes);
}

/* SDL 2.26 crashes on connecting to such a server. While connected, it hears of new devices. */
static bool is_on_pulseaudio_without_devices(void)
{
    const char *driver = SDL_GetCurrentAudioDriver();
    return driver && SDL_strcmp(driver, "pulseaudio") == 0 && SDL_GetNumAudioDevices(false) == 0;
}

/*
 * The driver is started afresh each time, since a sound server may have come or gone. That can take
 * several frames, and so has a thread. A device that is there and refuses fills the terminal with
 * its driver's complaints, so it is asked ever less often.
 */
static int search(void *context)
{
    Speaker *speaker = context;
    SDL_AudioDeviceID device = 0;
    uint32_t gap = SEARCH_GAP;
    while (!device && SDL_SemWaitTimeout(speaker->give_up, gap) == SDL_MUTEX_TIMEDOUT) {
        const bool there = !is_on_pulseaudio_without_devices() && SDL_AudioInit(NULL) == 0 &&
                           SDL_GetNumAudioDevices(false) != 0;
        device = there ? open_device(speaker->rate, 0, NULL) : 0;
        gap = there ? SDL_min(2 * gap, LONGEST_SEARCH_GAP) : SEARCH_GAP;
    }
    SDL_AtomicSet(&speaker->search_ended, true);
    return (int)device;
}

static void end_search(Speaker *speaker)
{
    int device = 0;
    SDL_WaitThread(speaker->search, &device);
    speaker->search = NULL;
    speaker->device = (SDL_AudioDeviceID)device;
    SDL_PauseAudioDevice(speaker->device, 0);
}

void speaker_follow(Speaker *speaker)
{
    if (speaker->search) {
        if (SDL_AtomicSet(&speaker->search_ended, false))
            end_search(speaker);
    } else if (SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_STOPPED) {
        /* The driver closes it on starting again. */
        speaker->device = 0;
        speaker->cushion = 0;
        speaker->search = SDL_CreateThread(search, "sound search", speaker);
    }
}

bool speaker_open(Speaker *speaker, uint32_t rate)
{
    *speaker = (Speaker){.rate = rate, .give_up = SDL_CreateSemaphore(0)};
    SDL_AudioSpec given = {0};
    if (SDL_AudioInit(NULL) == 0)
        speaker->device = open_device(rate, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE, &given);
    if (speaker->device && given.freq > MAX_SAMPLE_RATE) {
        SDL_CloseAudioDevice(speaker->device);
        speaker->device = open_device(rate, 0, &given);
    }
    if (!speaker->device)
        return false;
    speaker->rate = (uint32_t)given.freq;
    SDL_PauseAudioDevice(speaker->device, 0);
    return true;
}

void speaker_close(Speaker *speaker)
{
    if (speaker->search) {
        SDL_SemPost(speaker->give_up);
        end_search(speaker);
    }
    SDL_AudioQuit();
    SDL_DestroySemaphore(speaker->give_up);
    *speaker = (Speaker){0};
}

static double milliseconds(const Speaker *speaker, uint32_t samples)
{
    return samples * 1000.0 / speaker->rate;
}

/* At the start, and after a stall on either side, one gap is better than many. */
static void lay_cushion(Speaker *speaker)
{
    static const int16_t SILENCE[CHANNELS * MAX_SAMPLE_RATE / 1000 * THICKEST];
    const uint32_t samples = (uint32_t)(speaker->cushion * speaker->rate / 1000);
    SDL_ClearQueuedAudio(speaker->device);
    SDL_QueueAudio(speaker->device, SILENCE, samples * SAMPLE_BYTES);
    speaker->waiting = speaker->cushion;
}

/* On a busy machine the cushion thickens at each gap, and thins by a millisecond in ten seconds. */
void speaker_play(Speaker *speaker, const Samples *samples)
{
    if (!speaker->device)
        return;
    const uint32_t queued = SDL_GetQueuedAudioSize(speaker->device) / SAMPLE_BYTES;
    const double waiting = milliseconds(speaker, queued);
    const double change = queued ? -milliseconds(speaker, samples->count) / 10000 : THICKENING;
    speaker->cushion = SDL_clamp(speaker->cushion + change, THINNEST, THICKEST);
    if (!queued || waiting > MOST_WAITING)
        lay_cushion(speaker);
    else
        speaker->waiting += (waiting - speaker->waiting) / 64;
    int16_t both[CHANNELS * MAX_SAMPLES];
    interleave_samples(samples, both);
    SDL_QueueAudio(speaker->device, both, samples->count * SAMPLE_BYTES);
}

double speaker_pace(const Speaker *speaker)
{
    if (speaker->cushion < THINNEST)
        return 1;
    const double shortfall = (speaker->cushion - speaker->waiting) / THINNEST;
    return 1 + MOST_CORRECTION * SDL_clamp(shortfall, -1, 1);
}
