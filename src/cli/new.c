#include <stdio.h>
#include <stdlib.h>

#include "cli/command.h"
#include "cli/outputs.h"
#include "cli/report.h"
#include "core/phrase.h"
#include "folder/folder.h"
#include "folder/skin_templates.h"
#include "game/built_in.h"
#include "game/catalogue.h"
#include "library/editions.h"

static const Base *find_model(const char *name, const char *rules, Error *error)
{
    const BuiltIn *built_in = built_in_named(name);
    if (!built_in) {
        refuse(error, "there is no built-in world '%s'; `flipscreen new --help` names them", name);
        return NULL;
    }
    World *world = world_unpack(built_in->packed, built_in->size, error);
    const bool fits =
        world && (same_name(world->rules->name, rules) ||
                  refuse(error, "%s has other rules; use `new %s`", name, world->rules->name));
    free(world);
    return fits ? find_base(BUILT_IN_SOURCES, name, false) : NULL;
}

static bool write_model(const Base *model, const char *folder, Error *error)
{
    World *world = model->is_starter
                       ? folder_load_or_refuse(&model->files, BUILT_IN_SOURCES, "", error)
                       : edition_open(model->id);
    FileSet files = {0};
    bool going = world || refuse(error, "out of memory");
    for (const WorldFile *file = model->files.list;
         going && file < model->files.list + model->files.count; file++)
        going = file_set_add(&files, file->name, file->data, file->size, error);
    going = going && add_skin_templates(&files, world, error) &&
            write_world_folder(&files, folder, error);
    file_set_free(&files);
    free(world);
    return going;
}

static ExitCode start_world(const Arguments *arguments, Error *error)
{
    const char *rules = arguments->operands[0];
    const char *folder = arguments->operands[1];
    const Base *model = find_base(BUILT_IN_SOURCES, rules, true);
    if (!model && rules_named(rules))
        refuse_lacking(rules_named(rules), "starter", error);
    else if (!model)
        refuse(error, "there are no rules '%s'; choose %s", rules,
               join_words(GAME_NAMES, " or ").text);
    else if (arguments->like)
        model = find_model(arguments->like, rules, error);
    if (!model || !write_model(model, folder, error))
        return EXIT_REFUSED;
    say("Wrote %s. Begin with its %s, and play it there with `flipscreen . --watch`.", folder,
        WORLD_YAML);
    return EXIT_DONE;
}

static void print_models(const Rules *rules)
{
    const char *between = " (like ";
    for (const BuiltIn *built_in = BUILT_IN_WORLDS; built_in->name; built_in++) {
        Error ignored;
        World *world = world_unpack(built_in->packed, built_in->size, &ignored);
        if (world && world->rules == rules) {
            print("%s%s", between, built_in->name);
            between = ", ";
        }
        free(world);
    }
    print("%s\n", *between == ',' ? ")" : "");
}

static void print_rules(void)
{
    print("\nRULES is one of:\n");
    for (const Module *const *module = MODULES; *module; module++) {
        const Rules *rules = (*module)->rules;
        if (!find_base(BUILT_IN_SOURCES, rules->name, true))
            continue;
        print("  %-10s  %s", rules->name, (*module)->summary);
        print_models(rules);
    }
}

const Command new_command = {
    .name = "new",
    .operands = "RULES DIR",
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = "Start a world of your own",
    .details = "Writes a small world that can be played and won, with sheets to draw on.\n"
               "DIR must be new or empty.",
    .print_more_details = print_rules,
    .options = WITH(LIKE),
    .run = start_world,
};
