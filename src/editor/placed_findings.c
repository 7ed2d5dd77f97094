#include "editor/placed_findings.h"

#include <stdlib.h>
#include <string.h>

static bool is_on_line_of(const Remark *finding, Position at)
{
    return at.file && at.line == finding->line && strcmp(at.file, finding->file) == 0;
}

bool is_written_at(const Remark *finding, Position at)
{
    return is_on_line_of(finding, at) && at.column == finding->column;
}

static bool holds_finding(const Node *node, const Remark *finding)
{
    bool holds =
        is_on_line_of(finding, node->at) || (node->key && is_on_line_of(finding, node->key->at));
    for (const Node *part = node->first; part && !holds; part = part->next)
        holds = holds_finding(part, finding);
    return holds;
}

static const Node *text_of_room(const Editor *editor, uint32_t room)
{
    return document_node(editor->document,
                         YAML_PATH("rooms", world_room_name(editor_world(editor), room)));
}

bool is_in_text_of_room(const Editor *editor, uint32_t room, const Remark *finding)
{
    const Node *text = text_of_room(editor, room);
    return text && holds_finding(text, finding);
}

static Vector moved_by(Vector at, int32_t x, int32_t y, int32_t z)
{
    return (Vector){(int16_t)(at.x + x), (int16_t)(at.y + y), (int16_t)(at.z + z)};
}

static Extent extent_of_figure(const Scene *scene, const Figure *figure)
{
    const Vector low = figure->box.low;
    const Vector high = figure->box.high;
    if (scene->setting == SETTING_ISOMETRIC)
        return (Extent){moved_by(figure->at, low.x, low.y, low.z),
                        moved_by(figure->at, high.x, high.y, high.z)};
    return (Extent){moved_by(figure->at, figure->left, figure->bottom - figure_height(figure), 0),
                    moved_by(figure->at, figure->left + figure_width(figure), figure->bottom, 0)};
}

static Vector corner_of_both(Vector one, Vector other, int32_t (*pick)(int32_t, int32_t))
{
    return moved_by((Vector){0}, pick(one.x, other.x), pick(one.y, other.y), pick(one.z, other.z));
}

/* A thing may be several figures. */
bool find_thing_of_finding(const Editor *editor, const Scene *room, const Remark *finding,
                           Extent *thing)
{
    bool found = false;
    for (const Figure *figure = room->figures; figure < room->figures + room->figure_count;
         figure++) {
        if (!editor->hooks->concerns(editor->view, finding, room->room, figure))
            continue;
        const Extent part = extent_of_figure(room, figure);
        *thing = found ? (Extent){corner_of_both(thing->low, part.low, smaller),
                                  corner_of_both(thing->high, part.high, larger)}
                       : part;
        found = true;
    }
    return found;
}

/* The room whose text has a finding comes first, since both ends of a door may be one text. */
void find_rooms_of_findings(const Editor *editor, int32_t rooms[MAX_FINDINGS])
{
    const World *world = editor_world(editor);
    const Findings *findings = editor->view->findings;
    for (size_t i = 0; i < findings->count; i++)
        rooms[i] = IN_NO_ROOM;
    Scene *scene = findings->count ? malloc(sizeof *scene) : NULL;
    for (uint32_t room = 0; scene && room < world_room_count(world); room++) {
        const Node *text = text_of_room(editor, room);
        world->rules->room_scene(world->data, &editor->game.state, room, scene);
        for (size_t i = 0; i < findings->count; i++) {
            const Remark *finding = &findings->list[i];
            if ((text && holds_finding(text, finding)) ||
                (rooms[i] == IN_NO_ROOM &&
                 find_thing_of_finding(editor, scene, finding, &(Extent){0})))
                rooms[i] = (int32_t)room;
        }
    }
    free(scene);
}
