/* What is in a castle's room, each with the place in the document where it is written. */
#pragma once

#include "editor/room_fields.h"
#include "editor/yaml_values.h"
#include "games/aticatac/format/castle.h"

typedef enum { A_DOOR, FURNITURE, AN_ITEM, A_MONSTER, A_PATROL, CASTLE_SORTS } CastleSort;

/* A fixture is at a `wall` and `along` it. Whatever is ON_FLOOR is `at` a place. */
typedef struct {
    uint8_t wall;
    int8_t along;
    AticPlace at;
} CastleSpot;

typedef struct {
    CastleSort sort;
    AticKindId kind;
    uint32_t identity; /* of its figure */
    CastleSpot spot;
    const Node *node;
    KeptPath path;
    bool is_far; /* it is the end of a door that is written in another room */
} CastleThing;

static inline const AticWorld *edited_castle(const Editor *editor)
{
    return (const AticWorld *)editor_world(editor)->data;
}

/* CASTLE_SORTS for a kind that is not placed in rooms. */
CastleSort sort_of_kind(const AticWorld *world, AticKindId kind);

/* By its figure's identity. False if no text has it. */
bool find_castle_thing(const Editor *editor, uint32_t identity, CastleThing *thing);

/* Where a kind goes if its middle is put at a place on the screen. */
CastleSpot spot_for(const Editor *editor, AticKindId kind, Dot middle, int32_t only_wall);

/* Adds a figure of the kind there. */
Figure *add_castle_figure(const Editor *editor, Scene *scene, AticKindId id, CastleSpot spot);

/* The thing as a map, if it is written in a shorter form; else empty. */
YamlText long_form_of(const CastleThing *thing);

/* These give changes to the document. A door leads to `to`. */
void add_castle_thing(Editor *editor, const char *room, AticKindId kind, CastleSpot spot,
                      const char *to);
void move_castle_thing(Editor *editor, const CastleThing *thing, CastleSpot spot);
void remove_castle_thing(Editor *editor, const CastleThing *thing);
void write_patrol_path(Editor *editor, const CastleThing *thing, const AticPatrol *patrol);

/* For the end of a door in the room where it is written. */
void find_door_text(const Editor *editor, uint16_t door, CastleThing *thing);

/* rooms.c */
void add_castle_room(Editor *editor, char name[NAME_SIZE]);
void remove_castle_room(Editor *editor);
void show_castle_room_form(Editor *editor, EditorForm *form);

/* The names of the kinds that have one of these behaviours. */
Names kinds_that_are(const AticWorld *world, EnumSet behaviours, NameList *list);

/* thing_form.c */
void show_castle_thing_form(Editor *editor, EditorForm *form, const CastleThing *thing);
