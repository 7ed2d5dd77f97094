#include "games/knightlore/editor/numbers.h"

#include "filmation/editor/tabs.h"
#include "games/knightlore/rules/world.h"

void show_knightlore_numbers(const FieldSet *set)
{
    const KnightWorld *world = (const KnightWorld *)editor_world(set->editor)->data;
    show_iso_numbers(set);
    field_number(set, (FieldWords){"Days", "days", "The game is lost at this day's dawn."},
                 world->days, (NumberRange){FEWEST_DAYS, MOST_DAYS, 1});
    field_list(set, (FieldWords){"Wanted", "wanted", "The charms that the cauldron asks for."});
    field_flag(set,
               (FieldWords){"Fixed order", "fixed-order", "A game begins with the first of them."},
               world->fixed_order);
    field_list(set, (FieldWords){"Charms", "charms", "Those that are dealt, if not the wanted."});
    field_flag(set, (FieldWords){"Extra lives", "extra-lives", "One after each round of charms."},
               true);
}
