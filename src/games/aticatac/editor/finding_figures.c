/* Which of a room's figures a finding is about. */
#include "editor/placed_findings.h"
#include "games/aticatac/editor/tabs.h"
#include "games/aticatac/rules/scene.h"

bool castle_finding_concerns(const DocumentView *view, const Remark *finding, uint32_t room,
                             const Figure *figure)
{
    const AticWorld *world = (const AticWorld *)view->world->data;
    const uint32_t fixture = figure->identity - ATIC_FIRST_FIXTURE;
    const uint32_t item = figure->identity - ATIC_FIRST_ITEM;
    const uint32_t monster = figure->identity - ATIC_FIRST_CREATURE - world->crowd;
    if (fixture < world->rooms[room].fixture_count)
        return is_written_at(finding, view->origins->contents[room][fixture]);
    if (item < world->item_count)
        return is_written_at(finding, view->origins->loose[item]);
    return monster < world->monster_count &&
           is_written_at(finding, view->origins->monsters[monster]);
}
