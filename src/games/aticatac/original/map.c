/* Our State, byte by byte, as the original keeps it. */
#include "games/aticatac/original/layout.h"

enum { RISING_GRAPHIC = 0x66, SINKING_GRAPHIC = 0x67, BARRED = 8 };
enum { MENU_COLOURS = 0x7CEA, MENU_LINES = 6 };

#define MATCH(address, field) lockstep_match(lockstep, address, (uint8_t)(field), &(field))

/* Three pairs of decimal digits, the highest first. */
static void match_digits(Lockstep *lockstep, uint32_t address, uint32_t value, uint32_t base,
                         const void *field)
{
    for (uint32_t i = 3; i--; value /= base)
        lockstep_match(lockstep, address + i, value % base / 10 * 16 + value % base % 10, field);
}

static void match_look(Lockstep *lockstep, uint32_t record, const AticSprite *sprite)
{
    MATCH(record + PLACE_X, sprite->at.x);
    MATCH(record + PLACE_Y, sprite->at.y);
    MATCH(record + LOOK, sprite->colour);
}

static void match_sprite(Lockstep *lockstep, uint32_t record, const AticSprite *sprite)
{
    lockstep_match(lockstep, record, atic_graphic(sprite->kind, sprite->frame), sprite);
    match_look(lockstep, record, sprite);
}

static void map_hero(Lockstep *lockstep)
{
    const AticState *state = state_of(lockstep);
    const AticHero *hero = &state->hero;
    MATCH(HERO_RECORD + ROOM, state->room);
    MATCH(0x5E2D, hero->walls_passed);
    MATCH(0x5E3C, hero->wait);
    if (hero->posture == ATIC_WALKING) {
        match_sprite(lockstep, HERO_RECORD, &hero->sprite);
        /* The upper bits say which ways are blocked, and are worked out afresh for each move. */
        lockstep_match_bits(lockstep, HERO_RECORD + EXTRA, 0x0F, hero->forced_steps,
                            &hero->forced_steps);
        MATCH(HERO_RECORD + ACROSS, hero->dx);
        MATCH(HERO_RECORD + DOWN, hero->dy);
        return;
    }
    lockstep_match(lockstep, HERO_RECORD,
                   hero->posture == ATIC_RISING ? RISING_GRAPHIC : SINKING_GRAPHIC, &hero->posture);
    match_look(lockstep, HERO_RECORD, &hero->sprite);
    MATCH(HERO_RECORD + ACROSS, hero->top_row);
    /* One who died while down shows the rising or the sinking graphic: both are empty. */
    const uint8_t graphic = atic_graphic(hero->sprite.kind, hero->sprite.frame);
    lockstep_match_bits(lockstep, HERO_RECORD + DOWN, graphic ? 0xFF : 0xFE,
                        graphic ? graphic : RISING_GRAPHIC, &hero->sprite);
}

static void map_weapon_and_jingle(Lockstep *lockstep)
{
    static const uint8_t JINGLE_GRAPHICS[] = {0, 0x64, 0x65, 0xA0};
    const AticState *state = state_of(lockstep);
    const AticWeapon *weapon = &state->weapon;
    match_sprite(lockstep, WEAPON_RECORD, &weapon->sprite);
    MATCH(WEAPON_RECORD + ROOM, weapon->room);
    MATCH(WEAPON_RECORD + EXTRA, weapon->has_hit);
    MATCH(WEAPON_RECORD + ACROSS, weapon->dx);
    MATCH(WEAPON_RECORD + DOWN, weapon->dy);
    MATCH(WEAPON_RECORD + 15, weapon->frames_left);
    lockstep_match(lockstep, JINGLE_RECORD, JINGLE_GRAPHICS[state->jingle], &state->jingle);
    MATCH(JINGLE_RECORD + 1, state->jingle_left);
}

static void map_items(Lockstep *lockstep)
{
    const AticState *state = state_of(lockstep);
    const AticWorld *world = world_of(lockstep);
    for (uint32_t i = 0; i < ORIGINAL_ITEMS; i++) {
        const AticItem *item = &state->items[i];
        const uint32_t record = ITEM_RECORDS + i * RECORD_SIZE;
        lockstep_match(lockstep, record, atic_graphic(item->kind, 0), &item->kind);
        MATCH(record + ROOM, state->item_rooms[i]);
        MATCH(record + PLACE_X, item->at.x);
        MATCH(record + PLACE_Y, item->at.y);
        MATCH(record + LOOK, item->colour);
        if (world->kinds[world->items[i].kind].behaviour != ATIC_GRAVESTONE)
            MATCH(record + ACROSS, item->phase);
    }
}

