# Belfry: a haunted abbey, from crypt to bell tower.
#
# The abbey opens in five stages, and each holds the key to the next:
#
#   the court, kitchens and cloister   open from the start
#   the church and the graveyard       green key
#   the upper floor                    cyan key     the relic's right wing
#   the crypt and the caves            red key      its bell
#   the roofs and the tower            yellow key   its left wing
#
# No passage or trapdoor leads to a later stage, so nobody skips a key or is shut in without one.
flipscreen: 1
rules: aticatac
title: Belfry
author: The Flipscreen project
licence: CC0-1.0
goal: >-
  The abbey's bell is silent, and its dead walk. Find the three pieces of the Winged Bell, and carry
  them to the door at the top of the tower, laid out in your pockets as they are on the door. Keys
  open doors of their own colour. Eat, or your cherub wastes to a skull. The friar can slip through
  confessionals, the nun through curtains and the poacher through hearths. No weapon harms the five
  great monsters, but each has a weakness.

start: gatehouse
spare-lives: 3
crowd: 3
timed-percent: 20
fall-shape: shaft
haunted: no # but for the rooms that say otherwise, which keep the abbot out of the first two stages

heroes:
  - {kind: friar, weapon: cross, sound: clang, friction: 5}
  - {kind: nun, weapon: halo, sound: whoosh, friction: 32}
  - {kind: poacher, weapon: arrow, sound: swish, friction: 10}

# Each game hides these in one of their rooms. Taken in the order that the abbey gives them up, the
# pieces of the relic fall into the pockets as the great door wants them.
items:
  - kind: green-key
    at: [88, 79]
    rooms: [bakehouse, smithy, apothecary, chapter-house]
  - kind: cyan-key
    at: [88, 79]
    die: 1
    rooms: [baptistery, lady-chapel, mausoleum, sacristy]
  - kind: red-key
    at: [88, 127]
    rooms: [map-room, abbots-chapel, organ-loft, muniment-room, song-school]
  - kind: yellow-key
    at: [88, 127]
    die: 1
    rooms: [founders-tomb, prison, charnel-house, plague-pit, crystal-cave]
  - kind: right-wing
    at: [88, 63]
    die: 1
    rooms: [forbidden-books, abbots-bedroom, treasury]
  - kind: bell
    at: [128, 103]
    rooms: [black-chapel]
  - kind: left-wing
    at: [136, 103]
    rooms: [gargoyles-perch]
