# Switches and what they work, and things that follow paths. Each isometric starter has this sheet.
sculpt: 1
cell: [32, 24]
origin: [16, 16]

models:
  foot:
    - {box: [10, 10, 5], at: [0, 0, 2.5], shade: checks}
  switch:
    - {use: foot}
    - {rod: 2, from: [0, 0, 5], to: [4, 4, 12]}
    - {ball: 6, at: [4, 4, 13]}
  switch-off:
    - {use: foot}
    - {rod: 2, from: [0, 0, 5], to: [-4, -4, 12]}
    - {ball: 6, at: [-4, -4, 13], tone: dark}
  plate-off:
    - {box: [14, 14, 0.2], smooth: true}
    - {box: [11.5, 11.5, 1], effect: paint, tone: black}
    - {box: [3, 3, 1], effect: paint}
  plate:
    - {use: plate-off}
    - {box: [9, 9, 1], effect: paint}
  gate-off:
    - {box: [4, 16, 1.5], at: [0, 0, 0.7], tone: dark}
  gate:
    - {use: gate-off}
    - {rod: 2, from: [0, -5.3, 1], to: [0, -5.3, 42], repeat: 3, step: [0, 5.3, 0]}
    - {box: [3, 16, 3], at: [0, 0, 21], repeat: 2, step: [0, 0, 21]}
  bridge:
    - {box: [15, 5, 4], at: [0, -5, 10], repeat: 3, step: [0, 5, 0]}
  bridge-off:
    - {card: X, face: screen, at: [-7, 7, 12], repeat: 4, step: [3.5, 0, 0], ring: 4}
  teleporter-off:
    - {cylinder: [18, 0.4], smooth: true}
    - {cylinder: [14.5, 1], effect: paint, tone: black}
  teleporter:
    - {use: teleporter-off}
    - {cylinder: [8, 0.8], smooth: true}
    - {card: [X, X], name: motes, face: screen, at: [5, 0, 3], ring: 5}
  platform:
    - {box: [15, 15, 5], at: [0, 0, 3.5], shade: bars}
    - {cylinder: [9, 1], at: [0, 0, 6], effect: paint, tone: checks}
  flier:
    - {ball: 8, at: [0, 0, 5]}
    - {ball: 2.6, at: [3.2, 1.7, 6], pair: y, effect: paint, tone: black}
    - {ball: [5, 7, 1], name: wings, at: [0, 6, 7], pair: y, tone: checks}
  patroller:
    - {box: [3, 12, 3], at: [0, 0, 1.5], name: feet}
    - {ball: [13, 11, 9], at: [0, 0, 6], shade: checks}
    - {cone: [3.5, 6], at: [-3, 0, 12], repeat: 2, step: [4, 0, 0]}
    - {ball: 3, at: [5.3, 2.2, 7], pair: y, effect: paint, tone: black}

sprites:
  plain-switch: {model: switch, origin: [16, 18]}
  plain-switch-off: {model: switch-off, origin: [16, 18]}
  plain-plate: {model: plate, halo: no}
  plain-plate-off: {model: plate-off, halo: no}
  plain-teleporter-1: {model: teleporter}
  plain-teleporter-2: {model: teleporter, pose: {motes: {at: [0, 0, 4]}}}
  plain-teleporter-off: {model: teleporter-off}
  plain-platform: {model: platform, origin: [16, 15]}
  plain-flier-1: {model: flier, facing: south-east, cell: [32, 28], origin: [16, 21]}
  plain-flier-2: {model: flier, facing: south-east, cell: [32, 28], origin: [16, 21], pose: {wings: {turn: [35, 0, 0]}}}
  plain-patroller-back-1: {model: patroller, facing: west, cell: [32, 28], origin: [16, 21]}
  plain-patroller-back-2: {model: patroller, facing: west, cell: [32, 28], origin: [16, 21], pose: {feet: {turn: [0, 0, 30]}}}
  plain-patroller-front-1: {model: patroller, cell: [32, 28], origin: [16, 21]}
  plain-patroller-front-2: {model: patroller, cell: [32, 28], origin: [16, 21], pose: {feet: {turn: [0, 0, 30]}}}
  plain-bridge: {model: bridge, cell: [32, 30], origin: [16, 21]}
  plain-bridge-off: {model: bridge-off, cell: [32, 30], origin: [16, 21], halo: no}
  plain-gate: {model: gate, cell: [24, 56], origin: [12, 50]}
  plain-gate-off: {model: gate-off, cell: [24, 56], origin: [12, 50]}
