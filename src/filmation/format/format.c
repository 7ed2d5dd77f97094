#include "filmation/format/format.h"

#include <stdlib.h>
#include <string.h>

#include "filmation/format/rooms.h"
#include "filmation/format/screens.h"
#include "folder/legibility.h"

typedef struct {
    uint8_t lives, start_count;
    uint8_t starts[START_ROOMS];
} Beginning;

static const Key world_keys[] = {
    {"lives", AS_NUMBER, AT(Beginning, lives), FROM(1, MOST_LIVES)},
    {"start", AS_ROOM, COUNTED(Beginning, starts, start_count)},
    OWN("map"),
    OWN("deal-order"),
    OWN("deal"),
    OWN("spare-kinds"),
    END_OF_KEYS,
};

static Lexicon lexicon_of(const IsoWorld *world)
{
    return (Lexicon){.kinds = NAMES_IN("kind", world->kinds, MAX_KINDS),
                     .rooms = NAMES_IN("room", world->rooms, MAX_GRID_ROOMS),
                     .behaviour_offset = (ptrdiff_t)offsetof(IsoKind, behaviour) -
                                         (ptrdiff_t)offsetof(IsoKind, name),
                     .gallery = (Gallery *)&world->looks.gallery,
                     .masked = true};
}

/* NULL without memory. */
static KindTable *new_kind_table(const IsoFormat *format, const IsoWorld *world)
{
    KindTable *kinds = calloc(1, sizeof *kinds);
    if (kinds) {
        kinds->format = format;
        kinds->world = world;
    }
    return kinds;
}

static void read_beginning(Reader *reader, IsoWorld *world)
{
    Beginning beginning = {.lives = 5};
    read_known_keys(reader, reader->top, world_keys, &beginning);
    world->lives = beginning.lives;
    for (int32_t i = 0; i < START_ROOMS; i++)
        world->start_rooms[i] = beginning.starts[i % larger(beginning.start_count, 1)];
}

void iso_read_world(const IsoFormat *format, Reader *reader, void *world)
{
    IsoWorld *iso = world;
    KindTable *kinds = reader->kind_table = new_kind_table(format, iso);
    ScreenKeys keys;
    make_screen_keys(format, &keys);
    reader->lexicon = lexicon_of(iso);
    check_keys(reader, reader->top,
               (const Key *const[]){about_keys, world_keys, format->world_keys, setting_keys,
                                    format->room_keys, keys.screens, format->look_keys, keys.music,
                                    NULL});
    if (!kinds) {
        complain(reader, (Position){0}, "out of memory");
    } else if (read_iso_kinds(reader, kinds, iso)) {
        read_iso_rooms(reader, kinds, iso);
        read_beginning(reader, iso);
        read_screens(reader, &keys, iso);
        format->read_own(reader, kinds, world);
        read_deal(reader, iso);
        if (read_font(reader, &iso->looks.font) && !entry_of(reader->top, "title-page")) {
            remark_on_headline(reader, &iso->looks.font, entry_of(reader->top, "title"));
            remark_on_headline(reader, &iso->looks.font, entry_of(reader->top, "author"));
        }
    }
}

void iso_write_world(const IsoFormat *format, Writer *writer, const void *world)
{
    const IsoWorld *iso = world;
    KindTable *kinds = new_kind_table(format, iso);
    if (!kinds) {
        writer->failed = !refuse(writer->error, "out of memory");
        return;
    }
    ScreenKeys keys;
    make_screen_keys(format, &keys);
    writer->lexicon = lexicon_of(iso);
    Beginning beginning = {.lives = iso->lives, .start_count = START_ROOMS};
    memcpy(beginning.starts, iso->start_rooms, sizeof beginning.starts);
    write_keys(writer, world_keys, &beginning, NULL);
    write_keys(writer, format->world_keys, world, NULL);
    if (format->write_own)
        format->write_own(writer, world);
    write_deal_order(writer, iso);
    write_grid(writer, iso);
    next_file(writer, "kinds.yaml");
    write_iso_kinds(writer, kinds);
    next_file(writer, "rooms.yaml");
    write_iso_rooms(writer, kinds);
    next_file(writer, "screens.yaml");
    write_keys(writer, keys.screens, &iso->looks, NULL);
    write_keys(writer, format->look_keys, world, NULL);
    next_file(writer, "tunes.yaml");
    write_keys(writer, keys.music, &iso->looks, NULL);
    write_sheets(writer, &iso->looks.font);
    free(kinds);
}
