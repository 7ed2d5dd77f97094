#include "original/verify.h"

#include "original/lockstep.h"

bool verify(const Copy *copy, const VerifyPlan *plan, VerifyReport *report, Error *error)
{
    Lockstep *lockstep = lockstep_new(copy, plan, error);
    if (!lockstep)
        return false;
    if (plan->recording)
        while (lockstep_going(lockstep))
            lockstep_step(lockstep, recorded_input(plan->recording, (size_t)lockstep->report.steps,
                                                   &lockstep->game));
    else
        lockstep->twin->tour(lockstep);

    *report = lockstep->report;
    const Watch *watch = &lockstep->watch;
    for (size_t address = RAM_START; address < MEMORY_SIZE; address++) {
        report->instructions_covered += watch->executed[address];
        report->instructions_in_menu += watch->executed_in_menu[address] > watch->executed[address];
    }
    lockstep_free(lockstep);
    return true;
}
