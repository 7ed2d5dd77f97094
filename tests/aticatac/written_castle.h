/* Castles with what the original lacks, written as a maker would, in the cottage's place. */
#pragma once

#include "aticatac/cottage.h"
#include "folder/writing.h"

/* With a kind for each new behaviour, and an L whose north-east quarter is wall. Eleven lines. */
#define KEEP_WITH(kinds)                                                                           \
    CASTLE "crowd: 0\ntimed-percent: 0\n"                                                          \
           "kinds: {lever: {behaviour: switch, picture: [portrait, gravestone]},\n"                \
           "  plate: {behaviour: plate, picture: portrait, seconds: 1},\n"                         \
           "  pad: {behaviour: teleporter, picture: rug}, pit: {picture: rug, deadly: yes},\n"     \
           "  saw: {behaviour: patroller, picture: bat, deadly: yes}, " kinds "}\n"                \
           "shapes: {box: {floor: [112, 112]}, long: {floor: [160, 48]}, ell: {floor: [112, "      \
           "112], floor-corners: 6, "                                                              \
           "vertices: [[31, 31], [80, 31], [80, 112], [160, 112], [160, 160], [31, 160]]}}\n"      \
           "rooms:\n"
#define KEEP KEEP_WITH("")

/* Loads it, starts a game, and waits for the hero to rise. */
void cottage_start_in(const char *yaml);
