/* What the names of a skin's images stand for, however a paint program has spelt them. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "folder/skin_images.h"

static const char LIT[] = "lit";

/* As in "4x" or "x4". The picture's own size tells the density. */
static bool is_density_mark(const char *word)
{
    return strlen(word) == 2 && ((isdigit((uint8_t)word[0]) && plain_letter(word[1]) == 'x') ||
                                 (plain_letter(word[0]) == 'x' && isdigit((uint8_t)word[1])));
}

static bool is_part_of(const char *kind, const char *name)
{
    const char *rest = after_name(kind, name);
    return rest && *rest == '-';
}

int16_t find_kinds(Names kinds, const char *name, uint8_t *more)
{
    int32_t first = find_name(kinds, name);
    *more = 0;
    if (first >= 0 || !*name)
        return (int16_t)first;
    for (size_t kind = 0; kind < kinds.count; kind++) {
        if (!is_part_of(name_at(kinds, kind), name))
            continue;
        if (first < 0)
            first = (int32_t)kind;
        else if (kind == (size_t)first + *more + 1)
            ++*more;
    }
    return (int16_t)first;
}

static bool read_condition(SkinReader *in, const char *word, Position at, SkinName *name)
{
    const Names kinds = in->reader.lexicon.kinds;
    const Names areas = names_of_words("area", in->area_names);
    if (same_word(word, LIT))
        name->lit = true;
    else if (name->area == ANY && find_name(areas, word) >= 0)
        name->area = (int16_t)find_name(areas, word);
    else if (name->kind == ANY && find_kinds(kinds, word, &name->more_kinds) != ANY)
        name->kind = find_kinds(kinds, word, &name->more_kinds);
    else if (!is_density_mark(word)) {
        const char *meant = closest_name(areas, word);
        meant = meant ? meant : closest_name(kinds, word);
        remark(
            &in->reader, A_WARNING, at,
            "this is not used, since after an @ comes one kind, one area or `%s`, not '%s'%s%s%s",
            LIT, word, meant ? "; did you mean '" : "", meant ? meant : "", meant ? "'?" : "");
        return false;
    }
    return true;
}

bool read_skin_name(SkinReader *in, const char *text, Position at, SkinName *name)
{
    *name = (SkinName){.kind = ANY, .area = ANY};
    (void)snprintf(name->stem, sizeof name->stem, "%s", text);
    if (is_png(name->stem)) /* as where the desktop hides endings */
        name->stem[path_ending(name->stem) - name->stem] = '\0';
    for (char *sign; (sign = strrchr(name->stem, '@'));) {
        *sign = '\0';
        if (!read_condition(in, sign + 1, at, name)) {
            *name->stem = '\0';
            return false;
        }
    }
    return true;
}

/* Gives a stem such as "bat_01_4x" the world's spelling, "bat-1", if it has no meaning as it is. */
static void respell(Names pictures, char stem[CUT_NAME_SIZE])
{
    const size_t length = strlen(stem);
    if (find_name(pictures, stem) >= 0)
        return;
    if (length > 3 && strchr("-_ .", stem[length - 3]) && is_density_mark(stem + length - 2))
        stem[length - 3] = '\0';
    char series[CUT_NAME_SIZE];
    series_name(stem, series, sizeof series);
    const int32_t number = frame_number(stem, series);
    char usual[CUT_NAME_SIZE + NAME_SIZE];
    (void)snprintf(usual, sizeof usual, "%s-%d", series, number);
    int32_t index = find_respelt(pictures, stem);
    if (index < 0 && number >= 0)
        index = find_respelt(pictures, usual);
    if (index >= 0)
        (void)snprintf(stem, CUT_NAME_SIZE, "%s", name_at(pictures, (size_t)index));
}

/* Where frames are numbered from 0 and the world's from 1, each takes the next number. */
static void count_from_one(SkinReader *in, const SkinName *first)
{
    char series[NAME_SIZE];
    char wanted[2 * NAME_SIZE];
    const Names pictures = picture_names(in->reader.lexicon.gallery);
    series_name(first->stem, series, sizeof series);
    (void)snprintf(wanted, sizeof wanted, "%s-1", series);
    if (frame_number(first->stem, series) != 0 || find_name(pictures, first->stem) >= 0 ||
        find_name(pictures, wanted) < 0)
        return;
    const SkinName when = *first;
    for (SkinName *name = in->names; name < in->names + in->reader.sheets->cut_count; name++) {
        const int32_t number = frame_number(name->stem, series);
        if (number >= 0 && same_conditions(name, &when))
            (void)snprintf(name->stem, sizeof name->stem, "%s-%d", series, number + 1);
    }
}

void read_skin_names(SkinReader *in)
{
    Sheets *sheets = in->reader.sheets;
    for (size_t i = 0; i < sheets->cut_count; i++) {
        Cut *cut = &sheets->cuts[i];
        cut->used = !read_skin_name(in, cut->name, cut->at, &in->names[i]);
        respell(picture_names(in->reader.lexicon.gallery), in->names[i].stem);
    }
    for (size_t i = 0; i < sheets->cut_count; i++)
        count_from_one(in, &in->names[i]);
}

Cut *find_skin_cut(SkinReader *in, const SkinName *name)
{
    Sheets *sheets = in->reader.sheets;
    Cut *largest = NULL;
    for (size_t i = 0; *name->stem && i < sheets->cut_count; i++) {
        Cut *cut = &sheets->cuts[i];
        if (!same_conditions(&in->names[i], name) || !same_word(in->names[i].stem, name->stem))
            continue;
        cut->used = true;
        if (!largest || cut->height > largest->height)
            largest = cut;
    }
    return largest;
}
