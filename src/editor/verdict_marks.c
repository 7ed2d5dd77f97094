#include "editor/verdict_marks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/badges.h"
#include "editor/placed_findings.h"
#include "editor/way_ghost.h"

enum { COLOUR_REACHED = 0x6EE7A0, COLOUR_AIDED = 0x7CC4FF, MOST_PLACED = 24, PLATE_PADDING = 4 };

static const Badge GOAL_BADGES[] = {
    [GOAL_LOOKING] = {.sign = BADGE_DOTS, .colour = COLOUR_DIM},
    [GOAL_NOT_FOUND] = {.sign = BADGE_CROSS, .colour = COLOUR_TROUBLE},
    [GOAL_STRANDS] = {.sign = BADGE_TICK, .colour = COLOUR_ACCENT},
    [GOAL_AIDED] = {.sign = BADGE_TICK, .colour = COLOUR_AIDED},
    [GOAL_REACHED] = {.sign = BADGE_TICK, .colour = COLOUR_REACHED},
};

typedef struct {
    const Remark *finding;
    bool is_on_thing; /* or else it is about the whole room */
    Extent thing;
} PlacedFinding;

/* All of it follows from the first three, and is dropped when one changes. */
struct VerdictMarks {
    uint64_t revision;
    StartOptions start;
    size_t tab;

    RoomVerdict *verdict; /* NULL if the hero cannot start so, */
    Error refusal;        /* for this reason */
    bool working;
    WayGhost *ghost;
    size_t shown; /* the goal that a ghost last went to, counted from 1 */

    Setting setting;
    bool has_findings;
    size_t finding_count;
    PlacedFinding findings[MOST_PLACED];

    /* Of this pass: those of the findings, and then those of the goals. */
    size_t badge_count;
    Badge badges[MAX_BADGES];
    const Badge *pointed;
    Box summary, button;
    Error help;
};

typedef struct VerdictMarks VerdictMarks;

static void end_ghost(VerdictMarks *marks)
{
    way_ghost_free(marks->ghost);
    marks->ghost = NULL;
}

void forget_verdict(Editor *editor)
{
    if (!editor->verdict)
        return;
    end_ghost(editor->verdict);
    verdict_free(editor->verdict->verdict);
    free(editor->verdict);
    editor->verdict = NULL;
}

/* NULL once its World has gone, or its tab. */
static VerdictMarks *present_marks(Editor *editor)
{
    const VerdictMarks *marks = editor->verdict;
    if (marks && (marks->revision != editor->view->revision || marks->tab != editor->tab))
        forget_verdict(editor);
    return editor->verdict;
}

static size_t goal_count(const VerdictMarks *marks)
{
    return marks->verdict ? verdict_goal_count(marks->verdict) : 0;
}

/* It changes whenever a goal's state does, since they only rise. */
static size_t sum_of_states(const VerdictMarks *marks)
{
    size_t sum = 0;
    for (size_t i = 0; i < goal_count(marks); i++)
        sum += verdict_goal(marks->verdict, i)->state;
    return sum;
}

void run_verdict(Editor *editor, uint64_t tstates)
{
    VerdictMarks *marks = present_marks(editor);
    if (!marks)
        return;
    const size_t before = sum_of_states(marks);
    for (size_t slice = 0; marks->working && slice < VERDICT_SLICES; slice++) {
        marks->working = verdict_work(marks->verdict);
        editor->stale |= !marks->working;
    }
    editor->stale |= marks->ghost || sum_of_states(marks) != before;
    if (marks->ghost && !way_ghost_run(marks->ghost, tstates))
        end_ghost(marks);
}

static VerdictMarks *renewed_marks(Editor *editor)
{
    VerdictMarks *marks = present_marks(editor);
    if (marks && strcmp(marks->start.room, editor->room_name) == 0 &&
        strcmp(marks->start.from, editor->from) == 0)
        return marks;
    forget_verdict(editor);
    marks = editor->verdict = calloc(1, sizeof *marks);
    if (!marks)
        return NULL;
    marks->revision = editor->view->revision;
    marks->tab = editor->tab;
    memcpy(marks->start.room, editor->room_name, NAME_SIZE);
    memcpy(marks->start.from, editor->from, NAME_SIZE);
    marks->verdict = verdict_new(editor_world(editor), &marks->start, &marks->refusal);
    marks->working = marks->verdict;
    return marks;
}

