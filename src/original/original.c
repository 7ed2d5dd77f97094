#include "original/original.h"

#include "original/alien8/alien8.h"

const Original *const ORIGINALS[] = {&alien8_original, NULL};
