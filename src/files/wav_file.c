#include "files/wav_file.h"

#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"

enum { HEADER_SIZE = 44, SAMPLE_SIZE = 2, MAX_WAV_SAMPLES = MAX_WAV_HOURS * 3600 * WAV_RATE };

static uint8_t *put_tag(uint8_t *at, const char tag[4])
{
    memcpy(at, tag, 4);
    return at + 4;
}

bool wav_add(Wav *wav, const int16_t *samples, size_t count, Error *error)
{
    if (count > MAX_WAV_SAMPLES - wav->samples)
        return refuse(error, "a WAV file holds at most %d hours; take fewer steps", MAX_WAV_HOURS);
    if (wav->samples + count >= wav->capacity) {
        const size_t capacity = (wav->samples + count) * 3 / 2 + WAV_RATE;
        uint8_t *grown = realloc(wav->bytes, HEADER_SIZE + SAMPLE_SIZE * capacity);
        if (!grown)
            return refuse(error, "out of memory");
        wav->bytes = grown;
        wav->capacity = capacity;
    }
    uint8_t *at = wav->bytes + HEADER_SIZE + SAMPLE_SIZE * wav->samples;
    for (size_t i = 0; i < count; i++)
        at = store_low_first(at, (uint16_t)samples[i], SAMPLE_SIZE);
    wav->samples += count;
    return true;
}

bool wav_write(Wav *wav, const char *path, Error *error)
{
    enum { FORMAT_SIZE = 16, PCM = 1, CHANNELS = 1 };
    uint8_t header_alone[HEADER_SIZE];
    uint8_t *bytes = wav->bytes ? wav->bytes : header_alone;
    const size_t size = HEADER_SIZE + SAMPLE_SIZE * wav->samples;
    uint8_t *at = store_low_first(put_tag(bytes, "RIFF"), size - 8, 4);
    at = store_low_first(put_tag(put_tag(at, "WAVE"), "fmt "), FORMAT_SIZE, 4);
    at = store_low_first(at, PCM, 2);
    at = store_low_first(at, CHANNELS, 2);
    at = store_low_first(at, WAV_RATE, 4);
    at = store_low_first(at, WAV_RATE * SAMPLE_SIZE, 4);
    at = store_low_first(at, SAMPLE_SIZE, 2);
    at = store_low_first(at, 8 * SAMPLE_SIZE, 2);
    store_low_first(put_tag(at, "data"), size - HEADER_SIZE, 4);
    return write_file(path, bytes, size, error);
}