/* The tab may have the editor's scene in hand. */
static void look_at_room(const Editor *editor, VerdictMarks *marks)
{
    const World *world = editor_world(editor);
    const Findings *findings = editor->view->findings;
    Scene *scene = malloc(sizeof *scene);
    if (!scene)
        return;
    world->rules->room_scene(world->data, &editor->game.state, editor->room, scene);
    marks->setting = scene->setting;
    marks->has_findings = editor->view->checked;
    for (size_t i = 0;
         marks->has_findings && i < findings->count && marks->finding_count < MOST_PLACED; i++) {
        PlacedFinding placed = {.finding = &findings->list[i]};
        placed.is_on_thing = find_thing_of_finding(editor, scene, placed.finding, &placed.thing);
        if (placed.is_on_thing || is_in_text_of_room(editor, editor->room, placed.finding))
            marks->findings[marks->finding_count++] = placed;
    }
    free(scene);
}

/* One that would hide another goes to its right. */
static void add_badge(VerdictMarks *marks, Badge badge, Box box)
{
    for (size_t i = 0; i < marks->badge_count;) {
        const Box other = marks->badges[i++].box;
        if (abs(other.x - box.x) < BADGE_SIDE && abs(other.y - box.y) < BADGE_SIDE) {
            box.x = right_of(other);
            i = 0;
        }
    }
    badge.box = box;
    if (marks->badge_count < MAX_BADGES)
        marks->badges[marks->badge_count++] = badge;
}

static Error summary_of(const VerdictMarks *marks)
{
    Error words = {"No start"};
    size_t reached = 0;
    for (size_t i = 0; i < goal_count(marks); i++)
        reached += has_way(verdict_goal(marks->verdict, i));
    if (marks->verdict)
        refuse(&words, "Nothing to reach");
    if (goal_count(marks))
        refuse(&words, "%zu of %zu reached%s", reached, goal_count(marks),
               verdict_count(marks->verdict, GOAL_LOOKING) ? "..." : "");
    return words;
}

static void lay_out_marks(const Editor *editor, VerdictMarks *marks, const RoomWindow *window)
{
    Box inside = grown(window->box, -UI_GAP);
    Box row = take_top(&inside, UI_ROW);
    marks->button = take_left(&row, text_width("Ghost") + 2 * PLATE_PADDING);
    marks->summary = take_left(&row, text_width(summary_of(marks).text) + 2 * PLATE_PADDING);
    marks->badge_count = 0;
    for (size_t i = 0; i < marks->finding_count; i++) {
        const PlacedFinding *placed = &marks->findings[i];
        add_badge(marks,
                  (Badge){.sign = BADGE_WARNING, .colour = colour_of_finding(placed->finding)},
                  placed->is_on_thing ? badge_box_for(editor, window, marks->setting, placed->thing)
                                      : (Box){inside.x, inside.y + UI_GAP, BADGE_SIDE, BADGE_SIDE});
    }
    for (size_t i = 0; i < goal_count(marks); i++) {
        const VerdictGoal *goal = verdict_goal(marks->verdict, i);
        add_badge(marks, GOAL_BADGES[goal->state],
                  badge_box_for(editor, window, marks->setting, goal->place));
    }
}

static Error words_for_goal(const VerdictMarks *marks, const VerdictGoal *goal)
{
    const GoalAid aid = goal->way.aid;
    Error words;
    if (has_way(goal))
        refuse(&words, "%s: reached%s%s%s%s%s%s", goal->name, *aid.hero ? " by " : "", aid.hero,
               *aid.carry ? " if he brings " : "", aid.carry, goal->way.how,
               goal->state == GOAL_STRANDS ? ", but no way out found after it" : "");
    else if (goal->state == GOAL_LOOKING)
        refuse(&words, "%s: looking for a way", goal->name);
    else
        refuse(&words, "%s: no way found%s", goal->name, marks->working ? " yet" : "");
    return words;
}

static void send_ghost(Editor *editor, VerdictMarks *marks, size_t index)
{
    const VerdictGoal *goal = verdict_goal(marks->verdict, index);
    end_ghost(marks);
    marks->shown = index + 1;
    marks->ghost = has_way(goal) ? way_ghost_new(&goal->way) : NULL;
    editor_say(editor, "%s.", words_for_goal(marks, goal).text);
}

