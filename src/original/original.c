#include "original/original.h"

const Original *const ORIGINALS[] = {NULL};
