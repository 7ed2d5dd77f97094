/* From a room's figure to where it is written. Its parts come first, and then the loose things. */
#include "filmation/editor/tabs.h"
#include "filmation/rules/rooms.h"

Position iso_origin_of(const DocumentView *view, uint32_t room, const Figure *figure)
{
    Part parts[MAX_ROOM_THINGS];
    const uint32_t count = iso_room_parts((const IsoWorld *)view->world->data, room, parts);
    return figure->identity < count ? view->origins->contents[room][figure->identity]
                                    : view->origins->loose[figure->identity - count];
}
