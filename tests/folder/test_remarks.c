/* A maker's file or value is used or remarked on. Every id here is the one that 0.1.0 gave. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "folder/image.h"
#include "folder/writing.h"
#include "support/buffer.h"
#include "support/program.h"
#include "support/test.h"

/* What follows either begins on line 6. */
#define SOUND_SHIP                                                                                 \
    SHIP "valves: cube\nrooms: {a: {things: [cube-socket 0 0, valve 7 7, valve 0 7]}}\n"
#define SOUND_CASTLE CASTLE "rooms: {a: {doors: {north: b}}, b: {exit: yes}}\nstart: a\n"
#define BARREL SOUND_SHIP "kinds: {barrel: slow-chaser}\n"

/* A square of ink, 16 pixels wide, whose height tells it from others. For free(). */
static Bytes picture(size_t height)
{
    uint8_t pixels[16 * 32];
    memset(pixels, PIXEL_INK | PIXEL_MASK, sizeof pixels);
    FileSet files = {0};
    Error error;
    Bytes bytes = {0};
    assert_true(sheet_encode(&(Sheet){16, (uint32_t)height, pixels}, "a.png", &files, &error));
    put_bytes(&bytes, files.list[0].data, files.list[0].size);
    file_set_free(&files);
    return bytes;
}

static char folder[32];

