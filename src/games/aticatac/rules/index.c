/* The tables that save a frame from working the same things out again. */
#include <string.h>

#include "games/aticatac/rules/outline.h"

static void index_pictures(AticWorld *world, AticKindId kind)
{
    AticKindIndex *index = &world->index.kinds[kind];
    for (uint32_t frame = 0; frame < ATIC_MAX_FRAMES; frame++)
        index->heights[frame] = atic_picture(world, kind, (uint8_t)frame)->height;
    const Picture *first = atic_picture(world, kind, 0);
    index->cells = (uint8_t)(atic_cell_rows(first) * first->columns);
}

/* Items must come in order. */
static void take_in_item(AticKindIndex *index, uint8_t item)
{
    if (!index->end_item)
        index->first_item = item;
    index->end_item = (uint8_t)(item + 1);
}

static void note_item_as(AticWorld *world, uint8_t item, AticKindId kind)
{
    take_in_item(&world->index.kinds[kind], item);
    if (world->kinds[kind].loot)
        take_in_item(&world->index.kinds[0], item);
}

/* An item keeps its kind, but that food may grow back as another. */
static void index_item(AticWorld *world, uint8_t item)
{
    const AticKindId kind = world->items[item].kind;
    note_item_as(world, item, kind);
    for (size_t i = 0; i < world->regrowth.count && atic_is(world, kind, ONLY(ATIC_FOOD)); i++)
        note_item_as(world, item, world->regrowth.kinds[i]);
}

static void index_fixture(const AticWorld *world, const AticFixture *fixture, size_t i,
                          AticRoomIndex *index)
{
    _Static_assert(ATIC_MAX_FIXTURES <= 32, "a set has a bit for each fixture");
    for (int32_t x = 0; x <= fixture->box.width; x++)
        index->boxes_across[(uint8_t)(fixture->at.x + fixture->box.right + x) / 8] |= 1U << i;
    for (int32_t y = 0; y <= fixture->box.height; y++)
        index->boxes_down[(uint8_t)(fixture->at.y + fixture->box.down - y) / 8] |= 1U << i;
    index->doors |= (uint32_t)fixture->is_door << i;
    index->controls |= (uint32_t)atic_is(world, fixture->kind, ATIC_CONTROLS) << i;
    const AticPaintWork sum = index->furniture_before[i];
    const AticPaintWork own = fixture->is_door
                                  ? (AticPaintWork){0}
                                  : atic_paint_work(world, fixture->kind, fixture->wall);
    index->furniture_before[i + 1] = (AticPaintWork){
        sum.fixtures + own.fixtures, sum.reversed + own.reversed,
        sum.upright_cells + own.upright_cells, sum.sideways_cells + own.sideways_cells};
}

static void note_additions(AticWorld *world)
{
    AticIndex *index = &world->index;
    for (const AticKind *kind = world->kinds; kind <= world->kinds + world->kind_count; kind++) {
        index->has_deadly_kinds |= kind->deadly && kind->behaviour != ATIC_PATROLLER;
        index->has_additions |= kind->deadly || kind->speed || kind->range ||
                                is_among(kind->behaviour, ATIC_CONTROLS | ONLY(ATIC_PATROLLER));
    }
    for (size_t i = 0; i < world->shape_count; i++)
        index->has_additions |= world->shapes[i].corner_count > 0;
}

void atic_index_world(AticWorld *world)
{
    memset(&world->index, 0, sizeof world->index);
    for (uint32_t kind = 0; kind <= ATIC_MAX_KINDS; kind++)
        index_pictures(world, (AticKindId)kind);
    note_additions(world);
    for (uint8_t shape = 0; shape < world->shape_count; shape++)
        atic_index_shape(world, shape);
    for (uint32_t item = 0; item < world->item_count; item++)
        index_item(world, (uint8_t)item);
    for (size_t room = 0; room < world->room_count; room++)
        for (size_t i = 0; i < world->rooms[room].fixture_count; i++)
            index_fixture(world, &world->rooms[room].fixtures[i], i, &world->index.rooms[room]);
}
