/* Which skin each game is shown in, and how a player adds and picks one. */
#include <stdio.h>
#include <string.h>

#include "core/key.h"
#include "shell/parts.h"

/* One that has gone since it was chosen leaves the world's own. So does one that is watched. */
static const char *chosen_skin(const App *app, const World *world)
{
    if (app->plan->watched_path && app->plan->skin_path)
        return OWN_SKIN;
    const char *name = settings_skin(&app->settings, world_about(world)->title);
    for (size_t i = 0; i < app->skins.kept.count; i++)
        if (same_name(app->skins.kept.names[i], name))
            return app->skins.kept.names[i];
    return same_name(name, NO_SKIN) ? NO_SKIN : OWN_SKIN;
}

static bool has_given_skin(const App *app, const World *world)
{
    const Skins *skins = &app->skins;
    return skins->given.count &&
           (!*skins->given_for || strcmp(skins->given_for, world_about(world)->title) == 0);
}

static Skin *make_skin(void *context, const World *world)
{
    App *app = context;
    const char *name = chosen_skin(app, world);
    FileSet kept = {0};
    Error trouble;
    if (name == NO_SKIN)
        return NULL;
    if (name != OWN_SKIN && !read_kept_skin(&kept, name, &trouble))
        app_complain(app, trouble.text);
    const bool given = !kept.count && has_given_skin(app, world);
    Skin *skin = skin_for_world(world, given ? &app->skins.given : &kept, &trouble);
    file_set_free(&kept);
    if (*trouble.text)
        app_complain(app, trouble.text);
    return skin;
}

Surface surface_for(App *app, const World *world, Surface plain)
{
    plain.square_pixels = app->settings.values[CHOICE_PIXELS];
    if (app->settings.values[CHOICE_LOOK] != LOOK_ENHANCED)
        return in_palette(with_cache(plain, &app->skins.cache.painted), world_palette(world));
    const char *name = chosen_skin(app, world);
    SearchKey choice = EMPTY_KEY;
    key_add_bytes(&choice, name, strlen(name));
    return in_skin(plain, &app->skins.cache, world, key_value(&choice), make_skin, app);
}

Surface game_surface(App *app, Surface plain)
{
    return surface_for(app, shown_session(app)->world, plain);
}

/* Loads them all again when they are next shown. */
static void refresh_skins(App *app)
{
    list_kept_skins(&app->skins.kept);
    skin_cache_free(&app->skins.cache);
    app->stale = true;
}

/* Takes the files. Without a world, they are for any. */
static void give_skin(App *app, FileSet *files, const World *world)
{
    Skins *skins = &app->skins;
    file_set_free(&skins->given);
    skins->given = *files;
    *files = (FileSet){0};
    (void)snprintf(skins->given_for, sizeof skins->given_for, "%s",
                   world ? world_about(world)->title : "");
    refresh_skins(app);
}

void close_skins(App *app)
{
    file_set_free(&app->skins.given);
    skin_cache_free(&app->skins.cache);
}

int32_t skin_fit(const FileSet *files, const World *world, Error *trouble)
{
    Skin *skin = skin_by_itself(files, world, trouble);
    const int32_t fit = skin ? skin_share(skin) : 0;
    skin_free(skin);
    return fit;
}

bool add_skin(App *app, FileSet *files, const char *path, const World *world, Error *error)
{
    const char *title = world_about(world)->title;
    if (!skin_fit(files, world, error)) {
        if (!*error->text)
            refuse(error,
                   "nothing in this skin fits %s; its files must have the names of that game's "
                   "pictures",
                   title);
        return refuse_at(error, path);
    }
    char name[SKIN_NAME_SIZE];
    const bool kept = keep_skin(files, path, title, name, error);
    settings_choose_skin(&app->settings, title, kept ? name : OWN_SKIN);
    app->settings.values[CHOICE_LOOK] = LOOK_ENHANCED;
    keep_settings(app);
    if (kept) {
        refresh_skins(app);
        app_say(app, "%s now has the skin \"%s\". You can change that in Settings.", title, name);
    } else {
        give_skin(app, files, world);
        refuse_at(error, "The skin is shown, but could not be kept");
        app_complain(app, error->text);
    }
    return true;
}

bool read_skin(const App *app, FileSet *files, const char *path, Error *error)
{
    return read_skin_files(files, path, app->plan->loader ? app->plan->loader->unzip_skin : NULL,
                           error);
}

void open_skins(App *app)
{
    const AppPlan *plan = app->plan;
    FileSet files = {0};
    Error error;
    bool done = plan->skin_path
                    ? read_skin(app, &files, plan->skin_path, &error)
                    : unpack_skin_files(&files, plan->skin.data, plan->skin.size, &error);
    if (done && plan->skin_path && !plan->watched_path)
        done = add_skin(app, &files, plan->skin_path, plan->world, &error);
    else if (done)
        give_skin(app, &files, NULL);
    if (!done)
        app_complain(app, error.text);
    list_kept_skins(&app->skins.kept);
    file_set_free(&files);
}

/* The world's own if it has one, none, and then each that the player has added. */
static const char *next_skin(const App *app, const World *world, const char *now, int32_t by)
{
    const KeptSkins *kept = &app->skins.kept;
    const char *names[2 + MAX_KEPT_SKINS] = {OWN_SKIN, NO_SKIN};
    int32_t count = world->skin_size || has_given_skin(app, world) ? 2 : 1;
    int32_t place = now == NO_SKIN ? count - 1 : 0;
    for (size_t i = 0; i < kept->count; i++) {
        place = kept->names[i] == now ? count : place;
        names[count++] = kept->names[i];
    }
    return names[moved_round(place, by, count)];
}

static const char *explain_skin(App *app, const World *world, const char *name)
{
    const Skin *skin = surface_for(app, world, (Surface){0}).skin;
    Error *help = &app->skins.help;
    if (app->settings.values[CHOICE_LOOK] != LOOK_ENHANCED)
        return "A skin shows only in the enhanced look.";
    if (name != OWN_SKIN && name != NO_SKIN &&
        !(skin && skin_share(skin) && (skin->under || !world->skin_size)))
        return "Nothing in this skin fits this game.";
    refuse(help, "Full-colour pictures for this game. To add a skin, drop it here.\n%s",
           skin ? skin->credit : "");
    return help->text;
}

void list_skins(App *app, Menu *menu)
{
    const World *world = shown_session(app)->world;
    const char *name = chosen_skin(app, world);
    const bool has_own = world->skin_size || has_given_skin(app, world);
    const char *help = menu_is_at_cursor(menu) ? explain_skin(app, world, name) : "";
    const int32_t by =
        menu_choice(menu, "Skin", name == OWN_SKIN && !has_own ? NO_SKIN : name, help);
    const bool removed =
        name != OWN_SKIN && name != NO_SKIN &&
        menu_item(
            menu, "Remove this skin", "",
            "Takes it from the skins of all games. The files that you dropped stay as they are.");
    if (!by && !removed)
        return;
    settings_choose_skin(&app->settings, world_about(world)->title,
                         removed ? OWN_SKIN : next_skin(app, world, name, by));
    keep_settings(app);
    if (removed) {
        remove_kept_skin(name);
        refresh_skins(app);
        menu->cursor->row--;
    }
}
