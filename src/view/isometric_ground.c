/* An isometric room's floor, and the two far walls that its wall pieces stand against. */
#include <math.h>

#include "view/isometric.h"
#include "view/materials.h"
#include "view/room_parts.h"

enum { SLAB_DEPTH = 4, DOOR_HEIGHT = 40, DOOR_WIDTH = 26, WALL_SHADOW = 14 };

/* A wall without a skin is only a hint of one, which fades into the dark. */
enum { FADING_HEIGHT = 60 };
static const float FADING_BRIGHTNESS = 0.42F;

typedef struct {
    const Surface *surface;
    Cuboid floor;     /* the room's own */
    float brightness; /* of what is being painted */
    bool west;        /* the wall, or else the north one */
    float height;
    bool fades;
} RoomPlane;

/* The point at the floor's height that shows at a place. */
static Locus on_floor(const RoomPlane *plane, Dot place)
{
    const Dot origin = project_dot(plane->surface, 0, 0, plane->floor.high.z);
    const float sum = (place.x - origin.x) / (float)plane->surface->scale;
    const float slant = 2 * (place.y - origin.y) / (float)plane->surface->scale;
    return (Locus){(sum + slant) / 2, (sum - slant) / 2, plane->floor.high.z};
}

static float beside_wall(float distance)
{
    const float near = within_unit(1 - fabsf(distance) / WALL_SHADOW);
    return 1 - 0.4F * near * near;
}

/* Its pattern lies on the grid that blocks are placed on, which begins at the room's corner. */
static Texel map_floor(const void *with, Dot place)
{
    const RoomPlane *plane = with;
    const Locus at = on_floor(plane, place);
    const float east = at.x - plane->floor.low.x;
    const float south = plane->floor.high.y - at.y;
    return (Texel){east, south, plane->brightness * beside_wall(east) * beside_wall(south), 1};
}

/* Behind a wall, each unit of floor is seen through a unit of its height. */
static Texel map_wall(const void *with, Dot place)
{
    const RoomPlane *plane = with;
    const Locus at = on_floor(plane, place);
    const float up = plane->west ? plane->floor.low.x - at.x : at.y - plane->floor.high.y;
    const float along =
        plane->west ? at.y - up - plane->floor.high.y : at.x + up - plane->floor.low.x;
    const float rest = within_unit(1 - up / plane->height);
    return (Texel){along, fminf(fmaxf(plane->height - up, 0.5F), plane->height - 0.5F),
                   plane->brightness * beside_wall(along), plane->fades ? 2 * rest * rest : 1};
}

static void paint_wall_part(const RoomPlane *plane, const Covering *covering, Dot from, Dot to)
{
    const Cuboid *floor = &plane->floor;
    Dot corners[] = {from, {to.x, from.y}, to, {from.x, to.y}};
    if (from.x >= to.x || from.y >= to.y)
        return;
    for (Dot *corner = corners; corner < corners + COUNT(corners); corner++)
        *corner = project_dot(plane->surface, plane->west ? floor->low.x : corner->x,
                              plane->west ? corner->x : floor->high.y, floor->high.z + corner->y);
    paint_covered(plane->surface, corners, covering, map_wall, plane);
}

/* Places on a wall are along it and up from the floor. It has a gap between a door's posts. */
static void paint_wall(const RoomPlane *plane, const Scene *scene, const Covering *covering)
{
    const Cuboid *floor = &plane->floor;
    const float start = plane->west ? floor->low.y : floor->low.x;
    const float end = plane->west ? floor->high.y : floor->high.x;
    Dot gap = {end, 0};
    for (const Figure *post = scene->figures; post < scene->figures + scene->figure_count; post++) {
        const Locus at = position_of(post->at);
        const float along = plane->west ? at.y : at.x;
        if (post->role == ROLE_DOOR && along < gap.x &&
            (plane->west ? at.x <= floor->low.x : at.y >= floor->high.y))
            gap = (Dot){along, at.z - floor->high.z};
    }
    const float past = fminf(gap.x + DOOR_WIDTH, end);
    const float top = plane->height;
    paint_wall_part(plane, covering, (Dot){start, 0}, (Dot){gap.x, top});
    paint_wall_part(plane, covering, (Dot){gap.x, 0}, (Dot){past, fminf(gap.y, top)});
    paint_wall_part(plane, covering, (Dot){gap.x, gap.y + DOOR_HEIGHT}, (Dot){past, top});
    paint_wall_part(plane, covering, (Dot){past, 0}, (Dot){end, top});
}

static void paint_walls(RoomPlane plane, const Scene *scene)
{
    const Covering covering = wall_covering(plane.surface, scene);
    plane.fades = !covering.skinned;
    plane.height = plane.fades ? FADING_HEIGHT : (float)covering.raster.height / covering.density;
    plane.brightness = plane.fades ? FADING_BRIGHTNESS : 1;
    paint_wall(&plane, scene, &covering);
    plane.west = true;
    plane.brightness *= 0.8F;
    paint_wall(&plane, scene, &covering);
}

static void paint_slab_sides(RoomPlane plane, const Cuboid *floor, const Covering *covering)
{
    Dot top[4];
    Dot bottom[4];
    project_level(plane.surface, floor, floor->high.z, top);
    project_level(plane.surface, floor, floor->high.z - SLAB_DEPTH, bottom);
    plane.brightness = 0.55F;
    paint_covered(plane.surface, (Dot[]){top[0], top[3], bottom[3], bottom[0]}, covering, map_floor,
                  &plane);
    plane.brightness = 0.35F;
    paint_covered(plane.surface, (Dot[]){top[3], top[2], bottom[2], bottom[3]}, covering, map_floor,
                  &plane);
}

void paint_isometric_ground(const Surface *surface, const Scene *scene)
{
    const RoomPlane plane = {surface, solid_of(scene->floors[0], (Locus){0}), .brightness = 1};
    const Covering covering = floor_covering(surface, scene);
    Cuboid floors[MAX_FLOORS];
    for (uint32_t i = 0; i < scene->floor_count; i++) {
        floors[i] = solid_of(scene->floors[i], (Locus){0});
        paint_slab_sides(plane, &floors[i], &covering);
    }
    for (uint32_t i = 0; i < scene->floor_count; i++) {
        Dot corners[4];
        project_level(surface, &floors[i], floors[i].high.z, corners);
        paint_covered(surface, corners, &covering, map_floor, &plane);
    }
    paint_walls(plane, scene);
}
