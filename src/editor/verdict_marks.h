/*
 * What the solver and `check` say of the room in hand, over its picture. A Room tab calls
 *
 *     follow_verdict(editor, &window, placing);    before it uses the pointer
 *     paint_verdict(editor);                       after it has painted
 */
#pragma once

#include "editor/parts.h"

/* For each editor_run(). */
enum { VERDICT_SLICES = 6 };

/*
 * Begins again if the world, the room or the way in has changed. Unless something is being placed,
 * a mark takes the pointer away from the window.
 */
void follow_verdict(Editor *editor, RoomWindow *window, bool placing);
void paint_verdict(Editor *editor);

/* Paints the room with the ghost in it, unless none is walking. */
bool paint_ghost_room(Editor *editor, const RoomWindow *window);

/* These two are the Editor's own. */
void run_verdict(Editor *editor, uint64_t tstates);
void forget_verdict(Editor *editor);
