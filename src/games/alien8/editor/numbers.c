#include "games/alien8/editor/numbers.h"

#include "filmation/editor/tabs.h"
#include "games/alien8/rules/world.h"

void show_alien8_numbers(const FieldSet *set)
{
    const Alien8World *world = (const Alien8World *)editor_world(set->editor)->data;
    show_iso_numbers(set);
    field_number(set, (FieldWords){"Light years", "light-years", "Two pass in about a second."},
                 world->light_years, (NumberRange){1, 9999, 100});
    field_text(set, (FieldWords){"Sockets to fill", "chambers-to-win", "With no number, all."});
    field_list(set, (FieldWords){"Valves", "valves", "Those that are dealt. With none, all are."});
}
