/*
 * A world for Atic Atac's rules: rooms seen from above, joined by doors.
 *
 * Places are in pixels from the top left of the play area, which is 192 pixels square, and name
 * the bottom left corner of a picture. build.h has the functions that put a world together.
 */
#pragma once

#include "core/letters.h"
#include "core/rules.h"
#include "core/tune.h"
#include "games/aticatac/rules/kinds.h"

enum {
    ATIC_MAX_ROOMS = 255,
    ATIC_MAX_FIXTURES = 24, /* in one room: its furniture and its ends of doors */
    ATIC_MAX_DOORS = 448,
    ATIC_MAX_ITEMS = 255,
    ATIC_MAX_MONSTERS = 16,
    ATIC_MAX_CROWD = 6,
    ATIC_MAX_HEROES = 6,
    ATIC_MAX_KINDS = 255,
    ATIC_MAX_SHAPES = 48,
    ATIC_MAX_VERTICES = 128,
    ATIC_MAX_EDGES = 255,
    ATIC_MAX_CHOICES = 16, /* in a list that chance picks from */
    ATIC_MAX_PATROLS = 8,  /* in one room */
    ATIC_MAX_PATH = 12,
    ATIC_MAX_CIRCUITS = 32,
    ATIC_FRAMES_PER_SECOND = 50,
    ATIC_HERO_SPEED = 2, /* pixels a frame */
    ATIC_WALK_IN = 28,   /* pixels that a door walks him in by */

    ATIC_SPRITE_COLUMNS = 2, /* whatever is not a fixture is 16 pixels wide */
    ATIC_MAX_SPRITE_HEIGHT = 32,
    ATIC_MAX_PORTABLE_HEIGHT = 20, /* that of a pocket */

    ATIC_PLAY_CELLS = 24, /* each way; the panel has the rest of the screen */
    ATIC_PANEL_COLUMNS = SCREEN_COLUMNS - ATIC_PLAY_CELLS,
    ATIC_GAUGE_ROWS = 30,
    ATIC_CAPTION_SIZE = 17,

    /* The middle of every floor. */
    ATIC_CENTRE_X = 88,
    ATIC_CENTRE_Y = 104,
    ATIC_MIN_HALF_FLOOR = 9,
    ATIC_MAX_HALF_FLOOR = 80,
};

typedef uint8_t AticRoomId;

typedef struct {
    uint8_t x, y;
} AticPlace;

typedef struct {
    uint8_t from, to; /* vertices; a line's pixels depend on its direction */
} AticEdge;

/* The hero walks less than half_width and half_height from the centre. */
typedef struct {
    char name[NAME_SIZE];
    uint8_t half_width, half_height;
    uint8_t vertex_count, edge_count;
    AticPlace vertices[ATIC_MAX_VERTICES];
    AticEdge edges[ATIC_MAX_EDGES];
    bool stairs;          /* for the maps: it joins two floors */
    uint8_t corner_count; /* if not 0, the first so many vertices go round the floor */
} AticShape;

/* Two sprites touch when they are less than this many pixels apart, both ways. */
enum { ATIC_TOUCH = 12 };

/* A picture is drawn for the north wall and turned for the others. */
typedef enum { ATIC_NORTH, ATIC_EAST, ATIC_SOUTH, ATIC_WEST } AticWall;

typedef enum { ATIC_COVER, ATIC_OVERLAY, ATIC_INVERT } AticBlend;

/* The places from `right` to `right + width` right of a fixture's own, and from `down` to
 * `down - height` below it. */
typedef struct {
    int8_t right, down;
    uint8_t width, height;
} AticBox;

