/* A win on the tester's own copy of Alien 8, played to the ending by the original's own code. */
#include "atlas/solving.h"
#include "support/test.h"
#include "support/with_original.h"

static Copy *copy;

TEST(the_kept_recording_lights_every_chamber_on_the_original)
{
    assert_kept_recording_wins(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kept_recording_lights_every_chamber_on_the_original),
    };
    return run_with_original("alien8", &copy, tests, COUNT(tests));
}
