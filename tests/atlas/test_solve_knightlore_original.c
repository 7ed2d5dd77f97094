/* A win on the tester's own copy of Knight Lore, played to the ending by the original's code. */
#include "atlas/solving.h"
#include "support/test.h"
#include "support/with_original.h"

static Copy *copy;

TEST(the_kept_recording_breaks_the_spell_on_the_original)
{
    assert_kept_recording_wins(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kept_recording_breaks_the_spell_on_the_original),
    };
    return run_with_original("knightlore", &copy, tests, COUNT(tests));
}
