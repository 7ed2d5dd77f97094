#include "folder/writing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

void add_text(FileSet *files, const char *name, const char *text)
{
    Error error;
    assert_true(file_set_add(files, name, text, strlen(text), &error));
}

const World *load_files(const FileSet *files)
{
    static World *world;
    Error error;
    free(world);
    world = folder_load_or_refuse(files, BUILT_IN_SOURCES, "", &error);
    if (!world)
        fail_msg("%s", error.text);
    return world;
}

const World *load_text(const char *yaml)
{
    return load_files(
        &(FileSet){1, .list = &(WorldFile){WORLD_YAML, (const uint8_t *)yaml, strlen(yaml)}});
}

const char *findings_in_files(const FileSet *files)
{
    static Findings findings;
    static char text[8192];
    findings.count = findings.errors = findings.warnings = 0;
    free(folder_load(files, BUILT_IN_SOURCES, TO_CHECK, &findings));
    text[0] = '\0';
    for (size_t i = 0; i < findings.count; i++) {
        Error line;
        finding_describe(&findings.list[i], "", &line);
        (void)snprintf(text + strlen(text), sizeof text - strlen(text), "%s\n", line.text);
    }
    return text;
}

const char *findings_in(const char *yaml)
{
    return findings_in_files(
        &(FileSet){1, .list = &(WorldFile){WORLD_YAML, (const uint8_t *)yaml, strlen(yaml)}});
}
