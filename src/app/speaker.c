#include "app/speaker.h"

/* The cushion is the samples to keep waiting: 40 milliseconds. */
enum { DEVICE_SAMPLES = 512, CUSHION = SPEAKER_RATE / 25, MOST_WAITING = 5 * CUSHION };

static const double MOST_CORRECTION = 0.005;

bool speaker_open(Speaker *speaker)
{
    const SDL_AudioSpec wanted = {
        .freq = SPEAKER_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = DEVICE_SAMPLES};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!speaker->device)
        return false;
    SDL_PauseAudioDevice(speaker->device, 0);
    return true;
}

void speaker_close(Speaker *speaker)
{
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
}

void speaker_play(Speaker *speaker, const Samples *samples)
{
    static const int16_t SILENCE[CUSHION];
    if (!speaker->device)
        return;
    const uint32_t waiting = SDL_GetQueuedAudioSize(speaker->device) / sizeof(int16_t);
    /* At the start, and after a stall on either side, one gap is better than many. */
    if (waiting == 0 || waiting > MOST_WAITING) {
        SDL_ClearQueuedAudio(speaker->device);
        SDL_QueueAudio(speaker->device, SILENCE, sizeof SILENCE);
        speaker->waiting = CUSHION;
    } else {
        speaker->waiting += (waiting - speaker->waiting) / 64;
    }
    SDL_QueueAudio(speaker->device, samples->values, samples->count * (uint32_t)sizeof(int16_t));
}

double speaker_pace(const Speaker *speaker)
{
    if (!speaker->device)
        return 1;
    const double shortfall = 2 * (1 - speaker->waiting / CUSHION);
    return 1 + MOST_CORRECTION * SDL_clamp(shortfall, -1, 1);
}
