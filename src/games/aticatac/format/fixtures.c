/* Where a door or a piece of furniture goes, and what box it has, from its wall and its picture. */
#include "games/aticatac/format/castle.h"

/* A place is a picture's bottom left corner, so the hero's picture is centred here. */
enum { MIDDLE = 96, HERO_WIDTH = 16, HERO_DEPTH = 20, STEP_IN = 8, STEP_UP = 6 };

const char *const WALL_NAMES[] = {"north", "east", "south", "west", "floor", NULL};
const char *const BLEND_NAMES[] = {"cover", "overlay", "invert", NULL};

const Key place_keys[] = {
    {"x", AS_NUMBER, AT(AticPlace, x), FROM(0, UINT8_MAX)},
    {"y", AS_NUMBER, AT(AticPlace, y), FROM(0, UINT8_MAX)},
    END_OF_KEYS,
};

const Key stance_keys[] = {
    {"kind", AS_KIND, AT(FixtureStance, kind), WANTS("a door or furniture", ATIC_FIXTURES)},
    {"wall", AS_WORD, AT(FixtureStance, wall), .words = WALL_NAMES},
    {"along", AS_NUMBER, AT(FixtureStance, along), FROM(-MIDDLE, MIDDLE)},
    END_OF_KEYS,
};

static const Key box_keys[] = {
    {"right", AS_NUMBER, AT(AticBox, right), FROM(INT8_MIN, INT8_MAX)},
    {"down", AS_NUMBER, AT(AticBox, down), FROM(INT8_MIN, INT8_MAX)},
    {"width", AS_NUMBER, AT(AticBox, width), FROM(0, UINT8_MAX)},
    {"height", AS_NUMBER, AT(AticBox, height), FROM(0, UINT8_MAX)},
    END_OF_KEYS,
};

static const Key arrival_keys[] = {
    {"right", AS_NUMBER, AT(AticFixture, arrival_right), FROM(0, UINT8_MAX)},
    {"up", AS_NUMBER, AT(AticFixture, arrival_up), FROM(0, UINT8_MAX)},
    END_OF_KEYS,
};

const Key fixture_keys[] = {
    {"at", AS_TUPLE, AT(AticFixture, at), .keys = place_keys},
    {"mirrored", AS_FLAG, AT(AticFixture, mirrored)},
    {"blend", AS_WORD, AT(AticFixture, blend), .words = BLEND_NAMES},
    {"solid", AS_FLAG, AT(AticFixture, solid)},
    {"box", AS_TUPLE, AT(AticFixture, box), .keys = box_keys},
    {"arrival", AS_TUPLE, .keys = arrival_keys},
    OWN("says"),
    END_OF_KEYS,
};

/* How far from the middle a wall is at some way along it. Within corners it may be cells nearer. */
static int32_t wall_distance(const AticWorld *world, uint8_t shape, FixtureStance stance)
{
    const bool sideways = atic_is_side_wall(stance.wall);
    const int32_t half =
        sideways ? world->shapes[shape].half_width : world->shapes[shape].half_height;
    const int32_t outward = stance.wall == ATIC_NORTH || stance.wall == ATIC_WEST ? -1 : 1;
    for (int32_t distance = half; world->shapes[shape].corner_count && distance > -half;
         distance -= 8) {
        const int32_t out = outward * (distance - 1);
        if (atic_is_floor(world, shape,
                          (AticPlace){(uint8_t)(ATIC_CENTRE_X + (sideways ? out : stance.along)),
                                      (uint8_t)(ATIC_CENTRE_Y + (sideways ? stance.along : out))}))
            return distance;
    }
    return half;
}

