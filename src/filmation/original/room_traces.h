/* What an isometric world's rooms are known by (original/traces.h). */
#pragma once

#include "original/traces.h"

void iso_trace_rooms(Tracer *tracer, const void *world);
