# Where each picture lies on its sheet: x, y, width, height. Only light and dark count; the
# colours on the sheets are those that kinds.yaml gives.
pictures:
  heroes.png:
    friar-left: {at: [2, 2, 16, 22], frames: 4, gap: 2}
    friar-right: {at: [74, 2, 16, 22], frames: 4, gap: 2}
    friar-up: {at: [146, 2, 16, 22], frames: 4, gap: 2}
    friar-down: {at: [218, 2, 16, 22], frames: 4, gap: 2}
    nun-left: {at: [2, 26, 16, 21], frames: 4, gap: 2}
    nun-right: {at: [74, 26, 16, 21], frames: 4, gap: 2}
    nun-up: {at: [146, 26, 16, 21], frames: 4, gap: 2}
    nun-down: {at: [218, 26, 16, 21], frames: 4, gap: 2}
    poacher-left: {at: [2, 49, 16, 21], frames: 4, gap: 2}
    poacher-right: {at: [74, 49, 16, 21], frames: 4, gap: 2}
    poacher-up: {at: [146, 49, 16, 21], frames: 4, gap: 2}
    poacher-down: {at: [218, 49, 16, 21], frames: 4, gap: 2}
    cross: {at: [2, 72, 16, 16], frames: 8, gap: 2}
    halo: {at: [146, 72, 16, 16], frames: 4, gap: 2}
    arrow: {at: [2, 90, 16, 16], frames: 8, gap: 2}
  creatures.png:
    gargoyle: {at: [2, 2, 16, 26], frames: 4, gap: 2}
    abbot: {at: [74, 2, 16, 27], frames: 4, gap: 2}
    crusader: {at: [146, 2, 16, 27], frames: 4, gap: 2}
    reaper: {at: [218, 2, 16, 26], frames: 4, gap: 2}
    toad: {at: [2, 31, 16, 19], frames: 4, gap: 2}
    rat: {at: [74, 31, 16, 11], frames: 4, gap: 2}
    raven: {at: [146, 31, 16, 13], frames: 4, gap: 2}
    sparkle: {at: [218, 31, 16, 16], frames: 4, gap: 2}
    burst: {at: [2, 52, 16, 16], frames: 4, gap: 2}
    bat: {at: [74, 52, 16, 13], frames: 2, gap: 2}
    skull: {at: [110, 52, 16, 18], frames: 2, gap: 2}
    spider: {at: [146, 52, 16, 13], frames: 2, gap: 2}
    wisp: {at: [182, 52, 16, 16], frames: 2, gap: 2}
    wraith: {at: [218, 52, 16, 17], frames: 2, gap: 2}
    hand: {at: [254, 52, 16, 14], frames: 2, gap: 2}
    imp: {at: [2, 72, 16, 16], frames: 2, gap: 2}
    book: {at: [38, 72, 16, 13], frames: 2, gap: 2}
  items.png:
    left-wing: [2, 2, 16, 16]
    bell: [20, 2, 16, 16]
    right-wing: [38, 2, 16, 16]
    key: [56, 2, 16, 9]
    lantern: [74, 2, 16, 16]
    hourglass: [92, 2, 16, 15]
    mace: [110, 2, 16, 15]
    bone: [128, 2, 16, 15]
    chalice: [146, 2, 16, 14]
    crown: [164, 2, 16, 10]
    purse: [182, 2, 16, 13]
    loaf: [2, 20, 16, 9]
    cheese: [20, 20, 16, 11]
    fish: [38, 20, 16, 9]
    ale: [56, 20, 16, 14]
    pear: [74, 20, 16, 13]
    pie: [92, 20, 16, 12]
    grapes: [110, 20, 16, 16]
    ham: [128, 20, 16, 13]
    hellfire: [146, 20, 16, 14]
    gravestone: [164, 20, 16, 14]
  doors.png:
    stair-head: [2, 2, 32, 32]
    great-door: [36, 2, 64, 32]
    trapdoor-open: [102, 2, 32, 32]
    trapdoor-shut: [136, 2, 32, 32]
    arch: [170, 2, 32, 24]
    grille-shut: [204, 2, 32, 24]
    grille-open: [2, 36, 32, 24]
    locked-door: [36, 36, 32, 24]
    cave-mouth: [70, 36, 32, 24]
    timber-door: [104, 36, 32, 24]
    stair-arch: [138, 36, 32, 24]
    confessional: [172, 36, 32, 24]
    curtain: [206, 36, 32, 24]
    hearth: [2, 62, 32, 24]
  walls.png:
    lancet: [2, 2, 16, 24]
    stained-glass: [20, 2, 32, 24]
    rose-window: [54, 2, 32, 24]
    saint: [88, 2, 16, 24]
    torch: [106, 2, 16, 24]
    crucifix: [124, 2, 16, 24]
    banner: [142, 2, 16, 24]
    arms: [160, 2, 32, 24]
    grotesque: [194, 2, 16, 24]
    bookcase: [212, 2, 32, 24]
    jars: [246, 2, 32, 24]
    casks: [2, 28, 32, 24]
    skulls: [36, 28, 32, 24]
    niche: [70, 28, 32, 24]
    chains: [104, 28, 16, 24]
    organ: [122, 28, 48, 24]
    altar: [172, 28, 48, 24]
    stalls: [222, 28, 32, 24]
    pans: [256, 28, 32, 24]
    oven: [2, 54, 32, 24]
    clock: [36, 54, 32, 24]
    cogs: [70, 54, 32, 24]
    ropes: [104, 54, 32, 24]
    cobweb: [138, 54, 32, 24]
    dove-holes: [172, 54, 32, 24]
    throne: [206, 54, 16, 24]
    habits: [224, 54, 32, 24]
    tools: [2, 80, 32, 24]
    ivy: [36, 80, 32, 24]
    candles: [70, 80, 16, 24]
    crystals: [88, 80, 32, 24]
    herbs: [122, 80, 32, 24]
    portcullis: [156, 80, 32, 24]
    star-chart: [190, 80, 32, 24]
    bars: [224, 80, 16, 24]
    antlers: [242, 80, 16, 24]
  floors.png:
    angel: [2, 2, 40, 64]
    great-bell: [44, 2, 64, 56]
    labyrinth: [110, 2, 48, 48]
    pentacle: [160, 2, 48, 48]
    sun: [210, 2, 48, 48]
    coffin: [260, 2, 16, 32]
    bed: [2, 68, 24, 32]
    well: [28, 68, 32, 32]
    tree: [62, 68, 32, 32]
    dead-tree: [96, 68, 32, 32]
    hung-bell: [130, 68, 32, 32]
    bell-rope: [164, 68, 16, 32]
    rug: [182, 68, 48, 32]
    pillar: [232, 68, 16, 24]
    tomb: [2, 102, 40, 24]
    table: [44, 102, 40, 24]
    desk: [86, 102, 24, 24]
    stoup: [112, 102, 24, 24]
    stone-cross: [138, 102, 16, 24]
    cauldron: [156, 102, 24, 24]
    barrel: [182, 102, 16, 24]
    globe: [200, 102, 16, 24]
    lectern: [218, 102, 16, 24]
    pool: [236, 102, 40, 24]
    stalagmites: [2, 128, 24, 24]
    weathercock: [28, 128, 24, 24]
    chimney: [54, 128, 16, 24]
    brass: [72, 128, 16, 24]
    cart: [90, 128, 32, 24]
    inlay: [124, 128, 48, 24]
    pew: [174, 128, 32, 16]
    headstone: [208, 128, 16, 16]
    beehive: [226, 128, 16, 16]
    flowers: [244, 128, 32, 16]
    sacks: [2, 154, 24, 16]
    chest: [28, 154, 24, 16]
    anvil: [54, 154, 24, 16]
    bones: [80, 154, 24, 16]
    hay: [106, 154, 24, 16]
    straw: [132, 154, 32, 16]
    flagstones: [166, 154, 32, 16]
    doves: [200, 154, 48, 16]
    grass: [250, 154, 16, 8]
  panel.png:
    panel: [0, 0, 64, 192]
    cherub: [66, 0, 48, 30]
    deaths-head: [66, 32, 48, 30]