static void map_pockets(Lockstep *lockstep)
{
    for (uint32_t i = 0; i < ATIC_POCKETS; i++) {
        const AticPocket *pocket = &state_of(lockstep)->pockets[i];
        const uint32_t address = 0x5E30 + 4 * i;
        lockstep_match_word(lockstep, address,
                            pocket->kind ? ITEM_RECORDS + pocket->item * (uint32_t)RECORD_SIZE : 0,
                            &pocket->item);
        lockstep_match(lockstep, address + 2, atic_graphic(pocket->kind, 0), &pocket->kind);
        MATCH(address + 3, pocket->colour);
    }
}

static void map_creature(Lockstep *lockstep, uint32_t slot)
{
    enum { HEADING = 6, AGE, DX, DY, HOP, TARGET_X, TARGET_Y, COURSE, SHOW, PATIENCE };
    const AticWorld *world = world_of(lockstep);
    const AticCreature *creature = &state_of(lockstep)->creatures[slot];
    const AticMonsterPlan *plan =
        slot < ORIGINAL_CROWD ? NULL : &world->monsters[slot - ORIGINAL_CROWD];
    const uint8_t behaviour = plan ? world->kinds[plan->kind].behaviour : ATIC_NOTHING;
    const uint32_t record = CREATURE_RECORDS + slot * LONG_RECORD_SIZE;
    match_sprite(lockstep, record, &creature->sprite);
    MATCH(record + ROOM, creature->room);
    lockstep_match(lockstep, record + EXTRA, atic_graphic(creature->becomes, 0),
                   &creature->becomes);
    MATCH(record + AGE, creature->age);
    MATCH(record + HOP, creature->hop);
    MATCH(record + COURSE, creature->course_left);
    MATCH(record + SHOW, creature->show_left);
    MATCH(record + PATIENCE, creature->patience);
    if (behaviour == ATIC_GUARD) {
        const AticPlace target = plan->patrol[creature->leg];
        lockstep_match_word(lockstep, record + TARGET_X, target.x + 256U * target.y,
                            &creature->leg);
    }
    if (behaviour == ATIC_THIEF) /* his speed is set before each move, his heading never read */
        return;
    lockstep_match(lockstep, record + HEADING,
                   creature->heading + (creature->leg == 1 ? 0x40U : 0) + 0x80U * creature->angry,
                   &creature->heading);
    MATCH(record + DX, creature->dx);
    MATCH(record + DY, creature->dy);
}

static bool is_record_of(const AticWorld *world, AticDoorEnd end, const uint8_t *record)
{
    const AticPlace at = atic_door_end(world, end)->at;
    return record[ROOM] == end.room && record[PLACE_X] == at.x && record[PLACE_Y] == at.y;
}

/* The world's doors are in the order of the original's pairs, with its furniture left out. */
static void map_doors(Lockstep *lockstep, uint32_t from, uint32_t until)
{
    const AticWorld *world = world_of(lockstep);
    uint32_t index = 0;
    for (uint32_t pair = FIXTURE_RECORDS; pair < MEMORY_SIZE && index < until;
         pair += LONG_RECORD_SIZE) {
        const uint8_t *first = template_of(lockstep->copy->image.memory, pair);
        if (!is_record_of(world, world->doors[index].ends[0], first))
            continue;
        const AticDoorState *door = &state_of(lockstep)->doors[index++];
        for (uint32_t end = 0; end < 2 && index > from; end++) {
            const uint32_t offset = end * RECORD_SIZE;
            lockstep_match(lockstep, pair + offset, atic_graphic(door->kinds[end], 0),
                           &door->kinds[end]);
            lockstep_match(lockstep, pair + offset + LOOK,
                           first[offset + LOOK] | (door->barred ? BARRED : 0U), &door->barred);
        }
    }
}

/* What is left of a new game's records, once all that can change is compared, is the template. */
static void match_constants(Lockstep *lockstep)
{
    if (!lockstep->watch.written[MEMORY_SIZE - 1])
        return;
    const Exemptions exemptions = lockstep->twin->exemptions;
    for (uint32_t address = HERO_RECORD; address < MEMORY_SIZE; address++)
        if (lockstep->watch.written[address] && !is_exempt(exemptions, EXEMPT_SCRATCH, address) &&
            !is_exempt(exemptions, EXEMPT_IGNORED, address))
            lockstep_match_bytes(lockstep, address,
                                 template_of(lockstep->copy->image.memory, address), 1, "template");
}

