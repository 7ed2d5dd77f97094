#include "files/wav_file.h"

#include <assert.h>
#include <string.h>

#include "core/bytes.h"

enum { HEADER_SIZE = 44, SAMPLE_SIZE = 2, SAMPLES_AT_ONCE = 2048 };

static uint8_t *put_tag(uint8_t *at, const char tag[4])
{
    memcpy(at, tag, 4);
    return at + 4;
}

bool wav_begin(Draft *file, uint32_t channels, uint32_t samples, Error *error)
{
    enum { FORMAT_SIZE = 16, PCM = 1 };
    assert(samples <= MAX_WAV_SAMPLES);
    const uint32_t size = SAMPLE_SIZE * samples;
    uint8_t header[HEADER_SIZE];
    uint8_t *at = store_low_first(put_tag(header, "RIFF"), HEADER_SIZE - 8 + size, 4);
    at = store_low_first(put_tag(put_tag(at, "WAVE"), "fmt "), FORMAT_SIZE, 4);
    at = store_low_first(at, PCM, 2);
    at = store_low_first(at, channels, 2);
    at = store_low_first(at, WAV_RATE, 4);
    at = store_low_first(at, (uint64_t)WAV_RATE * SAMPLE_SIZE * channels, 4);
    at = store_low_first(at, (uint64_t)SAMPLE_SIZE * channels, 2);
    at = store_low_first(at, 8 * SAMPLE_SIZE, 2);
    store_low_first(put_tag(at, "data"), size, 4);
    return draft_add(file, header, sizeof header, error);
}

bool wav_add(Draft *file, const int16_t *samples, size_t count, Error *error)
{
    for (size_t done = 0; done < count;) {
        uint8_t bytes[SAMPLES_AT_ONCE * SAMPLE_SIZE];
        uint8_t *at = bytes;
        while (done < count && at < bytes + sizeof bytes)
            at = store_low_first(at, (uint16_t)samples[done++], SAMPLE_SIZE);
        if (!draft_add(file, bytes, (size_t)(at - bytes), error))
            return false;
    }
    return true;
}
