#include "view/lettering.h"

#include <ctype.h>

enum { FIRST_LETTER = ' ', LAST_LETTER = '_', LETTERS_ACROSS = 8 };

/* clang-format off */
static const char SHEET[][LETTER_HEIGHT][LETTERS_ACROSS * LETTER_WIDTH] = {
    {"        #    # #   # #   #### ##  #  ##     #  ",
     "        #    # #  ##### # #   ## #  #  #    #  ",
     "        #          # #   ###    #    ## #      ",
     "                  #####   # #  # ## #  #       ",
     "        #          # #  ####  #  ##  ## #      "},
    {"   #   #    # # #   #                         #",
     "  #     #    ###    #                        # ",
     "  #     #   ##### #####        ###          #  ",
     "  #     #    ###    #     #                #   ",
     "   #   #    # # #   #    #            #   #    "},
    {" ###    #   ####  ####  #  #  #####  ###  #####",
     "#  ##  ##       #     # #  #  #     #         #",
     "# # #   #    ###   ###  ##### ####  ####     # ",
     "##  #   #   #         #    #      # #   #   #  ",
     " ###   ###  ##### ####     #  ####   ###    #  "},
    {" ###   ###                 #         #     ### ",
     "#   # #   #   #     #     #   #####   #   #   #",
     " ###   ####              #             #     # ",
     "#   #     #   #     #     #   #####   #        ",
     " ###   ###         #       #         #      #  "},
    {" ###   ###  ####   #### ####  ##### #####  ####",
     "# ### #   # #   # #     #   # #     #     #    ",
     "# # # ##### ####  #     #   # ####  ####  #  ##",
     "#  ## #   # #   # #     #   # #     #     #   #",
     " ##   #   # ####   #### ####  ##### #      ####"},
    {"#   #  ###      # #   # #     #   # #   #  ### ",
     "#   #   #       # #  #  #     ## ## ##  # #   #",
     "#####   #       # ###   #     # # # # # # #   #",
     "#   #   #   #   # #  #  #     #   # #  ## #   #",
     "#   #  ###   ###  #   # ##### #   # #   #  ### "},
    {"####   ###  ####   #### ##### #   # #   # #   #",
     "#   # #   # #   # #       #   #   # #   # #   #",
     "####  # # # ####   ###    #   #   # #   # # # #",
     "#     #  #  #  #      #   #   #   #  # #  ## ##",
     "#      ## # #   # ####    #    ###    #   #   #"},
    {"#   # #   # #####   ##  #      ##     #        ",
     " # #   # #     #    #    #      #    # #       ",
     "  #     #     #     #     #     #              ",
     " # #    #    #      #      #    #              ",
     "#   #   #   #####   ##      #  ##         #####"},
};
/* clang-format on */

static size_t place_on_sheet(char character)
{
    const int32_t capital = toupper((uint8_t)character);
    const bool known = capital >= FIRST_LETTER && capital <= LAST_LETTER;
    return (size_t)((known ? capital : '?') - FIRST_LETTER);
}

void draw_letters(const char *text, size_t length, uint32_t colour, uint32_t *pixels, size_t stride)
{
    for (size_t i = 0; i < length; i++, pixels += LETTER_WIDTH) {
        const size_t place = place_on_sheet(text[i]);
        const size_t left = place % LETTERS_ACROSS * LETTER_WIDTH;
        for (size_t y = 0; y < LETTER_HEIGHT; y++)
            for (size_t x = 0; x < LETTER_WIDTH; x++)
                if (SHEET[place / LETTERS_ACROSS][y][left + x] == '#')
                    pixels[y * stride + x] = colour;
    }
}
