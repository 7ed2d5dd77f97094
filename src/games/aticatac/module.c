/* Atic Atac's tables of hooks, each compiled apart. See game/catalogue.h. */
#include "games/aticatac/rules/world.h"

#ifdef RULES_TABLE
#include "game/catalogue.h"

const Module aticatac_module = {
    .rules = &aticatac_rules,
    .summary = "rooms seen from above, with keys and monsters",
};
#endif

#ifdef FORMAT_TABLE
#include "folder/hooks.h"
#include "games/aticatac/format/castle.h"

static const char *const INHERITED[] = {"kinds",  "palette",  "shapes",     "styles", "heroes",
                                        "spawns", "regrowth", "door",       "words",  "panel",
                                        "meal",   "tunes",    "fall-shape", NULL};

const FormatHooks aticatac_format = {
    .rules = &aticatac_rules,
    .inherited = INHERITED,
    .read = read_castle,
    .first_lines = "\nrooms:\n  hall:\n    colour: bright cyan",
    .write = write_castle,
};
#endif

#ifdef ORIGINAL_TABLE
#include "games/aticatac/original/layout.h"
#include "games/aticatac/original/original.h"
#include "games/aticatac/original/room_traces.h"

const Original aticatac_original = {
    .title = "Atic Atac",
    .rules = &aticatac_rules,
    .world_id = 0xC3553DE64390D844U,
    .fingerprint = {ATIC_LANDMARKS, COUNT(ATIC_LANDMARKS)},
    .first_address = ENTRY,
    .end_address = GAME_END,
    /* On tape, each byte holds its own lower half and the next one's upper half. */
    .scrambled_by = 4,
    .entry = ENTRY,
    .restore = atic_restore,
    .import = atic_import,
    .trace_rooms = atic_trace_rooms,
    .twin = &atic_twin,
};
#endif

#ifdef ATLAS_TABLE
#include "games/aticatac/atlas/atlas.h"

const AtlasHooks aticatac_atlas = {
    .rules = &aticatac_rules,
    .start_room = castle_start_room,
    .link_room = link_castle_room,
    .check = check_castle,
    .lay_out = lay_out_castle,
    .lock = castle_lock,
    .sort_of_room = sort_of_castle_room,
    .describe = describe_castle_kind,
};
#endif

#ifdef SOLVER_TABLE
#include "games/aticatac/solve/castle.h"

const SolverHooks aticatac_solver = {
    .rules = &aticatac_rules,
    .new_learning = castle_learning_new,
    .free_learning = castle_learning_free,
    .solve = solve_aticatac,
    .case_key = castle_case_key,
    .name_case = castle_name_case,
    .note_puzzles = castle_note_puzzles,
};
#endif

#ifdef HINT_TABLE
#include "games/aticatac/solve/guide.h"
#include "solve/hint_hooks.h"

const HintHooks aticatac_hints = {
    .rules = &aticatac_rules,
    .new_guide = castle_guide_new,
    .free_guide = castle_guide_free,
    .ask = castle_guide_ask,
    .work = castle_guide_work,
};
#endif

#ifdef VERDICT_TABLE
#include "games/aticatac/solve/room_trial.h"
#include "solve/verdict_hooks.h"

const VerdictHooks aticatac_verdicts = {
    .rules = &aticatac_rules,
    .rounds = 1,
    .first_rounds = 1,
    .new_trial = castle_trial_new,
    .free_trial = castle_trial_free,
    .describe_goal = castle_describe_goal,
    .begin_try = castle_begin_try,
    .try_further = castle_try_further,
};
#endif

#ifdef EDITOR_TABLE
#include "editor/check_tab.h"
#include "games/aticatac/editor/tabs.h"

const EditorHooks aticatac_editor = {
    .rules = &aticatac_rules,
    .show_numbers = show_castle_numbers,
    .tabs = {&castle_room_tab, &castle_map_tab, &castle_kinds_tab, &castle_outline_tab, &world_tab,
             &check_tab},
    .concerns = castle_finding_concerns,
};
#endif
