#include "folder/legibility.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "core/letters.h"
#include "folder/notation.h"

enum { LONGEST_LETTER = 16 };

/* Letters in quotes, each once, for as long as there is room. */
typedef struct {
    char text[160];
} QuotedLetters;

static void list_letter(QuotedLetters *listing, const char *letter, size_t length)
{
    char quoted[LONGEST_LETTER + 3];
    if (iscntrl((uint8_t)*letter))
        (void)snprintf(quoted, sizeof quoted, "U+%04X", (uint8_t)*letter);
    else
        (void)snprintf(quoted, sizeof quoted, "'%.*s'", length > LONGEST_LETTER ? 1 : (int)length,
                       letter);
    const size_t used = strlen(listing->text);
    if (!strstr(listing->text, quoted) && used + sizeof quoted + 2 < sizeof listing->text)
        (void)snprintf(listing->text + used, sizeof listing->text - used, "%s%s", used ? ", " : "",
                       quoted);
}

void remark_on_text(Reader *reader, const Node *node)
{
    QuotedLetters lacking = {0};
    for (const char *next = node ? node->text : ""; *next;) {
        const char *letter = next;
        const Spelling spelling = next_spelling(&next);
        if (!spelling.known || (iscntrl(*spelling.plain) && *spelling.plain && *letter != '\n'))
            list_letter(&lacking, letter, (size_t)(next - letter));
    }
    if (*lacking.text)
        remark(reader, A_WARNING, node->at, "%s cannot be drawn; %s", lacking.text, USE_LATIN);
}

void remark_on_letters(Reader *reader)
{
    static const char *const TEXTS[] = {"title", "author", "goal"};
    static const char *const SECTIONS[] = {"rooms", "kinds"};
    for (size_t i = 0; i < COUNT(TEXTS); i++)
        remark_on_text(reader, entry_of(reader->top, TEXTS[i]));
    for (size_t i = 0; i < COUNT(SECTIONS); i++)
        for (const Node *entry = entry_of(reader->top, SECTIONS[i])->first; entry;
             entry = entry->next)
            remark_on_text(reader, entry->key);
}

static bool is_blank_in(const Font *font, char character)
{
    static const uint8_t BLANK[GLYPH_ROWS];
    return isgraph(character) && memcmp(font_glyph(font, character), BLANK, GLYPH_ROWS) == 0;
}

static void remark_on_blanks(Reader *reader, const Font *font, const Node *node, bool capitals)
{
    QuotedLetters blanks = {0};
    for (const char *next = node ? node->text : ""; *next;) {
        const bool is_sign = !capitals && strncmp(next, "©", 2) == 0;
        const Spelling spelling = next_spelling(&next);
        for (const char *plain = spelling.plain; !is_sign && spelling.known && *plain; plain++) {
            const char shown = (char)(capitals ? toupper(*plain) : *plain);
            if (is_blank_in(font, shown))
                list_letter(&blanks, &shown, 1);
        }
    }
    if (*blanks.text)
        remark(reader, A_WARNING, node->at,
               "%s cannot be drawn, being blank in the picture 'font'; add it there", blanks.text);
}

void remark_on_font(Reader *reader, const Font *font)
{
    for (size_t i = 0; i < reader->lettering_count; i++)
        remark_on_blanks(reader, font, reader->letterings[i], false);
}

void remark_on_headline(Reader *reader, const Font *font, const Node *node)
{
    remark_on_blanks(reader, font, node, true);
}
