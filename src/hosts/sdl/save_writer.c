#include "hosts/sdl/save_writer.h"

static int write_one(void *context)
{
    SaveWriter *writer = context;
    store_write(writer->store);
    SDL_AtomicSet(&writer->busy, false);
    return 0;
}

static void end_writing(SaveWriter *writer)
{
    SDL_WaitThread(writer->thread, NULL);
    writer->thread = NULL;
    if (writer->store)
        store_end_writing(writer->store);
    writer->store = NULL;
}

void save_writer_run(SaveWriter *writer, Store *store)
{
    if (SDL_AtomicGet(&writer->busy))
        return;
    end_writing(writer);
    if (!store_begin_writing(store))
        return;
    writer->store = store;
    SDL_AtomicSet(&writer->busy, true);
    writer->thread = SDL_CreateThread(write_one, "saving", writer);
    if (!writer->thread)
        write_one(writer);
}

void save_writer_finish(SaveWriter *writer, Store *store)
{
    end_writing(writer);
    store_flush(store, true);
}
