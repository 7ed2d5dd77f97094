#include <stdlib.h>
#include <string.h>

#include "folder/splice.h"
#include "support/test.h"

#define BOM "\xEF\xBB\xBF"
#define WORDS(...) ((const char *[]){__VA_ARGS__, NULL})

static Findings findings;
static Tree tree;
static Error error;

static const Node *parse(const char *text)
{
    tree_close(&tree);
    assert_true(tree_open(&tree, &findings));
    const Node *top = tree_parse(&tree, &(WorldFile){"file", (const uint8_t *)text, strlen(text)});
    if (!top)
        fail_msg("not YAML: %s", text);
    return top;
}

/* With NULL for `items`, the value is the text "new". */
static void assert_becomes(const char *before, const char *const *path, const char *const *items,
                           const char *after)
{
    Bytes file = {(uint8_t *)strdup(before), strlen(before)};
    assert_true(items ? splice_list(&file, parse(before), path, items, &error)
                      : splice_text(&file, parse(before), path, "new", &error));
    assert_string_equal((char *)file.data, after);
    assert_int_equal(file.size, strlen(after));
    parse(after);
    free(file.data);
}

static void assert_spans(const char *text, const Node *node, const char *written)
{
    assert_int_equal(node->span.end - node->span.start, strlen(written));
    assert_memory_equal(text + node->span.start, written, strlen(written));
}

TEST(a_span_is_the_bytes_that_a_value_was_written_with)
{
    const char *text = BOM "a: 'caf\u00E9' # \u20AC\U0001F600\r\nb: [1, {c: \u00FC} ] \r\n"
                           "d:\r\n  - x\r\n  - y # z\r\n\r\ne: |\r\n  f\r\n\r\ng:";
    const Node *top = parse(text);
    assert_spans(text, entry_of(top, "a")->key, "a");
    assert_spans(text, entry_of(top, "a"), "'caf\u00E9'");
    assert_spans(text, entry_of(top, "b"), "[1, {c: \u00FC} ]");
    assert_spans(text, entry_of(top, "b")->first->next->first, "\u00FC");
    assert_spans(text, entry_of(top, "d"), "- x\r\n  - y");
    assert_spans(text, entry_of(top, "e"), "|\r\n  f");
    assert_spans(text, entry_of(top, "g"), "");
    assert_int_equal(top->span.end, strlen(text));
}

