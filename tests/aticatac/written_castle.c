#include "aticatac/written_castle.h"

void cottage_start_in(const char *yaml)
{
    cottage_build();
    free(cottage.sealed);
    cottage.sealed = world_copy(load_text(yaml));
    cottage.world = (AticWorld *)cottage.sealed->data;
    cottage_start((StartOptions){.seed = 1});
}
