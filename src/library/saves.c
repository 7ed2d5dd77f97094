#include "library/saves.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/built_in.h"
#include "library/editions.h"

_Static_assert((size_t)SOURCE_SIZE >= PATH_SIZE, "a source may be any path");

void saves_open(Saves *saves)
{
    data_storage_open(&saves->data);
    saves->store = store_open(saves->data.storage, disk_seed());
    saves->store.open_edition = edition_open;
    saves->list = (SaveList){0};
}

void saves_close(Saves *saves)
{
    store_close(&saves->store);
    save_list_free(&saves->list);
}

static void describe_built_in(const char *name, char text[SOURCE_SIZE])
{
    (void)snprintf(text, SOURCE_SIZE, "built-in %.31s", name);
}

void describe_source(const Source *source, char text[SOURCE_SIZE])
{
    if (source->copy)
        (void)snprintf(text, SOURCE_SIZE, "copy %016" PRIx64, source->world->id);
    else if (!source->picked && !source->file.data && !source->files.count)
        describe_built_in(source->path, text);
    else if (source->picked || !disk_whole_path(source->path, text))
        (void)snprintf(text, SOURCE_SIZE, "world %016" PRIx64, source->world->id);
}

void read_source(const Saves *saves, uint64_t key, char text[SOURCE_SIZE])
{
    char name[STORED_NAME_SIZE];
    name_source(name, key);
    Bytes note;
    Error unknown;
    text[0] = '\0';
    if (!key || !store_read(&saves->store, name, SOURCE_SIZE - 1, &note, &unknown))
        return;
    (void)snprintf(text, SOURCE_SIZE, "%.*s", (int)note.size, (const char *)note.data);
    free(note.data);
    if (source_key(text) != key)
        text[0] = '\0';
}

/* So that a copy of a built-in world's folder does not take over its saves. */
static void give_to_built_in_worlds(SaveList *list)
{
    bool any = false;
    for (size_t i = 0; i < list->count; i++)
        any |= !list->entries[i].label.source;
    for (const BuiltIn *built_in = BUILT_IN_WORLDS; any && built_in->name; built_in++) {
        char source[SOURCE_SIZE];
        Error without_memory;
        describe_built_in(built_in->name, source);
        World *world = world_unpack(built_in->packed, built_in->size, &without_memory);
        for (size_t i = 0; world && i < list->count; i++) {
            SaveEntry *entry = &list->entries[i];
            if (!entry->label.source && present_id(entry->label.world_id) == world->id) {
                entry->label.source = source_key(source);
                entry->homeless = false;
            }
        }
        free(world);
    }
}

static bool is_page(const char *source)
{
    static const char PAGE[] = "page ";
    return strncmp(source, PAGE, strlen(PAGE)) == 0;
}

static bool is_homeless(const Saves *saves, size_t place)
{
    const SaveEntry *entries = saves->list.entries;
    for (size_t i = 0; i < place; i++)
        if (entries[i].label.source == entries[place].label.source)
            return entries[i].homeless;
    char source[SOURCE_SIZE];
    read_source(saves, entries[place].label.source, source);
    return !*source || is_page(source) || (is_whole_path(source) && !path_exists(source));
}

void saves_refresh(Saves *saves)
{
    store_list(&saves->store, &saves->list);
    for (size_t place = 0; place < saves->list.count; place++)
        saves->list.entries[place].homeless = is_homeless(saves, place);
    give_to_built_in_worlds(&saves->list);
}

SaveOwner save_owner(const char *source, const World *world)
{
    SaveOwner owner = {source_key(source), world->id, .editable = is_whole_path(source),
                       .published = is_page(source)};
    (void)snprintf(owner.rules, sizeof owner.rules, "%s", world->rules->name);
    memcpy(owner.title, world_about(world)->title, sizeof owner.title);
    return owner;
}

static bool has_title_of(const SaveOwner *owner, const SaveLabel *label)
{
    return same_name(label->rules, owner->rules) && same_name(label->title, owner->title);
}

/* Version 0.1.0 knew an edited world by its title alone. */
bool owns_save(const SaveOwner *owner, const SaveEntry *entry)
{
    const SaveLabel *label = &entry->label;
    const bool same_world =
        label->world_id == owner->world_id || present_id(label->world_id) == owner->world_id;
    return (label->source && label->source == owner->source) ||
           ((entry->homeless || owner->published) && same_world) ||
           (!label->source && owner->editable && has_title_of(owner, label));
}

bool is_namesake_save(const SaveOwner *owner, const SaveEntry *entry)
{
    return owner->published && !owns_save(owner, entry) && has_title_of(owner, &entry->label);
}

const SaveEntry *latest_save(const Saves *saves, const SaveOwner *owner, bool mark_only)
{
    for (size_t i = 0; i < saves->list.count; i++) {
        const SaveEntry *entry = &saves->list.entries[i];
        if (!entry->deleted_at && (*entry->label.mark || !mark_only) && owns_save(owner, entry))
            return entry;
    }
    return NULL;
}
