/* Which of a room's figures a finding is about. Its parts come first, and then the loose things. */
#include <string.h>

#include "editor/placed_findings.h"
#include "filmation/editor/tabs.h"
#include "filmation/rules/rooms.h"

static bool names_door(const IsoWorld *world, const Remark *finding, uint32_t room, Facing side)
{
    const int32_t beyond = iso_neighbour(world, room, side);
    Error door;
    Error way;
    refuse(&door, "the %s door", FACING_NAMES[side]);
    refuse(&way, "the way from '%s' to '%s'", world->rooms[room].name,
           beyond < 0 ? "" : world->rooms[beyond].name);
    return strstr(finding->text, door.text) || strstr(finding->text, way.text);
}

/* A room's doors and walls share one place in its text, so the finding's words tell them apart. */
bool iso_finding_concerns(const DocumentView *view, const Remark *finding, uint32_t room,
                          const Figure *figure)
{
    const IsoWorld *world = (const IsoWorld *)view->world->data;
    const Origins *origins = view->origins;
    const uint32_t index = figure->identity;
    Part parts[MAX_ROOM_THINGS];
    const uint32_t count = iso_room_parts(world, room, parts);
    if (index >= count)
        return is_written_at(finding, origins->loose[index - count]);
    if (!is_written_at(finding, origins->contents[room][index]))
        return false;
    bool is_shared = is_written_at(finding, origins->rooms[room]);
    for (uint32_t i = 0; i < count; i++) {
        if (world->kinds[parts[i].kind].behaviour != ISO_DOORWAY ||
            !is_written_at(finding, origins->contents[room][i]))
            continue;
        is_shared = true;
        /* Its second post is the next part. */
        if (index == i || index == i + 1)
            return names_door(world, finding, room,
                              iso_doorway_side(parts[i].at, parts[i].mirrored));
    }
    return !is_shared;
}
