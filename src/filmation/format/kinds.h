/*
 * Kinds as a maker writes them. The rules have a row, an IsoKind, for each frame of each view,
 * linked to the others; a KindSpec is all the rows of one thing, with the box that it has in a
 * room.
 *
 * Every game has behaviours called wall, doorway, doorpost, appearing, dying, vanishing and
 * extra-life, which mean the same in all.
 */
#pragma once

#include "filmation/rules/world.h"
#include "folder/sheets.h"
#include "folder/writer.h"

enum { MAX_VIEWS = 4, MAX_STAGES = 4, NO_OFFSET = INT8_MIN };

typedef struct IsoFormat IsoFormat;

typedef enum {
    ONLY_SHOWN = 1 << 0, /* it cannot be placed in a room */
    NEEDED = 1 << 1,     /* every world has one */
    ONE_COUNTS = 1 << 2, /* only the first is used */
    LOOPS = 1 << 3,      /* its frames go round */
    RUNS = 1 << 4,       /* its frames play once, and the last has the behaviour `last` */
    FACES = 1 << 5,      /* its views are back and front, each the other's reverse */
    FLAT = 1 << 6,       /* it is placed by its picture's corner, on a screen without a room */
    COLOURED = 1 << 7,
    PUSHABLE = 1 << 8,
    HEAVY = 1 << 9,
    GHOST = 1 << 10,
    SILL = 1 << 11,   /* it may stand beyond the floor, under a raised door */
    AIMED = 1 << 12,  /* a room says which way it faces */
    DEADLY = 1 << 13, /* by its kind's say, and not by its behaviour's rules */
    SPARE_ROLE = ONLY_SHOWN | ONE_COUNTS,
    SOLE_ROLE = SPARE_ROLE | NEEDED,
} BehaviourTrait;

enum { ITEMS_PICTURE = -1 };

/* A row for each item, with its variety, called ITEM-suffix. */
typedef struct {
    const char *suffix; /* NULL for the kind's own name, which also gives it the kind's offsets */
    uint8_t behaviour;
    int8_t view; /* that has a frame for each item or one for all, or ITEMS_PICTURE */
} ItemStage;

/* What a maker calls a behaviour, and what comes with it unless he says otherwise. */
typedef struct {
    const char *name;
    uint8_t id; /* the rules' number for it, which others may share */
    uint8_t width, depth, height;
    uint16_t traits;
    const char *views[MAX_VIEWS];
    const char *with; /* the behaviour of the thing that takes the next slot */
    uint8_t last;
    uint8_t fewest_frames[MAX_VIEWS]; /* the last frame is repeated to make so many */
    uint8_t most_frames;              /* that show, if not 0 */
    uint8_t speed;                    /* in units a turn, if a kind may have another */
    uint8_t range_unit;               /* CELL or LAYER, if a kind may have a range */
    ItemStage stages[MAX_STAGES];     /* their rows come first; a view in a stage has no others */
} BehaviourSpec;

/* For the end of a game's table. See filmation/rules/devices.h. */
enum { ISO_WRITTEN_BEHAVIOURS = 7 };
/* clang-format off */
#define ISO_BEHAVIOUR_SPECS \
    {"flier",      ISO_FLIER,      12, 12, 10, DEADLY | LOOPS, .speed = PATH_SPEED, .range_unit = CELL}, \
    {"patroller",  ISO_PATROLLER,  12, 12, 12, DEADLY | LOOPS | FACES, {"back", "front"}, .speed = PATH_SPEED}, \
    {"platform",   ISO_PLATFORM,   16, 16,  6, LOOPS, .speed = PATH_SPEED}, \
    {"switch",     ISO_SWITCH,     10, 10, 12}, \
    {"plate",      ISO_PLATE,      14, 14,  0, GHOST}, \
    {"gate",       ISO_GATE,        4, 16, 44}, \
    {"teleporter", ISO_TELEPORTER, 14, 14,  0, GHOST | LOOPS}
/* clang-format on */

typedef struct {
    char name[NAME_SIZE];
    const BehaviourSpec *behaviour;
    Position at;
    Frames views[MAX_VIEWS];
    uint8_t width, depth, height;
    bool pushable, heavy, ghost, deadly;
    uint8_t speed, range, delay; /* as in its rows */
    PictureId off;
    uint8_t colour;
    Offset offset, mirrored_offset;
    IsoKindId with;
    int8_t with_at[2];                                    /* east and north of this one */
    IsoKindId first[MAX_VIEWS], first_staged[MAX_STAGES]; /* the rows at which they begin */
} KindSpec;

