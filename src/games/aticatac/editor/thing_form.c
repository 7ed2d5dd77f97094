/* The keys of the thing that is selected in a castle's room. */
#include "games/aticatac/editor/things.h"

static const EnumSet WIRED = ATIC_TIMED_DOORS | ATIC_TRAPDOORS | ATIC_CONTROLS;

static void show_door_keys(const FieldSet *set, const CastleThing *thing)
{
    Editor *editor = set->editor;
    const AticWorld *world = edited_castle(editor);
    const AticFixture *fixture =
        &world->rooms[editor->room].fixtures[thing->identity - ATIC_FIRST_FIXTURE];
    const char *beyond = world->rooms[atic_far_end(world, fixture).room].name;
    NameList list;
    const EnumSet kinds =
        thing->spot.wall == ON_FLOOR ? ATIC_TRAPDOORS | ONLY(ATIC_TELEPORTER) : ATIC_WALL_DOORS;
    if (!thing->is_far)
        field_name(set, (FieldWords){"Leads to", "to", "The room beyond."}, beyond,
                   NAMES_IN("room", world->rooms, world->room_count));
    field_choice(set, (FieldWords){"Kind", "kind", "Of both its ends."},
                 kinds_that_are(world, kinds, &list), "(as usual)");
    field_text(set, (FieldWords){"Circuit", "circuit",
                                 "It is open while a switch or a plate with this name is on."});
    if (fixture->circuit)
        field_flag(set, (FieldWords){"Open while off", "inverted", NULL}, fixture->inverted);
    if (form_button(set->form, (ButtonWords){"Go through", "Return", "Shows the room beyond."},
                    false))
        editor_go_to_room(editor, beyond);
}

static void show_patrol_keys(const FieldSet *set, const CastleThing *thing)
{
    AticPatrol patrol = edited_castle(set->editor)
                            ->rooms[set->editor->room]
                            .patrols[thing->identity - ATIC_FIRST_PATROL];
    field_number(set, (FieldWords){"Phase", "phase", "How far round it starts, in percent."},
                 patrol.phase, (NumberRange){0, 99, 10});
    if (patrol.length < ATIC_MAX_PATH &&
        form_button(set->form,
                    (ButtonWords){"Add a corner", NULL,
                                  "Drag a corner to move it. Right click removes it."},
                    false)) {
        const AticPlace last = patrol.path[patrol.length - 1];
        patrol.path[patrol.length++] =
            (AticPlace){last.x, (uint8_t)(last.y + (last.y < ATIC_CENTRE_Y ? 24 : -24))};
        write_patrol_path(set->editor, thing, &patrol);
        name_edit(set->editor, false, "Add a corner");
    }
}

void show_castle_thing_form(Editor *editor, EditorForm *form, const CastleThing *thing)
{
    const AticWorld *world = edited_castle(editor);
    const YamlText whole = long_form_of(thing);
    const FieldSet set = {editor, form, thing->path, *whole.text ? whole.text : NULL};
    form_heading(form, world->kinds[thing->kind].name);
    if (thing->sort == A_DOOR)
        show_door_keys(&set, thing);
    else if (thing->sort == A_PATROL)
        show_patrol_keys(&set, thing);
    else if (atic_is(world, thing->kind, WIRED))
        field_text(&set,
                   (FieldWords){"Circuit", "circuit", "It works the doors that have this name."});
    if (thing->sort == FURNITURE)
        field_flag(&set, (FieldWords){"Solid", "solid", "The hero walks round it."},
                   world->rooms[editor->room].fixtures[thing->identity - ATIC_FIRST_FIXTURE].solid);
    if (thing->sort == AN_ITEM)
        field_colour(&set, (FieldWords){"Colour", "colour", NULL});
    if (thing->sort == AN_ITEM || thing->sort == A_MONSTER)
        field_list(&set, (FieldWords){"Rooms", "rooms", "Each game hides it in one of these."});
    field_says(&set, "Shows as the hero comes near.");
}
