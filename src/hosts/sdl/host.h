/* The Host of a desktop, but for its window and its sound. */
#pragma once

#include "hosts/sdl/save_writer.h"
#include "shell/host.h"

/* The writer, of zeros, must outlive it. */
Host desktop_host(SaveWriter *writer, uint32_t sample_rate, void (*tell)(const char *text));
