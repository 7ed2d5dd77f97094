# Written by scripts/draw-skin.sh from ../_models/skin.
skin: 1
title: Derelict in colour
author: The Flipscreen project
licence: CC0-1.0

animations:
  belt-north: {frames: 3, rate: 10}
  belt-east: {frames: 3, rate: 10}
  belt-south: {frames: 3, rate: 10}
  belt-west: {frames: 3, rate: 10}
  burner: {frames: 3, rate: 9}
  pylon: {frames: 3, rate: 10}
  mind-screen: {frames: 2, rate: 2}
  terminal: {frames: 2, rate: 2}
  sleeper@lit: {frames: 2, rate: 3}

density: 3
backdrop: sky

areas:
  docks:
    styles: [docks]
    floor: dock-floor
    walls: dock-walls
    light: "d0dcec"
    lit: {floor: dock-floor-lit, light: "ffffff"}
  hold:
    styles: [hold]
    floor: hold-floor
    walls: hold-walls
    light: "ece8dc"
    lit: {floor: hold-floor-lit, light: "ffffff"}
  gardens:
    styles: [gardens]
    floor: garden-floor
    walls: garden-walls
    light: "d4e8d8"
    lit: {floor: garden-floor-lit, light: "ffffff"}
  furnace:
    styles: [furnace]
    floor: furnace-floor
    walls: furnace-walls
    light: "f0e0d4"
    lit: {floor: furnace-floor-lit, light: "ffffff"}
  mind:
    styles: [mind]
    floor: mind-floor
    walls: mind-walls
    light: "d4d0ec"
    lit: {floor: mind-floor-lit, light: "ffffff"}
  relay:
    styles: [relay]
    floor: relay-floor
    walls: relay-walls
    light: "e0e8ff"
    lit: {floor: relay-floor-lit, light: "ffffff"}

lights:
  head: {colour: "90c8e0", radius: 40}
  wheel: {colour: ff58d8, radius: 30}
  bulb: {colour: ffe838, radius: 30}
  prism: {colour: 38e8ff, radius: 30}
  fork: {colour: 60ff58, radius: 30}
  wheel-socket: {colour: ff58d8, radius: 34}
  bulb-socket: {colour: ffe838, radius: 34}
  prism-socket: {colour: 38e8ff, radius: 34}
  fork-socket: {colour: 60ff58, radius: 34}
  sleeper: {colour: "304860", radius: 34}
  burner: {colour: b02810, radius: 20, flicker: 25}
  spikes: {colour: "701008", radius: 16}
  thorns: {colour: "701008", radius: 16}
  pylon: {colour: ff2818, radius: 28, flicker: 35}
  mine: {colour: c02010, radius: 18}
  plumb: {colour: c02010, radius: 18}
  jack: {colour: c02010, radius: 20}
  sentry-base: {colour: ff2818, radius: 26}
  stalker-roots: {colour: ff2818, radius: 26}
  mite: {colour: ff2818, radius: 20}
  watcher: {colour: ff2818, radius: 28}
  hover-pad: {colour: "50a8ff", radius: 26}
  boiler: {colour: c07020, radius: 30, flicker: 15}
  terminal: {colour: "308878", radius: 24}
  gnat: {colour: ff2818, radius: 22}
  crawler: {colour: ff2818, radius: 22}
  dawdler: {colour: ff2818, radius: 22}

