/* What the tests on the tester's own copies share. */
#pragma once

#include "original/machine.h"
#include "original/verify.h"

/* Fails the test unless the lockstep can start. */
VerifyReport verified(const Copy *copy, VerifyPlan plan);

/* A snapshot of the machine. Lasts until the next call. */
const Image *image_of(const Machine *machine);
