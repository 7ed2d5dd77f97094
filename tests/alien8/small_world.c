#include "alien8/small_world.h"

#include <stdio.h>
#include <string.h>

#include "games/alien8/rules/rules.h"
#include "support/test.h"

/* A filled rectangle with an edge and, off centre, a stripe that shows which way round it is. */
static PictureId add_picture(Alien8World *ship, uint8_t columns, uint8_t height, uint8_t stripe)
{
    PictureId id = 0;
    uint8_t *ink = gallery_add(&ship->iso.looks.gallery, "box", columns, height, true, &id);
    const size_t size = (size_t)columns * height;
    memset(ink, 0xFF, 2 * size);
    memset(ink + columns, 0, size - 2UL * columns);
    for (size_t row = 1; row + 1 < height; row++) {
        ink[row * columns] = 0x80 | stripe;
        ink[row * columns + columns - 1] |= 1;
    }
    return id;
}

static void add_part(Prefab *prefab, uint8_t kind, uint8_t width, bool pushable)
{
    prefab->parts[prefab->count++] =
        (Part){.kind = kind, .size = {{width, width, BLOCK_HEIGHT}}, .pushable = pushable};
}

static IsoKind *add_kind(Alien8World *ship, uint8_t id, Alien8Behaviour behaviour, uint8_t width,
                         bool pushable)
{
    IsoKind *kind = &ship->iso.kinds[id];
    *kind = (IsoKind){.behaviour = behaviour,
                      .offsets = {{-12, -6}, {-12, -6}},
                      .picture = add_picture(ship, 3, 20, id),
                      .next = id,
                      .reverse = id,
                      .colour = BRIGHT | YELLOW};
    (void)snprintf(kind->name, sizeof kind->name, "kind-%u", id);
    add_part(&ship->iso.prefabs[id], id, width, pushable);
    return kind;
}

static void add_blocks(Alien8World *ship)
{
    add_kind(ship, K_BLOCK, A8_SCENERY, 8, false);
    add_kind(ship, K_CREW, A8_CREW, 8, false);
    add_kind(ship, K_DOORWAY, A8_DOORWAY, 3, false);
    add_kind(ship, K_CRATE, A8_PUSHABLE, 7, true)->heavy = true;
    add_kind(ship, K_SINKING, A8_SINKING, 8, false);
    add_kind(ship, K_COLLAPSING, A8_COLLAPSING, 8, false);
    add_kind(ship, K_BOBBING, A8_BOBBING, 8, true);
    add_kind(ship, K_LIFT, A8_LIFT, 8, true);
    add_kind(ship, K_SHUTTLE_X, A8_SHUTTLE, 8, false)->variety = X;
    add_kind(ship, K_SHUTTLE_Y, A8_SHUTTLE, 8, false)->variety = Y;
    for (int way = 0; way < FACINGS; way++)
        add_kind(ship, K_CONVEYOR + way, A8_CONVEYOR, 8, false)->variety = way;
}

static void add_two_views(Alien8World *ship, uint8_t id, Alien8Behaviour behaviour, bool tall)
{
    for (int front = 0; front < 2; front++) {
        IsoKind *kind = add_kind(ship, id + front, behaviour, 7, false);
        kind->faces_viewer = front;
        kind->reverse = id + !front;
        if (tall)
            add_part(&ship->iso.prefabs[id + front], K_LOWER_HALF, 7, false);
    }
}

static void add_creatures(Alien8World *ship)
{
    add_kind(ship, K_SPIKES, A8_HAZARD, 8, false);
    add_kind(ship, K_FRAGILE, A8_FRAGILE, 7, true)->next = K_SPARKLE;
    add_kind(ship, K_DROP, A8_CEILING_DROP, 8, true);
    add_kind(ship, K_LEAPER, A8_LEAPER, 8, false);
    add_two_views(ship, K_PACER, A8_PACER, true);
    add_two_views(ship, K_WANDERER, A8_WANDERER, true);
    add_kind(ship, K_LOWER_HALF, A8_LOWER_HALF, 7, false);
    add_two_views(ship, K_MOUSE, A8_MOUSE, false);
    add_kind(ship, K_SLOW_CHASER, A8_SLOW_CHASER, 6, false);
    add_kind(ship, K_SPARK_CHASER, A8_SPARK_CHASER, 8, false);
    add_kind(ship, K_REMOTE_ROBOT, A8_REMOTE_ROBOT, 7, false);
    add_two_views(ship, K_BUTTON_WEST, A8_REMOTE_BUTTON, false);
    add_kind(ship, K_PAD, A8_REMOTE_PAD, 8, false);
}