static const char *in_folder(const char *name)
{
    static char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static void put_member(const char *name, Bytes bytes)
{
    Error error;
    assert_true(write_file_and_folders(in_folder(name), bytes.data, bytes.size, &error));
    free(bytes.data);
}

/* Begins a new folder. Each of the names, which have spaces between, is a different picture. */
static void make_world(const char *yaml, const char *names)
{
    static int count;
    (void)snprintf(folder, sizeof folder, "world-%d", count++);
    put_member(WORLD_YAML, (Bytes){(uint8_t *)strdup(yaml), strlen(yaml)});
    for (size_t height = 8; *names; height++) {
        char name[128];
        const int length = (int)strcspn(names, " ");
        (void)snprintf(name, sizeof name, "%.*s", length, names);
        put_member(name, picture(height));
        names += length + (names[length] == ' ');
    }
}

static const Result *command(const char *verb)
{
    char words[128];
    (void)snprintf(words, sizeof words, "%s %s", verb, folder);
    return flipscreen(words);
}

static uint64_t world_id(void)
{
    const Result *result = command("info");
    assert_string_equal(result->err, "");
    return strtoull(strstr(result->out, "\nid: ") + strlen("\nid: "), NULL, 16);
}

static void assert_remarked(uint64_t id, const char *remark)
{
    assert_int_equal(world_id(), id);
    const Result *result = command("check");
    assert_contains(result->out, remark);
    assert_contains(result->out,
                    strstr(remark, "error: ") ? "1 error, 0 warnings" : "0 errors, 1 warning");
}

typedef struct {
    uint64_t id;
    const char *yaml, *pictures, *remark;
} Case;

static void assert_all_remarked(const Case *cases, size_t count)
{
    for (const Case *one = cases; one < cases + count; one++) {
        make_world(one->yaml, one->pictures);
        assert_remarked(one->id, one->remark);
    }
}

TEST(a_picture_that_nothing_shows_is_named_with_the_reason)
{
    static const Case CASES[] = {
        {0x86A500221A8F25BAU, SOUND_SHIP "pictures: {sheet.png: {block: [0, 0, 8, 8]}}",
         "sheet.png block.png",
         "block.png:1:1: warning: this file is not used, since the picture 'block' is taken from "
         "world.yaml:6"},
        {0x9668817F872E7FF8U, SOUND_SHIP, "art/block.png old/Block.PNG",
         "old/Block.PNG:1:1: warning: this file is not used, since the picture 'Block' is taken "
         "from art/block.png"},
        {0xB7263148E9898E19U, BARREL, "barrel-0.png barrel-1.png barrel-2.png",
         "barrel-0.png:1:1: warning: the picture 'barrel-0' is not used, though 'barrel-1' is"},
        {0xA8B797DFB06F714AU, BARREL, "barrel-1.png barrel-3.png", "numbered from 1 without a gap"},
        {0x9C581046B3E8EC33U, BARREL, "barrel.png barrel-1.png",
         "'barrel' is not used, though 'barrel-1' is"},
        {0x3156BD3BCCE5C82FU, SOUND_SHIP, "block_01.png",
         "'block_01' is not used, though 'block' is"},
        {0x0DEF0688C84CAABEU,
         BARREL "pictures: {a.png: {barrel: [0, 0, 8, 8], spare: [8, 0, 8, 8]}}", "a.png",
         "7:42: warning: the picture 'spare' is not used"},
        {0x70F17F78B94C66FFU, SOUND_SHIP "kinds: {rat: mouse}", "rat.png rat-back_01.png",
         "'rat-back_01' is not used"},
        {0x3156BD3BCCE5C82FU, SOUND_SHIP, "blokc.png", "is not used; did you mean 'block'?"},
        {0xDEF3B8276CF70A38U, SOUND_CASTLE, "screenshot.png", "begin the file's name with _"},
        {0xDEF3B8276CF70A38U, SOUND_CASTLE, "a-name-that-is-much-too-long-for-a-picture.png",
         "at most 31 letters"},
        {0xDEF3B8276CF70A38U, SOUND_CASTLE "pictures: {apple.png: }", "apple.png",
         "nothing is cut from apple.png"},
        {0x3156BD3BCCE5C82FU, SOUND_SHIP, "block.jpg",
         "block.jpg:1:1: warning: this is not read, since a world is made of"},
        {0x3156BD3BCCE5C82FU, SOUND_SHIP, "rooms.yaml.txt",
         "rooms.yaml.txt:1:1: warning: this is not read"},
    };
    assert_all_remarked(CASES, COUNT(CASES));
}

TEST(notes_litter_and_what_is_set_aside_pass_without_remark)
{
    make_world(SOUND_SHIP, "README.md LICENSE notes.txt win.replay Thumbs.db .DS_Store world.yaml~ "
                           "world.yaml.bak _old/block.png _block.xcf");
    assert_string_equal(command("check")->out, "0 errors, 0 warnings\n");
}

TEST(frames_numbered_as_paint_programs_do_make_the_same_world)
{
    static const char *const FORMS[][2] = {
        {BARREL, "barrel-1.png barrel-2.png"},
        {BARREL, "barrel_01.png barrel_02.png"},
        {BARREL, "barrel_00.png barrel_01.png"},
        {BARREL, "Barrel0009.png Barrel0010.png"},
        {SOUND_SHIP "kinds: {rat: mouse}",
         "rat-back-1.png rat-back-2.png rat-front-1.png rat-front-2.png"},
        {SOUND_SHIP "kinds: {rat: mouse}",
         "rat-back_01.png rat-back_02.png rat-front_01.png rat-front_02.png"},
        {SOUND_CASTLE "kinds: {elf: hero}",
         "elf-left-1.png elf-right-1.png elf-up-1.png elf-down-1.png"},
        {SOUND_CASTLE "kinds: {elf: hero}",
         "elf_left_0.png elf_right_0.png elf_up_0.png elf_down_0.png"},
        {SOUND_CASTLE "kinds: {t\u00FCr: door}", "t\u00FCr.png"},
        {SOUND_CASTLE "kinds: {t\u00FCr: door}", "tu\u0308r.png"},
    };
    uint64_t usual = 0;
    for (size_t i = 0; i < COUNT(FORMS); i++) {
        make_world(FORMS[i][0], FORMS[i][1]);
        if (!i || strcmp(FORMS[i][0], FORMS[i - 1][0]) != 0)
            usual = world_id();
        assert_int_equal(world_id(), usual);
        assert_string_equal(command("check")->out, "0 errors, 0 warnings\n");
    }
}

TEST(a_link_that_leads_nowhere_is_named)
{
    static const char *const NAMES[] = {"block.png", "more.yaml", "Rooms"};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        make_world(SOUND_SHIP, "");
        assert_int_equal(symlink("gone", in_folder(NAMES[i])), 0);
        assert_remarked(0x3156BD3BCCE5C82FU,
                        ":1:1: warning: this is not read, since it is a link that leads nowhere");
    }
    assert_int_equal(mkdir("lost", 0777), 0);
    assert_int_equal(symlink("gone", "lost/world.yaml"), 0);
    assert_refuses("check lost", "lost/world.yaml: it is a link that leads nowhere");
}

