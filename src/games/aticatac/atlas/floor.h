/* A room's floor, pixel by pixel, for the checks and the solver. */
#pragma once

#include "games/aticatac/rules/state.h"

/* A cell is a place as one number. Like places, cells wrap round. */
typedef uint16_t FloorCell;
enum { FLOOR_SIDE = 256, FLOOR_CELLS = FLOOR_SIDE * FLOOR_SIDE };

/* Two things touch when they are no further apart than this, each way. */
enum { TOUCHING = ATIC_TOUCH - 1 };

static inline FloorCell cell_at(int32_t x, int32_t y)
{
    return (FloorCell)((uint8_t)y * FLOOR_SIDE + (uint8_t)x);
}

static inline int32_t plot_size(Plot plot)
{
    return plot.width * plot.height;
}

static inline FloorCell plot_cell(Plot plot, int32_t index)
{
    return cell_at(plot.left + index % plot.width, plot.top + index / plot.width);
}

static inline Plot plot_around(AticPlace at, int32_t radius)
{
    return (Plot){at.x - radius, at.y - radius, 2 * radius + 1, 2 * radius + 1};
}

void plot_fill(Plot plot, uint8_t value, uint8_t cells[FLOOR_CELLS]);

/* What lies inside the walls. */
Plot plot_of_room(const AticWorld *world, AticRoomId room);

/* Where a door takes the hero in while it is open, or where he works a switch or a plate. */
Plot plot_of_reach(const AticWorld *world, AticDoorEnd end);

/* The same for a door that has since become another kind. */
Plot plot_of_reach_as(const AticWorld *world, AticDoorEnd end, AticKindId id);

/* Fewest pixels from a plot to where a door has the hero: its doorway, which then stays open. */
int32_t gap_to_door(const AticWorld *world, AticDoorEnd end, Plot from);

/* Whether a fixture keeps him off for good: it is solid, or it is always deadly. */
bool is_obstacle(const AticWorld *world, const AticFixture *fixture);

/*
 * Sets the cells that the hero can stand on with every door open to 1, and the rest to 0. `without`
 * has a bit for each fixture that is to be left out.
 */
void lay_floor(const AticWorld *world, AticRoomId room, uint32_t without,
               uint8_t cells[FLOOR_CELLS]);

/* The first cell that is not 0, of a place and those a stride away; or else the place's own. */
FloorCell first_foothold(const uint8_t cells[FLOOR_CELLS], AticPlace at);

typedef struct {
    uint8_t unlabelled[FLOOR_CELLS]; /* at first, as lay_floor() leaves it */
    FloorCell waiting[FLOOR_CELLS];
} Flood;

/* Labels every unlabelled cell that the hero can walk to from `seed`, if that is one. */
void flood_floor(Flood *flood, FloorCell seed, uint8_t label, uint8_t labels[FLOOR_CELLS]);

bool plot_has(Plot plot, uint8_t label, const uint8_t labels[FLOOR_CELLS]);
