#include "filmation/rules/scene.h"

#include "filmation/rules/course.h"
#include "filmation/rules/devices.h"
#include "filmation/rules/rooms.h"
#include "filmation/rules/title.h"

enum { DOORWAY_WIDTH = 26, THRESHOLD_DEPTH = 12, POST_WIDTH = 3 };

static const Conduct *conduct_of(const SceneMaker *maker, IsoKindId kind)
{
    return &maker->profile->conducts[maker->world->kinds[kind].behaviour];
}

static int16_t scene_height(const SceneMaker *maker, uint8_t z)
{
    return (int16_t)(z - maker->profile->floor + SCENE_FLOOR);
}

static bool must_stand_out(Role role)
{
    return role == ROLE_MACHINE || role == ROLE_MOVABLE || role == ROLE_HAZARD ||
           role == ROLE_CREATURE;
}

Role iso_role_of(const IsoProfile *profile, const IsoKind *kind)
{
    const Role role = profile->conducts[kind->behaviour].role;
    return kind->deadly && role != ROLE_CREATURE ? ROLE_HAZARD : role;
}

uint8_t iso_hue_of(const IsoProfile *profile, const IsoWorld *world, IsoKindId id, uint8_t room_hue)
{
    const IsoKind *kind = &world->kinds[id];
    const Conduct *conduct = &profile->conducts[kind->behaviour];
    const uint8_t usual = kind->deadly ? RED : conduct->hue;
    if (conduct->item_coloured && !(kind->colour & INK))
        kind = &world->kinds[iso_item_of(world, kind->variety)];
    const uint8_t hue = kind->colour & INK ? kind->colour & INK : usual;
    if (hue == room_hue && must_stand_out(iso_role_of(profile, kind)))
        return VIOLET;
    return hue ? hue : room_hue;
}

static Role role_of(Role role, const Part *part, const Extent *floor)
{
    const bool inside = part->at.x > floor->low.x && part->at.x < floor->high.x &&
                        part->at.y > floor->low.y && part->at.y < floor->high.y;
    const bool thin = smaller(part->size.x, part->size.y) <= POST_WIDTH;
    return role == ROLE_SCENERY && !inside && thin ? ROLE_WALL : role;
}

static void add_threshold(const SceneMaker *maker, const Part *post)
{
    Scene *scene = maker->scene;
    Extent threshold = scene->floors[0];
    if (scene_height(maker, post->at.z) != threshold.high.z || scene->floor_count == MAX_FLOORS)
        return;
    const Facing side = iso_doorway_side(post->at, post->mirrored);
    const bool on_x = axis_of(side) == X;
    int16_t *low = on_x ? &threshold.low.x : &threshold.low.y;
    int16_t *high = on_x ? &threshold.high.x : &threshold.high.y;
    *low = (int16_t)(direction_of(side) > 0 ? *high : *low - THRESHOLD_DEPTH);
    *high = (int16_t)(*low + THRESHOLD_DEPTH);
    low = on_x ? &threshold.low.y : &threshold.low.x;
    high = on_x ? &threshold.high.y : &threshold.high.x;
    *low = (int16_t)((on_x ? post->at.y : post->at.x - DOORWAY_WIDTH) - POST_WIDTH);
    *high = (int16_t)(*low + DOORWAY_WIDTH + 2 * POST_WIDTH);
    scene->floors[scene->floor_count++] = threshold;
}

