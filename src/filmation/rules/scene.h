/*
 * An isometric room as a Scene. A game's own hooks begin it, add its things and draw its panel.
 * Heights in a Scene are those of a room whose usual floor is at SCENE_FLOOR.
 */
#pragma once

#include "core/scene.h"
#include "filmation/rules/profile.h"
#include "filmation/rules/state.h"

enum { SCENE_FLOOR = 64 };

typedef struct {
    const IsoProfile *profile;
    const IsoWorld *world;
    const IsoState *state;
    Scene *scene;
} SceneMaker;

Role iso_role_of(const IsoProfile *profile, const IsoKind *kind);

/* Of a thing of this kind, in a room of that hue. */
uint8_t iso_hue_of(const IsoProfile *profile, const IsoWorld *world, IsoKindId id,
                   uint8_t room_hue);

/* The room in play, with all that is in it. */
void iso_scene(const SceneMaker *maker, uint8_t ink, Tstates pace);

/* Outside play, fills the turn's content with the page that shows. Its State must be a copy. */
void iso_draw_page_again(Turn *turn);

/* Any room as it would be on entering, made of `parts` and the loose things that lie there. */
void iso_room_scene(const SceneMaker *maker, uint32_t room, uint8_t ink, const Part *parts,
                    uint32_t count);
