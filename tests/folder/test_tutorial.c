/* Does what the manual tells a maker to do, and expects what it says will happen. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder/writing.h"
#include "support/program.h"
#include "support/test.h"

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* A block's first line is a comment with the path of its file. */
static void path_of(const char *block, char path[PATH_SIZE])
{
    Error error;
    assert_true(format_path(path, &error, "%.*s", (int)strcspn(block + 2, "/"), block + 2));
    assert_true(make_folder(path, &error));
    assert_true(format_path(path, &error, "%.*s", (int)strcspn(block + 2, "\n]"), block + 2));
}

static void save(const char *block)
{
    char path[PATH_SIZE];
    path_of(block, path);
    put_file(path, block, strlen(block));
}

/* Each line with a minus is replaced by the one after it. */
static void edit(char *block)
{
    char path[PATH_SIZE];
    char *rest = NULL;
    path_of(block, path);
    strtok_r(block, "\n", &rest);
    for (const char *old = NULL; (old = strtok_r(NULL, "\n", &rest));) {
        const char *new = strtok_r(NULL, "\n", &rest);
        const Bytes file = contents_of(path);
        const char *before = (const char *)file.data;
        const char *found = strstr(before, old + 1);
        assert_non_null(found);
        char after[4096];
        (void)snprintf(after, sizeof after, "%.*s%s%s", (int)(found - before), before, new + 1,
                       found + strlen(old + 1));
        put_file(path, after, strlen(after));
        free(file.data);
    }
}

/* There is no display here, so what would play in a window is run without one. */
static const Result *type_in(const char *command)
{
    char words[256];
    const char *watch = strstr(command, " --watch");
    if (!watch)
        return flipscreen(command);
    (void)snprintf(words, sizeof words, "run %.*s --random", (int)(watch - command), command);
    return flipscreen(words);
}

/* An ellipsis stands for what is left out of a line. */
static void assert_says(const char *said, char *line)
{
    for (char *gap = NULL; (gap = strstr(line, " … ")); line = gap + strlen(" … ")) {
        *gap = '\0';
        assert_contains(said, line);
    }
    assert_contains(said, line);
}

static void converse(char *block)
{
    const int code = strstr(block, ": error: ") ? 1 : 0;
    const char *said = "";
    char *rest = NULL;
    for (char *line = strtok_r(block, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (!begins(line, "$ flipscreen ")) {
            assert_says(said, line);
            continue;
        }
        const Result *result = type_in(line + strlen("$ flipscreen "));
        if (result->code != code)
            fail_msg("%s: %s%s", line, result->out, result->err);
        said = result->out;
    }
}

/* A picture's description is the path to save it under. */
static void paint(const char *link)
{
    char path[PATH_SIZE];
    char source[256];
    const char *target = strchr(link, '(') + 1;
    (void)snprintf(source, sizeof source, "docs/%.*s", (int)strcspn(target, ")"), target);
    const Bytes picture = contents_of(in_source_tree(source));
    path_of(link, path);
    put_file(path, picture.data, picture.size);
    free(picture.data);
}

/* Returns how many blocks it has. A script for a shell is left to its reader. */
static size_t follow(const char *path)
{
    const Bytes page = contents_of(in_source_tree(path));
    size_t blocks = 0;
    for (char *line = (char *)page.data; *line; line += strcspn(line, "\n") + 1) {
        if (begins(line, "!["))
            paint(line);
        if (!begins(line, "```"))
            continue;
        char *block = strchr(line, '\n') + 1;
        char *end = strstr(block, "```");
        *end = '\0';
        if (begins(line, "```yaml"))
            save(block);
        else if (begins(line, "```diff"))
            edit(block);
        else if (!begins(line, "```sh"))
            converse(block);
        line = end + 1;
        blocks++;
    }
    free(page.data);
    return blocks;
}

TEST(every_step_of_the_tutorial_does_what_it_says)
{
    assert_true(follow("docs/worlds.md") >= 12);
}

TEST(every_recipe_for_a_puzzle_is_solved_as_it_says)
{
    assert_true(follow("docs/puzzles.md") >= 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_of_the_tutorial_does_what_it_says),
        cmocka_unit_test(every_recipe_for_a_puzzle_is_solved_as_it_says),
    };
    return cmocka_run_group_tests(tests, enter_sandbox, leave_sandbox);
}
