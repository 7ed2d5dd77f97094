/* Edits in a world with as many rooms as can be. */
#include "editing.h"

enum { SIDE = 16, THINGS = 20 };

static void write_ship(Writer *writer, const char *folder)
{
    emit(writer, "title: %s\nrules: alien8\nbase: plain\nlegend: {b: block, c: crate}\nmap: |\n",
         folder);
    for (int32_t room = 0; room < SIDE * SIDE; room++)
        emit(writer, "  r%03d%s", room, (room + 1) % SIDE ? "" : "\n");
    emit(writer, "rooms:\n");
    for (uint64_t room = 0; room < (uint64_t)SIDE * SIDE; room++) {
        emit(writer, "  r%03d:\n    layers: |\n", (int32_t)room);
        for (uint64_t cell = 0; cell < 64; cell++)
            emit(writer, "%s%c%s", cell % 8 ? "" : "      ",
                 (cell * 7 + room) % 64 < THINGS ? "bbbc"[scramble(room + cell) % 4] : '.',
                 cell % 8 == 7 ? "\n" : "");
    }
}

int main(void)
{
    return leave_scratch_folder(
        enter_scratch_folder() && measure_edits_of_new("ship-of-256", write_ship), &error);
}
