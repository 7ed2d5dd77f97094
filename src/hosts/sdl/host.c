#include "hosts/sdl/host.h"

#include "hosts/sdl/events.h"

static bool local_time(time_t seconds, struct tm *date)
{
    const struct tm *local = localtime(&seconds);
    if (local)
        *date = *local;
    return local != NULL;
}

static void write_saves(void *writer, Store *store, bool wait)
{
    (wait ? save_writer_finish : save_writer_run)(writer, store);
}

Host desktop_host(SaveWriter *writer, uint32_t sample_rate, void (*tell)(const char *text))
{
    return (Host){writer,
                  sample_rate,
                  .tell = tell,
                  .key_label = label_in_layout,
                  .local_time = local_time,
                  .write_saves = write_saves};
}