/* A row's place among its kind's: a frame of a view, or a stage, with its item for a frame. */
typedef struct {
    const ItemStage *stage;
    size_t view, frame;
} RowPlace;

/* A name that a room can use. Kind 0 is a place for an item. */
typedef struct {
    char name[NAME_SIZE + 16];
    IsoKindId kind;
    bool mirrored;
} Placeable;

typedef struct {
    const IsoFormat *format;
    const IsoWorld *world;
    size_t count, row_count, placeable_count, item_count;
    KindSpec specs[MAX_KINDS];
    const KindSpec *items[MAX_VARIETIES];
    uint8_t spec_of[MAX_KINDS]; /* by row */
    Placeable placeables[5 * MAX_KINDS];
} KindTable;

size_t view_count(const BehaviourSpec *behaviour);
size_t stage_count(const BehaviourSpec *behaviour);
bool is_staged(const BehaviourSpec *behaviour, size_t view);

/* "name-view", or "name" for a behaviour without views. */
void name_view(const char *name, const BehaviourSpec *behaviour, size_t view,
               char text[2 * NAME_SIZE]);

/* Sets the traits that follow from its behaviour and its pictures. */
void give_usual_traits(const KindTable *kinds, KindSpec *spec);
Offset usual_offset(const KindSpec *spec, const Picture *picture);
Offset mirror_offset(Offset offset, const Picture *picture);

/* The first kind with a behaviour, or NULL. */
const KindSpec *first_kind(const KindTable *kinds, const char *behaviour);

static inline const KindSpec *spec_of(const KindTable *kinds, IsoKindId row)
{
    return &kinds->specs[kinds->spec_of[row]];
}

static inline bool behaves_as(const KindSpec *spec, const char *behaviour)
{
    return same_word(spec->behaviour->name, behaviour);
}

/* Frames past the last go round. */
static inline IsoKindId row_of(const KindSpec *spec, size_t view, size_t frame)
{
    return (IsoKindId)(spec->first[view] + frame % (size_t)larger(spec->views[view].count, 1));
}

/* Items past the last go round. */
static inline IsoKindId staged_row(const KindTable *kinds, const KindSpec *spec, size_t stage,
                                   size_t item)
{
    return (IsoKindId)(spec->first_staged[stage] + item % kinds->item_count);
}

/* The behaviour of what it takes as `with`, or NULL. */
const char *companion_behaviour(const KindSpec *spec);
IsoKindId usual_companion(const KindTable *kinds, const KindSpec *spec);

/* Once the kinds from the `first` on have their rows, lists the names that a room can use. */
void list_placeables(KindTable *kinds, size_t first);

/* Whether it is an item or an extra life, which has a place and no slot of its own. */
bool is_loose(const KindTable *kinds, IsoKindId row);

Part part_of(const KindTable *kinds, IsoKindId row, bool mirrored);
Prefab prefab_of(const KindTable *kinds, IsoKindId row, bool mirrored);

/* How far above its feet a thing is placed, if it leads with a half that the other hangs from. */
uint8_t height_of_lead(const KindTable *kinds, IsoKindId row);

/* Fills the world's rows and roles from the specs. False if it has complained. */
bool make_rows(Reader *reader, KindTable *kinds, IsoWorld *world);

/* The same for one more, which is the last of the table. */
bool add_rows(Reader *reader, KindTable *kinds, IsoWorld *world);

/* The keys of a kind, but for its views. */
extern const Key kind_spec_keys[];

/* False if there is too much wrong with them to go on. */
bool read_iso_kinds(Reader *reader, KindTable *kinds, IsoWorld *world);

/* How a kind moves, whether it kills, and how it looks while it is off. */
extern const Key trait_keys[];
void read_traits(Reader *reader, const Node *entry, KindSpec *spec);

/* The entry of `spare-kinds` that a room's name for a thing may mean, or NULL. */
const Node *spare_kind_for(const Reader *reader, const char *name);

/* Takes up all of them. */
void take_spare_kinds(Reader *reader, KindTable *kinds, IsoWorld *world);

Names placeable_names(const KindTable *kinds);

/* What a room calls a thing, which takes up a spare kind if need be. NULL if it has complained. */
const Placeable *read_placeable(Reader *reader, KindTable *kinds, IsoWorld *world,
                                const Node *name);

/* Fills the table from its world's rows, and writes it. */
void write_iso_kinds(Writer *writer, KindTable *kinds);
