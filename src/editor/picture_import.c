#include "editor/picture_import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/parts.h"
#include "folder/image.h"

enum { LARGEST_PICTURE = 256 * 256 };

static bool read_picture_file(const char *path, Bytes *bytes, Error *error)
{
    if (!is_png(path))
        return refuse(error, "%s is not a PNG file, so it cannot be a picture", path_name(path));
    Sheet sheet = {0};
    const bool sound = read_file(path, WORLD_LIMIT, bytes, error) &&
                       sheet_decode(&sheet, &(WorldFile){path_name(path), bytes->data, bytes->size},
                                    LARGEST_PICTURE, error);
    free(sheet.pixels);
    return sound;
}

static bool name_picture(const char *path, char name[NAME_SIZE], Error *error)
{
    const char *file = path_name(path);
    const int length = (int)(path_ending(file) - file);
    if (!length || length >= NAME_SIZE)
        return refuse(error, "A picture's name has 1 to 31 letters. Rename the file.");
    (void)snprintf(name, NAME_SIZE, "%.*s", length, file);
    for (char *gap; (gap = strpbrk(name, " ,"));)
        *gap = '-';
    name[strspn(name, "._") ? 0 : length] = '\0';
    return *name || refuse(error, "A name that begins with . or _ is set aside. Rename the file.");
}

/* It takes the place of a file, or of a cut from a sheet, that has its name. */
static void put_picture(Editor *editor, const char *name, Bytes bytes)
{
    const FileSet *files = editor->view->files;
    const Node *sheets = files->game ? NULL : entry_of(editor->view->top, "pictures");
    char file[PATH_SIZE];
    (void)snprintf(file, sizeof file, "%s.png", name);
    for (size_t i = 0; i < files->count; i++)
        if (!is_in_skin_folder(files->list[i].name) &&
            same_word(path_name(files->list[i].name), file))
            (void)snprintf(file, sizeof file, "%s", files->list[i].name);
    document_put_file(editor->document, file, bytes.data, bytes.size);
    for (const Node *sheet = sheets ? sheets->first : NULL; sheet; sheet = sheet->next)
        if (entry_of(sheet, name))
            document_remove(editor->document, YAML_PATH("pictures", sheet->key->text, name));
}

/* The frames `bat-1` and `bat-2` are one kind, but `rock-2` beside a `rock` is another. */
static void give_picture_a_kind(Editor *editor, Names pictures, const char *name)
{
    series_name(name, editor->kind_name, NAME_SIZE);
    if (!*editor->kind_name || find_name(pictures, editor->kind_name) >= 0)
        memcpy(editor->kind_name, name, NAME_SIZE);
    if (!document_node(editor->document, YAML_PATH("kinds", editor->kind_name)))
        document_set_yaml(editor->document, YAML_PATH("kinds", editor->kind_name), "{}");
    editor_go_to_tab(editor, "Kinds");
}

void import_picture(Editor *editor, const char *path)
{
    const World *world = editor_world(editor);
    const Gallery *gallery = world->rules->gallery(world->data);
    const Names pictures = NAMES_IN("picture", gallery->pictures, gallery->count + 1U);
    char name[NAME_SIZE] = "";
    Bytes bytes = {0};
    Error error;
    if (read_picture_file(path, &bytes, &error) && name_picture(path, name, &error)) {
        const int32_t replaced = find_name(pictures, name);
        put_picture(editor, name, bytes);
        name_edit(editor, false, "Import %s", name);
        if (replaced < 0)
            give_picture_a_kind(editor, pictures, name);
        else if (skin_picture(editor->view->skin, (PictureId)replaced, ANY, (Whereabouts){0}))
            editor_say(editor, "Replaced %s. In colour, the skin's picture may show instead.",
                       name);
        else
            editor_say(editor, "Replaced the picture %s.", name);
    } else {
        editor_complain(editor, error.text);
    }
    free(bytes.data);
}
