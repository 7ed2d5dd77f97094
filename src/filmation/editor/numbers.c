#include "editor/fields.h"
#include "filmation/editor/tabs.h"
#include "filmation/rules/world.h"

void show_iso_numbers(const FieldSet *set)
{
    const IsoWorld *world = (const IsoWorld *)editor_world(set->editor)->data;
    field_number(set, (FieldWords){"Lives", "lives", NULL}, world->lives, (NumberRange){1, 99, 1});
    field_flag(
        set, (FieldWords){"Deal by chance", "deal", "Otherwise the places get the items in turn."},
        true);
}