TEST(what_a_zip_has_beside_the_worlds_folder_is_named)
{
    const Bytes yaml = {(uint8_t *)SOUND_SHIP, strlen(SOUND_SHIP)};
    const Bytes zip = zipped(
        (Member[]){{"ship/world.yaml", yaml}, {"rooms.yaml", yaml}, {"README.md", yaml}, {0}});
    (void)snprintf(folder, sizeof folder, "ship.zip");
    put_file(folder, zip.data, zip.size);
    free(zip.data);
    assert_remarked(
        0x3156BD3BCCE5C82FU,
        "../rooms.yaml:1:1: warning: this is not read, since it is outside the world's folder");
}

TEST(a_link_in_a_zip_is_named)
{
    static const char *const NAMES[] = {"ship/block.png", "ship/more.yaml", "ship/art",
                                        "world.yaml"};
    const Bytes yaml = {(uint8_t *)SOUND_SHIP, strlen(SOUND_SHIP)};
    const Bytes link = {(uint8_t *)LINK_TO "elsewhere", sizeof LINK_TO "elsewhere"};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        const Bytes zip = zipped((Member[]){{NAMES[i], link}, {"ship/world.yaml", yaml}, {0}});
        (void)snprintf(folder, sizeof folder, "linked.zip");
        put_file(folder, zip.data, zip.size);
        free(zip.data);
        assert_remarked(0x3156BD3BCCE5C82FU, path_name(NAMES[i]));
        assert_contains(command("check")->out, i < 3 ? "a link in a zip" : "outside the world's");
    }
}

enum { AFTER_HEADER = 33, END_CHUNK = 12 };

/* A block.png with one more chunk, of eight bytes, whose checksum is out by `damage`. */
static void put_block_with(const char *type, bool at_end, uint32_t damage)
{
    Bytes plain = picture(8);
    const size_t at = at_end ? plain.size - END_CHUNK : AFTER_HEADER;
    Bytes bytes = {0};
    put_bytes(&bytes, plain.data, at);
    put_bytes(&bytes, "\0\0\0\10", 4);
    put_bytes(&bytes, type, 4);
    put_bytes(&bytes, "\0\0\0\2\0\0\0\0", 8);
    put_number(&bytes, __builtin_bswap32((uint32_t)crc32(0, bytes.data + at + 4, 12) + damage), 4);
    put_bytes(&bytes, plain.data + at, plain.size - at);
    free(plain.data);
    make_world(SOUND_SHIP, "");
    put_member("block.png", bytes);
}

TEST(a_png_that_is_partly_damaged_is_used_and_named)
{
    const uint64_t id = 0x9668817F872E7FF8U;
    put_block_with("tRNS", false, 0);
    assert_remarked(id,
                    "block.png:1:1: warning: part of this PNG is damaged and is left out (tRNS");
    put_block_with("tEXt", true, 1);
    assert_remarked(id, "(tEXt: CRC error)");
    put_block_with("acTL", false, 0);
    assert_remarked(id, "only the first frame of an animated PNG is read");
    Bytes cut = picture(8);
    cut.size -= END_CHUNK;
    put_member("block.png", cut);
    assert_remarked(id, "(it is cut short)");
}

#define SHIP_WITH(thing)                                                                           \
    SHIP "valves: cube\nrooms: {a: {size: [6, 4], things: [cube-socket 0 0, valve 5 3, valve 0 "   \
         "3, " thing "]}}"
#define CASTLE_WITH(keys) CASTLE "rooms: {a: {doors: {north: b}, " keys "}, b: {exit: yes}}\n"

TEST(a_thing_outside_its_room_is_an_error_that_says_how_places_are_counted)
{
    static const Case CASES[] = {
        {0x3AD6413354E8A4F5U, SHIP_WITH("block 6 1"), "",
         "5:75: error: 'block' is outside room 'a'; cells are counted from 0, so give it a column "
         "from 0 to 5 (from the west), a row from 0 to 3"},
        {0x1A8D8ECCC03B09C5U, SHIP_WITH("crew 1 4"), "", "error: 'crew' is outside room 'a'"},
        {0x26EC60E63E1AF297U, SHIP_WITH("crate -1 0"), "", "error: 'crate' is outside room 'a'"},
        {0x9902F8161D469BFCU, SHIP_WITH("crate 16 1"), "", "error: 'crate' is outside room 'a'"},
        {0x824E8986CD3F7B3DU, SHIP_WITH("crate 1 1 -1"), "", "error: 'crate' is outside room 'a'"},
        {0x9947FD67951446F7U, CASTLE_WITH("items: [apple 200 100]"), "",
         "error: 'apple' is outside room 'a'; a place is counted in pixels from the top left"},
        {0xF8E47E702FEA9AD3U, CASTLE_WITH("shape: wide, furniture: [table 88 10]"), "",
         "error: 'table' is outside room 'a'"},
        {0x00CFBAFE46C0FB89U, CASTLE_WITH("monsters: [ogre 88 250]"), "",
         "error: 'ogre' is outside room 'a'"},
    };
    assert_all_remarked(CASES, COUNT(CASES));
}

