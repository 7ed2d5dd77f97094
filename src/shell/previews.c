#include "shell/previews.h"

#include <stdlib.h>
#include <string.h>

/* For free(). A preview may outlast the world that is known. */
static World *world_for(const Store *store, uint64_t id, const World *known, Error *error)
{
    return known && known->id == id ? world_copy(known)
                                    : world_borrow_skin(store_read_world(store, id, error), known);
}

static void open_preview(Preview *preview, const Store *store, const SaveEntry *entry,
                         const World *known)
{
    memcpy(preview->name, entry->name, sizeof preview->name);
    preview->revision = entry->label.revision;
    preview->skin_hash = known ? known->skin_hash : 0;
    Error told_on_loading;
    World *world = store_read_place(store, entry->name, &preview->place, &told_on_loading)
                       ? world_for(store, entry->label.world_id, known, &told_on_loading)
                       : NULL;
    if (world && !snapshot_open(&preview->place, world, &preview->game, &told_on_loading)) {
        free(world);
        world = NULL;
    }
    free(preview->world);
    preview->world = world;
}

const Preview *preview_of(Previews *previews, const Store *store, const SaveEntry *entry,
                          const World *known)
{
    Preview *preview = previews->list;
    Preview *end = previews->list + PREVIEWS;
    while (preview < end &&
           (preview->revision != entry->label.revision || strcmp(preview->name, entry->name) != 0))
        preview++;
    if (preview == end) {
        preview = &previews->list[previews->next++ % PREVIEWS];
        open_preview(preview, store, entry, known);
    } else if (known && preview->skin_hash != known->skin_hash) {
        open_preview(preview, store, entry, known);
    }
    return preview->world ? preview : NULL;
}

void previews_free(Previews *previews)
{
    for (size_t i = 0; i < PREVIEWS; i++)
        free(previews->list[i].world);
}
