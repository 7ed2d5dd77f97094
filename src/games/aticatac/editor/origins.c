/* From a room's figure to where it is written. */
#include "games/aticatac/editor/tabs.h"
#include "games/aticatac/rules/scene.h"

Position castle_origin_of(const DocumentView *view, uint32_t room, const Figure *figure)
{
    const AticWorld *world = (const AticWorld *)view->world->data;
    const uint32_t fixture = figure->identity - ATIC_FIRST_FIXTURE;
    const uint32_t item = figure->identity - ATIC_FIRST_ITEM;
    const uint32_t monster = figure->identity - ATIC_FIRST_CREATURE - world->crowd;
    if (fixture < world->rooms[room].fixture_count)
        return view->origins->contents[room][fixture];
    if (item < world->item_count)
        return view->origins->loose[item];
    return monster < world->monster_count ? view->origins->monsters[monster] : (Position){0};
}