pictures:
  pages.png:
    bolt: [0, 0, 96, 128]
  belts.png:
    belt-north-1: [0, 0, 96, 69]
    belt-north-2: [96, 0, 96, 69]
    belt-north-3: [192, 0, 96, 69]
    belt-east-1: [288, 0, 96, 69]
    belt-east-2: [384, 0, 96, 69]
    belt-east-3: [480, 0, 96, 69]
    belt-south-1: [576, 0, 96, 69]
    belt-south-2: [672, 0, 96, 69]
    belt-south-3: [0, 69, 96, 69]
    belt-west-1: [96, 69, 96, 69]
    belt-west-2: [192, 69, 96, 69]
    belt-west-3: [288, 69, 96, 69]
  blocks.png:
    plate: [0, 0, 128, 116]
    container: [128, 0, 128, 116]
    planter: [256, 0, 128, 116]
    firebrick: [384, 0, 128, 116]
    chip: [512, 0, 128, 116]
    crate: [640, 0, 128, 116]
    drum: [768, 0, 128, 108]
    cracked: [896, 0, 128, 116]
    bellows: [0, 116, 128, 116]
    hover-pad: [128, 116, 128, 116]
    lift: [256, 116, 128, 116]
    sled-east: [384, 116, 128, 116]
    sled-north: [512, 116, 128, 116]
    button-front: [640, 116, 128, 80]
    button-back: [768, 116, 128, 80]
    pad: [896, 116, 128, 80]
    mark: [0, 232, 128, 60]
  crew.png:
    sleeper: [0, 0, 96, 132]
    'sleeper-1@lit': [96, 0, 96, 132]
    'sleeper-2@lit': [192, 0, 96, 132]
  dangers.png:
    spikes: [0, 0, 96, 78]
    thorns: [96, 0, 96, 72]
    burner-1: [192, 0, 96, 75]
    burner-2: [288, 0, 96, 75]
    burner-3: [384, 0, 96, 75]
    plumb: [480, 0, 96, 84]
    mine: [576, 0, 96, 78]
    jack: [672, 0, 96, 78]
    pylon-1: [0, 84, 96, 114]
    pylon-2: [96, 84, 96, 114]
    pylon-3: [192, 84, 96, 114]
    sentry-front: [288, 84, 96, 90]
    sentry-back: [384, 84, 96, 90]
    sentry-base: [480, 84, 96, 78]
    stalker-front: [576, 84, 96, 87]
    stalker-back: [672, 84, 96, 87]
    stalker-roots: [0, 198, 96, 66]
    mite-front-1: [96, 198, 96, 63]
    mite-front-2: [192, 198, 96, 63]
    mite-back-1: [288, 198, 96, 60]
    mite-back-2: [384, 198, 96, 60]
    watcher-1: [480, 198, 96, 78]
    watcher-2: [576, 198, 96, 78]
    watcher-3: [672, 198, 96, 78]
    watcher-4: [0, 276, 96, 78]
  docks.png:
    dock-window: [0, 0, 144, 216]
    dock-ports: [144, 0, 144, 216]
    dock-middle: [288, 0, 96, 180]
    dock-slim: [384, 0, 48, 162]
    dock-door: [432, 0, 144, 222]
    dock-post: [576, 0, 48, 159]
  furnace.png:
    furnace-fire: [0, 0, 144, 216]
    furnace-pipes: [144, 0, 144, 216]
    furnace-middle: [288, 0, 96, 180]
    furnace-slim: [384, 0, 48, 162]
    furnace-door: [432, 0, 144, 222]
    furnace-post: [576, 0, 48, 159]
  furniture.png:
    locker: [0, 0, 96, 123]
    tank: [96, 0, 96, 123]
    toadstool: [192, 0, 96, 117]
    boiler: [288, 0, 96, 114]
    terminal-1: [384, 0, 96, 123]
    terminal-2: [480, 0, 96, 123]
    strut: [576, 0, 96, 123]
    chest: [672, 0, 96, 123]
    cask: [0, 123, 96, 117]
    tug-1: [96, 123, 96, 126]
    tug-2: [192, 123, 96, 120]
  gardens.png:
    garden-ferns: [0, 0, 144, 216]
    garden-vines: [144, 0, 144, 216]
    garden-middle: [288, 0, 96, 180]
    garden-slim: [384, 0, 48, 162]
    garden-door: [432, 0, 144, 222]
    garden-post: [576, 0, 48, 159]
  hold.png:
    hold-truss: [0, 0, 144, 216]
    hold-shutter: [144, 0, 144, 216]
    hold-middle: [288, 0, 96, 180]
    hold-slim: [384, 0, 48, 162]
    hold-door: [432, 0, 144, 222]
    hold-post: [576, 0, 48, 159]
  mind.png:
    mind-tapes: [0, 0, 144, 216]
    mind-screen-1: [144, 0, 144, 216]
    mind-screen-2: [288, 0, 144, 216]
    mind-middle: [432, 0, 96, 180]
    mind-slim: [528, 0, 48, 162]
    mind-door: [576, 0, 144, 222]
    mind-post: [720, 0, 48, 159]
  pillars.png:
    pillar: [0, 0, 64, 146]
    'pillar@hold': [64, 0, 64, 146]
    'pillar@gardens': [128, 0, 64, 146]
    'pillar@furnace': [192, 0, 64, 146]
    'pillar@relay': [256, 0, 64, 146]
    'pillar@mind': [320, 0, 64, 146]
  signs.png:
    sign-walk: [0, 0, 120, 168]
    sign-jump: [120, 0, 120, 168]
    sign-push: [240, 0, 120, 168]
    sign-take: [360, 0, 120, 168]
    sign-drop: [480, 0, 120, 168]
  sparks.png:
    burst-1: [0, 0, 48, 48]
    burst-2: [48, 0, 48, 48]
    burst-3: [96, 0, 48, 48]
    burst-4: [144, 0, 48, 48]
    beam-1: [192, 0, 48, 48]
    beam-2: [240, 0, 48, 48]
    beam-3: [288, 0, 48, 48]
    beam-4: [336, 0, 48, 48]
    draught-1: [384, 0, 64, 60]
    draught-2: [448, 0, 64, 60]
    draught-3: [0, 60, 64, 60]
    draught-4: [64, 60, 64, 60]
  tools.png:
    left-plug: [0, 0, 144, 72]
    right-plug: [144, 0, 144, 72]
    battery: [288, 0, 120, 48]
    hull: [408, 0, 168, 144]
  valves.png:
    wheel: [0, 0, 96, 96]
    bulb: [96, 0, 96, 96]
    prism: [192, 0, 96, 96]
    fork: [288, 0, 96, 96]
    spare-head: [384, 0, 96, 96]
    wheel-socket: [480, 0, 128, 128]
    bulb-socket: [608, 0, 128, 128]
    prism-socket: [736, 0, 128, 128]
    fork-socket: [864, 0, 128, 128]
  droid.png:
    legs-front-1: [0, 0, 128, 104]
    legs-front-2: [128, 0, 128, 104]
    legs-front-3: [256, 0, 128, 104]
    legs-back-1: [384, 0, 128, 100]
    legs-back-2: [512, 0, 128, 104]
    legs-back-3: [640, 0, 128, 100]
    legs-away: [768, 0, 128, 100]
    legs-side: [896, 0, 128, 104]
    legs-towards: [0, 104, 128, 104]
    head-front-1: [128, 104, 128, 120]
    head-front-2: [256, 104, 128, 124]
    head-back-1: [384, 104, 128, 120]
    head-back-2: [512, 104, 128, 112]
    head-away: [640, 104, 128, 120]
    head-side: [768, 104, 128, 120]
    head-towards: [896, 104, 128, 120]
    tink-awake: [0, 228, 224, 320]
    tink-flat: [224, 228, 224, 320]
  relay.png:
    insulator: [0, 0, 96, 87]
    capacitor: [96, 0, 96, 123]
    lever: [192, 0, 96, 84]
    lever-off: [288, 0, 96, 84]
    treadle: [384, 0, 96, 45]
    treadle-off: [480, 0, 96, 45]
    gate: [576, 0, 72, 168]
    gate-off: [648, 0, 72, 168]
    span: [0, 168, 96, 87]
    span-off: [96, 168, 96, 87]
    arc: [192, 168, 96, 114]
    arc-off: [288, 168, 96, 114]
    teleporter-1: [384, 168, 96, 66]
    teleporter-2: [480, 168, 96, 66]
    teleporter-3: [576, 168, 96, 66]
    teleporter-4: [672, 168, 96, 66]
    teleporter-off: [0, 282, 96, 66]
    tram: [96, 282, 96, 69]
    gnat-1: [192, 282, 96, 78]
    gnat-2: [288, 282, 96, 78]
    crawler-front-1: [384, 282, 96, 78]
    crawler-front-2: [480, 282, 96, 78]
    crawler-back-1: [576, 282, 96, 78]
    crawler-back-2: [672, 282, 96, 78]
  switchgear.png:
    relay-dials: [0, 0, 144, 216]
    relay-cables: [144, 0, 144, 216]
    relay-middle: [288, 0, 96, 180]
    relay-slim: [384, 0, 48, 162]
    relay-door: [432, 0, 144, 222]
    relay-post: [576, 0, 48, 159]
