#include "app/speaker.h"

/* The cushion is the sound to keep waiting: 40 milliseconds. The device takes 10 at a time. */
enum { CUSHIONS_PER_SECOND = 25, HELPINGS_PER_SECOND = 100, MOST_CUSHIONS = 5 };

static const double MOST_CORRECTION = 0.02;

static SDL_AudioDeviceID open_device(uint32_t rate, int changes, SDL_AudioSpec *given)
{
    const SDL_AudioSpec wanted = {.freq = (int)rate,
                                  .format = AUDIO_S16SYS,
                                  .channels = 1,
                                  .samples = (uint16_t)(rate / HELPINGS_PER_SECOND)};
    return SDL_OpenAudioDevice(NULL, 0, &wanted, given, changes);
}

bool speaker_open(Speaker *speaker, uint32_t rate)
{
    SDL_AudioSpec given = {0};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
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

static uint32_t cushion(const Speaker *speaker)
{
    return speaker->rate / CUSHIONS_PER_SECOND;
}

void speaker_close(Speaker *speaker)
{
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
}

void speaker_play(Speaker *speaker, const Samples *samples)
{
    static const int16_t SILENCE[MAX_SAMPLE_RATE / CUSHIONS_PER_SECOND];
    if (!speaker->device)
        return;
    const uint32_t waiting = SDL_GetQueuedAudioSize(speaker->device) / sizeof(int16_t);
    /* At the start, and after a stall on either side, one gap is better than many. */
    if (waiting == 0 || waiting > MOST_CUSHIONS * cushion(speaker)) {
        SDL_ClearQueuedAudio(speaker->device);
        SDL_QueueAudio(speaker->device, SILENCE, cushion(speaker) * (uint32_t)sizeof(int16_t));
        speaker->waiting = cushion(speaker);
    } else {
        speaker->waiting += (waiting - speaker->waiting) / 64;
    }
    SDL_QueueAudio(speaker->device, samples->values, samples->count * (uint32_t)sizeof(int16_t));
}

double speaker_pace(const Speaker *speaker)
{
    if (!speaker->device)
        return 1;
    const double shortfall = 1 - speaker->waiting / cushion(speaker);
    return 1 + MOST_CORRECTION * SDL_clamp(shortfall, -1, 1);
}
