/* A world on Knight Lore's rules, as a folder. See filmation/format/format.h. */
#pragma once

#include "filmation/format/format.h"
#include "games/knightlore/rules/world.h"

void kl_read_world(Reader *reader, void *world);
void kl_write_world(Writer *writer, const void *world);

/* Its kinds, for the IsoFormat. */
enum { KL_WRITTEN_BEHAVIOURS = 42 + ISO_WRITTEN_BEHAVIOURS };
extern const BehaviourSpec KL_BEHAVIOUR_SPECS[KL_WRITTEN_BEHAVIOURS];
void kl_link_row(const KindTable *kinds, const KindSpec *spec, RowPlace place, IsoKind *row);
void kl_cast_roles(const KindTable *kinds, IsoWorld *iso);
void kl_finish_prefab(const KindTable *kinds, Prefab *prefab);