/* The part in the slot before tells a doorway's second post from a wall, and holds what hangs. */
static void add_part(const SceneMaker *maker, Part part, const Part *before, uint32_t identity)
{
    const IsoWorld *world = maker->world;
    const IsoKind *kind = &world->kinds[part.kind];
    const Conduct *conduct = conduct_of(maker, part.kind);
    const Gallery *gallery = &world->looks.gallery;
    const Offset offset = kind->offsets[part.mirrored];
    const Point size = part.size;
    const uint8_t hue = iso_hue_of(maker->profile, world, part.kind, maker->scene->hue);
    if (kind->behaviour == ISO_NOTHING)
        return;
    if (kind->behaviour == ISO_DOORWAY)
        add_threshold(maker, &part);
    /* Until its first turn, it is still where the other is. */
    if (conduct->hangs && before)
        part.at.z = (uint8_t)(before->at.z - HALF_HEIGHT);
    const bool is_post = before && world->kinds[before->kind].behaviour == ISO_DOORWAY;
    const Figure figure = {
        .identity = identity,
        .name = kind->name,
        .kind = part.kind,
        .role = is_post
                    ? ROLE_DOOR
                    : role_of(iso_role_of(maker->profile, kind), &part, &maker->scene->floors[0]),
        .mark = conduct->mark,
        .at = {part.at.x, part.at.y, scene_height(maker, part.at.z)},
        .box = {{(int16_t)-size.x, (int16_t)-size.y, 0}, {size.x, size.y, size.z}},
        .left = offset.x,
        .bottom = (int16_t)-offset.y,
        .flips = part.mirrored ? FLIP_MIRRORED : 0,
        .hue = hue,
        .steady_hue = hue,
    };
    scene_add(maker->scene, figure, gallery, &gallery->pictures[kind->picture]);
}

/* Steel leaves white to the hero. */
static void begin_room(const SceneMaker *maker, uint32_t index, uint8_t ink)
{
    const IsoRoom *room = &maker->world->rooms[index];
    Scene *scene = maker->scene;
    const int16_t x = room->half[X];
    const int16_t y = room->half[Y];
    const int16_t z = scene_height(maker, room->floor);
    scene_begin(scene, SETTING_ISOMETRIC, index, room->name, ink == WHITE ? STEEL : ink);
    scene->floors[scene->floor_count++] =
        (Extent){{(int16_t)(ROOM_CENTRE - x), (int16_t)(ROOM_CENTRE - y), z},
                 {(int16_t)(ROOM_CENTRE + x), (int16_t)(ROOM_CENTRE + y), z}};
}

void iso_room_scene(const SceneMaker *maker, uint32_t room, uint8_t ink, const Part *parts,
                    uint32_t count)
{
    begin_room(maker, room, ink);
    for (uint32_t i = 0; i < count; i++) {
        const IsoDevice *device = iso_device_at(maker->world, room, i);
        Part part = parts[i];
        if (device && iso_is_off(maker->world, device, maker->state->circuits))
            part.kind = iso_kind_when_off(maker->profile, maker->world, device);
        add_part(maker, part, i ? &parts[i - 1] : NULL, i);
    }
    IsoState copy = *maker->state;
    if (copy.phase == ISO_PLAYING)
        iso_write_items_back(maker->profile, maker->world, &copy);
    for (uint32_t i = 0; i < maker->world->spot_count; i++) {
        const Place *place = &copy.places[i];
        const Part loose = {.kind = place->kind,
                            .at = place->at,
                            .size = {{LOOSE_WIDTH, LOOSE_WIDTH, LOOSE_HEIGHT}}};
        if (place->room == room)
            add_part(maker, loose, NULL, count + i);
    }
}

void iso_scene(const SceneMaker *maker, uint8_t ink, Tstates pace)
{
    const IsoState *state = maker->state;
    begin_room(maker, state->game.room, ink);
    maker->scene->fresh = state->game.visit.first_turn;
    maker->scene->pace = pace;
    Part before = {0};
    for (uint32_t slot = 0; slot < MAX_THINGS; slot++) {
        const Thing *thing = &state->space.things[slot];
        const Part part = {
            .kind = thing->kind, .at = thing->at, .size = thing->size, .mirrored = thing->mirrored};
        add_part(maker, part, slot ? &before : NULL,
                 (uint32_t)state->memories[slot].place << 8 | slot);
        before = part;
    }
}

void iso_draw_page_again(Turn *turn)
{
    PageContent *content = turn->step.output.content;
    const IsoState *state = turn->state;
    if (state->phase < ISO_PLAYING) {
        iso_show_title(turn);
    } else if (state->phase < ISO_SUMMARY_SHOWN) {
        content_begin(content, PAGE_WON);
        iso_end_game(turn);
    } else {
        content_begin(content, state->game.won ? PAGE_SUMMARY : PAGE_LOST);
        content->second_name = PAGE_SUMMARY;
        turn->profile->show_summary(turn);
    }
}
