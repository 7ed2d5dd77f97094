#include "games/knightlore/atlas/manual.h"

#include <string.h>

#include "games/knightlore/rules/world.h"

/* The importer names the forest's walls and arches for their trees. */
static bool is_outdoors(const IsoWorld *world, uint32_t room)
{
    Part parts[MAX_ROOM_THINGS];
    const uint32_t count = iso_room_parts(world, room, parts);
    for (uint32_t i = 0; i < count; i++)
        if (strstr(world->kinds[parts[i].kind].name, "tree"))
            return true;
    return false;
}

const char *kl_sort_of_room(const void *any_world, uint32_t room)
{
    const IsoWorld *world = any_world;
    if (iso_room_has(world, room, KL_CAULDRON))
        return "Cauldron room";
    if (is_outdoors(world, room))
        return "Forest";
    if (iso_room_has(world, room, KL_GATE))
        return "Gatehouse";
    return iso_is_narrow(&world->rooms[room]) ? "Passage" : "Hall";
}

/* A behaviour without a line is scenery, an effect, or a part of something else. */
static const char *const LINES[KL_BEHAVIOURS] = {
    [KL_LEGS] = ("You carry three things, and put down the oldest first. It goes under your feet, "
                 "so it makes a step."),
    [KL_PUSHABLE] = "Walk into it to push it. You can stand on it.",
    [KL_SLIDING] = "Once pushed, it slides on until it meets something.",
    [KL_LOOSE_BLOCK] = "Falls if nothing holds it up, and cannot be pushed.",
    [KL_SINKING] = "Sinks while anything stands on it.",
    [KL_COLLAPSING] = "Crumbles as anything lands on it. It is back when you next come in.",
    [KL_SHUTTLE] = "Slides to and fro, and carries what stands on it.",
    [KL_GATE] = "Rises slowly, and falls fast. It kills if it comes down on you.",
    [KL_HAZARD] = "Deadly to touch.",
    [KL_CEILING_DROP] = ("Deadly to touch, and drops without warning. In some rooms it waits until "
                         "you pick something up."),
    [KL_FIRE] = "Deadly to touch.",
    [KL_RUNNING_FIRE] = "Deadly to touch. It runs to and fro along one line.",
    [KL_BOUNCING_BALL] = "Deadly to touch. It bounces on the spot, so you can pass under it.",
    [KL_HOPPING_BALL] = "Deadly to touch. It hops away from a man, and towards a werewolf.",
    [KL_GHOST] = "Deadly to touch. It drifts aslant, and veers at whatever stops it.",
    [KL_PACING_GUARD] =
        "Deadly to touch. He walks straight on, and turns back at whatever stops him.",
    [KL_PATROLLING_GUARD] =
        "Deadly to touch. He walks straight on, and turns right at whatever stops him.",
    [KL_SPELL] = ("Comes after you fast, but slowly while you are in a doorway. It only shoves, "
                  "unless it came out of the cauldron."),
    [KL_EXTRA_LIFE] = "Touch it for another life.",
    [KL_CHARM] = ("A charm. Put it down from the top of the cauldron when it is the one wanted. At "
                  "any other time it is lost there."),
    [KL_CAULDRON] = ("While nothing lies loose in its room, its bubbles show the charm that it "
                     "wants next. They attack a werewolf."),
    ISO_LINES,
};

bool kl_describe(const void *any_world, uint8_t id, const KindSet met, ManualEntry *entry)
{
    (void)met;
    const IsoWorld *world = any_world;
    const IsoKind *kind = &world->kinds[id];
    if (!iso_describe(&knightlore_profile, world, LINES, id, entry))
        return false;
    const bool is_hero = kind->behaviour == KL_LEGS;
    const bool is_werewolf = is_hero && kind->variety == WEREWOLF;
    if (is_werewolf) {
        entry->line[0] = '\0';
        add_to_line(entry, "You are a werewolf from dusk to dawn. Some things that leave a man "
                           "alone come after you.");
    }
    if (is_hero)
        title_entry(entry, is_werewolf ? "you, by night" : "you, by day", false);
    if (kind->behaviour == KL_CHARM)
        title_entry(entry, kind->name, false);
    return true;
}

uint8_t kl_lock(const void *world, const void *state, const Passage *passage)
{
    return iso_lock(&knightlore_profile, world, state, passage);
}
