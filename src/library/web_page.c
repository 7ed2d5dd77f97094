#include "library/web_page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "files/files.h"
#include "folder/folder.h"
#include "game/recording_text.h"
#include "library/editions.h"

typedef struct {
    Draft *draft;
    size_t size;
    Error *error;
} PageWriter;

/* A failure shows when the draft is finished. */
static void put(PageWriter *out, const void *bytes, size_t size)
{
    draft_add(out->draft, bytes, size, out->error);
    out->size += size;
}

/* Safe between tags, and in an attribute's quotes. */
static void put_text(PageWriter *out, const char *text)
{
    for (char spelt[8]; *text; text++)
        put(out, spelt,
            (size_t)snprintf(spelt, sizeof spelt, strchr("&<>\"'", *text) ? "&#%d;" : "%c", *text));
}

static void put_base64(PageWriter *out, const uint8_t *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        char digits[] = "====";
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < size ? bytes[i] : 0U);
        for (size_t i = 0; i < 4 && at + i <= size; i++)
            digits[i] = DIGITS[group >> (18 - 6 * i) & 63];
        put(out, digits, 4);
    }
}

/*
 * Four bytes as five digits from "#" up, the highest first, with "~" for "<"; fewer at the end. It
 * makes a page a sixteenth smaller than base64 would. web/engine.js reads it.
 */
static void put_base85(PageWriter *out, const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += 4) {
        uint32_t group = 0;
        char digits[5];
        for (size_t i = at; i < at + 4; i++)
            group = group << 8 | (i < size ? bytes[i] : 0U);
        for (size_t i = sizeof digits; i--; group /= 85)
            digits[i] = (char)('#' + group % 85 == '<' ? '~' : '#' + group % 85);
        put(out, digits, size - at < 4 ? size - at + 1 : sizeof digits);
    }
}

/* This and the next five are false only without memory. */
static bool put_compressed(PageWriter *out, const uint8_t *bytes, size_t size)
{
    uLongf length = compressBound((uLong)size);
    uint8_t *compressed = malloc(length);
    const bool done = compressed && compress(compressed, &length, bytes, (uLong)size) == Z_OK;
    if (done)
        put_base85(out, compressed, length);
    free(compressed);
    return done;
}

/* Packs a world after those in `all`, with its size before it. */
static bool pack_edition(Bytes *all, const World *world)
{
    enum { SIZE_BYTES = 4 }; /* as in hosts/web/editions.c */
    const size_t size = world ? world_pack(world, NULL, 0) : 0;
    uint8_t *grown = world ? realloc(all->data, all->size + SIZE_BYTES + size) : NULL;
    if (!grown)
        return false;
    world_pack(world, store_low_first(grown + all->size, size, SIZE_BYTES), size);
    *all = (Bytes){grown, all->size + SIZE_BYTES + size};
    return true;
}

/* With its earlier editions, for the saves that a page left before it was published again. */
static bool put_world(PageWriter *out, const World *world)
{
    Bytes all = {0};
    bool done = pack_edition(&all, world);
    for (const Base *base = BUILT_IN_SOURCES; done && base->name; base++) {
        if (base->id == world->id || present_id(base->id) != world->id)
            continue;
        World *earlier = edition_open(base->id);
        earlier = earlier ? world_with_skin(earlier, NULL, 0) : NULL; /* it borrows that again */
        done = pack_edition(&all, earlier);
        free(earlier);
    }
    done = done && put_compressed(out, all.data, all.size);
    free(all.data);
    return done;
}

static bool put_recording(PageWriter *out, const Recording *recording)
{
    const size_t size = recording_write(recording, NULL, 0);
    char *text = malloc(size);
    const bool done =
        text && put_compressed(out, (uint8_t *)text, recording_write(recording, text, size));
    free(text);
    return done;
}

static bool fill_blank(PageWriter *out, const char *name, const PagePlan *plan)
{
    static const About WHOLE_PLAYER = {.title = "Flipscreen"};
    const World *world = plan->world;
    const About *about = world ? world_about(world) : &WHOLE_PLAYER;
    const PageParts *parts = plan->parts;
    const PageModule *module = world ? &parts->world : &parts->whole;
    const struct {
        const char *name, *text;
    } texts[] = {
        {"title", about->title},
        {"author", about->author},
        {"licence", about->licence},
        {"goal", about->goal},
        {"notices", (const char *)module->notices.bytes},
        {"whole-player", world ? "no" : "yes"},
        {"keeps-seed", plan->keeps_seed ? "yes" : "no"},
        {"version", FLIPSCREEN_VERSION},
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        if (same_name(name, texts[i].name))
            put_text(out, texts[i].text);
    if (same_name(name, "script"))
        put(out, parts->script.bytes, parts->script.size);
    if (same_name(name, "digest"))
        put_base64(out, parts->digest.bytes, parts->digest.size);
    if (same_name(name, "module"))
        put_base85(out, module->code.bytes, module->code.size);
    if (same_name(name, "html") && !world)
        return put_compressed(out, parts->html.bytes, parts->html.size);
    if (same_name(name, "world") && world)
        return put_world(out, world);
    if (same_name(name, "skin") && plan->skin.size)
        return put_compressed(out, plan->skin.data, plan->skin.size);
    if (same_name(name, "replay") && plan->replay)
        return put_recording(out, plan->replay);
    if (same_name(name, "start") && world) {
        Recording start = {0};
        recording_begin(&start, world, &plan->options);
        return put_recording(out, &start);
    }
    return true;
}

/* In one pass, so that a world's words are never taken for a blank. */
static bool fill_template(PageWriter *out, const PagePlan *plan)
{
    const char *rest = (const char *)plan->parts->html.bytes;
    for (const char *blank; (blank = strstr(rest, "{{"));) {
        const char *end = strstr(blank, "}}");
        char name[NAME_SIZE];
        (void)snprintf(name, sizeof name, "%.*s", (int)(end - blank - 2), blank + 2);
        put(out, rest, (size_t)(blank - rest));
        if (!fill_blank(out, name, plan))
            return false;
        rest = end + 2;
    }
    put(out, rest, strlen(rest));
    return true;
}

bool write_page(const char *path, const PagePlan *plan, size_t *size, Error *error)
{
    if (!plan->parts->world.code.size)
        return refuse(error,
                      "this program was built without WebAssembly, which a page needs; install "
                      "Clang, LLD, wasi-libc and Clang's wasm32 runtime (on Debian, run "
                      "`scripts/install-packages.sh web` in the source), then build it again");
    Game game;
    if (plan->world && !game_start(&game, plan->world, &plan->options, error))
        return false;
    PageWriter out = {draft_open(path, error), .error = error};
    const bool done = out.draft && (fill_template(&out, plan) || refuse(error, "out of memory")) &&
                      draft_finish(out.draft, error);
    draft_close(out.draft);
    *size = out.size;
    return done;
}
