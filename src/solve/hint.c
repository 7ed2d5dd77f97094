#include "solve/hint.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "solve/hint_hooks.h"
#include "solve/look_back.h"
#include "solve/memory.h"

static const HintHooks *const TABLES[] = {
#define GAME(name, title) &name##_hints,
#include "games/list.h"
};

struct Hinter {
    const HintHooks *hooks;
    void *guide;
    uint64_t steps;

    bool asking;   /* the guide has a question, and fills `draft` */
    bool answered; /* in `answer` */
    Hint draft, answer;
    LookBack *look; /* NULL unless it is looking back */
};

void hint_say(Hint *hint, HintVerdict verdict, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(hint->sentence, sizeof hint->sentence, format, arguments);
    va_end(arguments);
    hint->verdict = verdict;
}

void hint_clear(Hint *hint)
{
    trail_free(&hint->inputs);
    *hint = (Hint){0};
}

Hinter *hinter_new(const Game *game)
{
    for (size_t i = 0; i < COUNT(TABLES); i++) {
        if (TABLES[i]->rules == game->world->rules) {
            Hinter *hinter = claim(1, sizeof *hinter);
            hinter->hooks = TABLES[i];
            hinter->guide = TABLES[i]->new_guide(game);
            return hinter;
        }
    }
    return NULL;
}

void hinter_free(Hinter *hinter)
{
    if (!hinter)
        return;
    hinter_drop(hinter);
    hinter->hooks->free_guide(hinter->guide);
    free(hinter);
}

void hinter_drop(Hinter *hinter)
{
    if (hinter->asking)
        hinter->hooks->ask(hinter->guide, NULL);
    hinter->asking = hinter->answered = false;
    hint_clear(&hinter->draft);
    hint_clear(&hinter->answer);
    look_back_free(hinter->look);
    hinter->look = NULL;
}

static void accept_draft(Hinter *hinter)
{
    hint_clear(&hinter->answer);
    hinter->answer = hinter->draft;
    hinter->draft = (Hint){0};
}

static void finish_question(Hinter *hinter)
{
    hinter->asking = false;
    if (!hinter->look) {
        accept_draft(hinter);
        hinter->answered = true;
        return;
    }
    const bool wins = hinter->draft.verdict == HINT_FOUND;
    hinter->draft.place = look_back_next(hinter->look)->steps;
    if (wins)
        accept_draft(hinter);
    hint_clear(&hinter->draft);
    look_back_note(hinter->look, wins);
}

static void begin_question(Hinter *hinter, const Game *game)
{
    const Outcome outcome = game_status(game).outcome;
    hinter->asking = true;
    if (outcome == OUTCOME_PLAYING) {
        hinter->hooks->ask(hinter->guide, game);
        return;
    }
    if (outcome == OUTCOME_WON)
        hint_say(&hinter->draft, HINT_WON, "The game is won");
    else
        hint_say(&hinter->draft, HINT_NO_WIN, "The game is over");
    finish_question(hinter);
}

void hinter_ask(Hinter *hinter, const Game *game)
{
    hinter_drop(hinter);
    begin_question(hinter, game);
}

void hinter_look_back(Hinter *hinter, const Game *first, const Recording *past)
{
    hinter_drop(hinter);
    hinter->look = look_back_new(first, past);
    hint_say(&hinter->answer, HINT_NO_WIN, "No win was found from any earlier place");
}

static void look_further(Hinter *hinter)
{
    if (look_back_replay(hinter->look))
        return;
    const PastPlace *place = look_back_next(hinter->look);
    if (place)
        begin_question(hinter, &place->game);
    else
        hinter->answered = true;
}

bool hinter_work(Hinter *hinter)
{
    if (!hinter->asking && (hinter->answered || !hinter->look))
        return hinter->hooks->work(hinter->guide, NULL, &hinter->steps);
    if (!hinter->asking)
        look_further(hinter);
    else if (!hinter->hooks->work(hinter->guide, &hinter->draft, &hinter->steps))
        finish_question(hinter);
    return !hinter->answered;
}

const Hint *hinter_answer(const Hinter *hinter)
{
    return hinter->answered ? &hinter->answer : NULL;
}

uint64_t hinter_steps(const Hinter *hinter)
{
    return hinter->steps;
}

void hinter_pack(const Hinter *hinter, Trail *bytes)
{
    if (hinter->hooks->pack)
        hinter->hooks->pack(hinter->guide, bytes);
}

void hinter_unpack(Hinter *hinter, const uint8_t *bytes, size_t size)
{
    if (hinter->hooks->unpack)
        hinter->hooks->unpack(hinter->guide, bytes, size);
}
