#include "shell/typeface.h"

enum { CELL = 6, CELLS_ACROSS = 12, SPACE_WIDTH = 2 };

/* ASCII from the space on, then the signs. */
/* clang-format off */
static const char SHEET[][LETTER_ROWS][CELLS_ACROSS * CELL] = {
    {"      #     # #           #   ##  #  ##   #      #    #                ",
     "      #     # #    # #   #### ##  # #  #  #     #      #    # #     #  ",
     "      #           ##### # #      #  # #         #      #     #      #  ",
     "      #            # #   ###    #    #          #      #    # #   #####",
     "      #           #####   # #  #    # # #       #      #            #  ",
     "                   # #  ####  #  ## #  #        #      #            #  ",
     "      #                   #   #  ##  ## #       #      #               ",
     "                                                 #    #                ",
     "                                                                       "},
    {"                    #    ##     #    ##   ###   #  #  ####   ##   #### ",
     "                    #   #  #   ##   #  #     #  #  #  #     #        # ",
     "                   #    #  #    #      #     #  #  #  ###   ###      # ",
     "      ###          #    #  #    #     #    ##   ####     #  #  #    #  ",
     "                   #    #  #    #    #       #     #     #  #  #   #   ",
     "                  #     #  #    #   #        #     #     #  #  #   #   ",
     " #          #     #      ##    ###  ####  ###      #  ###    ##    #   ",
     "#                                                                      ",
     "                                                                       "},
    {" ##    ##                                  ##    ###   ###  ####   ### ",
     "#  #  #  #                #         #     #  #  #   # #   # #   # #   #",
     "#  #  #  #  #      #     #    ####   #       #  # ### #   # #   # #    ",
     " ##   #  #              #             #     #   # # # ##### ####  #    ",
     "#  #   ###               #    ####   #     #    # ### #   # #   # #    ",
     "#  #     #                #         #           #     #   # #   # #   #",
     " ##    ##   #      #                       #     ###  #   # ####   ### ",
     "                  #                                                    ",
     "                                                                       "},
    {"####  ####  ####   ###  #   # ###      #  #   # #     #   # #   #  ### ",
     "#   # #     #     #   # #   #  #       #  #  #  #     ## ## ##  # #   #",
     "#   # #     #     #     #   #  #       #  # #   #     # # # # # # #   #",
     "#   # ###   ###   #  ## #####  #       #  ##    #     # # # #  ## #   #",
     "#   # #     #     #   # #   #  #       #  # #   #     #   # #   # #   #",
     "#   # #     #     #   # #   #  #    #  #  #  #  #     #   # #   # #   #",
     "####  ####  #      ###  #   # ###    ##   #   # ####  #   # #   #  ### ",
     "                                                                       ",
     "                                                                       "},
    {"####   ###  ####   ###  ##### #   # #   # #   # #   # #   # ##### ##   ",
     "#   # #   # #   # #   #   #   #   # #   # #   # #   # #   #     # #    ",
     "#   # #   # #   # #       #   #   # #   # #   #  # #   # #     #  #    ",
     "####  #   # ####   ###    #   #   # #   # # # #   #     #     #   #    ",
     "#     # # # # #       #   #   #   #  # #  # # #  # #    #    #    #    ",
     "#     #  #  #  #  #   #   #   #   #  # #  ## ## #   #   #   #     #    ",
     "#      ## # #   #  ###    #    ###    #   #   # #   #   #   ##### #    ",
     "                                                                  ##   ",
     "                                                                       "},
    {"#     ##     #          #           #              #         ##        ",
     "#      #    # #          #          #              #        #          ",
     " #     #                       ##   ###    ###   ###   ##   ###    ### ",
     " #     #                         #  #  #  #     #  #  #  #  #     #  # ",
     " #     #                       ###  #  #  #     #  #  ####  #     #  # ",
     "  #    #                      #  #  #  #  #     #  #  #     #     #  # ",
     "  #    #                       ###  ###    ###   ###   ###  #      ### ",
     "      ##          ####                                               # ",
     "                                                                   ##  "},
    {"#     #      #    #     #                                              ",
     "#                 #     #                                              ",
     "###   #      #    #  #  #     ####  ###    ##   ###    ###  # #    ### ",
     "#  #  #      #    # #   #     # # # #  #  #  #  #  #  #  #  ##    #    ",
     "#  #  #      #    ##    #     # # # #  #  #  #  #  #  #  #  #      ##  ",
     "#  #  #      #    # #   #     # # # #  #  #  #  #  #  #  #  #        # ",
     "#  #  #      #    #  #   #    # # # #  #   ##   ###    ###  #     ###  ",
     "             #                                  #        #             ",
     "            #                                   #        #             "},
    {"                                            #   #     #                ",
     " #                                         #    #      #            #  ",
     "###   #  #  #   # #   # #  #  #  #  ####   #    #      #     # #   #   ",
     " #    #  #  #   # # # # #  #  #  #    #   #     #       #   # #   #####",
     " #    #  #   # #  # # #  ##   #  #   #     #    #      #           #   ",
     " #    #  #   # #  # # # #  #  #  #  #      #    #      #            #  ",
     "  #    ###    #    # #  #  #   ###  ####   #    #      #               ",
     "                                 #          #   #     #                ",
     "                               ##                                      "},
    {"                                                                       ",
     "  #     #     #     #   #                                              ",
     "   #   ###    #    ##   ##                                             ",
     "##### # # # # # # ###   ###   #                                        ",
     "   #    #    ###   ##   ##                                             ",
     "  #     #     #     #   #                                              ",
     "                                                                       ",
     "                                                                       ",
     "                                                                       "},
};
/* clang-format on */

enum { SIGNS = 7, FIRST_SIGN = '~' + 1 - ' ' };

/* Blank dots on the left, for an accent that is wider than its letter. */
enum { INSET = 2 };

static size_t place_on_sheet(char plain)
{
    if (plain <= SIGNS)
        return FIRST_SIGN + (size_t)plain - 1;
    return (size_t)((plain >= ' ' && plain <= '~' ? plain : '?') - ' ');
}

static void append(Letter *letter, char plain, Accent accent)
{
    const size_t place = place_on_sheet(plain);
    uint8_t rows[COUNT(letter->rows)] = {0};
    for (size_t y = 0; y < LETTER_ROWS; y++)
        for (size_t x = 0; x < CELL - 1; x++)
            if (SHEET[place / CELLS_ACROSS][y][place % CELLS_ACROSS * CELL + x] == '#')
                rows[LETTER_HEADROOM + y] |= (uint8_t)(0x80 >> (INSET + x));
    add_accent(rows, COUNT(rows), plain, accent);

    uint32_t inked = 0;
    for (size_t y = 0; y < COUNT(rows); y++)
        inked |= (uint32_t)mirror_bytes(rows[y]);
    const int32_t first = smaller(__builtin_ctz(inked | 0x100), INSET);
    const int32_t left = letter->width + (letter->width > 0);
    for (size_t y = 0; y < COUNT(rows); y++)
        letter->rows[y] |= (uint32_t)mirror_bytes(rows[y]) >> first << left;
    letter->width = left + (inked ? 32 - __builtin_clz(inked) - first : SPACE_WIDTH);
}

Letter next_letter(const char **text)
{
    const Spelling spelling = next_spelling(text);
    Letter letter = {0};
    for (size_t i = 0; spelling.plain[i]; i++)
        append(&letter, spelling.plain[i], i ? NO_ACCENT : spelling.accent);
    return letter;
}
