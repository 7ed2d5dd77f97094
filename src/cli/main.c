#include <string.h>

#include "cli/command.h"
#include "cli/report.h"
#include "files/disk.h"
#include "files/process.h"

extern const Command play_command, info_command, run_command, verify_command, solve_command,
    map_command, new_command, extract_command, check_command, sculpt_command, web_command,
    saves_command, hint_command, edit_command, mod_command;

/* The first is the one that needs no name. */
static const Command *const COMMANDS[] = {
    &play_command,    &saves_command, &info_command,  &run_command,    &verify_command,
    &solve_command,   &hint_command,  &map_command,   &new_command,    &edit_command,
    &extract_command, &mod_command,   &check_command, &sculpt_command, &web_command,
};

static const Command *command_named(const char *name)
{
    for (size_t i = 1; name && i < COUNT(COMMANDS); i++)
        if (strcmp(COMMANDS[i]->name, name) == 0)
            return COMMANDS[i];
    return COMMANDS[0];
}

static const char *gap_before(const char *word)
{
    return *word ? " " : "";
}

static void print_help(const Command *command)
{
    print("Usage: flipscreen%s%s %s [OPTION]...\n%s.\n\n%s\n", gap_before(command->name),
          command->name, command->operands, command->summary, command->details);
    if (command->print_more_details)
        command->print_more_details();
    print("\nOptions:\n");
    print_options(command->options | WITH(HELP));
    if (command != COMMANDS[0])
        return;
    print("\nCommands, each with its own --help:\n");
    for (size_t i = 1; i < COUNT(COMMANDS); i++)
        print("  %s %-*s %s\n", COMMANDS[i]->name, 16 - (int)strlen(COMMANDS[i]->name),
              COMMANDS[i]->operands, COMMANDS[i]->summary);
}

static bool check_operands(const Command *command, const Arguments *arguments, Error *error)
{
    if (arguments->given & (WITH(HELP) | WITH(VERSION)))
        return true;
    if (arguments->operand_count < command->fewest_operands)
        return refuse(error, "%s needs %s", command->name, command->operands);
    if (arguments->operand_count <= command->most_operands)
        return true;
    /* As when several files are dropped on the program's icon. */
    if (command == COMMANDS[0] && disk_look(arguments->operands[0]).kind == DISK_FILE)
        return refuse(error, "give one game at a time, or drop them all on the open window");
    if (command == COMMANDS[0])
        return refuse(error, "there is no command \"%s\"", arguments->operands[0]);
    return refuse(error, "did not expect \"%s\"", arguments->operands[command->most_operands]);
}

/* Without this, `flipscreen --json info GAME` would be told that there is no such option. */
static const Command *command_out_of_place(const Command *command, char **words)
{
    for (; command == COMMANDS[0] && *words; words++)
        if (command_named(*words) != COMMANDS[0])
            return command_named(*words);
    return NULL;
}

static ExitCode carry_out(const Command *command, int count, char **words, Error *error)
{
    Arguments arguments;
    Error usage;
    if (!arguments_parse(&arguments, command->options | WITH(HELP), count, words, &usage) ||
        !check_operands(command, &arguments, &usage)) {
        const Command *meant = command_out_of_place(command, words + 1);
        if (meant) {
            refuse(&usage, "the command comes first, as in `flipscreen %s %s`", meant->name,
                   meant->operands);
            command = meant;
        }
        refuse(error, "%s; see `flipscreen%s%s --help`", usage.text, gap_before(command->name),
               command->name);
        return EXIT_REFUSED;
    }
    if (arguments_write_to_stdout(&arguments))
        leave_stdout_alone();
    if (arguments.given & WITH(HELP))
        print_help(command);
    else if (arguments.given & WITH(VERSION))
        print("flipscreen " FLIPSCREEN_VERSION "\n");
    else
        return command->run(&arguments, error);
    return EXIT_DONE;
}

int main(int count, char **words)
{
    words = process_begin(&count, words);
    const Command *command = command_named(words[1]);
    const int skipped = command != COMMANDS[0];
    Error error = {""};
    ExitCode code = carry_out(command, count - skipped, words + skipped, &error);
    if (!finish_printing(&error))
        code = EXIT_REFUSED;
    if (code != EXIT_DONE) {
        tell_lines(error.text);
        if (command == COMMANDS[0])
            alert_if_unseen(error.text);
    }
    return (int)code;
}
