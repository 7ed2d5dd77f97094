#include "app/typeface.h"

#include <string.h>

enum { CELL = 6, CELLS_ACROSS = 12, SPACE_WIDTH = 2 };

/* ASCII from the space on, then the signs, then the accents. */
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
    {"                                     #      #    #     # #         ##  ",
     "  #     #     #     #   #             #    #    # #   # #   #  #   ##  ",
     "   #   ###    #    ##   ##                                             ",
     "##### # # # # # # ###   ###   #                                        ",
     "   #    #    ###   ##   ##                                             ",
     "  #     #     #     #   #                                              ",
     "                                                                       ",
     "                                                                       ",
     "                                                                       "},
    {"                                                                       ",
     "                                                                       ",
     "                                                                       ",
     "                                                                       ",
     "                                                                       ",
     "                                                                       ",
     "                                                                       ",
     " #                                                                     ",
     "##                                                                     "},
};
/* clang-format on */

enum { SIGNS = 7, FIRST_SIGN = '~' + 1 - ' ', FIRST_ACCENT = FIRST_SIGN + SIGNS };

/* Unicode's letters from 0xC0 to 0xFF, each as a plain one and an accent. */
static const char PLAIN[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUY?saaaaaaaceeeeiiiidnooooo/ouuuuy?y";
static const char ACCENTED[] = "`'^~:o ,`'^:`'^: ~`'^~:  `'^:'  `'^~:o ,`'^:`'^: ~`'^~:  `'^:' :";
static const char ACCENTS[] = "`'^~:o,";

static void ink(Letter *letter, size_t place, size_t top)
{
    for (size_t row = 0; row < LETTER_ROWS; row++) {
        const char *dots = SHEET[place / CELLS_ACROSS][row] + place % CELLS_ACROSS * CELL;
        for (int32_t x = 0; x < CELL - 1; x++) {
            if (dots[x] != '#')
                continue;
            letter->rows[top + row] |= (uint8_t)(1U << x);
            letter->width = larger(letter->width, x + 1);
        }
    }
}

static Letter letter_of(uint32_t code)
{
    Letter letter = {.width = code == ' ' ? SPACE_WIDTH : 0};
    if (code >= 0xC0 && code <= 0xFF) {
        const char accent = ACCENTED[code - 0xC0];
        code = (uint8_t)PLAIN[code - 0xC0];
        if (accent != ' ')
            ink(&letter, FIRST_ACCENT + strcspn(ACCENTS, (char[]){accent, 0}),
                code < 'a' && accent != ',' ? 0 : LETTER_HEADROOM);
    }
    if (code <= SIGNS)
        ink(&letter, FIRST_SIGN + code - 1, LETTER_HEADROOM);
    else
        ink(&letter, (code >= ' ' && code <= '~' ? code : '?') - ' ', LETTER_HEADROOM);
    return letter;
}

Letter next_letter(const char **text)
{
    uint32_t code = (uint8_t) * (*text)++;
    if (code >= 0x80)
        for (code &= 0x3F; ((uint8_t) * *text & 0xC0) == 0x80; ++*text)
            code = code << 6 | ((uint8_t) * *text & 0x3FU);
    return letter_of(code ? code : '?');
}