#define DOORS(a, b)                                                                                \
    SHIP "map: |\n a b\nrooms: {a: {doors: east " a "}, b: {doors: west 1, things: [" b "]}}"

TEST(only_walls_and_a_raised_doors_sill_may_stand_beyond_the_floor)
{
    assert_null(strstr(findings_in(DOORS("1", "block -1 3, wall 2 7.5")), "outside"));
    assert_contains(findings_in(DOORS("1", "block -1 3 1")), "'block' is outside");
    assert_contains(findings_in(DOORS("1", "block -1 0")), "'block' is outside");
    assert_contains(findings_in(DOORS("1 2", "")), "warning: a door has one layer");
}

TEST(a_value_that_does_nothing_is_named)
{
    static const Case CASES[] = {
        {0x3156BD3BCCE5C82FU, SOUND_SHIP "styles: {cold: {colour: blue}}", "",
         "no room has the style 'cold'"},
        {0x3156BD3BCCE5C82FU, SOUND_SHIP "legend: {z: crat}", "", "the sign 'z' stands for 'crat'"},
        {0x733548CD6D413621U, SOUND_SHIP "kinds: {heart: {behaviour: extra-life, picture: cube}}",
         "", "call it 'extra-life' to replace that"},
        {0xB9C22FF086E0CA8BU, SOUND_SHIP "kinds: {guard: {behaviour: pacer, picture: mouse}}", "",
         "shows only the first frame"},
        {0x4024309E82FF43A1U, SOUND_SHIP "kinds: {block: {size: [15, 16, 12]}}", "",
         "rounded down to even"},
        {0x223C4DD03E2F0318U, SHIP_WITH("crate 1 1], order: [110"), "", "'110' names nothing"},
        {0xB642A21D24D9FC50U, SOUND_SHIP "title-page: {captions: [{text: FAR OUT, x: 208}]}", "",
         "runs off the screen"},
        {0xED13F818EA5B794BU, SOUND_SHIP "title-page: {swatches: [{contrasting: yes}]}", "",
         "`contrasting` does nothing"},
        {0x8F967C8EF784E63EU, SOUND_SHIP "border: [{picture: rule, step: [8, 0]}]", "",
         "`step` does nothing"},
        {0xDE3F74FD74ADF6CDU, SOUND_SHIP "panel: {captions: [{text: A, colour: red}]}", "",
         "`colour` does nothing"},
        {0xD17D1CBCF35AB1E2U,
         SOUND_CASTLE "kinds: {gate: {behaviour: door, picture: door, key: red-key}}", "",
         "`key` does nothing here, since it counts only for a locked-door or a great-door"},
        {0xAF5650A5E9125852U,
         SOUND_CASTLE "kinds: {gem: {behaviour: portable, picture: apple, points: 5}}", "",
         "`points` does nothing"},
        {0xA1D419EEBB2677C0U, SOUND_CASTLE "kinds: {pie: food}", "pie-1.png pie-2.png",
         "has 2 frames, and its behaviour shows only 1"},
        {0x68E9F25C9F95657CU, SOUND_CASTLE "kinds: {puff: {behaviour: burst, picture: apple}}", "",
         "'puff' is not used"},
        {0xA8AE5994D8D4B124U, SOUND_CASTLE "spawns: []\ncrowd: 2", "", "`crowd` does nothing"},
        {0xB247A9925989232DU, CASTLE_WITH("items: [{kind: apple, die: 1}]"), "",
         "`die` does nothing"},
        {0x0A6F507533D24832U, CASTLE_WITH("furniture: [{kind: table, at: [48, 80], along: 8}]"), "",
         "`along` does nothing"},
        {0xDEF3B8276CF70A38U, CASTLE_WITH("order: [1]"), "", "so 1 names nothing"},
        {0x3E219DB8F084EF95U,
         "flipscreen: 1\nrules: aticatac\nbase: belfry\nrooms: {a: {doors: {north: b}}, b: {exit: "
         "yes}}\nkinds: {imp: hero}",
         "imp.png", "'imp' never appears"},
    };
    assert_all_remarked(CASES, COUNT(CASES));
}

