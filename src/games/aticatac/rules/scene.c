#include "games/aticatac/rules/scene.h"

#include "games/aticatac/rules/patrols.h"
#include "games/aticatac/rules/play.h"

/* A sprite's box is the square that touches, about its middle. */
enum { TOUCH_MARGIN = 2, HALF_SPRITE = 8 };

/* Warm colours suit wood, and cold ones marble. The rest have flagstones. */
static const Ground GROUNDS_BY_INK[INK + 1] = {
    [RED] = GROUND_BOARDS, [YELLOW] = GROUND_BOARDS, [CYAN] = GROUND_TILES, [WHITE] = GROUND_TILES};

Role atic_role(const AticWorld *world, AticKindId kind)
{
    const uint8_t behaviour = world->kinds[kind].behaviour;
    if (is_among(behaviour, ATIC_FIXTURES))
        return is_among(behaviour, ATIC_FURNISHINGS) ? ROLE_SCENERY : ROLE_DOOR;
    if (behaviour == ATIC_SPARKLE || behaviour == ATIC_BURST)
        return ROLE_SPARKLE;
    if (is_among(behaviour, ATIC_HEROES))
        return ROLE_HERO;
    if (is_among(behaviour, ATIC_WEAPONS))
        return ROLE_MOVABLE;
    if (is_among(behaviour, ATIC_ITEMS))
        return behaviour == ATIC_MUSHROOM ? ROLE_HAZARD : ROLE_ITEM;
    return ROLE_CREATURE;
}

static void add_outline(Scene *scene, const AticShape *shape)
{
    for (size_t i = 0; i < shape->edge_count; i++) {
        const AticPlace from = shape->vertices[shape->edges[i].from];
        const AticPlace to = shape->vertices[shape->edges[i].to];
        scene->strokes[scene->stroke_count++] = (Stroke){from.x, from.y, to.x, to.y};
    }
    _Static_assert((int)MAX_CORNERS >= (int)ATIC_MAX_VERTICES, "any vertex may be a corner");
    for (size_t i = 0; i < shape->corner_count; i++)
        scene->corners[scene->corner_count++] =
            (Vector){shape->vertices[i].x, shape->vertices[i].y, 0};
    const int32_t x = ATIC_CENTRE_X + HALF_SPRITE;
    const int32_t y = ATIC_CENTRE_Y - HALF_SPRITE;
    scene->floors[scene->floor_count++] =
        (Extent){{(int16_t)(x - shape->half_width), (int16_t)(y - shape->half_height), 0},
                 {(int16_t)(x + shape->half_width), (int16_t)(y + shape->half_height), 0}};
}

static Mounting mounting_of(const AticFixture *fixture, const Picture *picture, const Extent *floor)
{
    const bool sideways = atic_is_side_wall(fixture->wall);
    const int32_t x = fixture->at.x + (sideways ? picture->height / 2 : 4 * picture->columns);
    const int32_t y = fixture->at.y - (sideways ? 4 * picture->columns : picture->height / 2);
    if (x < floor->low.x - HALF_SPRITE || x > floor->high.x + HALF_SPRITE ||
        y < floor->low.y - HALF_SPRITE || y > floor->high.y + HALF_SPRITE)
        return HUNG_ON_WALL;
    return fixture->solid ? FREE_STANDING : FLAT_ON_FLOOR;
}

static void add_fixture(const AticWorld *world, const AticState *state, const AticFixture *fixture,
                        uint32_t identity, Scene *scene)
{
    const AticKindId id = atic_fixture_kind(state, fixture);
    const AticKind *kind = &world->kinds[id];
    const AticBox box = fixture->box;
    Figure figure = {
        .identity = identity,
        .name = kind->name,
        .kind = id,
        .role = atic_role(world, id),
        .at = {fixture->at.x, fixture->at.y, 0},
        /* The rules' box holds the hero's corner; this one holds his middle. */
        .box = {{(int16_t)(box.right + HALF_SPRITE), (int16_t)(box.down - box.height - HALF_SPRITE),
                 0},
                {(int16_t)(box.right + box.width + HALF_SPRITE), (int16_t)(box.down - HALF_SPRITE),
                 0}},
        .left = (int16_t) - (fixture->at.x % 8),
        .bottom = 1,
        .flips = atic_flips(fixture),
        .hue = scene->hue,
        .steady_hue = scene->hue,
        .cells = kind->cells,
    };
    const Picture *picture = atic_picture(world, id, atic_fixture_frame(world, state, fixture));
    figure.mounting = mounting_of(fixture, picture, &scene->floors[0]);
    scene_add(scene, figure, &world->gallery, picture);
}

