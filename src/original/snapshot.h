/* Z80, SNA and SZX snapshots of a 48K or 128K Spectrum, as the 48K that the processor saw. */
#pragma once

#include "files/unpack.h"
#include "original/image.h"
#include "original/reader.h"

/* Whether the file has the signature, the header or the size of a snapshot. */
bool is_snapshot(Reader file);

/* The machine's memory is counted as unpacked. */
bool snapshot_read(Image *image, Reader file, Allowance *allowance, Error *error);