typedef struct {
    AticKindId kind;
    AticPlace at;  /* x is rounded down to a cell for drawing */
    uint8_t wall;  /* an AticWall; a hero who comes in walks away from it */
    bool mirrored; /* before it is turned */
    uint8_t blend; /* an AticBlend */
    bool solid;    /* the box stops the hero; otherwise it lets him past the floor's edge */
    AticBox box;
    uint8_t arrival_right, arrival_up; /* where a hero comes in, from `at` */
    bool is_door;                      /* then it is doors[door].ends[end] */
    uint8_t end;
    uint16_t door;
    uint8_t circuit; /* counted from 1: that it works, or that works it in place of any timer */
    bool inverted;   /* it is open while that is off */
} AticFixture;

/* A bit for each. */
typedef uint32_t AticCircuits;

static inline AticCircuits atic_circuit_of(const AticFixture *fixture)
{
    return fixture->circuit ? 1U << (fixture->circuit - 1) : 0;
}

/* Whether a switch is on or a door open, as far as the circuits that are on decide that. */
static inline bool atic_is_live(const AticFixture *fixture, AticCircuits on)
{
    return !fixture->circuit || !(on & atic_circuit_of(fixture)) == fixture->inverted;
}

typedef struct {
    AticKindId kind;
    uint8_t length;
    AticPlace path[ATIC_MAX_PATH];
    uint8_t phase; /* the percentage of the way round at which it starts */
} AticPatrol;

typedef struct {
    uint8_t count;
    AticKindId kinds[ATIC_MAX_CHOICES];
} AticChoices;

typedef struct {
    char name[NAME_SIZE];
    uint8_t colour;
    uint8_t shape;
    bool haunted; /* a vampire may move here */
    bool is_exit; /* entering it wins the game */
    uint8_t fixture_count;
    AticFixture fixtures[ATIC_MAX_FIXTURES]; /* in the order of drawing and updating */
    bool has_own_crowd;
    uint8_t crowd;      /* then, and no more than the world's */
    AticChoices spawns; /* if it has none, the world's */
    uint8_t patrol_count;
    AticPatrol patrols[ATIC_MAX_PATROLS];
} AticRoom;

typedef struct {
    AticRoomId room;
    uint8_t fixture;
} AticDoorEnd;

/* An end whose kind is furniture can be arrived at but not left by, as under a trapdoor. */
typedef struct {
    AticDoorEnd ends[2];
} AticDoor;

/* A game rolls two dice. Things that use the same die and count are hidden in step. */
enum { ATIC_DICE = 2 };

typedef struct {
    uint8_t count; /* at least 1 */
    uint8_t die;
    AticRoomId rooms[ATIC_MAX_CHOICES];
} AticHiding;

typedef struct {
    AticKindId kind;
    AticHiding hiding;
    AticPlace at;
    uint8_t colour;
    uint8_t phase; /* of a mushroom's colours */
} AticItemPlan;

typedef struct {
    AticKindId kind;
    AticHiding hiding;
    AticPlace at;
    /* A guard goes to the first, then to and fro between the other two. A thief goes back to the
     * first while the hero is down. */
    AticPlace patrol[3];
    AticRoomId cache; /* where a guard sends its bane */
} AticMonsterPlan;

typedef enum { ATIC_SWISH, ATIC_WHOOSH, ATIC_CLANG } AticThrowSound;

typedef struct {
    AticKindId kind; /* whose name is the hero's */
    AticKindId weapon;
    uint8_t throw_sound; /* an AticThrowSound */
    uint8_t friction;    /* the speed lost in a frame, 1 to 32; 32 stops him at once */
} AticHeroPlan;

/*
 * The rules write over the panel: pockets on rows 3 to 5, the time on row 8, the score on row 10,
 * the gauge on rows 11 to 14 and the lives on rows 15 to 17, all in columns 1 to 6. The time
 * leaves column 4 to the picture's colon.
 */
typedef struct {
    PictureId picture; /* 64 by 192 */
    /* Each 48 wide and at least ATIC_GAUGE_ROWS high; the full one is worn away from the top. */
    PictureId full_gauge, empty_gauge;
    /* CELL_BACKGROUND is the room's colour, and CELL_KEPT one that contrasts with it. */
    uint8_t cells[SCREEN_ROWS * ATIC_PANEL_COLUMNS];
} AticPanel;

