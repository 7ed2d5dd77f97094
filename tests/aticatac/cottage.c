#include "aticatac/cottage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Cottage cottage;

AticKindId cottage_kind(const char *name)
{
    const int32_t kind = atic_kind_named(cottage.world, name);
    assert_true(kind > 0);
    return (AticKindId)kind;
}

static AticKind *traits(const char *name)
{
    return &cottage.world->kinds[cottage_kind(name)];
}

static PictureId block(const char *name, uint8_t columns, uint8_t height, uint8_t pattern)
{
    PictureId id = 0;
    uint8_t *bits = gallery_add(&cottage.world->gallery, name, columns, height, false, &id);
    memset(bits, pattern, (size_t)columns * height);
    return id;
}

static void add_kinds(AticWorld *world)
{
    static const struct {
        const char *name;
        AticBehaviour behaviour;
    } KINDS[] = {
        {"cook", ATIC_HERO},
        {"maid", ATIC_HERO},
        {"boy", ATIC_HERO},
        {"pan", ATIC_SPINNING_WEAPON},
        {"candle", ATIC_FLICKERING_WEAPON},
        {"fork", ATIC_POINTING_WEAPON},
        {"key", ATIC_PORTABLE},
        {"cup", ATIC_PORTABLE},
        {"jug", ATIC_PORTABLE},
        {"spoon", ATIC_PORTABLE},
        {"bread", ATIC_FOOD},
        {"toadstool", ATIC_MUSHROOM},
        {"grave", ATIC_GRAVESTONE},
        {"sparkle", ATIC_SPARKLE},
        {"burst", ATIC_BURST},
        {"wanderer", ATIC_WANDERER},
        {"fidget", ATIC_FIDGET},
        {"drifter", ATIC_DRIFTER},
        {"darter", ATIC_DARTER},
        {"hopper", ATIC_HOPPER},
        {"swooper", ATIC_SWOOPER},
        {"flier", ATIC_FLIER},
        {"glider", ATIC_GLIDER},
        {"guard", ATIC_GUARD},
        {"vampire", ATIC_VAMPIRE},
        {"hunter", ATIC_HUNTER},
        {"thief", ATIC_THIEF},
        {"table", ATIC_FURNITURE},
        {"door", ATIC_DOOR},
        {"locked", ATIC_LOCKED_DOOR},
        {"gate", ATIC_GREAT_DOOR},
        {"hatch", ATIC_SECRET_PASSAGE},
        {"open", ATIC_OPEN_DOOR},
        {"shut", ATIC_SHUT_DOOR},
        {"pit", ATIC_OPEN_TRAPDOOR},
        {"lid", ATIC_SHUT_TRAPDOOR},
    };
    const PictureId sprite = block("sprite", 2, 16, 0xFF);
    const PictureId fixture = block("fixture", 4, 24, 0xAA);
    for (size_t i = 0; i < COUNT(KINDS); i++) {
        AticKind *kind = &world->kinds[atic_add_kind(world, KINDS[i].name, KINDS[i].behaviour)];
        kind->frames[kind->frame_count++] = kind->behaviour >= ATIC_FURNITURE ? fixture : sprite;
        kind->colours[kind->colour_count++] = BRIGHT | WHITE;
        kind->colours[kind->colour_count++] = BRIGHT | CYAN;
        memset(kind->cells, GREEN, sizeof kind->cells);
    }
}

static void link_kinds(void)
{
    static const char *const NEXT[][2] = {
        {"locked", "door"}, {"open", "shut"}, {"shut", "open"}, {"pit", "lid"}, {"lid", "pit"}};
    for (size_t i = 0; i < COUNT(NEXT); i++)
        traits(NEXT[i][0])->next = cottage_kind(NEXT[i][1]);
    traits("door")->timed = cottage_kind("shut");
    traits("locked")->keys[0] = traits("guard")->treasure = cottage_kind("key");
    traits("gate")->keys[0] = cottage_kind("cup");
    traits("gate")->keys[1] = cottage_kind("jug");
    traits("hatch")->hero = cottage_kind("maid");
    traits("guard")->bane = traits("vampire")->bane = traits("hunter")->bane = cottage_kind("cup");
    traits("spoon")->loot = true;
}