static void add_valves(Alien8World *ship)
{
    add_kind(ship, K_EXTRA_LIFE, A8_EXTRA_LIFE, 5, true);
    ship->iso.extra_life = K_EXTRA_LIFE;
    for (int i = 0; i < VALVE_VARIETIES; i++) {
        add_kind(ship, K_VALVE + i, A8_VALVE, 5, true)->next = K_SEATED + i;
        add_kind(ship, K_SEATED + i, A8_SEATED_VALVE, 5, true)->sound_length = 4;
        add_kind(ship, K_SOCKET + i, A8_SOCKET, 8, false)->next = K_EMBLEM + i;
        add_kind(ship, K_WANTED + i, A8_WANTED_VALVE, 8, false)->next = K_EMBLEM + i;
        IsoKind *emblem = add_kind(ship, K_EMBLEM + i, A8_SOCKET_SPARKLE, 8, false);
        emblem->next = K_EMBLEM + (i + 1) % VALVE_VARIETIES;
        emblem->reverse = K_WANTED + i;
        add_part(&ship->iso.prefabs[K_SOCKET + i], K_EMBLEM + i, 8, false);
        ship->iso.prefabs[K_SOCKET + i].parts[1].ghost = true;
        for (int first = K_VALVE; first <= K_WANTED; first += VALVE_VARIETIES)
            ship->iso.kinds[first + i].variety = i;
        (void)snprintf(ship->iso.kinds[K_VALVE + i].name, NAME_SIZE, "valve-%d", i + 1);
        ship->iso.items[i] = K_VALVE + i;
    }
}

static void add_robot(Alien8World *ship)
{
    for (int i = 0; i < 4; i++) {
        IsoKind *legs = add_kind(ship, K_LEGS_BACK + i, A8_LEGS, 7, true);
        legs->next = K_LEGS_BACK + (i ^ 1);
        legs->faces_viewer = i / 2;
        legs->footfall = i % 2;
        IsoKind *turning = add_kind(ship, K_TURNING + i, A8_TURNING_LEGS, 7, true);
        turning->variety = i;
        legs->top = turning->top = K_TOP;
        legs->heavy = turning->heavy = true;
        ship->iso.hero.turning[i] = K_TURNING + i;
    }
    add_kind(ship, K_TOP, A8_TOP, 7, true);
    add_kind(ship, K_APPEARING, A8_APPEARING, 7, true)->next = K_APPEARED;
    add_kind(ship, K_APPEARED, A8_APPEARED, 7, true)->sound_length = 8;
    add_kind(ship, K_SPARKLE, A8_SPARKLE, 7, true)->next = K_LAST_SPARKLE;
    add_kind(ship, K_LAST_SPARKLE, A8_LAST_SPARKLE, 7, true)->sound_length = 4;
    ship->iso.hero.standing[0] = K_LEGS_BACK;
    ship->iso.hero.standing[1] = ship->iso.hero.first_legs = K_LEGS_FRONT;
    ship->iso.hero.appearing = K_APPEARING;
    ship->iso.hero.dying = ship->iso.vanishing = K_SPARKLE;
}

static void add_scenes(Alien8World *ship)
{
    for (int i = 0; i < K_COUNT - K_PROP; i++)
        add_kind(ship, K_PROP + i, A8_PROP + i, 0, false);
    ship->lost_scene = (EndScene){.caption = {.text = "LOST", .at = {112, 32}, .colour = RED},
                                  .front_colour = GREEN,
                                  .count = 4,
                                  .actors = {{K_SIDE_TOOL, 32, 80, WHITE},
                                             {K_DROP_TOOL, 120, 128, GREEN},
                                             {K_PROP, 112, 72, CYAN},
                                             {K_SPARKS, 112, 104, YELLOW}}};
    ship->won_scene = (EndScene){
        .count = 2, .actors = {{K_BATHER, 112, 128, WHITE}, {K_BATHER_TOP, 112, 144, WHITE}}};
}