typedef struct {
    char lost[ATIC_CAPTION_SIZE];
    char won[2][ATIC_CAPTION_SIZE];
    char time[8], score[8], explored[8];          /* the summary's labels */
    uint8_t accents[3 * (ATIC_CAPTION_SIZE + 8)]; /* an Accent for each byte above */
} AticWords;

enum { ATIC_MEAL_NOTES = 16 };

/* What every frame asks about a kind. */
typedef struct {
    uint8_t heights[ATIC_MAX_FRAMES]; /* of atic_picture() */
    uint8_t cells;                    /* that its first picture colours */
    uint8_t first_item, end_item;     /* no item outside these can be of it; for kind 0, be loot */
} AticKindIndex;

/* What colouring some fixtures takes. */
typedef struct {
    uint16_t fixtures, reversed; /* on the south or the west wall */
    uint16_t upright_cells, sideways_cells;
} AticPaintWork;

/* And about a room's fixtures. */
typedef struct {
    /* Sets, with a bit for each fixture. The first two are by stripes of eight pixels. */
    uint32_t boxes_across[32], boxes_down[32];
    uint32_t doors, controls;
    AticPaintWork furniture_before[ATIC_MAX_FIXTURES + 1];
} AticRoomIndex;

/* And about a shape's floor; see outline.h. */
typedef struct {
    AticPlace rising_place;
    uint8_t floor[2 * ATIC_MAX_HALF_FLOOR][2 * ATIC_MAX_HALF_FLOOR / 8]; /* if it has corners */
} AticShapeIndex;

/* Follows from the rest of a world, and so is not stored. */
typedef struct {
    AticKindIndex kinds[ATIC_MAX_KINDS + 1];
    AticRoomIndex rooms[ATIC_MAX_ROOMS];
    /* What the original lacks is asked about only in a world that has some of it. */
    bool has_additions, has_deadly_kinds;
    AticShapeIndex shapes[ATIC_MAX_SHAPES];
} AticIndex;

typedef struct {
    About about;

    uint8_t room_count, shape_count, item_count, monster_count, hero_count;
    uint8_t kind_count; /* beyond kind 0 */
    uint16_t door_count;

    AticRoomId start_room;
    uint8_t spare_lives;
    uint8_t crowd;         /* how many creatures there can be at once */
    uint8_t timed_percent; /* of the doors that may be timed, on average */
    uint8_t fall_shape;    /* drawn during a fall through a trapdoor */
    AticKindId sparkle, burst;
    AticChoices spawns;   /* creatures; a kind listed twice comes twice as often */
    AticChoices regrowth; /* what eaten food grows back as; none if it never does */

    AticHeroPlan heroes[ATIC_MAX_HEROES];
    AticMonsterPlan monsters[ATIC_MAX_MONSTERS];
    AticItemPlan items[ATIC_MAX_ITEMS];
    AticDoor doors[ATIC_MAX_DOORS];
    AticRoom rooms[ATIC_MAX_ROOMS];
    AticShape shapes[ATIC_MAX_SHAPES];
    AticKind kinds[ATIC_MAX_KINDS + 1];

    AticWords words;
    AticPanel panel;
    PictureId title_picture;       /* may be none; up to 256 by 112 */
    uint8_t meal[ATIC_MEAL_NOTES]; /* a chirp a frame, of 26 T-states a wave for each unit */
    Tune title_tune, won_tune, lost_tune;
    Font font;
    Gallery gallery;
    AticIndex index;
} AticWorld;

extern const Field atic_world_fields[];
extern const Rules aticatac_rules;

bool atic_check_world(const AticWorld *world, Error *error);
void atic_index_world(AticWorld *world);
bool atic_check_kind(const AticWorld *world, AticKindId id, Error *error);

