#include "atlas/room_title.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "atlas/hooks.h"

/* An importer numbers rooms in two hexadecimal digits. A maker's a1 to f9 are fewer than this. */
enum { FEWEST_NUMBERED = 64, LETTERS = 26 };

static bool is_number(const char *name)
{
    return isxdigit((uint8_t)name[0]) && isxdigit((uint8_t)name[1]) && !name[2];
}

static bool is_numbered(const World *world, uint32_t room)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < world_room_count(world); i++)
        count += is_number(world_room_name(world, i));
    return count >= FEWEST_NUMBERED && is_number(world_room_name(world, room));
}

void name_in_words(char words[NAME_SIZE], const char *name)
{
    (void)snprintf(words, NAME_SIZE, "%s", name);
    for (char *gap = strpbrk(words, "-_"); gap; gap = strpbrk(gap, "-_"))
        *gap = ' ';
}

static bool stays_small(const char *word)
{
    static const char *const SMALL[] = {"a ", "and ", "at ", "in ", "of ", "on ", "the ", "to "};
    for (size_t i = 0; i < COUNT(SMALL); i++)
        if (strncmp(word, SMALL[i], strlen(SMALL[i])) == 0)
            return true;
    return false;
}

static RoomTitle title_from_name(const char *name)
{
    RoomTitle title;
    name_in_words(title.text, name);
    for (char *letter = title.text; *letter; letter++)
        if (letter == title.text || (letter[-1] == ' ' && !stays_small(letter)))
            *letter = (char)toupper((uint8_t)*letter);
    return title;
}

/* Columns are lettered from the west, as on a spreadsheet, and rows numbered from the north. */
static RoomTitle title_from_map(const World *world, const AtlasHooks *hooks, uint32_t room)
{
    Layout layout;
    lay_out(&layout, world);
    const Lot lot = layout.lots[room];
    const char column[] = {(char)('A' + lot.column / LETTERS - 1),
                           (char)('A' + lot.column % LETTERS), 0};
    char floor[NAME_SIZE] = "";
    if (layout.floor_count > 1)
        name_floor(&layout, lot.floor, floor);
    floor[0] = (char)tolower((uint8_t)floor[0]);
    RoomTitle title;
    (void)snprintf(title.text, sizeof title.text, "%.16s %s%d%s%s",
                   hooks->sort_of_room(world->data, room), column + (lot.column < LETTERS),
                   lot.row + 1, *floor ? ", " : "", floor);
    return title;
}

RoomTitle room_title(const World *world, uint32_t room)
{
    const AtlasHooks *hooks = atlas_hooks(world->rules);
    RoomTitle title;
    if (*world->room_titles[room])
        (void)snprintf(title.text, sizeof title.text, "%s", world->room_titles[room]);
    else if (hooks && hooks->lay_out && hooks->sort_of_room && is_numbered(world, room))
        title = title_from_map(world, hooks, room);
    else
        title = title_from_name(world_room_name(world, room));
    return title;
}
