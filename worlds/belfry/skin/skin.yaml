# Written by scripts/draw-skin.sh from ../_models/skin.
skin: 1
title: Belfry in colour
author: The Flipscreen project
licence: CC0-1.0

floor: flags
walls: ashlar
light: "d0c8d8"
tinge: 50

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

pictures:
  creatures.png:
    gargoyle: {at: [0, 0, 64, 104], frames: 4}
    abbot: {at: [0, 104, 64, 108], frames: 4}
    crusader: {at: [0, 212, 64, 108], frames: 4}
    reaper: {at: [0, 320, 64, 104], frames: 4}
    toad: {at: [0, 424, 64, 76], frames: 4}
    rat: {at: [0, 500, 64, 44], frames: 4}
    raven: {at: [0, 544, 64, 52], frames: 4}
    bat: {at: [256, 544, 64, 52], frames: 2}
    skull: {at: [0, 596, 64, 72], frames: 2}
    spider: {at: [128, 596, 64, 52], frames: 2}
    wisp: {at: [256, 596, 64, 64], frames: 2}
    wraith: {at: [0, 668, 64, 68], frames: 2}
    hand: {at: [128, 668, 64, 56], frames: 2}
    imp: {at: [256, 668, 64, 64], frames: 2}
    book: {at: [0, 736, 64, 52], frames: 2}
    hellfire: {at: [128, 736, 64, 56], frames: 3}
    sparkle: {at: [0, 792, 64, 64], frames: 4}
    burst: {at: [0, 856, 64, 64], frames: 4}
  doors.png:
    arch: [0, 0, 128, 96]
    grille-shut: [128, 0, 128, 96]
    grille-open: [256, 0, 128, 96]
    stair-arch: [0, 96, 128, 96]
    locked-door@green-door: [128, 96, 128, 96]
    locked-door@cyan-door: [256, 96, 128, 96]
    locked-door@red-door: [0, 192, 128, 96]
    locked-door@yellow-door: [128, 192, 128, 96]
    arch@green-arch: [256, 192, 128, 96]
    arch@cyan-arch: [0, 288, 128, 96]
    arch@red-arch: [128, 288, 128, 96]
    arch@yellow-arch: [256, 288, 128, 96]
    cave-mouth: [0, 384, 128, 96]
    timber-door: [128, 384, 128, 96]
    confessional: [256, 384, 128, 96]
    curtain: [0, 480, 128, 96]
    hearth: {at: [0, 576, 128, 96], frames: 3}
    stair-head: [0, 672, 128, 128]
    trapdoor-shut: [128, 672, 128, 128]
    trapdoor-open: [256, 672, 128, 128]
    great-door: [0, 800, 256, 128]
  furniture.png:
    coffin: [0, 0, 64, 128]
    bed: [64, 0, 96, 128]
    well: [160, 0, 128, 128]
    tree: [0, 128, 128, 128]
    dead-tree: [128, 128, 128, 128]
    hung-bell: [256, 128, 128, 128]
    bell-rope: [0, 256, 64, 128]
    pillar: [64, 256, 64, 96]
    tomb: [128, 256, 160, 96]
    table: [0, 384, 160, 96]
    desk: [160, 384, 96, 96]
    stoup: [256, 384, 96, 96]
    stone-cross: [0, 480, 64, 96]
    cauldron: {at: [64, 480, 96, 96], frames: 3}
    barrel: [0, 576, 64, 96]
    globe: [64, 576, 64, 96]
    lectern: [128, 576, 64, 96]
    stalagmites: [192, 576, 96, 96]
    weathercock: [288, 576, 96, 96]
    chimney: {at: [0, 672, 64, 96], frames: 2}
    cart: [128, 672, 128, 96]
    pew: [256, 672, 128, 64]
    headstone: [0, 768, 64, 64]
    beehive: [64, 768, 64, 64]
    flowers: [128, 768, 128, 64]
    sacks: [256, 768, 96, 64]
    chest: [0, 832, 96, 64]
    anvil: [96, 832, 96, 64]
    hay: [192, 832, 96, 64]
  ground.png:
    labyrinth: [0, 0, 192, 192]
    pentacle: [192, 0, 192, 192]
    rug: [0, 192, 192, 128]
    inlay: [192, 192, 192, 96]
    pool: {at: [0, 320, 160, 96], frames: 3}
    brass: [0, 416, 64, 96]
    bones: [64, 416, 96, 64]
    straw: [160, 416, 128, 64]
    flagstones: [0, 512, 128, 64]
    grass: [128, 512, 64, 32]
  heroes.png:
    friar-left: {at: [0, 0, 64, 88], frames: 4}
    friar-right: {at: [0, 88, 64, 88], frames: 4}
    friar-up: {at: [0, 176, 64, 88], frames: 4}
    friar-down: {at: [0, 264, 64, 88], frames: 4}
    nun-left: {at: [0, 352, 64, 84], frames: 4}
    nun-right: {at: [0, 436, 64, 84], frames: 4}
    nun-up: {at: [0, 520, 64, 84], frames: 4}
    nun-down: {at: [0, 604, 64, 84], frames: 4}
    poacher-left: {at: [0, 688, 64, 84], frames: 4}
    poacher-right: {at: [0, 772, 64, 84], frames: 4}
    poacher-up: {at: [0, 856, 64, 84], frames: 4}
    poacher-down: {at: [0, 940, 64, 84], frames: 4}
    cross: {at: [0, 1024, 64, 64], frames: 8}
    arrow: {at: [0, 1088, 64, 64], frames: 8}
    halo: {at: [0, 1152, 64, 64], frames: 4}
  items.png:
    left-wing: {at: [0, 0, 64, 64], frames: 2}
    right-wing: {at: [128, 0, 64, 64], frames: 2}
    bell: {at: [256, 0, 64, 64], frames: 2}
    key@green-key: [0, 64, 64, 36]
    key@cyan-key: [64, 64, 64, 36]
    key@red-key: [128, 64, 64, 36]
    key@yellow-key: [192, 64, 64, 36]
    lantern: [256, 64, 64, 64]
    hourglass: [320, 64, 64, 60]
    mace: [0, 128, 64, 60]
    bone: [64, 128, 64, 60]
    chalice: [128, 128, 64, 56]
    crown: [192, 128, 64, 40]
    purse: [256, 128, 64, 52]
    loaf: [320, 128, 64, 36]
    cheese: [0, 188, 64, 44]
    fish: [64, 188, 64, 36]
    ale: [128, 188, 64, 56]
    pear: [192, 188, 64, 52]
    pie: [256, 188, 64, 48]
    grapes: [320, 188, 64, 64]
    ham: [0, 252, 64, 52]
    gravestone: [64, 252, 64, 56]
  panel.png:
    cherub: [0, 0, 192, 120]
    deaths-head: [192, 0, 192, 120]
  traps.png:
    monk: {at: [0, 0, 64, 88], frames: 4}
    monk@shade: {at: [0, 88, 64, 88], frames: 4}
    keg: {at: [0, 176, 64, 64], frames: 4}
    boulder: {at: [0, 240, 64, 64], frames: 4}
    blade: {at: [0, 304, 64, 64], frames: 4}
    cog: {at: [0, 368, 64, 64], frames: 4}
    censer: {at: [256, 368, 64, 80], frames: 2}
    bee: {at: [0, 448, 64, 40], frames: 2}
    plaque: [128, 448, 64, 96]
    lever: {at: [192, 448, 64, 96], frames: 2}
    plate: {at: [0, 544, 96, 64], frames: 2}
    circle: {at: [0, 608, 128, 128], frames: 2}
    pit@open-grave: [256, 608, 96, 96]
    pit@sinkhole: [0, 736, 96, 96]
    pit@roof-hole: [96, 736, 96, 96]
  walls.png:
    saint: [0, 0, 64, 96]
    crucifix: [64, 0, 64, 96]
    banner: [128, 0, 64, 96]
    arms: [192, 0, 128, 96]
    grotesque: [320, 0, 64, 96]
    bookcase: [0, 96, 128, 96]
    jars: [128, 96, 128, 96]
    casks: [256, 96, 128, 96]
    skulls: [0, 192, 128, 96]
    niche: [128, 192, 128, 96]
    chains: [256, 192, 64, 96]
    organ: [0, 288, 192, 96]
    stalls: [192, 288, 128, 96]
    pans: [0, 384, 128, 96]
    tools: [128, 384, 128, 96]
    herbs: [256, 384, 128, 96]
    habits: [0, 480, 128, 96]
    ropes: [128, 480, 128, 96]
    cobweb: [256, 480, 128, 96]
    dove-holes: [0, 576, 128, 96]
    throne: [128, 576, 64, 96]
    ivy: [192, 576, 128, 96]
    portcullis: [0, 672, 128, 96]
    star-chart: [128, 672, 128, 96]
    bars: [256, 672, 64, 96]
    antlers: [320, 672, 64, 96]
    clock: {at: [0, 768, 128, 96], frames: 2}
    cogs: {at: [0, 864, 128, 96], frames: 3}
  windows.png:
    lancet: [0, 0, 64, 96]
    stained-glass: [64, 0, 128, 96]
    rose-window: [192, 0, 128, 96]
    torch: {at: [0, 96, 64, 96], frames: 3}
    candles: {at: [192, 96, 64, 96], frames: 3}
    oven: {at: [0, 192, 128, 96], frames: 3}
    altar: [0, 288, 192, 96]
    crystals: [192, 288, 128, 96]
