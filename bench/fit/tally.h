/*
 * Included before every file of a second build of the rules, where it makes each charge known to
 * the fitting tool by its source text. The rules that players run pay nothing for this.
 */
#pragma once

#include "core/step.h"

void tally_charge(const char *source, Tstates work);

static inline void charge_and_tally(Step *step, uint64_t work, const char *source)
{
    tally_charge(source, (Tstates)work);
    charge(step, work);
}

#define charge(step, work) charge_and_tally(step, work, #work)
