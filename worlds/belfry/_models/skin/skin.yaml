skin: 1
title: Belfry in colour
author: The Flipscreen project
licence: CC0-1.0

floor: flags
walls: ashlar
light: "d0c8d8"
tinge: 50

# The rooms that name themselves come before those that go by their shape.
areas:
  court:
    rooms: [stable, smithy]
    floor: cobbles
  kitchens:
    rooms: [cellarium, buttery, brewhouse, kitchen, bakehouse, refectory, high-table, warming-room, larder, wine-cellar, abbots-kitchen]
    floor: herringbone
    walls: limewash
    tinge: 40
    light: "e0d0c0"
  cloister:
    rooms: [porters-corner, north-walk, abbots-corner, west-walk, east-walk, cellarers-corner, south-walk]
    walls: arcade
    backdrop: night
    light: "d8e8f0"
  infirmary:
    rooms: [infirmary, apothecary]
    walls: timbered
  graveyard:
    rooms: [lychgate, graveyard]
    floor: turf
    walls: railings
    backdrop: night
    light: "d0e0ff"
  yews: {rooms: [yew-walk], floor: turf, walls: hedge, backdrop: night, light: "d0e0ff"}
  church:
    rooms: [chapter-house, narthex, baptistery, choir, high-altar, north-porch, north-aisle, knights-aisle, vestry, lady-chapel, alms-aisle, south-aisle, pilgrims-aisle, sacristy, crossing]
    shapes: [bay]
    floor: chequer
    walls: gothic
    light: "c8c0d8"
  galleries:
    rooms: [west-gallery, organ-loft, west-triforium, triforium, rood-loft, lantern-gallery, song-school, watching-loft]
    floor: boards
    walls: gothic
    light: "d0c8e0"
  dorter:
    rooms: [night-landing, north-dorter, great-dorter, south-dorter, priors-cell, bare-cell, penitents-cell, reredorter, day-landing, novices-room]
    floor: boards
    walls: timbered
    light: "c8c8e0"
  library:
    rooms: [muniment-room, scriptorium, library, map-room, chained-library, forbidden-books, long-gallery]
    floor: parquet
    walls: panelling
    light: "e8d8c8"
  lodging:
    rooms: [treasury, abbots-hall, abbots-parlour, abbots-chapel, abbots-bedroom, wardrobe]
    floor: carpet
    walls: damask
    light: "e0d0e0"
  drains:
    rooms: [great-drain, cistern, culvert, well-bottom]
    floor: cobbles
    walls: rubble
    light: "a0c0c0"
  crypt:
    rooms: [mausoleum, stair-foot, founders-tomb, pillared-crypt, oubliette, black-chapel]
    shapes: [vault, low-vault, long-vault]
    floor: slabs
    walls: rubble
    light: "b0b0c8"
    tinge: 65
  attics:
    rooms: [hermits-loft]
    shapes: [attic]
    floor: planks
    walls: rafters
    light: "e8e0e8"
    tinge: 35
  tower:
    rooms: [clock-room, carillon, angels-landing, belfry]
    shapes: [round]
    floor: planks
    walls: sandstone
    backdrop: night
    light: "e0d0d0"
  crypt-stairs: {rooms: [crypt-stair, charnel-stair], floor: treads, walls: rubble, light: "b0b8d8"}
  tower-stairs: {rooms: [last-stair, tower-stair], floor: treads, walls: sandstone, backdrop: night}
  stairs: {shapes: [stair-east, stair-west, stair-north, spiral-stair], floor: treads}
  yards: {shapes: [yard], floor: cobbles, walls: garden-wall, backdrop: night, light: "d0d8f8"}
  orchard: {rooms: [orchard], floor: lawn, walls: hedge, backdrop: night, light: "ffe0b0"}
  fishpond: {rooms: [fishpond], floor: lawn, walls: hedge, backdrop: night, light: "98d0ff"}
  gardens: {shapes: [garden], floor: lawn, walls: hedge, backdrop: night, light: "d0e0f0", tinge: 30}
  caves: {shapes: [cave, tunnel, chasm, gorge], floor: earth, walls: rock, light: "b8b0d0", tinge: 65}
  roofs: {shapes: [leads], floor: slates, walls: parapet, backdrop: night, light: "d8e0ff"}