static void add_rooms(AticWorld *world)
{
    static const char *const NAMES[] = {"hall", "larder", "cellar", "loft", "porch", "garden"};
    world->shapes[world->shape_count++] = (AticShape){"bare", .half_width = 56, .half_height = 56};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        AticRoom *room = &world->rooms[world->room_count++];
        (void)snprintf(room->name, sizeof room->name, "%s", NAMES[i]);
        room->colour = (uint8_t)(HALL_COLOUR + i);
        room->is_exit = i == GARDEN;
    }
}

void cottage_build(void)
{
    free(cottage.sealed);
    memset(&cottage, 0, sizeof cottage);
    cottage.sealed = world_new(&aticatac_rules);
    cottage.state = (AticState *)&cottage.game.state;
    AticWorld *world = cottage.world = (AticWorld *)cottage.sealed->data;
    world->about = (About){.title = "Cottage"};
    add_kinds(world);
    link_kinds();
    add_rooms(world);
    world->hero_count = 3;
    world->heroes[0] = (AticHeroPlan){cottage_kind("cook"), cottage_kind("pan"), ATIC_SWISH, 32};
    world->heroes[1] = (AticHeroPlan){cottage_kind("maid"), cottage_kind("candle"), ATIC_WHOOSH, 3};
    world->heroes[2] = (AticHeroPlan){cottage_kind("boy"), cottage_kind("fork"), ATIC_CLANG, 1};
    world->spare_lives = 2;
    world->sparkle = cottage_kind("sparkle");
    world->burst = cottage_kind("burst");
    world->regrowth = (AticChoices){1, {cottage_kind("bread")}};
    world->words = (AticWords){"ALAS", {"HOORAY", "OUT"}, "TOOK", "WON", "SAW", {NO_ACCENT}};
    world->panel.full_gauge = block("full", 6, ATIC_GAUGE_ROWS, 0xFF);
    world->panel.empty_gauge = block("empty", 6, ATIC_GAUGE_ROWS, 0x00);
    memset(world->meal, 100, sizeof world->meal);
    /* Each glyph is its own code, eight times over. */
    for (size_t i = GLYPH_ROWS; i < sizeof world->font.rows; i++)
        world->font.rows[i] = (uint8_t)(FIRST_GLYPH + i / GLYPH_ROWS);
}

AticItem *cottage_item(const char *kind, AticRoomId room, uint8_t x, uint8_t y)
{
    const size_t index = cottage.world->item_count++;
    cottage.world->items[index] =
        (AticItemPlan){cottage_kind(kind), atic_always_in(room), {x, y}, ITEM_COLOUR, 0};
    return &cottage.state->items[index];
}

AticCreature *cottage_monster(const char *kind, AticRoomId room, uint8_t x, uint8_t y)
{
    const size_t index = cottage.world->monster_count++;
    cottage.world->monsters[index] = (AticMonsterPlan){
        cottage_kind(kind), atic_always_in(room), {x, y}, {{x, y}, {50, 60}, {70, 60}}, LOFT};
    return &cottage.state->creatures[cottage.world->crowd + index];
}

AticFixture doorway_in_wall(AticKindId kind, const AticShape *shape, AticWall wall, int32_t along)
{
    static const AticBox BOXES[] = {[ATIC_NORTH] = {0, 20, 16, 24},
                                    [ATIC_EAST] = {-20, 0, 28, 12},
                                    [ATIC_SOUTH] = {0, 0, 16, 24},
                                    [ATIC_WEST] = {0, 0, 24, 12}};
    const int32_t xs[] = {along - 8, shape->half_width + 16, along - 8, -shape->half_width - 24};
    const int32_t ys[] = {-shape->half_height - 17, along + 7, shape->half_height + 23, along + 7};
    return (AticFixture){
        .kind = kind,
        .at = {(uint8_t)(ATIC_CENTRE_X + xs[wall]), (uint8_t)(ATIC_CENTRE_Y + ys[wall])},
        .wall = (uint8_t)wall,
        .mirrored = wall == ATIC_EAST || wall == ATIC_WEST,
        .box = BOXES[wall],
        .arrival_right = 8,
        .arrival_up = 6,
    };
}

