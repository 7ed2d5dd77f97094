# The kinds that make the districts' set pieces. Only blades and holes kill outright; no hole lies
# straight between two doors, and the room before a blade warns of it.
kinds:
  bee: {behaviour: fidget, colour: bright yellow, strength: 8, points: 50, speed: 150, range: 32}
  storm-raven:
    {behaviour: glider, picture: raven, colour: bright white, strength: 24, points: 200, speed: 150}

  shade: {behaviour: patroller, picture: monk, colour: bright green, strength: 0, speed: 10}
  monk: {behaviour: patroller, colour: bright cyan, strength: 4, speed: 50}
  keg: {behaviour: patroller, colour: bright yellow, strength: 4, speed: 120}
  censer: {behaviour: patroller, colour: bright yellow, strength: 6, speed: 150}
  boulder: {behaviour: patroller, colour: bright white, strength: 6, speed: 70}
  cog: {behaviour: patroller, colour: bright yellow, strength: 6, speed: 80}
  blade: {behaviour: patroller, colour: bright white, deadly: yes, speed: 50}

  open-grave: {picture: pit, colour: bright yellow, deadly: yes}
  sinkhole: {picture: pit, colour: bright red, deadly: yes}
  roof-hole: {picture: pit, colour: bright red, deadly: yes}

  plaque: {colour: bright white}
  lever: {behaviour: switch, colour: bright yellow}
  plate: {behaviour: plate, colour: bright white, seconds: 4}
  quick-plate: {behaviour: plate, picture: plate, colour: bright yellow, seconds: 2}
  circle: {behaviour: teleporter, colour: bright magenta}

pictures:
  traps.png:
    monk: {at: [2, 2, 16, 22], frames: 4, gap: 2}
    censer: {at: [74, 2, 16, 20], frames: 2, gap: 2}
    keg: {at: [110, 2, 16, 16], frames: 4, gap: 2}
    bee: {at: [182, 2, 16, 10], frames: 2, gap: 2}
    blade: {at: [2, 26, 16, 16], frames: 4, gap: 2}
    cog: {at: [74, 26, 16, 16], frames: 4, gap: 2}
    boulder: {at: [146, 26, 16, 16], frames: 4, gap: 2}
    plaque: [2, 44, 16, 24]
    lever: {at: [20, 44, 16, 24], frames: 2, gap: 2}
    plate: {at: [56, 44, 24, 16], frames: 2, gap: 2}
    circle: {at: [108, 44, 32, 32], frames: 2, gap: 2}
    pit: [176, 44, 24, 24]
