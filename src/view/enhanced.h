/*
 * The enhanced view: colour without clash, smooth motion and shadows, at any whole scale.
 *
 * Call enhanced_follow() after every step, and enhanced_paint() for every frame of the display. It
 * reads the State and never changes it. An Enhanced of zeros is ready, and shows the classic
 * screen's page. It is large, so keep it off the stack. It points into the World last followed.
 */
#pragma once

#include "core/rules.h"
#include "view/canvas.h"
#include "view/figures.h"

enum { TRAIL_STEPS = 6 };

/* Where a figure has been, the latest first. */
typedef struct {
    uint32_t identity;
    Vector places[TRAIL_STEPS];
} FigureTrail;

typedef struct {
    Scene scene;
    FigureTrail trails[MAX_FIGURES]; /* one for each figure */
    FigureTrail earlier[MAX_FIGURES];
    bool relit;  /* the room was lit in the last step, or flashed */
    bool steady; /* the last step began and ended in a room */
} Enhanced;

typedef struct {
    const Canvas *page; /* the classic screen, which shows if the scene has nothing to */
    uint64_t now;       /* in T-states, for whatever flashes */
    float progress;     /* through the last step's duration, from 0 to 1 */
    bool less_flashing; /* `page` itself needs a FlashLimiter */
    bool pictured;      /* `page` is a copy's loading screen, to go behind the title's heroes */
} Moment;

/* Takes in a step. States may come backwards too: whatever has not moved far glides. */
void enhanced_follow(Enhanced *view, const Rules *rules, const void *world, const void *state);

/* Takes in a State that no motion leads to, as after a load or a change of view. */
void enhanced_cut(Enhanced *view, const Rules *rules, const void *world, const void *state);

/* Until the next State, these show the classic screen, or the title with a hero chosen. */
void enhanced_show_page(Enhanced *view);
void enhanced_show_title(Enhanced *view, const Rules *rules, const void *world, uint32_t hero);

/*
 * How long the step just followed lasts at a steady pace, given its authentic duration. Its tones,
 * unless NULL, are moved and cut short to fit, at their own pitch. Pages, fanfares and games that
 * keep time themselves are left as they are.
 */
Tstates enhanced_pace(const Enhanced *view, Tstates duration, ToneList *tones);

/* Where a figure of the scene is, part of the way through the last step. */
Locus enhanced_position(const Enhanced *view, uint32_t figure, float progress);

/* For marks on the room, which slides down while the hero's head would be off the screen. */
Surface enhanced_room_surface(const Enhanced *view, float progress, Surface surface);

/* Paints every pixel of the surface. */
void enhanced_paint(const Enhanced *view, const Moment *moment, const Surface *surface);

/* The same for a scene that stands in for the view's, with a position for each of its figures. */
void enhanced_paint_as(const Enhanced *view, const Moment *moment, const Scene *scene,
                       const Locus *positions, const Surface *surface);

/* Paints a room at rest over what is there, without a panel. */
void paint_scene(const Surface *surface, const Scene *scene);
