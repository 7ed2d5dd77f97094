#include "sculpt/measures.h"

enum { PRECISION = 1000, FARTHEST = 1000 };

double read_length(Reader *reader, const Node *node, double usual)
{
    int32_t value = 0;
    return node && read_measure(reader, node, PRECISION, FARTHEST, &value)
               ? (double)value / PRECISION
               : usual;
}

int32_t read_choice(Entries entries, const char *key, const char *const *words, int32_t usual)
{
    const Node *node = entry_of(entries.map, key);
    const int32_t chosen = node ? read_name(entries.reader, node, names_of_words(key, words)) : -1;
    return chosen < 0 ? usual : chosen;
}

/* Returns how many numbers there are, of which it reads the first three. */
static size_t numbers(Entries entries, Node *node, Triple *values)
{
    size_t count = 0;
    for (const Node *word = words_of(&entries.reader->tree, node); word; word = word->next, count++)
        if (count < AXES)
            values->on[count] = read_length(entries.reader, word, 1);
    return count;
}

Triple read_triple(Entries entries, const char *key)
{
    Node *node = entry_of(entries.map, key);
    Triple values = {0};
    if (node && numbers(entries, node, &values) != AXES)
        complain(entries.reader, node->at, "expected [x, y, z] here");
    return values;
}

Triple read_sides(Entries entries, const char *key, double usual, bool may_be_zero)
{
    Node *node = entry_of(entries.map, key);
    Triple given = {{usual, usual, usual}};
    const size_t count = node ? numbers(entries, node, &given) : AXES;
    const Triple size = {
        {given.x, count == AXES ? given.y : given.x, given.on[count == 1 ? X : 1 + (count == 3)]}};
    const double least = fmin(size.x, fmin(size.y, size.z));
    if (node && (!count || count > AXES || least < 0 || (least == 0 && !may_be_zero)))
        complain(entries.reader, node->at, "expected one to three sizes here, each %s",
                 may_be_zero ? "0 or more" : "more than 0");
    return size;
}
