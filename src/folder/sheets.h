/* Pictures, cut from PNG sheets by name. Each enters the world's gallery when first used. */
#pragma once

#include "folder/reader.h"

enum { FONT_COLUMNS = 16 /* glyphs in a row of the font's picture */ };

typedef struct {
    uint8_t count;
    PictureId ids[MAX_FRAMES];
} Frames;

/* NULL without memory. */
Sheets *sheets_new(void);
void sheets_free(Sheets *sheets);

/* Takes in a `pictures` section, and each other PNG by its own name. The first of a name wins. */
void sheets_add(Reader *reader, const FileSet *files, const Node *section);

/* Takes in a mod's pictures, over those of its game, which have been taken in. */
void sheets_lay_over(Reader *reader, const FileSet *files, Node *section);

/* Once all is read: warns of each picture of the world's own that nothing shows, and says why. */
void remark_on_unused_pictures(Reader *reader);

/* Whether there is a picture of this name, or a series of them. */
bool has_pictures(const Reader *reader, const char *name);

/* Whether there is one of this name, or of this name with a view or a number after it. */
bool has_pictures_named_for(const Reader *reader, const char *name);

/* Whether the pictures of one view, such as "rat-back", are taken rather than their stem's. */
bool has_view(const Reader *reader, const char *view, const char *stem);

/* 0 if it cannot be had. */
PictureId read_picture(Reader *reader, const Node *node);

/* The pictures meant by a name, a series' name or a list of either. At least `columns` wide. */
bool read_frames(Reader *reader, Node *node, uint8_t columns, Frames *frames);

/* The same for one name, which is blamed on `at`. */
bool find_frames(Reader *reader, const char *name, Position at, uint8_t columns, Frames *frames);

/* From the picture called "font", once the captions have been read. */
bool read_font(Reader *reader, Font *font);