AticDoorState *cottage_door(const char *kind, AticRoomId from, AticWall wall, AticRoomId to)
{
    AticWorld *world = cottage.world;
    AticFixture near = doorway_in_wall(cottage_kind(kind), world->shapes, wall, 0);
    AticFixture far = doorway_in_wall(near.kind, world->shapes, (AticWall)((wall + 2) % 4), 0);
    if (traits(kind)->behaviour >= ATIC_OPEN_TRAPDOOR) {
        near = (AticFixture){.kind = near.kind, .at = {112, 110}};
        far = (AticFixture){.kind = cottage_kind("table"), .at = {60, 70}};
    }
    AticDoorEnd ends[2];
    assert_true(atic_add_fixture(world, from, near, &ends[0]));
    assert_true(atic_add_fixture(world, to, far, &ends[1]));
    assert_true(atic_join(world, ends[0], ends[1]));
    return &cottage.state->doors[world->door_count - 1];
}

void cottage_crowd(const char *kind, uint8_t size)
{
    AticChoices *spawns = &cottage.world->spawns;
    spawns->kinds[spawns->count++] = cottage_kind(kind);
    cottage.world->crowd = size;
}

void cottage_furnish(void)
{
    AticWorld *world = cottage.world;
    for (uint8_t id = 1; id <= world->kind_count; id++) {
        const AticKind *kind = &world->kinds[id];
        const uint8_t x = (uint8_t)(40 + id * 7 % 90);
        if (is_among(kind->behaviour, ATIC_ITEMS))
            cottage_item(kind->name, HALL, x, 100);
        else if (is_among(kind->behaviour, ATIC_SPAWNED))
            cottage_crowd(kind->name, 3);
        else if (is_among(kind->behaviour, ATIC_MONSTERS))
            cottage_monster(kind->name, id % 2, x, 60);
        else if (is_among(kind->behaviour, ATIC_FIXTURES))
            cottage_door(kind->name, HALL, (AticWall)(id % 4), id % PORCH + 1);
    }
    world->timed_percent = 50;
    world->rooms[LOFT].haunted = true;
    world->lost_tune = world->title_tune = (Tune){2, {{30, 1}, {0, 1}}};
}

void cottage_open(StartOptions options)
{
    Error error;
    if (!world_seal(cottage.sealed, &error) ||
        !game_start(&cottage.game, cottage.sealed, &options, &error))
        fail_msg("%s", error.text);
    cottage_frames(1, 0);
}

void cottage_start(StartOptions options)
{
    cottage_open(options);
    PLAY_UNTIL(cottage.state->hero.posture == ATIC_WALKING, 0, 300)
}

void cottage_frames(uint32_t count, Input input)
{
    while (count--) {
        game_step(&cottage.game, input,
                  &(Output){.draws = &cottage.draws, .tones = &cottage.tones});
        canvas_draw(&cottage.canvas, &cottage.draws);
        for (size_t i = 0; i < cottage.tones.count; i++)
            cottage.waves += cottage.tones.tones[i].cycles;
    }
}

void cottage_passes(uint32_t count, Input input)
{
    const uint16_t first = cottage.state->passes;
    PLAY_UNTIL((uint16_t)(cottage.state->passes - first) >= count, input, 10 * count + 50)
}

void cottage_take(void)
{
    cottage_passes(3, INPUT_TAKE);
    cottage_passes(3, 0);
}

bool cottage_pixel(int32_t x, int32_t y)
{
    return cottage.canvas.pixels[canvas_row(y) + (size_t)x / 8] & 0x80 >> x % 8;
}

uint8_t cottage_colour(int32_t x, int32_t y)
{
    return cottage.canvas.colours[y / 8 * SCREEN_COLUMNS + x / 8];
}

bool cottage_shows(int32_t column, int32_t row, const char *text)
{
    const uint8_t *bytes = cottage.canvas.pixels + canvas_row(row * 8) + column;
    for (size_t i = 0; text[i]; i++)
        if (bytes[i] != (text[i] == ' ' ? 0 : text[i]))
            return false;
    return true;
}
