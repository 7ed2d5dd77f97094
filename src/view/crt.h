/* The classic screen as a television shows it: scan lines, a mask of stripes, and a little glow. */
#pragma once

#include "view/pixels.h"

/* As paint_classic(). Lines need a scale of 2, and stripes one of 3. */
void paint_crt(const Surface *surface, const Canvas *canvas, uint64_t now);
