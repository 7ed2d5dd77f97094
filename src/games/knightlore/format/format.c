#include "games/knightlore/format/format.h"

#include "filmation/format/rooms.h"
#include "filmation/format/screens.h"

enum { USUAL_DAYS = 40 };

static const Key world_keys[] = {
    {"days", AS_NUMBER, AT(KnightWorld, days), FROM(FEWEST_DAYS, MOST_DAYS)},
    {"fixed-order", AS_FLAG, AT(KnightWorld, fixed_order)},
    OWN("charms"),
    OWN("wanted"),
    OWN("extra-lives"),
    END_OF_KEYS,
};

/* What is dealt, and what the cauldron wants of it. */
typedef struct {
    uint8_t charm_count, wanted_count;
    IsoKindId charms[MAX_VARIETIES], wanted[MAX_WANTED];
    bool extra_lives;
} Recipe;

static const Key recipe_keys[] = {
    {"charms", AS_KIND, COUNTED(Recipe, charms, charm_count), WANTS("a charm", ONLY(KL_CHARM))},
    {"wanted", AS_KIND, COUNTED(Recipe, wanted, wanted_count), WANTS("a charm", ONLY(KL_CHARM))},
    {"extra-lives", AS_FLAG, AT(Recipe, extra_lives)},
    END_OF_KEYS,
};

static const Key room_keys[] = {
    {"sill", AS_KIND, AT(RoomSettings, sill),
     WANTS("a block or scenery", ONLY(KL_BLOCK) | ONLY(KL_SCENERY))},
    {"high-hops", AS_FLAG, AT(RoomSettings, high_hops)},
    END_OF_KEYS,
};

static const Key window_keys[] = {
    {"x", AS_NUMBER, AT(Pixel, x), FROM(0, SCREEN_WIDTH - 48)},
    {"y", AS_NUMBER, AT(Pixel, y), FROM(0, SCREEN_HEIGHT - 32)},
    END_OF_KEYS,
};

static const Key sky_keys[] = {
    {"at", AS_TUPLE, true, AT(Sky, at), .keys = window_keys},
    {"frame", AS_GROUP, EACH(Sky, frame), .keys = stamp_keys},
    END_OF_KEYS,
};

static const Key look_keys[] = {
    {"sky", AS_GROUP, true, AT(KnightWorld, sky), .keys = sky_keys},
    END_OF_KEYS,
};

static bool has_kind(const IsoKindId *list, size_t count, IsoKindId kind)
{
    return memchr(list, kind, count) != NULL;
}

/* Each list stands in for the other, and without either every charm is wanted once. */
static void complete_recipe(const KindTable *kinds, Recipe *recipe)
{
    if (!recipe->charm_count)
        for (size_t i = 0; i < kinds->item_count; i++)
            if (!recipe->wanted_count ||
                has_kind(recipe->wanted, recipe->wanted_count, kinds->items[i]->first[0]))
                recipe->charms[recipe->charm_count++] = kinds->items[i]->first[0];
    if (!recipe->wanted_count) {
        recipe->wanted_count = recipe->charm_count;
        memcpy(recipe->wanted, recipe->charms, sizeof recipe->charms);
    }
}

static void give_variety(IsoWorld *world, IsoKindId id, size_t variety)
{
    IsoKind *charm = &world->kinds[id];
    charm->variety = world->kinds[charm->next].variety = world->kinds[charm->other_form].variety =
        (uint8_t)variety;
}

/* Once any charm is placed that is not dealt, all the rest need varieties of their own. */
static void number_undealt(const KindTable *kinds, IsoWorld *world)
{
    bool placed = false;
    for (const Spot *spot = world->spots; spot < world->spots + world->spot_count; spot++)
        placed |= world->kinds[spot->kind].behaviour == KL_CHARM &&
                  !has_kind(world->items, MAX_VARIETIES, spot->kind);
    for (size_t i = 0, next = iso_varieties(world);
         placed && i < kinds->item_count && next < MAX_VARIETIES; i++)
        if (!has_kind(world->items, MAX_VARIETIES, kinds->items[i]->first[0]))
            give_variety(world, kinds->items[i]->first[0], next++);
}

