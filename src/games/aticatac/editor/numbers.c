#include "games/aticatac/editor/tabs.h"
#include "games/aticatac/editor/things.h"

void show_castle_numbers(const FieldSet *set)
{
    const AticWorld *world = edited_castle(set->editor);
    field_number(set, (FieldWords){"Spare lives", "spare-lives", NULL}, world->spare_lives,
                 (NumberRange){0, 99, 1});
    field_number(set, (FieldWords){"Crowd", "crowd", "Creatures at once, unless a room says."},
                 world->crowd, (NumberRange){0, ATIC_MAX_CROWD, 1});
    field_list(set, (FieldWords){"Creatures", "spawns", "Those that appear. With none, all do."});
    field_list(set, (FieldWords){"Regrowth", "regrowth", "What eaten food grows back as."});
    field_number(
        set,
        (FieldWords){"Timed doors", "timed-percent",
                     "The percentage that open and shut by themselves, of those that can."},
        world->timed_percent, (NumberRange){0, 100, 10});
}
