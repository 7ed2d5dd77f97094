/* Edits in a world with as many rooms as can be. */
#include "editing.h"

enum { SIDE = 16 };

static void write_largest(Writer *writer, const char *folder)
{
    emit(writer, "title: %s\nrules: aticatac\nbase: plain\nrooms:\n", folder);
    for (int32_t room = 0; room < SIDE * SIDE - 1; room++) {
        emit(writer, "  r%d:\n    furniture: [table 48 80, portrait south -32, rug 96 120]\n",
             room);
        if (room)
            emit(writer, "    doors: {%s: r%d}\n", room % SIDE ? "west" : "north",
                 room - (room % SIDE ? 1 : SIDE));
    }
}

int main(void)
{
    return leave_scratch_folder(
        enter_scratch_folder() && measure_edits_of_new("castle-of-255", write_largest), &error);
}
