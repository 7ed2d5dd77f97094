#include "core/scene.h"

#include <string.h>

void scene_begin(Scene *scene, Setting setting, uint32_t room, const char *name, uint8_t hue)
{
    memset(scene, 0, offsetof(Scene, floors));
    scene->setting = setting;
    scene->room = room;
    scene->room_name = name;
    scene->hue = hue;
    scene->panel.shown = scene->page.shown = false;
}

void scene_add(Scene *scene, Figure figure, const Gallery *gallery, const Picture *picture)
{
    if (!picture->columns || !picture->height || scene->figure_count == MAX_FIGURES)
        return;
    figure.picture = picture;
    figure.picture_id = (PictureId)(picture - gallery->pictures);
    figure.bits = gallery_bits(gallery, picture);
    scene->figures[scene->figure_count++] = figure;
}
