/* One session at a time, with a clock that the test winds. */
#pragma once

#include "play/session.h"

enum { FRAME = TSTATES_PER_SECOND / 60 };

/* A ship of four rooms for 0, and a cottage for 1. For free(). */
enum { SMALL_WORLDS = 2 };
World *small_world_numbered(size_t number);

/* Seals it again with this title and goal. */
void describe_world(World *world, const char *title, const char *goal);

/* A game that has just started and cannot be lost, for session_free(). */
Session *endless_session(const World *world);

void pass_frames(Session *session, size_t frames);
void play_at_random(Session *session, uint64_t seed, size_t frames);

/* The game and its screen after the recording's first steps, by the rules alone. */
void replay_plainly(const Recording *recording, const World *world, size_t steps, Keyframe *end);

/* Fails the test unless the session stands where its recording leads. */
void assert_follows_recording(const Session *session);