animations:
  torch: {frames: 3}
  candles: {frames: 3}
  oven: {frames: 3}
  hearth: {frames: 3}
  hellfire: {frames: 3}
  cauldron: {frames: 3, rate: 5}
  cogs: {frames: 3, rate: 6}
  pool: {frames: 3, rate: 3}
  clock: {frames: 2, rate: 1}
  chimney: {frames: 2, rate: 2}
  left-wing: {frames: 2, rate: 3}
  bell: {frames: 2, rate: 3}
  right-wing: {frames: 2, rate: 3}

lights:
  friar: {colour: "806848", radius: 56}
  nun: {colour: "686878", radius: 56}
  poacher: {colour: "707058", radius: 56}
  torch: {colour: "ff9838", radius: 60, flicker: 25}
  candles: {colour: "e0a050", radius: 48, flicker: 15}
  altar: {colour: "e0a050", radius: 64, flicker: 10}
  table: {colour: "a07038", radius: 36, flicker: 15}
  oven: {colour: "ff7828", radius: 68, flicker: 25}
  hearth: {colour: "ff8830", radius: 60, flicker: 25}
  hellfire: {colour: "ff4820", radius: 44, flicker: 35}
  cauldron: {colour: "58b038", radius: 40, flicker: 15}
  lancet: {colour: "4878c8", radius: 52}
  bars: {colour: "304878", radius: 40}
  stained-glass: {colour: "b06090", radius: 60}
  rose-window: {colour: "8060d0", radius: 64}
  crystals: {colour: "48a8f0", radius: 64, flicker: 8}
  pentacle: {colour: "9048e0", radius: 56, flicker: 15}
  pool: {colour: "204868", radius: 40}
  trapdoor-open: {colour: "501010", radius: 32}
  monk: {colour: "806040", radius: 32, flicker: 15}
  censer: {colour: "b03820", radius: 32, flicker: 20}
  blade: {colour: "881820", radius: 28}
  shade: {colour: "40a078", radius: 40}
  circle: {colour: "3060b0", radius: 40}
  open-grave: {colour: "601010", radius: 28}
  sinkhole: {colour: "601010", radius: 28}
  roof-hole: {colour: "601010", radius: 28}
  wisp: {colour: "40b0e0", radius: 40, flicker: 20}
  great-door: {colour: "e0b050", radius: 80}
  lantern: {colour: "ffb850", radius: 52, flicker: 15}
  left-wing: {colour: "e0b850", radius: 40}
  bell: {colour: "e0b850", radius: 40}
  right-wing: {colour: "e0b850", radius: 40}
  # What carries a lamp is not dimmed, so these keep their colours in the darkest room.
  green-door: {colour: "206020", radius: 32}
  cyan-door: {colour: "205060", radius: 32}
  red-door: {colour: "701818", radius: 32}
  yellow-door: {colour: "605018", radius: 32}
  green-key: {colour: "907838", radius: 28}
  cyan-key: {colour: "907838", radius: 28}
  red-key: {colour: "907838", radius: 28}
  yellow-key: {colour: "907838", radius: 28}
  confessional: {colour: "403020", radius: 28}
  curtain: {colour: "283050", radius: 28}
  toad: {colour: "881820", radius: 40, flicker: 20}
  abbot: {colour: "881820", radius: 40, flicker: 20}
  crusader: {colour: "881820", radius: 40, flicker: 20}
  reaper: {colour: "881820", radius: 40, flicker: 20}
  gargoyle: {colour: "881820", radius: 40, flicker: 20}