static AticPlace place_of(const AticWorld *world, uint8_t shape, FixtureStance stance,
                          int32_t width, int32_t height)
{
    const int32_t half = wall_distance(world, shape, stance);
    const int32_t left = MIDDLE - width / 2 / 8 * 8;
    const int32_t xs[] = {left + stance.along, ATIC_CENTRE_X + half + HERO_WIDTH,
                          left + stance.along, ATIC_CENTRE_X - half - height, left + stance.along};
    const int32_t bottom = left + width - 1 + stance.along;
    const int32_t ys[] = {ATIC_CENTRE_Y - half - HERO_WIDTH - 1, bottom,
                          ATIC_CENTRE_Y + half + height - 1, bottom,
                          MIDDLE - 1 + (height + 8) / 16 * 8};
    return (AticPlace){(uint8_t)xs[stance.wall], (uint8_t)ys[stance.wall]};
}

/* The box lets the hero off the floor and into the doorway. */
static void make_passage(AticFixture *fixture, uint8_t wall, int32_t width, int32_t height)
{
    const uint8_t across =
        (uint8_t)(larger(width, 32) - (atic_is_side_wall(wall) ? HERO_DEPTH : HERO_WIDTH));
    const AticBox boxes[] = {{0, 20, across, 24},
                             {-20, 0, 28, across},
                             {0, 0, across, (uint8_t)height},
                             {0, 0, (uint8_t)height, across},
                             {8, -8, 16, 16}};
    fixture->box = boxes[wall];
    fixture->arrival_right = wall == ON_FLOOR || atic_is_side_wall(wall) ? STEP_IN : across / 2;
    fixture->arrival_up = atic_is_side_wall(wall) ? across / 2 : STEP_UP;
}

AticFixture usual_fixture(const Castle *castle, AticRoomId room, FixtureStance stance, bool is_door)
{
    const AticWorld *world = castle->world;
    const Picture *picture = atic_picture(world, stance.kind, 0);
    const int32_t width = 8 * picture->columns;
    const int32_t height = (picture->height + 7) / 8 * 8;
    const bool sideways = atic_is_side_wall(stance.wall);
    AticFixture fixture = {
        .kind = stance.kind,
        .at = place_of(world, world->rooms[room].shape, stance, width, height),
        .wall = stance.wall % ON_FLOOR,
        .mirrored = sideways,
        .blend = castle->defaults[stance.kind].blend,
        .solid = castle->defaults[stance.kind].solid,
    };
    if (is_door)
        make_passage(&fixture, stance.wall, width, height);
    if (atic_is(world, stance.kind, ONLY(ATIC_TELEPORTER))) {
        fixture.arrival_right = (uint8_t)(width / 2 - STEP_IN);
        fixture.arrival_up = (uint8_t)(picture->height / 2 - STEP_IN);
    }
    if (atic_is(world, stance.kind, ONLY(ATIC_FURNITURE) | ATIC_CONTROLS) &&
        stance.wall == ON_FLOOR)
        fixture.box = (AticBox){0};
    if (fixture.solid)
        fixture.box =
            (AticBox){-HERO_WIDTH, HERO_WIDTH, (uint8_t)((sideways ? height : width) + HERO_WIDTH),
                      (uint8_t)((sideways ? width : picture->height) + HERO_WIDTH - 2)};
    return fixture;
}

FixtureStance stance_of(const Castle *castle, AticRoomId room, const AticFixture *fixture)
{
    const uint8_t behaviour = castle->world->kinds[fixture->kind].behaviour;
    FixtureStance stance = {fixture->kind, fixture->wall, 0};
    const AticPlace middle = usual_fixture(castle, room, stance, false).at;
    const int32_t across = fixture->at.x - middle.x;
    const int32_t down = fixture->at.y - middle.y;
    const int32_t along = atic_is_side_wall(stance.wall) ? down : across;
    if (!(atic_is_side_wall(stance.wall) ? across : down) && along >= -MIDDLE && along <= MIDDLE)
        stance.along = (int8_t)along;
    else if (stance.wall == ATIC_NORTH && !is_among(behaviour, ATIC_WALL_DOORS))
        stance.wall = ON_FLOOR;
    return stance;
}