static void add_looks(Alien8World *ship)
{
    IsoLooks *looks = &ship->iso.looks;
    /* Each row of a character is its code, so that a test can read the screen. */
    for (size_t i = GLYPH_ROWS; i < sizeof looks->font.rows; i++)
        looks->font.rows[i] = FIRST_GLYPH + i / GLYPH_ROWS;
    looks->page_colour = BRIGHT | BLUE;
    looks->border[0] = (Stamp){.picture = add_picture(ship, 1, 8, 0), .repeats = 31, .across = 8};
    looks->title.captions[0] = (Caption){.text = "SMALL WORLD", .at = {80, 64}, .colour = WHITE};
    looks->arrival.captions[0] = (Caption){.text = "HOME", .at = {112, 64}, .colour = WHITE};
    looks->summary = (Summary){.numbers[CHAMBERS_ACTIVATED] = {0, 64},
                               .numbers[CHAMBERS_UNACTIVATED] = {0, 72},
                               .numbers[CREW_LOST] = {0, 80}};
    for (int i = 0; i < RATINGS; i++) {
        looks->summary.lost_ratings[i] =
            (Caption){.text = {(char)('a' + i)}, .at = {0, 88}, .colour = WHITE};
        looks->summary.won_ratings[i] =
            (Caption){.text = {(char)('A' + i)}, .at = {0, 88}, .colour = WHITE};
    }
    looks->panel =
        (IsoPanel){.page.stamps = {{.picture = looks->border[0].picture, .at = {248, 176}}},
                   .page.swatches = {{{248, 176}, 1, 1, BLACK, true}},
                   .lives = {128, 184},
                   .score = {160, 184},
                   .clock = {208, 184},
                   .carried = {0, 168}};
    for (int i = 1; i < PITCHES; i++)
        looks->scale[i] = (Pitch){.half_wave = 8000 - 100 * i, .waves = 20};
    for (int i = 0; i < TUNES; i++)
        looks->tunes[i] = (Tune){3, {{10 + i, 1}, {0, 1}, {20 + i, 2}}};
}

World *bare_world(void)
{
    World *world = world_new(&alien8_rules);
    assert_non_null(world);
    Alien8World *ship = ship_of(world);
    ship->iso.about = (About){.title = "Small World", .goal = "Seat a valve."};
    ship->iso.lives = SMALL_LIVES;
    ship->light_years = SMALL_LIGHT_YEARS;
    ship->chambers_to_win = 2;
    add_blocks(ship);
    add_creatures(ship);
    add_valves(ship);
    add_robot(ship);
    add_scenes(ship);
    add_looks(ship);
    add_room(world, 0, 0);
    return world;
}

uint8_t add_room(World *world, uint8_t column, uint8_t row)
{
    Alien8World *ship = ship_of(world);
    ship->iso.rooms[ship->iso.room_count] = (IsoRoom){.name = {(char)('a' + ship->iso.room_count)},
                                                      .column = column,
                                                      .row = row,
                                                      .half = {64, 64},
                                                      .floor = FLOOR,
                                                      .ink = SMALL_INK};
    return ship->iso.room_count++;
}

void add_doorway(World *world, uint8_t room, Facing side, uint8_t z)
{
    const bool mirrored = axis_of(side) == Y;
    Prefab *prefab = &ship_of(world)->iso.prefabs[K_COUNT + side];
    prefab->count = 2;
    for (int i = 0; i < 2; i++) {
        Part *post = &prefab->parts[i];
        *post = (Part){.kind = i ? K_BLOCK : K_DOORWAY, .size = {{3, 3, 48}}, .mirrored = mirrored};
        post->at.on[axis_of(side)] = ROOM_CENTRE + 69 * direction_of(side);
        post->at.on[!axis_of(side)] = ROOM_CENTRE + (mirrored != i ? 13 : -13);
    }
    put(world, room, K_COUNT + side, 0, 0, z);
}

void add_spot(World *world, uint8_t room, uint8_t x, uint8_t y, uint8_t z)
{
    Alien8World *ship = ship_of(world);
    ship->iso.spots[ship->iso.spot_count++] = (Spot){room, {{x, y, z}}, KIND_NONE};
}

World *small_world(void)
{
    static const uint8_t CONTENTS[4][8] = {
        {K_CRATE, K_BLOCK, K_CONVEYOR + EAST, K_SHUTTLE_X},
        {K_SOCKET, K_CREW, K_SINKING, K_COLLAPSING, K_LIFT, K_BOBBING, K_SHUTTLE_Y},
        {K_SOCKET + 1, K_SPIKES, K_PACER, K_WANDERER, K_MOUSE, K_DROP, K_LEAPER},
        {K_REMOTE_ROBOT, K_BUTTON_WEST, K_BUTTON_EAST, K_PAD, K_FRAGILE, K_SLOW_CHASER,
         K_SPARK_CHASER},
    };
    World *world = bare_world();
    for (uint8_t room = 0; room < 4; room++) {
        if (room)
            add_room(world, room % 2, room / 2);
        add_doorway(world, room, room % 2 ? WEST : EAST, FLOOR);
        add_doorway(world, room, room / 2 ? SOUTH : NORTH, FLOOR);
        for (int i = 0; CONTENTS[room][i]; i++)
            put(world, room, CONTENTS[room][i], 88 + i % 4 * 24, i < 4 ? 88 : 168,
                FLOOR + 12 * (room == 2 && i > 1));
        add_spot(world, room, 104, 112, FLOOR);
    }
    Error error;
    if (!world_seal(world, &error))
        fail_msg("%s", error.text);
    return world;
}
