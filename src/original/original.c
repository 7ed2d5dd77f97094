#include "original/original.h"

#include "original/alien8/alien8.h"
#include "original/aticatac/original.h"

const Original *const ORIGINALS[] = {&alien8_original, &aticatac_original, NULL};
