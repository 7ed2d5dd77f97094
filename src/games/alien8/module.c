/* Alien 8's tables of hooks, each compiled apart. See game/catalogue.h. */
#include "games/alien8/rules/rules.h"

#ifdef RULES_TABLE
#include "game/catalogue.h"

const Module alien8_module = {
    .rules = &alien8_rules,
    .summary = "isometric rooms, and valves to carry to sockets",
};
#endif

#ifdef FORMAT_TABLE
#include "folder/hooks.h"
#include "games/alien8/format/format.h"

static const char *const INHERITED[] = {ISO_INHERITED, "lost-scene", "won-scene", NULL};

const FormatHooks alien8_format = {
    .rules = &alien8_rules,
    .inherited = INHERITED,
    .read = a8_read_world,
    .first_lines = "valves: cube\n\nrooms:\n  hall:\n    colour: cyan",
    .write = a8_write_world,
};
#endif

#ifdef ORIGINAL_TABLE
#include "filmation/original/room_traces.h"
#include "games/alien8/original/alien8.h"

const Original alien8_original = {
    .title = "Alien 8",
    .rules = &alien8_rules,
    .world_id = 0x7DAFACFF3BE3D699U,
    .fingerprint = {A8_LANDMARKS, COUNT(A8_LANDMARKS)},
    .first_address = A8_FIRST_BYTE,
    .end_address = A8_END,
    .entry = A8_FIRST_BYTE,
    .restore = a8_restore,
    .import = a8_import,
    .trace_rooms = iso_trace_rooms,
    .twin = &alien8_twin.twin,
};
#endif

#ifdef ATLAS_TABLE
#include "games/alien8/atlas/check.h"
#include "games/alien8/atlas/manual.h"

const AtlasHooks alien8_atlas = {
    .rules = &alien8_rules,
    .start_room = iso_start_room,
    .link_room = iso_link_room,
    .check = a8_check_design,
    .lay_out = iso_lay_out,
    .lock = a8_lock,
    .goal_room = "Dark chamber",
    .finished_room = "Activated",
    .sort_of_room = a8_sort_of_room,
    .describe = a8_describe,
};
#endif

#if defined(SOLVER_TABLE) || defined(HINT_TABLE) || defined(VERDICT_TABLE)
#include "games/alien8/solve/solver.h"
#endif

#ifdef SOLVER_TABLE
#include "filmation/solve/all_cases.h"

const SolverHooks alien8_solver = {
    .rules = &alien8_rules,
    .new_learning = new_alien8_learning,
    ISO_SOLVER_HOOKS,
};
#endif

#ifdef HINT_TABLE
const HintHooks alien8_hints = {
    .rules = &alien8_rules,
    .new_guide = new_alien8_guide,
    ISO_GUIDE_HOOKS,
};
#endif

#ifdef VERDICT_TABLE
#include "solve/verdict_hooks.h"

const VerdictHooks alien8_verdicts = {
    .rules = &alien8_rules,
    .new_trial = new_alien8_trial,
    ISO_VERDICT_HOOKS,
};
#endif

#ifdef EDITOR_TABLE
#include "editor/check_tab.h"
#include "filmation/editor/tabs.h"
#include "games/alien8/editor/numbers.h"

const EditorHooks alien8_editor = {
    .rules = &alien8_rules,
    .show_numbers = show_alien8_numbers,
    .tabs = {&iso_room_tab, &iso_map_tab, &iso_kinds_tab, &world_tab, &check_tab},
    .concerns = iso_finding_concerns,
};
#endif
