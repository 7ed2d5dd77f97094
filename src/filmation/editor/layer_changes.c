#include "filmation/editor/layer_changes.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "filmation/editor/list_changes.h"

enum { WIDEST_LINE = 92 };

static bool stands_for(const WrittenWorld *world, const Node *meaning, const EditedThing *thing)
{
    const int32_t found = meaning && meaning->type == NODE_TEXT
                              ? find_name(placeable_names(world->kinds), meaning->text)
                              : -1;
    return found >= 0 && world->kinds->placeables[found].kind == thing->kind &&
           world->kinds->placeables[found].mirrored == thing->mirrored;
}

/* One that the room uses comes first, and then one of the maker's own before the base's. */
static char known_sign(const WrittenWorld *world, const EditedRoom *room, const EditedThing *thing)
{
    char found = 0;
    for (const EditedThing *other = room->things; other < room->things + room->count; other++)
        if (other != thing && other->sign &&
            stands_for(world, meaning_of_sign(room->written.sources, other->sign), thing))
            return other->sign;
    for (char sign = '~'; sign >= '!'; sign--) {
        const Node *meaning = meaning_of_sign(room->written.sources, sign);
        if (stands_for(world, meaning, thing) && (!found || !is_inherited(meaning)))
            found = sign;
    }
    return found;
}

/* A new sign is a letter of the name if that can be. */
char sign_for(WrittenWorld *world, const EditedRoom *room, const EditedThing *thing,
              NewSigns *signs)
{
    const char known = known_sign(world, room, thing);
    if (known)
        return known;
    for (size_t sign = 0; sign < COUNT(signs->added); sign++)
        if (strcmp(signs->added[sign], thing->name) == 0)
            return (char)sign;
    char choices[2 * PLACEABLE_NAME_SIZE + 80];
    (void)snprintf(choices, sizeof choices, "%c%c%s%s", *thing->name,
                   toupper((uint8_t)*thing->name), thing->name,
                   "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789$%&=?/~");
    for (const char *sign = choices; *sign; sign++) {
        if (*sign < '!' || *sign > '~' || strchr(".-_", *sign) || *signs->added[(uint8_t)*sign] ||
            meaning_of_sign(room->written.sources, *sign))
            continue;
        memcpy(signs->added[(uint8_t)*sign], thing->name, sizeof thing->name);
        document_set(world->editor->document, YAML_PATH("legend", (const char[]){*sign, '\0'}),
                     thing->name);
        return *sign;
    }
    return 0;
}

typedef struct {
    char signs[MAX_LAYERS][MAX_SIDE][MAX_SIDE]; /* rows from the north */
    size_t count;
} SignGrid;

static SignGrid grid_of(const EditedRoom *room)
{
    SignGrid grid = {.count = room->written.layers.count};
    memset(grid.signs, EMPTY_CELL, sizeof grid.signs);
    for (const EditedThing *thing = room->things; thing < room->things + room->count; thing++) {
        if (thing->from != FROM_LAYERS)
            continue;
        const size_t layer = (size_t)(thing->at[Z] / LAYER);
        grid.signs[layer][room->cells[Y] - 1 - thing->at[Y] / CELL][thing->at[X] / CELL] =
            thing->sign;
        grid.count = layer < grid.count ? grid.count : layer + 1;
    }
    return grid;
}

/* Every byte but the signs stays. */
static void patch_layers(const EditedRoom *room, const Node *node, const SignGrid *grid, char *text)
{
    for (size_t layer = 0; layer < grid->count; layer++) {
        for (size_t y = 0; y < room->cells[Y]; y++) {
            const LayerRow *row = &room->written.layers.rows[layer][y];
            char *first = (char *)line_of_text(text, row->at.line - node->at.line) +
                          (row->at.column - node->at.column);
            for (size_t x = 0; x < room->cells[X]; x++)
                first[x * row->pitch] = grid->signs[layer][y][x];
        }
    }
}

/* How the maker lays his grids out. */
typedef struct {
    size_t pitch, gap, abreast;
} GridSpacing;

static GridSpacing spacing_of(const LayerRows *layers, size_t columns)
{
    const LayerRow *first = &layers->rows[0][0];
    GridSpacing spacing = {.pitch = layers->count ? first->pitch : 1};
    while (spacing.abreast < layers->count &&
           layers->rows[spacing.abreast][0].at.line == first->at.line)
        spacing.abreast++;
    spacing.gap = spacing.abreast > 1 ? layers->rows[1][0].at.column - first->at.column -
                                            (first->length - 1) * first->pitch - 1
                                      : spacing.pitch + 1;
    spacing.gap = (size_t)smaller((int32_t)spacing.gap, MAX_SIDE);
    if (spacing.abreast == layers->count)
        spacing.abreast = (size_t)larger(
            (int32_t)spacing.abreast,
            WIDEST_LINE / (int32_t)((columns - 1) * spacing.pitch + 1 + spacing.gap));
    return spacing;
}

static void lay_out_layers(const EditedRoom *room, const SignGrid *grid, char *text)
{
    const GridSpacing spacing = spacing_of(&room->written.layers, room->cells[X]);
    for (size_t first = 0; first < grid->count; first += spacing.abreast) {
        const size_t end =
            (size_t)smaller((int32_t)(first + spacing.abreast), (int32_t)grid->count);
        if (first)
            *text++ = '\n';
        for (size_t y = 0; y < room->cells[Y]; y++) {
            for (size_t cell = 0; cell < (end - first) * room->cells[X]; cell++) {
                const size_t x = cell % room->cells[X];
                const size_t spaces = x ? spacing.pitch - 1 : spacing.gap * (cell > 0);
                memset(text, ' ', spaces);
                text += spaces;
                *text++ = grid->signs[first + cell / room->cells[X]][y][x];
            }
            *text++ = '\n';
        }
    }
}

void change_layers(WrittenWorld *world, const EditedRoom *before, const EditedRoom *after)
{
    enum { LAID_OUT_SIZE = MAX_LAYERS * (MAX_SIDE + 1) * 4 * MAX_SIDE };
    const Node *entry = before->written.sources[0];
    const Node *node = entry_of(entry, "layers");
    const char *written = node ? node->text : "";
    const SignGrid grid = grid_of(after);
    char *text = grid.count ? calloc(strlen(written) + LAID_OUT_SIZE, 1) : NULL;
    if (!text)
        return;
    if (node && grid.count == before->written.layers.count &&
        memcmp(before->cells, after->cells, sizeof after->cells) == 0)
        patch_layers(before, node, &grid, memcpy(text, written, strlen(written) + 1));
    else
        lay_out_layers(after, &grid, text);
    if (strcmp(text, written) != 0)
        document_set(world->editor->document, YAML_PATH("rooms", entry->key->text, "layers"), text);
    free(text);
}