/* `figure` has whatever is particular to the sprite. */
static void add_sprite(const AticWorld *world, AticSprite sprite, Figure figure, Scene *scene)
{
    const AticKind *kind = &world->kinds[sprite.kind];
    if (!sprite.kind)
        return;
    figure.name = kind->name;
    figure.kind = sprite.kind;
    figure.role = atic_role(world, sprite.kind);
    figure.mark = kind->behaviour == ATIC_PORTABLE ? MARK_PORTABLE : NO_MARK;
    figure.at = (Vector){sprite.at.x, sprite.at.y, 0};
    figure.box = (Extent){{TOUCH_MARGIN, -TOUCH_MARGIN - ATIC_TOUCH, 0},
                          {TOUCH_MARGIN + ATIC_TOUCH, -TOUCH_MARGIN, 0}};
    figure.bottom = 1;
    figure.hue = sprite.colour & INK;
    const bool flickers = kind->colour_count > 1 || figure.role == ROLE_HERO;
    figure.steady_hue = flickers ? kind->colours[0] & INK : figure.hue;
    scene_add(scene, figure, &world->gallery, atic_picture(world, sprite.kind, sprite.frame));
}

void atic_room_scene(const AticWorld *world, const AticState *state, uint32_t index, Scene *scene)
{
    const AticRoom *room = &world->rooms[index];
    scene_begin(scene, SETTING_OVERHEAD, index, room->name, room->colour & INK);
    add_outline(scene, &world->shapes[room->shape]);
    scene->shape_name = world->shapes[room->shape].name;
    scene->ground = GROUNDS_BY_INK[room->colour & INK];
    for (uint32_t i = 0; i < room->fixture_count; i++)
        add_fixture(world, state, &room->fixtures[i], ATIC_FIRST_FIXTURE + i, scene);
    for (uint32_t i = 0; i < world->item_count; i++)
        if (state->item_rooms[i] == index)
            add_sprite(world, item_sprite(&state->items[i]),
                       (Figure){.identity = ATIC_FIRST_ITEM + i}, scene);
    for (uint32_t i = 0; i < (uint32_t)world->crowd + world->monster_count; i++)
        if (state->creatures[i].room == index)
            add_sprite(world, state->creatures[i].sprite,
                       (Figure){.identity = ATIC_FIRST_CREATURE + i, .uneven = true}, scene);
    const uint32_t frames = index == state->room ? state->patrol_frames : 0;
    for (uint32_t i = 0; i < room->patrol_count; i++)
        add_sprite(world, atic_patrol_sprite(world, &room->patrols[i], frames),
                   (Figure){.identity = ATIC_FIRST_PATROL + i, .uneven = true}, scene);
}

static void add_hero(const AticWorld *world, const AticHero *hero, Scene *scene)
{
    const int32_t height = atic_picture(world, hero->sprite.kind, hero->sprite.frame)->height;
    AticSprite sprite = hero->sprite;
    int32_t shown = height;
    if (hero->posture != ATIC_WALKING) {
        shown = hero->posture == ATIC_RISING ? (uint8_t)(hero->top_row + 1) : hero->top_row;
        sprite.colour = (uint8_t)(RED + shown % (WHITE - BLUE));
    }
    const Figure figure = {.identity = ATIC_THE_HERO + (hero->posture == ATIC_SINKING),
                           .sunk = (uint8_t)larger(height - shown, 0)};
    if (shown)
        add_sprite(world, sprite, figure, scene);
}

/* The rules write their own panel and ending, in a copy of the game. */
static void add_panel_and_page(const AticWorld *world, const AticState *state, Scene *scene)
{
    AticState copy = *state;
    Play play = {.world = world,
                 .state = &copy,
                 .step = step_begin(&copy.clock, &(Output){.content = &scene->panel})};
    look_at_room(&play);
    atic_describe_panel(&play);
    if (state->outcome == OUTCOME_PLAYING)
        return;
    play.step.output.content = &scene->page;
    content_begin(&scene->page, state->outcome == OUTCOME_WON ? PAGE_WON : PAGE_LOST);
    atic_write_ending(&play);
}

void atic_scene(const void *any_world, const void *any_state, Scene *scene)
{
    const AticWorld *world = any_world;
    const AticState *state = any_state;
    if (state->phase == ATIC_FALLING) {
        scene_begin(scene, SETTING_SHAFT, state->room, "", WHITE);
        add_outline(scene, &world->shapes[world->fall_shape]);
    } else if (state->outcome == OUTCOME_WON) {
        atic_room_scene(world, state, state->room, scene);
    } else if (state->phase == ATIC_PLAYING) {
        atic_room_scene(world, state, state->room, scene);
        if (state->weapon.room == state->room)
            add_sprite(world, state->weapon.sprite, (Figure){.identity = ATIC_THE_WEAPON}, scene);
        add_hero(world, &state->hero, scene);
    } else {
        scene_begin(scene, SETTING_PAGE, 0, "", BLACK);
    }
    if (state->phase != ATIC_BETWEEN_GAMES || state->outcome != OUTCOME_PLAYING)
        add_panel_and_page(world, state, scene);
}
