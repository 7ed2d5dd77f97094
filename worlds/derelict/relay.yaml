# The Relay's style and its kinds. A lever's or a treadle's circuit is named where it stands.
styles:
  relay:
    colour: blue
    walls: [relay-dials, relay-cables, relay-middle, relay-slim]
    doorway: relay-door
    sill: insulator
    legend: {"#": insulator, "T": capacitor, "!": spikes, "Y": arc}

kinds:
  insulator: scenery
  capacitor: {size: [16, 16, 24]}
  lever: {behaviour: switch, offset: [-16, -7], colour: bright green}
  treadle: {behaviour: plate, colour: bright green}
  timer: {behaviour: plate, picture: treadle, seconds: 9, colour: bright yellow}
  gate: {behaviour: gate, colour: bright cyan}
  span: {off: span-off, colour: bright cyan}
  teleporter: {behaviour: teleporter, colour: bright cyan}
  tram: {behaviour: platform, pause: 2, colour: bright green}
  hoist: {behaviour: platform, picture: tram, pause: 0, colour: bright green}

  arc: {behaviour: hazard, size: [12, 12, 24], offset: [-16, -9], off: arc-off, colour: bright red}
  gnat: {behaviour: flier, offset: [-16, -8], colour: bright red}
  crawler: {behaviour: patroller, size: [12, 12, 10], offset: [-16, -8], colour: bright red}
  dawdler: {behaviour: patroller, picture: crawler, pause: 3, offset: [-16, -8], colour: bright red}

  relay-door: {behaviour: doorway, with: relay-post, offset: [-10, -6]}
  relay-post: {behaviour: doorpost, offset: [-8, -6]}
  relay-dials: wall
  relay-cables: wall
  relay-middle: wall
  relay-slim: wall