TEST(a_text_is_replaced_or_added_and_nothing_else_changes)
{
    static const char *const CASES[][2] = {
        {"# \u00E9\nKEY :   old   # why\nb: 1", "# \u00E9\nKEY :   new   # why\nb: 1"},
        {BOM "key: \"old\"\r\n", BOM "key: new\r\n"},
        {"key: >-\n  old\n\nb: 1\n", "key: new\n\nb: 1\n"},
        {"key: # none\n", "key: new # none\n"},
        {"{b: 1, key: old}", "{b: 1, key: new}"},
        {"{key, b: 1}", "{key: new, b: 1}"},
        {"", "key: new\n"},
        {BOM, BOM "key: new\n"},
        {"# a\r\n# b", "# a\r\n# b\r\nkey: new\r\n"},
        {"b: 1 # c", "b: 1 # c\nkey: new"},
        {"b: 1\r\n\r\n# end\r\n", "b: 1\r\nkey: new\r\n\r\n# end\r\n"},
        {"b: 1\r", "b: 1\rkey: new\r"},
        {"---\n  b: 1\n...\n", "---\n  b: 1\n  key: new\n...\n"},
        {"b:\n  c: 1\n  # d: 2\n", "b:\n  c: 1\n  # d: 2\nkey: new\n"},
        {"b: |\n  c\n", "b: |\n  c\nkey: new\n"},
        {"{ }", "{ key: new}"},
        {"{b: 1, # c\n}", "{b: 1, key: new, # c\n}"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_becomes(CASES[i][0], WORDS("key"), NULL, CASES[i][1]);
}

TEST(a_list_is_changed_or_added_in_the_style_of_its_place)
{
    static const char *const CASES[][2] = {
        {"a: 1\n", "a: 1\nmap:\n  key: [x, y]\n"},
        {"{a: 1}", "{a: 1, map: {key: [x, y]}}"},
        {"map: # c\r\na: 1", "map: # c\r\n  key: [x, y]\r\na: 1"},
        {"{map: , a: 1}", "{map: {key: [x, y]} , a: 1}"},
        {"map:\n    a: 1\nb: 2\n", "map:\n    a: 1\n    key: [x, y]\nb: 2\n"},
        {"map: {}\n", "map: {key: [x, y]}\n"},
        {"map:\n key:\n", "map:\n key: [x, y]\n"},
        {"map:\n key: old # c\n", "map:\n key: [x, y] # c\n"},
        {"map:\n key: []\n", "map:\n key: [x, y]\n"},
        {"map:\n key: [ \"x\" ]\n", "map:\n key: [ \"x\", y ]\n"},
        {"map:\n key: [a, # c\n   b, d]\n", "map:\n key: [x, # c\n   y]\n"},
        {"map:\n key:\n - a # c\n", "map:\n key:\n - x # c\n - y\n"},
        {"map:\r\n key:\r\n  - a\r\n  - b\r\n  - c\r\n", "map:\r\n key:\r\n  - x\r\n  - y\r\n"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_becomes(CASES[i][0], WORDS("map", "key"), WORDS("x", "y"), CASES[i][1]);
}

TEST(items_that_go_leave_their_comments)
{
    static const char *const CASES[][2] = {
        {"key: [a, b]", "key: []"},
        {"key: [a, b,]", "key: []"},
        {"key: [a, # c, d\n  b]", "key: [ # c, d\n  ]"},
        {"key:\n- a # c\n- b\nz: 1", "key:\n # c\nz: 1"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_becomes(CASES[i][0], WORDS("key"), (const char *[]){NULL}, CASES[i][1]);
}

TEST(signs_are_put_in_quotes)
{
    assert_becomes("", WORDS("key"), WORDS("'", "-", "a #b", "a, b", ""),
                   "key: ['''', '-', 'a #b', 'a, b', '']\n");
}

typedef enum { TEXT, YAML, FIRST_ITEM, LAST_ITEM, AWAY, KEY } Splice;

TEST(values_items_and_entries_come_and_go_as_their_maker_would_write_them)
{
    const struct {
        Splice splice;
        const char *before, *const *path, *value, *after;
    } CASES[] = {
        {TEXT, "a: | # c\n    ab\n\n    cd\n\nz: 1", WORDS("a"), "ab\n\nxd\n",
         "a: | # c\n    ab\n\n    xd\n\nz: 1"},
        {TEXT, "a:\r\n  b: 1\r\n", WORDS("a", "c"), "x\ny\n",
         "a:\r\n  b: 1\r\n  c: |\r\n    x\r\n    y\r\n"},
        {TEXT, "a: {b: 1}", WORDS("a", "b"), "x\ny\n", "a: {b: \"x\\ny\\n\"}"},
        {TEXT, "a:\n  - x\n  - {b: 1} # c", WORDS("a", "1", "b"), "2", "a:\n  - x\n  - {b: 2} # c"},
        {YAML, "a:\n  - x\n  - y\nz: 1", WORDS("a"), "[1, 2]", "a: [1, 2]\nz: 1"},
        {YAML, "a: {} # c\n", WORDS("a", "b"), "c: 1\nd: 2\n",
         "a: # c\n  b:\n    c: 1\n    d: 2\n"},
        {LAST_ITEM, "a:\n  b: 1\n", WORDS("a", "c"), "x 1", "a:\n  b: 1\n  c:\n    - x 1\n"},
        {LAST_ITEM, "a: {b: 1}", WORDS("a", "c"), "x", "a: {b: 1, c: [x]}"},
        {LAST_ITEM, "a: x 1 # c", WORDS("a"), "y", "a: [x 1, y] # c"},
        {LAST_ITEM, "a: []", WORDS("a"), "y", "a: [y]"},
        {FIRST_ITEM, "a:\n  - x # c\n", WORDS("a"), "y", "a:\n  - y\n  - x # c\n"},
        {FIRST_ITEM, "a: [x]", WORDS("a"), "y", "a: [y, x]"},
        {AWAY, "a: 1\nb: 2\n", WORDS("a"), "", "b: 2\n"},
        {AWAY, "a:\n  # c\n  b:\n    c: 1 # d\n  e:\n", WORDS("a", "b"), "", "a:\n  # c\n  e:\n"},
        {AWAY, "a:\n  b: 1\n  e:\nz: 1", WORDS("a", "e"), "", "a:\n  b: 1\nz: 1"},
        {AWAY, "a:\n  - x\n  - y\n  - z\n", WORDS("a", "1"), "", "a:\n  - x\n  - z\n"},
        {AWAY, "a:\n  - b: 1\n    c: 2\n", WORDS("a", "0", "b"), "", "a:\n  - c: 2\n"},
        {AWAY, "a:\n  - x\nz: 1", WORDS("a", "0"), "", "a: []\nz: 1"},
        {AWAY, "a: {b: 1, c: 2}", WORDS("a", "b"), "", "a: {c: 2}"},
        {AWAY, "a: [x, y, z]", WORDS("a", "1"), "", "a: [x, z]"},
        {AWAY, "a: 1", WORDS("a", "b"), "", "a: 1"},
        {KEY, "a:\n  b: 1 # c", WORDS("a", "b"), "#", "a:\n  '#': 1 # c"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Bytes file = {(uint8_t *)strdup(CASES[i].before), strlen(CASES[i].before)};
        const Node *top = parse(CASES[i].before);
        const Splice splice = CASES[i].splice;
        if (splice == AWAY)
            assert_true(splice_away(&file, top, CASES[i].path, &error));
        else if (splice == FIRST_ITEM || splice == LAST_ITEM)
            assert_true(splice_item(&file, top, CASES[i].path, splice == LAST_ITEM ? SIZE_MAX : 0,
                                    CASES[i].value, &error));
        else if (splice == KEY)
            assert_true(splice_key(&file, top, CASES[i].path, CASES[i].value, &error));
        else
            assert_true((splice == TEXT ? splice_text : splice_yaml)(&file, top, CASES[i].path,
                                                                     CASES[i].value, &error));
        assert_string_equal((char *)file.data, CASES[i].after);
        free(file.data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_span_is_the_bytes_that_a_value_was_written_with),
        cmocka_unit_test(a_text_is_replaced_or_added_and_nothing_else_changes),
        cmocka_unit_test(a_list_is_changed_or_added_in_the_style_of_its_place),
        cmocka_unit_test(items_that_go_leave_their_comments),
        cmocka_unit_test(values_items_and_entries_come_and_go_as_their_maker_would_write_them),
        cmocka_unit_test(signs_are_put_in_quotes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
