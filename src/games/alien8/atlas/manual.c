#include "games/alien8/atlas/manual.h"

#include "atlas/room_title.h"
#include "games/alien8/rules/world.h"

const char *a8_sort_of_room(const void *any_world, uint32_t room)
{
    const IsoWorld *world = any_world;
    if (iso_room_has(world, room, A8_SOCKET))
        return "Chamber";
    return iso_is_narrow(&world->rooms[room]) ? "Corridor" : "Bay";
}

/* A behaviour without a line is scenery, an effect, or a part of something else. */
static const char *const LINES[A8_BEHAVIOURS] = {
    [A8_LEGS] = ("You carry three things, and put down the oldest first. It goes under your feet, "
                 "so it makes a step."),
    [A8_CREW] = "Harmless, and lost if this chamber is never activated.",
    [A8_PUSHABLE] = "Walk into it to push it. You can stand on it.",
    [A8_SINKING] = "Sinks while you stand on it.",
    [A8_COLLAPSING] = "Vanishes as you land on it. It is back when you next come in.",
    [A8_BOBBING] = "Rises and falls, and carries what stands on it.",
    [A8_LIFT] = "Moves up or down while you stand on it.",
    [A8_SHUTTLE] = "Slides to and fro, and carries what stands on it.",
    [A8_CONVEYOR] = "Carries off whatever lands on it.",
    [A8_HAZARD] = "Deadly to touch.",
    [A8_FRAGILE] = "Deadly to touch. It bursts if something moves it.",
    [A8_CEILING_DROP] = ("Deadly to touch, and drops without warning. In some rooms it waits until "
                         "you pick something up."),
    [A8_LEAPER] = "Deadly to touch. Now and then it leaps straight up.",
    [A8_PACER] = "Deadly to touch. It walks straight on, and turns back at whatever stops it.",
    [A8_WANDERER] = "Deadly to touch. It turns left or right at whatever stops it.",
    [A8_MOUSE] = "Deadly to touch. It darts about, and turns without warning.",
    [A8_SLOW_CHASER] = "Deadly to touch. It comes after you, slowly.",
    [A8_SPARK_CHASER] = "Comes after you fast, but only shoves.",
    [A8_REMOTE_ROBOT] = "Driven by the buttons in its room. If there are several, they take turns.",
    [A8_REMOTE_BUTTON] = ("Stand on it, or leave something on it, to drive the room's machine the "
                          "way that it points."),
    [A8_REMOTE_PAD] = "While you stand on it, the driven machine keeps still and keeps its turn.",
    [A8_EXTRA_LIFE] = "Touch it for another life.",
    [A8_VALVE] = ("Carry it to a socket that wants its shape. Put down in that room, it creeps "
                  "towards the socket, but it cannot climb."),
    [A8_SOCKET] = "Activates its chamber once a valve lies on top of it.",
    ISO_LINES,
};

bool a8_describe(const void *any_world, uint8_t id, const KindSet met, ManualEntry *entry)
{
    (void)met;
    const IsoWorld *world = any_world;
    const IsoKind *kind = &world->kinds[id];
    const bool is_hero = kind->behaviour == A8_LEGS;
    if (!iso_describe(&alien8_profile, world, LINES, is_hero ? world->hero.standing[1] : id, entry))
        return false;
    if (is_hero)
        title_entry(entry, "you", false);
    if (kind->behaviour == A8_VALVE)
        title_entry(entry, kind->name, false);
    if (kind->behaviour == A8_SOCKET) {
        char valve[NAME_SIZE];
        name_in_words(valve, world->kinds[iso_item_of(world, kind->variety)].name);
        add_to_line(entry, " It wants the %s.", valve);
    }
    return true;
}

uint8_t a8_lock(const void *world, const void *state, const Passage *passage)
{
    return iso_lock(&alien8_profile, world, state, passage);
}
