/* The worlds in a page of one: the present edition, and then any earlier ones. */
#include "hosts/web/page.h"

#include "core/bytes.h"
#include "library/editions.h"

enum { MAX_EDITIONS = 16, SIZE_BYTES = 4 };

static World *editions[MAX_EDITIONS + 1];

const World *page_unpack_editions(const uint8_t *bytes, size_t size, Error *error)
{
    for (size_t count = 0; count < MAX_EDITIONS && size >= SIZE_BYTES; count++) {
        const size_t own = (size_t)load_low_first(bytes, SIZE_BYTES);
        if (own > size - SIZE_BYTES)
            break;
        editions[count] = world_unpack(bytes + SIZE_BYTES, own, error);
        if (!editions[count])
            return NULL;
        bytes += SIZE_BYTES + own;
        size -= SIZE_BYTES + own;
    }
    return !size || refuse(error, "the page's world is cut short") ? editions[0] : NULL;
}

#ifndef WHOLE_PLAYER
static const World *edition_with(uint64_t id)
{
    World *const *edition = editions;
    while (*edition && (*edition)->id != id)
        edition++;
    return *edition;
}

uint64_t present_id(uint64_t id)
{
    return edition_with(id) ? editions[0]->id : id;
}

World *edition_open(uint64_t id)
{
    const World *edition = edition_with(id);
    return edition
               ? world_borrow_skin(world_copy(edition), edition == editions[0] ? NULL : editions[0])
               : NULL;
}
#endif
