#include "core/page_content.h"

#include <string.h>

void content_begin(PageContent *content, PageName name)
{
    if (!content)
        return;
    memset(content, 0, offsetof(PageContent, pictures));
    content->shown = true;
    content->name = content->second_name = name;
}

void content_add_picture(PageContent *content, PagePicture picture)
{
    if (!content || content->picture_count == MAX_PAGE_PICTURES)
        return;
    const Picture *size = &picture.gallery->pictures[picture.id];
    if (size->columns && size->height)
        content->pictures[content->picture_count++] = picture;
}

void content_add_letter(PageContent *content, PageLetter letter, const uint8_t rows[GLYPH_ROWS])
{
    if (!content)
        return;
    uint32_t place = 0;
    while (place < content->letter_count &&
           (content->letters[place].x != letter.x || content->letters[place].y != letter.y))
        place++;
    if (place == MAX_PAGE_LETTERS)
        return;
    memcpy(letter.rows, rows, GLYPH_ROWS);
    content->letters[place] = letter;
    content->letter_count += place == content->letter_count;
}

void content_end_background(PageContent *content)
{
    if (content)
        content->background_letters = content->letter_count;
}

void content_colour(PageContent *content, PixelArea area, uint8_t colour)
{
    const int32_t first = larger(area.x, 0) / 8;
    const int32_t end = smaller((area.x + area.width + 7) / 8, SCREEN_COLUMNS);
    const int32_t bottom = smaller((area.y + area.height + 7) / 8, SCREEN_ROWS);
    for (int32_t row = larger(area.y, 0) / 8; content && first < end && row < bottom; row++)
        memset(&content->cells[row][first], colour, (size_t)(end - first));
}