static void send_next_ghost(Editor *editor, VerdictMarks *marks)
{
    for (size_t i = 0; i < goal_count(marks); i++) {
        const size_t index = (marks->shown + i) % goal_count(marks);
        if (has_way(verdict_goal(marks->verdict, index))) {
            send_ghost(editor, marks, index);
            return;
        }
    }
    editor_say(editor, "No way has been found for a ghost to show.");
}

/* A target that the pointer passes through, unless it is `free`. Returns whether it was clicked. */
static bool use_mark(Editor *editor, RoomWindow *window, bool free, Box box, const char *words)
{
    Ui *ui = &editor->ui;
    if (!free) {
        add_target(&ui->page, box, words, (TargetEffect){0});
        return false;
    }
    window->pressed_in &= !ui_was_pressed_in(ui, box);
    if (ui_is_over(ui, box)) {
        window->hovered = false;
        refuse(&editor->verdict->help, "%s.", words);
    }
    return ui_clicked(ui, box, words, NULL);
}

static void follow_badges(Editor *editor, VerdictMarks *marks, RoomWindow *window, bool free)
{
    Ui *ui = &editor->ui;
    for (size_t i = 0; i < marks->badge_count; i++) {
        const Badge *badge = &marks->badges[i];
        const bool pointed = ui_is_over(ui, badge->box);
        marks->pointed = pointed && free ? badge : marks->pointed;
        if (i < marks->finding_count) {
            use_mark(editor, window, free, badge->box, marks->findings[i].finding->text);
            continue;
        }
        const size_t index = i - marks->finding_count;
        const Error words = words_for_goal(marks, verdict_goal(marks->verdict, index));
        if (use_mark(editor, window, free, badge->box, words.text) || (pointed && ui_keys(ui, "G")))
            send_ghost(editor, marks, index);
    }
}

static void follow_summary(Editor *editor, VerdictMarks *marks, RoomWindow *window, bool free)
{
    Ui *ui = &editor->ui;
    if (use_mark(editor, window, free, marks->button, "Ghost") || ui_keys(ui, "G"))
        send_next_ghost(editor, marks);
    use_mark(editor, window, free, marks->summary, summary_of(marks).text);
    if (free && ui_is_over(ui, marks->button))
        refuse(&marks->help, "G: shows the way to the next mark. So does a click on one.");
    if (free && ui_is_over(ui, marks->summary))
        refuse(&marks->help, "%s",
               marks->verdict ? "From where Play starts the hero. Select a door to come in by that."
                              : marks->refusal.text);
}

void follow_verdict(Editor *editor, RoomWindow *window, bool placing)
{
    Ui *ui = &editor->ui;
    VerdictMarks *marks = renewed_marks(editor);
    if (!marks)
        return;
    if (marks->setting == SETTING_PAGE || (editor->view->checked && !marks->has_findings))
        look_at_room(editor, marks);
    if (ui->event.pressed)
        end_ghost(marks);
    marks->pointed = NULL;
    marks->help.text[0] = '\0';
    lay_out_marks(editor, marks, window);
    follow_badges(editor, marks, window, !placing && !ui->dragging);
    follow_summary(editor, marks, window, !placing && !ui->dragging);
}

bool paint_ghost_room(Editor *editor, const RoomWindow *window)
{
    const VerdictMarks *marks = present_marks(editor);
    if (marks && marks->ghost)
        paint_way_ghost(marks->ghost, &window->surface);
    return marks && marks->ghost;
}

void paint_verdict(Editor *editor)
{
    Ui *ui = &editor->ui;
    const VerdictMarks *marks = present_marks(editor);
    if (!marks)
        return;
    for (const Badge *badge = marks->badges; badge < marks->badges + marks->badge_count; badge++)
        paint_badge(ui, badge,
                    badge == marks->pointed ||
                        (marks->ghost && (size_t)(badge - marks->badges) + 1 ==
                                             marks->finding_count + marks->shown));
    page_plate(&ui->page, marks->summary, COLOUR_PAGE);
    page_line(&ui->page, middle_line(marks->summary), ALIGN_MIDDLE, summary_of(marks).text,
              COLOUR_DIM);
    page_plate(&ui->page, marks->button, marks->ghost ? COLOUR_ACCENT : COLOUR_RAISED);
    page_line(&ui->page, middle_line(marks->button), ALIGN_MIDDLE, "Ghost",
              marks->ghost ? COLOUR_PAGE : COLOUR_TEXT);
    if (*marks->help.text)
        ui->help = marks->help;
}
