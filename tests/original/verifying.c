#include "original/verifying.h"

#include <string.h>

#include "support/test.h"

VerifyReport verified(const Copy *copy, VerifyPlan plan)
{
    VerifyReport report;
    Error error;
    if (!verify(copy, &plan, &report, &error))
        fail_msg("%s", error.text);
    return report;
}

const Image *image_of(const Machine *machine)
{
    static Image image;
    memcpy(image.memory, machine->memory, MEMORY_SIZE);
    image.registers =
        (Registers){machine_get(machine, regAF),         machine_get(machine, regBC),
                    machine_get(machine, regDE),         machine_get(machine, regHL),
                    machine_get(machine, regAF_),        machine_get(machine, regBC_),
                    machine_get(machine, regDE_),        machine_get(machine, regHL_),
                    machine_get(machine, regIX),         machine_get(machine, regIY),
                    machine_get(machine, regSP),         machine_get(machine, regPC),
                    (uint8_t)machine_get(machine, regI), (uint8_t)machine_get(machine, regR)};
    image.running = true;
    return &image;
}
