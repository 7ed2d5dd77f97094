#include "editor/hooks.h"

static const EditorHooks *const TABLES[] = {
#define GAME(name, title) &name##_editor,
#include "games/list.h"
};

const EditorHooks *editor_hooks(const Rules *rules)
{
    for (size_t i = 0; i < COUNT(TABLES); i++)
        if (TABLES[i]->rules == rules)
            return TABLES[i];
    return NULL;
}
