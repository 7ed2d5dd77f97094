/* Where in the world the findings of `check` are: each in its room, and on its thing. */
#pragma once

#include "editor/parts.h"

enum { IN_NO_ROOM = -1 };

/* Fills in a room for each of the view's findings, which must be `checked`. */
void find_rooms_of_findings(const Editor *editor, int32_t rooms[MAX_FINDINGS]);

bool is_written_at(const Remark *finding, Position at);
bool is_in_text_of_room(const Editor *editor, uint32_t room, const Remark *finding);

/* What a finding concerns among a room's things as a game begins. False if that is none of them. */
bool find_thing_of_finding(const Editor *editor, const Scene *room, const Remark *finding,
                           Extent *thing);

static inline uint32_t colour_of_finding(const Remark *finding)
{
    return finding->severity == AN_ERROR ? COLOUR_TROUBLE : COLOUR_ACCENT;
}