/* A charm's variety is its place in the deal. */
static void deal_charms(Reader *reader, const Recipe *recipe, IsoWorld *world)
{
    memcpy(world->items, recipe->charms, sizeof world->items);
    for (size_t i = 0; i < recipe->charm_count; i++) {
        const IsoKind *charm = &world->kinds[recipe->charms[i]];
        give_variety(world, recipe->charms[i], i);
        if (!recipe->charms[i] || has_kind(recipe->charms, i, recipe->charms[i]))
            complain(reader, heading_of(entry_of(reader->top, "charms")),
                     "`charms` names each charm once; remove '%s'",
                     recipe->charms[i] ? charm->name : "none");
    }
}

static void remark_on_undealt(Reader *reader, const KindTable *kinds)
{
    for (size_t i = 0; i < kinds->item_count; i++) {
        const KindSpec *charm = kinds->items[i];
        if (charm->at.file != IN_THE_BASE && !iso_is_ever_laid(kinds->world, charm->first[0]))
            remark(reader, A_WARNING, charm->at,
                   "'%s' is never dealt; add it to `%s`, or remove it", charm->name,
                   entry_of(reader->top, "charms") ? "charms" : "wanted");
    }
}

static void read_recipe(Reader *reader, const KindTable *kinds, KnightWorld *world)
{
    Recipe recipe = {.extra_lives = true};
    if (!read_known_keys(reader, reader->top, recipe_keys, &recipe))
        return;
    complete_recipe(kinds, &recipe);
    deal_charms(reader, &recipe, &world->iso);
    number_undealt(kinds, &world->iso);
    for (; world->wanted_count < recipe.wanted_count; world->wanted_count++) {
        const IsoKindId charm = recipe.wanted[world->wanted_count];
        world->wanted[world->wanted_count] = world->iso.kinds[charm].variety;
        if (!charm || !iso_is_ever_laid(&world->iso, charm))
            complain(reader, heading_of(entry_of(reader->top, "wanted")),
                     "'%s' is wanted, but it is not dealt; add it to `charms`, or remove it here",
                     charm ? world->iso.kinds[charm].name : "none");
    }
    remark_on_undealt(reader, kinds);
    remark_on_key(reader, reader->top, "extra-lives", world->iso.extra_life,
                  "if a kind has the behaviour 'extra-life'");
    if (!recipe.extra_lives)
        world->iso.extra_life = KIND_NONE;
}

static void read_own(Reader *reader, const KindTable *kinds, void *any_world)
{
    KnightWorld *world = any_world;
    const bool rooms_are_sound = reader->findings->errors == reader->spoilers;
    world->days = USUAL_DAYS;
    read_known_keys(reader, reader->top, world_keys, world);
    read_recipe(reader, kinds, world);
    read_known_keys(reader, reader->top, look_keys, world);
    remark_on_stamps(reader, entry_of(entry_of(reader->top, "sky"), "frame"));
    if (!kl_find_cauldron(world) && rooms_are_sound)
        complain(reader, reader->origins.world,
                 "no room has the cauldron; give one `things: [%s 3.5 3.5]`",
                 first_kind(kinds, "cauldron")->name);
}

static void write_own(Writer *writer, const void *any_world)
{
    const KnightWorld *world = any_world;
    Recipe recipe = {.charm_count = (uint8_t)iso_varieties(&world->iso),
                     .wanted_count = world->wanted_count};
    memcpy(recipe.charms, world->iso.items, sizeof recipe.charms);
    for (size_t i = 0; i < world->wanted_count; i++)
        recipe.wanted[i] = world->iso.items[world->wanted[i]];
    write_keys(writer, recipe_keys, &recipe, NULL);
}

static const IsoFormat FORMAT = {
    .profile = &knightlore_profile,
    .behaviours = KL_BEHAVIOUR_SPECS,
    .behaviour_count = COUNT(KL_BEHAVIOUR_SPECS),
    .item = "charm",
    .most_items = MAX_VARIETIES,
    .link_row = kl_link_row,
    .cast_roles = kl_cast_roles,
    .finish_prefab = kl_finish_prefab,
    .posts_out = {[WEST] = 5, [NORTH] = 4, [EAST] = 4, [SOUTH] = 5},
    .room_keys = room_keys,
    .clock = "day",
    .numbers = {[DAYS_TAKEN] = "days", [PERCENT_DONE] = "percent", [CHARMS_BREWED] = "charms"},
    .world_keys = world_keys,
    .look_keys = look_keys,
    .read_own = read_own,
    .write_own = write_own,
};

void kl_read_world(Reader *reader, void *world)
{
    iso_read_world(&FORMAT, reader, world);
}

void kl_write_world(Writer *writer, const void *world)
{
    iso_write_world(&FORMAT, writer, world);
}