static void map_room(Lockstep *lockstep)
{
    const AticState *state = state_of(lockstep);
    const AticWorld *world = world_of(lockstep);
    const AticRoom *room = &world->rooms[state->room];
    const bool falling = state->phase == ATIC_FALLING;
    const AticShape *shape = &world->shapes[falling ? world->fall_shape : room->shape];
    lockstep_match(lockstep, 0x5E14, true, &state->room); /* whether it has been drawn */
    lockstep_match(lockstep, 0x5E1A, falling ? BLACK : room->colour, &state->room);
    lockstep_match(lockstep, 0x5E1D, shape->half_width, &state->room);
    lockstep_match(lockstep, 0x5E1E, shape->half_height, &state->room);
    for (uint32_t i = 0; i < (ORIGINAL_ROOMS + 7) / 8; i++)
        MATCH(0x5E40 + i, state->visited[i]);
    /* His hands follow him on the next tick. Until then the byte is scratch, not to be read. */
    if (lockstep->machine->memory[HANDS_RECORD + ROOM] == state->room)
        MATCH(HANDS_RECORD + ROOM, state->room);
}

static void map_variables(Lockstep *lockstep)
{
    const AticState *state = state_of(lockstep);
    MATCH(FRAMES, state->frames);
    lockstep_match_bits(lockstep, MENU_CHOICE, HERO_CHOICE, state->opening.hero * 8U,
                        &state->opening.hero);
    for (uint32_t at = MENU_COLOURS; at < MENU_COLOURS + MENU_LINES; at++)
        lockstep_match_bits(lockstep, at, (uint8_t)~FLASH, lockstep->copy->image.memory[at],
                            &state->phase);
    MATCH(0x5E03, state->ticked_frames);
    MATCH(0x5E05, state->luck);
    lockstep_match_word(lockstep, PASSES, state->passes, &state->passes);
    MATCH(0x5E16, state->last_moved_from.x);
    MATCH(0x5E17, state->last_moved_from.y);
    lockstep_match(lockstep, 0x5E1F, state->took_this_pass + 2U * state->take_used,
                   &state->take_used);
    lockstep_match(lockstep, 0x5E20, 2U * state->take_held, &state->take_held);
    MATCH(LIVES, state->spare_lives);
    MATCH(0x5E25, state->creatures_seen);
    MATCH(0x5E26, state->spawn_room);
    MATCH(0x5E27, state->spawn_wait);
    MATCH(0x5E28, state->energy);
    MATCH(0x5E29, state->energy_shown);
    match_digits(lockstep, 0x5E2A, state->score, 100, &state->score);
    MATCH(0x5E2E, state->door_wait);
    MATCH(0x5E2F, state->hero.strides);
    match_digits(lockstep, 0x5E3D, state->seconds, 60, &state->seconds);
    lockstep_match_word(lockstep, 0x5E55, ITEM_RECORDS + state->regrowing * (uint32_t)RECORD_SIZE,
                        &state->regrowing);
}

void atic_map(Lockstep *lockstep)
{
    map_hero(lockstep);
    map_weapon_and_jingle(lockstep);
    map_variables(lockstep);
    map_room(lockstep);
    map_items(lockstep);
    map_pockets(lockstep);
    for (uint32_t slot = 0; slot < ORIGINAL_CROWD + ORIGINAL_MONSTERS; slot++)
        map_creature(lockstep, slot);
    map_doors(lockstep, 0, world_of(lockstep)->door_count);
    match_constants(lockstep);
}

/* The original has no start options, so it is given their effects just before its first room. */
void atic_map_start_options(Lockstep *lockstep)
{
    const AticState *state = state_of(lockstep);
    const AticOpening *opening = &state->opening;
    const AticWorld *world = world_of(lockstep);
    if (opening->room != world->start_room) {
        MATCH(HERO_RECORD + ROOM, opening->room);
        MATCH(HANDS_RECORD + ROOM, opening->room);
    }
    if (opening->by_door) {
        const uint32_t door = world->rooms[opening->room].fixtures[opening->fixture].door;
        map_hero(lockstep);
        map_doors(lockstep, door, door + 1);
    }
    if (opening->carry_count)
        map_pockets(lockstep);
    for (size_t i = 0; i < opening->carry_count; i++)
        MATCH(ITEM_RECORDS + opening->carry[i] * (uint32_t)RECORD_SIZE,
              state->items[opening->carry[i]].kind);
}
