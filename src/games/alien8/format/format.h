/* A world on Alien 8's rules, as a folder. See filmation/format/format.h. */
#pragma once

#include "filmation/format/format.h"
#include "games/alien8/rules/world.h"

void a8_read_world(Reader *reader, void *world);
void a8_write_world(Writer *writer, const void *world);

/* Its kinds, for the IsoFormat. */
enum { A8_WRITTEN_BEHAVIOURS = 39 + ISO_WRITTEN_BEHAVIOURS };
extern const BehaviourSpec A8_BEHAVIOUR_SPECS[A8_WRITTEN_BEHAVIOURS];
void a8_link_row(const KindTable *kinds, const KindSpec *spec, RowPlace place, IsoKind *row);
void a8_cast_roles(const KindTable *kinds, IsoWorld *world);
void a8_finish_prefab(const KindTable *kinds, Prefab *prefab);
