/* How Alien 8 differs from the other isometric games, and what each of its behaviours means. */
#include "filmation/rules/devices.h"
#include "filmation/rules/hero.h"
#include "games/alien8/rules/behaviours.h"
#include "games/alien8/rules/endings.h"
#include "games/alien8/rules/start.h"

/* Blocks that sink or collapse are meant to pass for plain ones, so they have their role. */
static const Conduct CONDUCTS[A8_BEHAVIOURS] = {
    [A8_SCENERY] = {.role = ROLE_SCENERY},
    [A8_DOORWAY] = {a8_doorway, .role = ROLE_DOOR},
    [A8_CREW] = {.role = ROLE_ITEM, .hue = STEEL},

    [A8_LEGS] = {a8_legs, ROLE_HERO, .hue = WHITE},
    [A8_TURNING_LEGS] = {a8_turning_legs, ROLE_HERO, .hue = WHITE},
    [A8_TOP] = {a8_top, ROLE_HERO, .hue = WHITE},
    [A8_APPEARING] = {iso_appearing, ROLE_SPARKLE, .hue = WHITE},
    [A8_APPEARED] = {a8_appeared, ROLE_SPARKLE, .hue = WHITE},
    [A8_SPARKLE] = {iso_sparkle, ROLE_SPARKLE, .hue = WHITE},
    [A8_LAST_SPARKLE] = {iso_last_sparkle, ROLE_SPARKLE, .hue = WHITE},

    [A8_PUSHABLE] = {iso_pushable_block, ROLE_MOVABLE, .hue = ORANGE},
    [A8_SINKING] = {a8_sinking_block, .role = ROLE_SCENERY},
    [A8_COLLAPSING] = {a8_collapsing_block, .role = ROLE_SCENERY},
    [A8_BOBBING] = {a8_bobbing_block, ROLE_MACHINE, .hue = BLUE},
    [A8_LIFT] = {a8_lift, ROLE_MACHINE, .hue = BLUE},
    [A8_SHUTTLE] = {iso_shuttle, ROLE_MACHINE, .hue = BLUE},
    [A8_CONVEYOR] = {a8_conveyor, ROLE_MACHINE, .hue = BLUE},

    [A8_HAZARD] = {iso_hazard, ROLE_HAZARD, .hue = RED},
    [A8_FRAGILE] = {a8_fragile, ROLE_HAZARD, .hue = RED},
    [A8_CEILING_DROP] = {iso_ceiling_drop, ROLE_HAZARD, .hue = RED},
    [A8_LEAPER] = {a8_leaper, ROLE_HAZARD, .hue = RED},
    [A8_PACER] = {a8_pacer, ROLE_CREATURE, .hue = RED},
    [A8_WANDERER] = {a8_wanderer, ROLE_CREATURE, .hue = RED},
    [A8_LOWER_HALF] = {a8_lower_half, ROLE_CREATURE, RED, .hangs = true},
    [A8_MOUSE] = {a8_mouse, ROLE_CREATURE, .hue = RED},
    [A8_SLOW_CHASER] = {a8_slow_chaser, ROLE_CREATURE, .hue = RED},
    [A8_SPARK_CHASER] = {a8_spark_chaser, ROLE_CREATURE, .hue = RED},

    [A8_REMOTE_ROBOT] = {a8_remote_robot, ROLE_MACHINE, .hue = SKY},
    [A8_REMOTE_BUTTON] = {a8_remote_control, ROLE_MACHINE, .hue = SKY},
    [A8_REMOTE_PAD] = {a8_remote_control, ROLE_MACHINE, .hue = SKY},

    /* An extra life does not keep its place, so it returns to where it was dealt. */
    [A8_EXTRA_LIFE] = {a8_extra_life, ROLE_ITEM, PINK, .mark = MARK_PORTABLE},
    [A8_VALVE] = {a8_valve, ROLE_ITEM, YELLOW, MARK_PORTABLE, .keeps_place = true,
                  .item_coloured = true},
    [A8_SEATED_VALVE] = {a8_seated_valve, ROLE_ITEM, YELLOW, MARK_DELIVERED, .keeps_place = true,
                         .item_coloured = true},
    [A8_SOCKET] = {a8_socket, ROLE_ITEM, YELLOW, MARK_GOAL, .item_coloured = true},
    [A8_SOCKET_SPARKLE] = {a8_socket_sparkle, ROLE_SPARKLE, .hue = WHITE},
    [A8_WANTED_VALVE] = {a8_wanted_valve, ROLE_ITEM, YELLOW, MARK_WANTED, .item_coloured = true},

    ISO_CONDUCTS,

    [A8_PROP] = {a8_prop, .role = ROLE_SCENERY},
    [A8_SPARKS] = {a8_sparks, .role = ROLE_SCENERY},
    [A8_SIDE_TOOL] = {a8_tool, .role = ROLE_SCENERY},
    [A8_DROP_TOOL] = {a8_tool, .role = ROLE_SCENERY},
    [A8_BATHER] = {a8_bather, .role = ROLE_SCENERY},
    [A8_BATHER_TOP] = {a8_bather_top, .role = ROLE_SCENERY},
};

const IsoProfile alien8_profile = {
    .slots = MAX_THINGS,
    .floor = 64,
    .hero_sizes = {{{ROBOT_WIDTH, ROBOT_WIDTH, LEGS_HEIGHT}},
                   {{ROBOT_WIDTH, ROBOT_WIDTH, TOP_HEIGHT}}},
    .doorway_strides = 4,
    .drops_thud = true,
    .costs =
        {
            .turn = 9880,
            .slot = 370,
            .thing = 147,
            .doorway = 291,
            .pace_unit = 19986,
            .move = 745,
            .search_slot = 96,
            .search_thing = 204,
            .meeting = 725,
            .marking = 5570,
            .marking_thing = 115,
            .comparison = 906,
            .sort_pass = 13,
            .sprite = 1410,
            .sprite_row = 84,
            .aligned_byte = 48,
            .shifted_byte = 93,
            .mirrored_byte = 138,
            .inverted_byte = 122,
            .wipe = 1620,
            .wipe_row = 144,
            .wipe_byte = 34,
            .glyph = ISO_GLYPH_COST,
            .carried = 22500,
            .cleared_byte = 39,
            .whole_screen = 147000,
            .room = 59200,
            .built_thing = 656,
            .ink_cycle = 73400,
            .summary = 89000,
        },
    .conducts = CONDUCTS,
    .behaviour = {.legs = A8_LEGS,
                  .appearing = A8_APPEARING,
                  .appeared = A8_APPEARED,
                  .sparkle = A8_SPARKLE,
                  .item = A8_VALVE,
                  .count = A8_BEHAVIOURS},
    .new_game = a8_new_game,
    .begin_play = a8_begin_play,
    .play_turn = a8_play_turn,
    .end_game = a8_end_game,
    .show_summary = a8_show_summary,
    .after_summary = a8_set_scene,
};
