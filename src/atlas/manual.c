#include "atlas/manual.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "atlas/hooks.h"
#include "atlas/room_title.h"
#include "view/figures.h"
#include "view/hues.h"

void add_to_line(ManualEntry *entry, const char *format, ...)
{
    const size_t length = strlen(entry->line);
    va_list values;
    va_start(values, format);
    (void)vsnprintf(entry->line + length, sizeof entry->line - length, format, values);
    va_end(values);
}

static bool names_a_view(const char *word)
{
    static const char *const VIEWS[] = {"back", "front", "north", "east", "south", "west"};
    bool found = isdigit((uint8_t)*word);
    for (size_t i = 0; i < COUNT(VIEWS); i++)
        found |= same_name(word, VIEWS[i]);
    return found;
}

void title_entry(ManualEntry *entry, const char *kind_name, bool whole)
{
    name_in_words(entry->title, kind_name);
    for (char *gap = strrchr(entry->title, ' '); whole && gap && names_a_view(gap + 1);
         gap = strrchr(entry->title, ' '))
        *gap = '\0';
    entry->title[0] = (char)toupper((uint8_t)entry->title[0]);
}

/* What roams may have come to a room since the hero left it. */
static void add_visited_rooms(Scene *scene, const Game *game, KindSet met)
{
    const World *world = game->world;
    for (uint32_t room = 0; room < world_room_count(world); room++) {
        if (!world->rules->has_visited(&game->state, room))
            continue;
        world->rules->room_scene(world->data, &game->state, room, scene);
        for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count;
             figure++)
            if (!figure->uneven)
                put_bit(met, figure->kind, true);
    }
}

static int32_t rank_of(const ManualEntry *entry)
{
    static const int32_t RANKS[] = {[ROLE_HERO] = -4,
                                    [ROLE_ITEM] = -3,
                                    [ROLE_CREATURE] = -2,
                                    [ROLE_HAZARD] = -1,
                                    [ROLE_SPARKLE] = 0};
    return RANKS[entry->parts[entry->part_count - 1].role];
}

/* The frames and sides of one thing have the same words. */
static void add_entry(Manual *manual, const ManualEntry *entry)
{
    uint32_t place = 0;
    for (const ManualEntry *listed = manual->entries; listed < manual->entries + manual->count;
         listed++) {
        if (!strcmp(listed->title, entry->title) && !strcmp(listed->line, entry->line))
            return;
        place += rank_of(listed) <= rank_of(entry);
    }
    memmove(manual->entries + place + 1, manual->entries + place,
            (manual->count++ - place) * sizeof *entry);
    manual->entries[place] = *entry;
}

void list_things_met(Manual *manual, const Game *game, const KindSet seen)
{
    const AtlasHooks *hooks = atlas_hooks(game->world->rules);
    manual->count = 0;
    if (!hooks || !hooks->describe)
        return;
    KindSet met;
    memcpy(met, seen, sizeof met);
    add_visited_rooms(&manual->scene, game, met);
    for (uint32_t kind = 0; kind < SCENE_KINDS; kind++) {
        ManualEntry entry = {0};
        if (has_bit(met, kind) && hooks->describe(game->world->data, (uint8_t)kind, met, &entry) &&
            entry.part_count)
            add_entry(manual, &entry);
    }
}

void paint_entry(const Surface *surface, const ManualEntry *entry)
{
    const Figure *end = entry->parts + entry->part_count;
    int32_t left = INT16_MAX;
    int32_t right = INT16_MIN;
    int32_t top = INT16_MAX;
    int32_t bottom = INT16_MIN;
    for (const Figure *part = entry->parts; part < end; part++) {
        left = smaller(left, part->left);
        right = larger(right, part->left + 8 * part->picture->columns);
        top = smaller(top, part->bottom - part->picture->height);
        bottom = larger(bottom, part->bottom);
    }
    Surface fitted = *surface;
    const int32_t fits =
        smaller(surface->width / (right - left + 2), surface->height / (bottom - top + 2));
    const int32_t scale = fitted.scale = larger(smaller(surface->scale, fits), 1);
    for (const Figure *part = entry->parts; part < end; part++) {
        paint_figure(&fitted, part, (surface->width + (2 * part->left - left - right) * scale) / 2,
                     (surface->height +
                      (2 * (part->bottom - part->picture->height) - top - bottom) * scale) /
                         2,
                     &(Appearance){.shading = {.hue = part->hue, .shade = SHADE_PLAIN}});
    }
}
