/* A room's `patrols`, read. */
#include "games/aticatac/rules/patrols.h"

#include "games/aticatac/format/castle.h"

/* For how long a hero who has just come is spared. */
enum { GRACE_FRAMES = 25 };

static const Key patrol_keys[] = {
    {"kind", AS_KIND, true, AT(AticPatrol, kind), WANTS("a patroller", ONLY(ATIC_PATROLLER))},
    {"path", AS_TUPLE, true, COUNTED(AticPatrol, path, length), .keys = place_keys},
    {"phase", AS_NUMBER, AT(AticPatrol, phase), FROM(0, 99)},
    OWN("says"),
    END_OF_KEYS,
};

/* Whether it meets a hero who sets out from a place, walks in, and then stands. */
static bool meets_newcomer(const AticWorld *world, const AticPatrol *patrol, AticPlace from,
                           Vector way)
{
    for (int32_t frame = 0; frame < GRACE_FRAMES; frame++) {
        const int32_t walked = smaller(ATIC_HERO_SPEED * frame, ATIC_WALK_IN);
        const AticPlace hero = {(uint8_t)(from.x + way.x * walked),
                                (uint8_t)(from.y + way.y * walked)};
        if (atic_pixels_between(hero, atic_patrol_sprite(world, patrol, (uint32_t)frame).at) <
            ATIC_TOUCH)
            return true;
    }
    return false;
}

static void remark_on_ambush(Reader *reader, const AticWorld *world, AticRoomId index,
                             const AticPatrol *patrol, Position at)
{
    static const char REMEDY[] = "begin its `path` elsewhere, or give it a `phase`";
    const AticRoom *room = &world->rooms[index];
    const char *name = world->kinds[patrol->kind].name;
    if (meets_newcomer(world, patrol, atic_rising_place(world, index), (Vector){0}))
        remark(reader, AN_ERROR, at, "'%s' kills the hero as he rises in room '%s'; %s", name,
               room->name, REMEDY);
    for (const AticFixture *door = room->fixtures; door < room->fixtures + room->fixture_count;
         door++) {
        if (door->is_door &&
            meets_newcomer(world, patrol, arrival_at(door), atic_way_in(world, door)))
            remark(reader, AN_ERROR, at,
                   "'%s' kills a hero who comes into room '%s' from '%s' before he can dodge; %s",
                   name, room->name, world->rooms[atic_far_end(world, door).room].name, REMEDY);
    }
}

static void remark_on_path(Reader *reader, const AticWorld *world, const AticRoom *room,
                           const AticPatrol *patrol, Position at)
{
    for (const AticPlace *place = patrol->path; place < patrol->path + patrol->length; place++)
        if (!atic_is_floor(world, room->shape, *place))
            remark(reader, A_WARNING, at,
                   "[%d, %d] is off the floor of room '%s'; move it towards [%d, %d]", place->x,
                   place->y, room->name, ATIC_CENTRE_X, ATIC_CENTRE_Y);
}

void read_patrols(Reader *reader, AticWorld *world, AticRoomId index, Node *list)
{
    AticRoom *room = &world->rooms[index];
    for (Node *item = items_of(&reader->tree, list); item; item = item->next) {
        AticPatrol patrol = {0};
        if (room->patrol_count == ATIC_MAX_PATROLS) {
            complain(reader, item->at, "more than the limit of %d patrols in a room",
                     ATIC_MAX_PATROLS);
            return;
        }
        if (!read_keys(reader, item, patrol_keys, &patrol) || !patrol.kind)
            continue;
        remark_on_path(reader, world, room, &patrol, entry_of(item, "path")->at);
        if (world->kinds[patrol.kind].deadly)
            remark_on_ambush(reader, world, index, &patrol, item->at);
        read_says(reader, item,
                  (Speech){.room = index + 1, .identity = ATIC_FIRST_PATROL + room->patrol_count});
        room->patrols[room->patrol_count++] = patrol;
    }
}
