/* Knight Lore's tables of hooks, each compiled apart. See game/catalogue.h. */
#include "games/knightlore/rules/rules.h"

#ifdef RULES_TABLE
#include "game/catalogue.h"

const Module knightlore_module = {
    .rules = &knightlore_rules,
    .summary = "an isometric castle, with charms to carry to a cauldron",
};
#endif

#ifdef FORMAT_TABLE
#include "folder/hooks.h"
#include "games/knightlore/format/format.h"

static const char *const INHERITED[] = {ISO_INHERITED, "sky", NULL};

const FormatHooks knightlore_format = {
    .rules = &knightlore_rules,
    .inherited = INHERITED,
    .read = kl_read_world,
    .first_lines = "wanted: [bell]\nextra-lives: no\n\nrooms:\n  hall:\n    colour: cyan\n"
                   "    things:\n      - cauldron 1.5 5.5\n      - block 3 5.5",
    .write = kl_write_world,
};
#endif

#ifdef ATLAS_TABLE
#include "games/knightlore/atlas/check.h"
#include "games/knightlore/atlas/manual.h"

const AtlasHooks knightlore_atlas = {
    .rules = &knightlore_rules,
    .start_room = iso_start_room,
    .link_room = iso_link_room,
    .check = kl_check_design,
    .lay_out = iso_lay_out,
    .lock = kl_lock,
    .goal_room = "Cauldron",
    .sort_of_room = kl_sort_of_room,
    .describe = kl_describe,
};
#endif

#if defined(SOLVER_TABLE) || defined(HINT_TABLE) || defined(VERDICT_TABLE)
#include "games/knightlore/solve/solver.h"
#endif

#ifdef SOLVER_TABLE
#include "filmation/solve/all_cases.h"

const SolverHooks knightlore_solver = {
    .rules = &knightlore_rules,
    .new_learning = new_knightlore_learning,
    ISO_SOLVER_HOOKS,
};
#endif

#ifdef ORIGINAL_TABLE
#include "filmation/original/room_traces.h"
#include "games/knightlore/original/knightlore.h"

const Original knightlore_original = {
    .title = "Knight Lore",
    .rules = &knightlore_rules,
    .world_id = 0x0E5774B0E4BB6A1CU,
    .fingerprint = {KL_LANDMARKS, COUNT(KL_LANDMARKS)},
    .first_address = KL_FONT,
    .end_address = KL_END,
    .entry = KL_ENTRY,
    .restore = kl_restore,
    .import = kl_import,
    .trace_rooms = iso_trace_rooms,
    .twin = &knightlore_twin.twin,
};
#endif

#ifdef HINT_TABLE
const HintHooks knightlore_hints = {
    .rules = &knightlore_rules,
    .new_guide = new_knightlore_guide,
    ISO_GUIDE_HOOKS,
};
#endif

#ifdef VERDICT_TABLE
#include "solve/verdict_hooks.h"

const VerdictHooks knightlore_verdicts = {
    .rules = &knightlore_rules,
    .new_trial = new_knightlore_trial,
    ISO_VERDICT_HOOKS,
};
#endif

#ifdef EDITOR_TABLE
#include "editor/check_tab.h"
#include "filmation/editor/tabs.h"
#include "games/knightlore/editor/numbers.h"

const EditorHooks knightlore_editor = {
    .rules = &knightlore_rules,
    .show_numbers = show_knightlore_numbers,
    .tabs = {&iso_room_tab, &iso_map_tab, &iso_kinds_tab, &world_tab, &check_tab},
    .concerns = iso_finding_concerns,
};
#endif
