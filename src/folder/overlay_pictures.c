/* A mod's pictures: its own, its copies of the game's and its changes to them, and the rest. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "folder/cuts.h"
#include "folder/overlay.h"

const char CHANGES_FOLDER[] = "changes/";

/* NULL if it has reported that there is none. */
static Cut *games_cut(Reader *reader, const Node *name)
{
    Sheets *game = reader->sheets->game;
    const int32_t index = read_name(reader, name, cut_names(game));
    return index < 0 ? NULL : &game->cuts[index];
}

/* Unless the mod has its own of that name. */
static void hand_down(Reader *reader, const Cut *cut, const char *name)
{
    Sheets *sheets = reader->sheets;
    if (cut_named(sheets, name))
        return;
    if (sheets->cut_count == MAX_CUTS) {
        complain(reader, cut->at, "more than the limit of %d pictures", MAX_CUTS);
        return;
    }
    Cut *copy = &sheets->cuts[sheets->cut_count++];
    *copy = *cut;
    (void)snprintf(copy->name, sizeof copy->name, "%s", name);
}

static void lay_on_games(Reader *reader, Cut *cut, const Node *instructions)
{
    const Node *model = entry_of(entry_of(instructions, cut->name), COPY_OF);
    cut->under = games_cut(reader, model ? model : &(Node){.at = cut->at, .text = cut->name});
    if (cut->under && !model)
        memcpy(cut->name, cut->under->name, sizeof cut->name);
}

/* Moves the entries that name a picture, and not a sheet, to a map of their own. */
static Node *take_instructions(Reader *reader, Node *section)
{
    Node *instructions = tree_add_map(&reader->tree, (Position){0});
    for (Node *entry = entries_of(reader, section); instructions && entry; entry = entry->next)
        if (!is_png(entry->key->text) && (is_removal(entry) || entry_of(entry, COPY_OF)))
            tree_add_copy(&reader->tree, instructions, tree_take_out(section, entry));
    return instructions;
}

void sheets_lay_over(Reader *reader, const FileSet *files, Node *section)
{
    Sheets *game = reader->sheets;
    Node *instructions = take_instructions(reader, section);
    Sheets *sheets = instructions ? sheets_new() : NULL;
    if (!sheets) {
        complain(reader, (Position){0}, "out of memory");
        return;
    }
    sheets->game = game;
    reader->sheets = sheets;
    sheets_add(reader, files, section);
    for (Cut *cut = sheets->cuts; cut < sheets->cuts + sheets->cut_count; cut++)
        if (strncasecmp(cut->source->file->name, CHANGES_FOLDER, strlen(CHANGES_FOLDER)) == 0)
            lay_on_games(reader, cut, instructions);
    for (const Node *entry = instructions->first; entry; entry = entry->next) {
        const Node *model = entry_of(entry, COPY_OF);
        const Cut *cut = games_cut(reader, model ? model : entry->key);
        if (cut && model && check_own_name(reader, entry, NAME_SIZE - 1))
            hand_down(reader, cut, entry->key->text);
    }
    for (const Cut *cut = game->cuts; cut < game->cuts + game->cut_count; cut++)
        if (!entry_of(instructions, cut->name))
            hand_down(reader, cut, cut->name);
}