static inline bool atic_is(const AticWorld *world, AticKindId kind, EnumSet behaviours)
{
    return is_among(world->kinds[kind].behaviour, behaviours);
}

/* What a door turns into when it opens or shuts; ATIC_NOTHING for all else. */
AticBehaviour atic_becomes(AticBehaviour door);

/* Those of a room's fixtures that have one of these behaviours. */
AticCircuits atic_circuits_in(const AticWorld *world, const AticRoom *room, EnumSet behaviours);

/* The kind or room of that name, in any letter case; -1 if there is none. */
int32_t atic_kind_named(const AticWorld *world, const char *name);
int32_t atic_room_named(const AticWorld *world, const char *name);

static inline const Picture *atic_picture(const AticWorld *world, AticKindId id, uint8_t frame)
{
    const AticKind *kind = &world->kinds[id];
    if (frame >= kind->frame_count)
        frame = (uint8_t)(kind->frame_count ? frame % kind->frame_count : 0);
    return &world->gallery.pictures[kind->frames[frame]];
}

static inline uint8_t atic_cell_rows(const Picture *picture)
{
    return (uint8_t)((picture->height + 7) / 8);
}

static inline uint8_t atic_colour(const AticKind *kind, uint8_t phase)
{
    return kind->colours[kind->colour_count > 1 ? phase % kind->colour_count : 0];
}

static inline uint8_t atic_crowd_in(const AticWorld *world, const AticRoom *room)
{
    return room->has_own_crowd ? room->crowd : world->crowd;
}

static inline const AticChoices *atic_spawns_in(const AticWorld *world, const AticRoom *room)
{
    return room->spawns.count ? &room->spawns : &world->spawns;
}

static inline const AticFixture *atic_door_end(const AticWorld *world, AticDoorEnd end)
{
    return &world->rooms[end.room].fixtures[end.fixture];
}

static inline AticPlace arrival_at(const AticFixture *door)
{
    return (AticPlace){(uint8_t)(door->at.x + door->arrival_right),
                       (uint8_t)(door->at.y - door->arrival_up)};
}

/* The way that a hero walks in by a door, as 1, 0 or -1 on each axis. */
static inline Vector atic_way_in(const AticWorld *world, const AticFixture *door)
{
    if (atic_is(world, door->kind, ONLY(ATIC_TELEPORTER)))
        return (Vector){0};
    return (Vector){(int16_t)((door->wall == ATIC_WEST) - (door->wall == ATIC_EAST)),
                    (int16_t)((door->wall == ATIC_NORTH) - (door->wall == ATIC_SOUTH)), 0};
}

/* Where a door's fixture leads. */
static inline AticDoorEnd atic_far_end(const AticWorld *world, const AticFixture *fixture)
{
    return world->doors[fixture->door].ends[!fixture->end];
}

static inline bool atic_is_side_wall(uint8_t wall)
{
    return wall == ATIC_EAST || wall == ATIC_WEST;
}

static inline AticPaintWork atic_paint_work(const AticWorld *world, AticKindId kind, uint8_t wall)
{
    const uint16_t cells = world->index.kinds[kind].cells;
    const uint16_t sideways_cells = atic_is_side_wall(wall) ? cells : 0;
    return (AticPaintWork){1, wall == ATIC_SOUTH || wall == ATIC_WEST, cells - sideways_cells,
                           sideways_cells};
}

/* The FLIP_ bits that turn a fixture's picture to its wall. */
static inline uint8_t atic_flips(const AticFixture *fixture)
{
    static const uint8_t TURNS[] = {0, FLIP_UPSIDE_DOWN | FLIP_TRANSPOSED, FLIP_UPSIDE_DOWN,
                                    FLIP_TRANSPOSED};
    return TURNS[fixture->wall] | (fixture->mirrored ? FLIP_MIRRORED : 0);
}
