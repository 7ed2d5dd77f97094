#include "cli/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "cli/page_parts.h"
#include "files/files.h"
#include "game/recording_text.h"

/* Safe between tags, and in an attribute's quotes. */
static void put_text(FILE *out, const char *text)
{
    for (; *text; text++)
        (void)fprintf(out, strchr("&<>\"'", *text) ? "&#%d;" : "%c", *text);
}

static void put_base64(FILE *out, const uint8_t *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < size ? bytes[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            (void)fputc(at + i <= size ? DIGITS[group >> (18 - 6 * i) & 63] : '=', out);
    }
}

/* This and the next three are false only without memory. */
static bool put_compressed(FILE *out, const uint8_t *bytes, size_t size)
{
    uLongf length = compressBound(size);
    uint8_t *compressed = malloc(length);
    const bool done = compressed && compress(compressed, &length, bytes, size) == Z_OK;
    if (done)
        put_base64(out, compressed, length);
    free(compressed);
    return done;
}

static bool put_world(FILE *out, const World *world)
{
    const size_t size = world_pack(world, NULL, 0);
    uint8_t *bytes = malloc(size);
    const bool done = bytes && put_compressed(out, bytes, world_pack(world, bytes, size));
    free(bytes);
    return done;
}

static bool put_recording(FILE *out, const Recording *recording)
{
    const size_t size = recording_write(recording, NULL, 0);
    char *text = malloc(size);
    const bool done =
        text && put_compressed(out, (uint8_t *)text, recording_write(recording, text, size));
    free(text);
    return done;
}

static bool fill_blank(FILE *out, const char *name, const PagePlan *plan)
{
    const World *world = plan->world;
    const About *about = world_about(world);
    const struct {
        const char *name, *text;
    } texts[] = {
        {"title", about->title},
        {"author", about->author},
        {"licence", about->licence},
        {"goal", about->goal},
        {"fire", world->rules->fire_name},
        {"turns", world->rules->turns ? "yes" : "no"},
        {"keeps-seed", plan->keeps_seed ? "yes" : "no"},
        {"version", FLIPSCREEN_VERSION},
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        if (same_name(name, texts[i].name))
            put_text(out, texts[i].text);
    if (same_name(name, "digest"))
        put_base64(out, PAGE_SCRIPT_DIGEST.bytes, PAGE_SCRIPT_DIGEST.size);
    if (same_name(name, "module"))
        put_base64(out, PAGE_WORLD_MODULE.bytes, PAGE_WORLD_MODULE.size);
    if (same_name(name, "world"))
        return put_world(out, world);
    if (same_name(name, "replay") && plan->replay)
        return put_recording(out, plan->replay);
    if (same_name(name, "start")) {
        Recording start = {0};
        recording_begin(&start, world, &plan->options);
        return put_recording(out, &start);
    }
    return true;
}

/* In one pass, so that a world's words are never taken for a blank. */
static bool fill_template(FILE *out, const PagePlan *plan)
{
    const char *rest = (const char *)PAGE_TEMPLATE.bytes;
    for (const char *blank; (blank = strstr(rest, "{{"));) {
        const char *end = strstr(blank, "}}");
        char name[NAME_SIZE];
        (void)snprintf(name, sizeof name, "%.*s", (int)(end - blank - 2), blank + 2);
        (void)fwrite(rest, 1, (size_t)(blank - rest), out);
        if (!fill_blank(out, name, plan))
            return false;
        rest = end + 2;
    }
    return fputs(rest, out) != EOF && !ferror(out);
}

bool write_page(const char *path, const PagePlan *plan, size_t *size, Error *error)
{
    if (!PAGE_WORLD_MODULE.size)
        return refuse(error,
                      "this program was built without WebAssembly, which a page needs; install "
                      "Clang, LLD, wasi-libc and Clang's wasm32 runtime (on Debian, run "
                      "`scripts/install-packages.sh web` in the source), then build it again");
    Game game;
    if (!game_start(&game, plan->world, &plan->options, error))
        return false;
    char *text = NULL;
    FILE *out = open_memstream(&text, size);
    const bool filled = out && fill_template(out, plan);
    const bool done = out && fclose(out) == 0 && filled ? write_file(path, text, *size, error)
                                                        : refuse(error, "out of memory");
    free(text);
    return done;
}
