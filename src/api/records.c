/* Games as saves and as recordings, in the formats that the program uses. */
#include <stdlib.h>
#include <string.h>

#include "api/handles.h"
#include "game/save.h"

static const Canvas BLANK;

size_t flip_save(const FlipGame *game, void *bytes, size_t capacity)
{
    if (!GIVEN(game) || (capacity && !GIVEN(bytes)))
        return 0;
    Save save = {
        .label = {.length = game->ticks, .outcome = (uint8_t)game_status(&game->game).outcome}};
    SavedStep origin = {0};
    snapshot_take(&save.place.snapshot, &game->game, game->screen ? &game->screen->canvas : &BLANK,
                  game->ticks);
    if (game->recording) {
        save.recording = *game->recording;
    } else {
        /* An empty recording that begins where the game is. */
        recording_begin(&save.recording, game->game.world, &(StartOptions){0});
        snapshot_take(&origin.snapshot, &game->game, &BLANK, game->ticks);
        save.keyframes = &origin;
        save.keyframe_count = 1;
    }
    save_describe(&save);
    save.place.steps = save.label.steps;
    size_t size = 0;
    uint8_t *written = save_write(&save, &size);
    if (!written)
        return out_of_memory();
    if (capacity && size <= capacity)
        memcpy(bytes, written, size);
    free(written);
    return size;
}

static bool leads_to(const Recording *recording, const Game *last)
{
    Game game;
    Error why;
    if (!game_start(&game, last->world, &recording->options, &why))
        return false;
    for (size_t step = 0; step < recording->steps; step++)
        game_step(&game, recorded_input(recording, step, &game), NULL);
    return game_hash(&game) == game_hash(last);
}

/* Puts a game at another point, from which nothing is left to replay or to hear. */
static void move_to(FlipGame *game, const Game *state, const Canvas *canvas, uint64_t ticks)
{
    drop_replay(game);
    game->game = *state;
    game->ticks = ticks;
    if (game->screen)
        game->screen->canvas = *canvas;
    if (game->sound)
        sound_follow(game->sound, NULL);
}

static bool resume(FlipGame *game, const World *world, const Save *save, Error *error)
{
    const Snapshot *last = &save->place.snapshot;
    const Recording past = recording_until(&save->recording, save->place.steps);
    Game state;
    if (!snapshot_open(last, world, &state, error))
        return false;
    if (game->screen && last->time && memcmp(&last->canvas, &BLANK, sizeof BLANK) == 0)
        return refuse(error, "the save has no screen; load it into a game without `keep_screen`");
    if (game->recording && (save_is_resumed(save) || !leads_to(&past, &state)))
        return refuse(error, "the save has no recording that leads to it; load it into a game "
                             "without `keep_recording`");
    if (game->recording && !recording_copy(game->recording, &past, error))
        return false;
    move_to(game, &state, &last->canvas, last->time);
    return true;
}

bool flip_load(FlipGame *game, const void *bytes, size_t size)
{
    if (!GIVEN(game) || !GIVEN(bytes))
        return false;
    Save save;
    FlipWorld *form = save_read(&save, bytes, size, last_error())
                          ? hold_form_for(game->source, &save.recording, &save)
                          : NULL;
    const bool done = form && resume(game, form->world, &save, last_error());
    if (done)
        swap_world(&game->source, form);
    else
        flip_close(form);
    save_free(&save);
    return done;
}

size_t flip_recording(const FlipGame *game, char *text, size_t capacity)
{
    if (!GIVEN(game) || (capacity && !GIVEN(text)))
        return 0;
    if (!game->recording)
        return refuse(last_error(), "the game has no recording; start it with `keep_recording`");
    Recording closed = {0};
    size_t size = 0;
    if (recording_copy(&closed, game->recording, last_error()) &&
        recording_add_checksum(&closed, game_hash(&game->game), last_error()))
        size = recording_write(&closed, NULL, 0) + 1;
    if (size && size <= capacity)
        text[recording_write(&closed, text, capacity)] = '\0';
    recording_free(&closed);
    return size;
}

void free_recording(Recording *recording)
{
    if (recording)
        recording_free(recording);
    free(recording);
}

void drop_replay(FlipGame *game)
{
    free_recording(game->replayed);
    game->replayed = NULL;
    game->replay = (Replay){0};
}

bool flip_replay(FlipGame *game, const char *text, size_t size)
{
    if (!GIVEN(game) || !GIVEN(text))
        return false;
    Recording *recording = calloc(1, sizeof *recording);
    if (!recording)
        return out_of_memory();
    Replay replay;
    Game start;
    const uint8_t *bytes = (const uint8_t *)text;
    const size_t length = strnlen(text, size);
    FlipWorld *form = recording_or_save_read(recording, bytes,
                                             is_save(bytes, length) ? size : length, last_error())
                          ? hold_form_for(game->source, recording, NULL)
                          : NULL;
    if (!form || !replay_start(&replay, recording, form->world, &start, last_error())) {
        flip_close(form);
        free_recording(recording);
        return false;
    }
    move_to(game, &start, &BLANK, 0);
    swap_world(&game->source, form);
    if (game->recording)
        recording_begin(game->recording, form->world, &recording->options);
    game->replayed = recording;
    game->replay = replay;
    return true;
}
