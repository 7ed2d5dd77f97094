#include "iso/both_rules.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *word, *meanings[RULE_SETS_WITH_DEVICES];
} WORDS[] = {{"ITEM", {"cube", "key"}},
             {"CRATE", {"crate", "stool"}},
             {"GOAL", {"cube-socket", "cauldron"}},
             {"ALSO", {"cube-socket", "block"}}};

const char *on_rules(uint32_t rules, const char *text)
{
    static char yaml[4096];
    FILE *out = fmemopen(yaml, sizeof yaml, "w");
    (void)fprintf(out, "flipscreen: 1\nrules: %s\nbase: plain\n",
                  rules == ON_SHIP ? "alien8" : "knightlore");
    for (const char *next = text; *next;) {
        size_t i = 0;
        while (i < COUNT(WORDS) && strncmp(next, WORDS[i].word, strlen(WORDS[i].word)) != 0)
            i++;
        (void)fputs(i < COUNT(WORDS) ? WORDS[i].meanings[rules] : (const char[]){*next, '\0'}, out);
        next += i < COUNT(WORDS) ? strlen(WORDS[i].word) : 1;
    }
    if (rules == ON_KEEP)
        (void)fprintf(out, "\nwanted: [key%s]\n", strstr(text, "ALSO") ? ", key" : "");
    (void)fclose(out);
    return yaml;
}
