/* What a castle's rooms and their outlines are known by (original/traces.h). */
#pragma once

#include "original/traces.h"

void atic_trace_rooms(Tracer *tracer, const void *world);
