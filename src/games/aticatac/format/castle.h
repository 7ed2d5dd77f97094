/* The parts of a world on Atic Atac's rules, as a maker writes them. */
#pragma once

#include "folder/says.h"
#include "folder/writer.h"
#include "games/aticatac/rules/build.h"
#include "games/aticatac/rules/scene.h"

/* Among the walls: what lies on the floor is drawn as for the north wall. */
enum { ON_FLOOR = ATIC_WEST + 1, NO_RANK = UINT16_MAX };

/* What a kind's fixtures are like, unless one says otherwise. */
typedef struct {
    bool solid;
    uint8_t blend;
} FixtureDefaults;

/* The circuits that have been named so far, each where it first was. */
typedef struct {
    uint8_t count;
    const Node *names[ATIC_MAX_CIRCUITS];
} Wiring;

typedef struct {
    AticWorld *world; /* which a writer leaves as it is */
    FixtureDefaults defaults[ATIC_MAX_KINDS + 1];
    AticKindId door; /* the kind of a door that names none */
    Wiring wiring;
} Castle;

/* Where a fixture is, as far as its usual form depends on that. */
typedef struct {
    AticKindId kind;
    uint8_t wall;
    int8_t along;
} FixtureStance;

extern const char *const WALL_NAMES[], *const BLEND_NAMES[];
extern const Key place_keys[], stance_keys[], fixture_keys[];

/* The first kind with this behaviour, or 0. */
AticKindId first_that_is(const AticWorld *world, AticBehaviour behaviour);

AticFixture usual_fixture(const Castle *castle, AticRoomId room, FixtureStance stance,
                          bool is_door);

/* The stance from which a fixture differs least. */
FixtureStance stance_of(const Castle *castle, AticRoomId room, const AticFixture *fixture);

void read_castle(Reader *reader, void *any_world);
void write_castle(Writer *writer, const void *any_world);

void read_castle_kinds(Reader *reader, Castle *castle);
void write_castle_kinds(Writer *writer, Castle *castle);

void read_shapes(Reader *reader, AticWorld *world);
void write_shapes(Writer *writer, const AticWorld *world);

/* `entries` is each room's entry in the tree. */
void read_fixtures(Reader *reader, Castle *castle, const Node *const *entries);
void write_fixtures(Writer *writer, const Castle *castle, AticRoomId index);

extern const char *const CASTLE_BEHAVIOUR_NAMES[ATIC_BEHAVIOURS];

/* Whether a kind with the behaviour can have the key, and it then counts. */
bool castle_key_applies(const char *key, AticBehaviour behaviour);

/* The number by which a room's `order` names a fixture. */
uint8_t place_in_reading(const AticRoom *room, size_t fixture);

/* The fixture has its kind. The circuits are remarked on once every room has its fixtures. */
void read_circuit(Reader *reader, Castle *castle, const Node *map, AticFixture *fixture);
void remark_on_circuits(Reader *reader, const Castle *castle);

void read_patrols(Reader *reader, AticWorld *world, AticRoomId index, Node *list);

/* Makes the commonest kind of door the world's usual one. */
void write_usual_door(Writer *writer, Castle *castle);

void read_contents(Reader *reader, AticWorld *world, const Node *const *entries);
/* Those of a room, or for -1 those that are in several or in none. */
void write_items(Writer *writer, const AticWorld *world, int32_t room);
void write_monsters(Writer *writer, const AticWorld *world);

/* A door or an item, found in the tree. Those with a `rank` come first, in its order. */
typedef struct {
    Node *node;
    int32_t room; /* -1 for one that is written outside any room */
    uint8_t wall;
    uint16_t rank, found;
} Ranked;

typedef struct {
    const char *plural;
    size_t count, most;
    Ranked list[ATIC_MAX_DOORS];
} Ranking;

/* Adds each item of a list. */
void rank_items(Reader *reader, Ranking *ranking, Node *list, int32_t room, uint8_t wall);
void sort_by_rank(Ranking *ranking);

/* "table 80 100" and "portrait north" are short for maps. Returns the map, or NULL. */
Node *spell_out(Reader *reader, Node *node);