TEST(letters_that_cannot_be_drawn_are_named)
{
    static const Case CASES[] = {
        {0x81B0B23B97F2C35AU, SOUND_SHIP "title: Größe – Мим", "",
         "6:8: warning: 'М', 'и', 'м' cannot be drawn"},
        {0xD26870F42145D3C4U, SOUND_CASTLE "goal: Vie\u0323\u0302t", "",
         "'e\u0323\u0302' cannot be drawn"},
        {0x1D99E6C3A4C95333U, CASTLE "rooms: {城: {exit: yes}}", "",
         "4:9: warning: '城' cannot be drawn"},
    };
    assert_all_remarked(CASES, COUNT(CASES));
    assert_contains(findings_in(SOUND_CASTLE "words: {lost: Ω}"), "error: 'Ω' cannot be drawn");

    static uint8_t blank[128 * 48];
    FileSet files = {0};
    Error error;
    add_text(&files, WORLD_YAML, SOUND_CASTLE "title: Öl\nwords: {lost: Né}");
    assert_true(sheet_encode(&(Sheet){128, 48, blank}, "font.png", &files, &error));
    assert_contains(findings_in_files(&files),
                    "6:8: warning: 'O', 'L' cannot be drawn, being blank");
    assert_contains(findings_in_files(&files),
                    "7:15: warning: 'N', 'e' cannot be drawn, being blank");
    file_set_free(&files);
}

/* With room for its small files only, so that it fails part of the way through. */
static void fail_to_write(const char *name)
{
    const FileSet *files = &find_base(BUILT_IN_SOURCES, "belfry", false)->files;
    size_t largest = 0;
    for (size_t i = 0; i < files->count; i++)
        largest = files->list[i].size > largest ? files->list[i].size : largest;
    FileSet more = {0};
    Error error;
    for (size_t i = 0; i < files->count; i++)
        assert_true(file_set_add(&more, files->list[i].name, files->list[i].data,
                                 files->list[i].size, &error));
    uint8_t *large = calloc(largest + 1, 1);
    assert_true(file_set_add(&more, "last/large.png", large, largest + 1, &error));
    free(large);
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){largest, before.rlim_max}), 0);
    const bool written = file_set_write(&more, name, &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
    file_set_free(&more);
    assert_false(written);
    assert_error_says(&error, "large.png");
}

TEST(a_folder_that_cannot_be_written_whole_leaves_nothing)
{
    assert_int_equal(mkdir("there", 0777), 0);
    fail_to_write("there");
    fail_to_write("there/new/deeper/");
    fail_to_write("new/../there");
    assert_int_not_equal(access("new", F_OK), 0);
    assert_int_equal(rmdir("there"), 0);
}

TEST(new_does_not_reach_a_full_folder_by_way_of_a_missing_one)
{
    make_world("mine", "");
    char words[128];
    (void)snprintf(words, sizeof words, "new alien8 missing/../%s", folder);
    assert_refuses(words, "has files in it");
    assert_int_not_equal(access("missing", F_OK), 0);
    const Bytes kept = contents_of(in_folder(WORLD_YAML));
    assert_string_equal(kept.data, "mine");
    free(kept.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_that_nothing_shows_is_named_with_the_reason),
        cmocka_unit_test(notes_litter_and_what_is_set_aside_pass_without_remark),
        cmocka_unit_test(frames_numbered_as_paint_programs_do_make_the_same_world),
        cmocka_unit_test(a_link_that_leads_nowhere_is_named),
        cmocka_unit_test(what_a_zip_has_beside_the_worlds_folder_is_named),
        cmocka_unit_test(a_link_in_a_zip_is_named),
        cmocka_unit_test(a_png_that_is_partly_damaged_is_used_and_named),
        cmocka_unit_test(a_thing_outside_its_room_is_an_error_that_says_how_places_are_counted),
        cmocka_unit_test(only_walls_and_a_raised_doors_sill_may_stand_beyond_the_floor),
        cmocka_unit_test(a_value_that_does_nothing_is_named),
        cmocka_unit_test(letters_that_cannot_be_drawn_are_named),
        cmocka_unit_test(a_folder_that_cannot_be_written_whole_leaves_nothing),
        cmocka_unit_test(new_does_not_reach_a_full_folder_by_way_of_a_missing_one),
    };
    return cmocka_run_group_tests(tests, enter_sandbox, leave_sandbox);
}
