# The Relay, the station's transmitter: its blocks, its switches and what they work, and its pests.
# These models serve the skin as well, whose materials are in skin/_materials.yaml.
# In the skin: data-density="3" data-colours="72"
sculpt: 1
cell: [32, 29]
origin: [16, 20]

models:
  insulator:
    - {box: [15, 15, 2.5], at: [0, 0, 1.2], shade: checks, material: relay-dark}
    - {cylinder: [10, 8], at: [0, 0, 6], tone: black}
    - {cylinder: [16.5, 2], top: 0.8, at: [0, 0, 4], repeat: 2, step: [0, 0, 3.2], material: porcelain}
    - {box: [15, 15, 2.5], at: [0, 0, 10.8], shade: checks, material: relay}
    - {cylinder: [8, 1], at: [0, 0, 12], effect: paint, tone: black, material: copper}
    - {cylinder: [5, 1], at: [0, 0, 12], effect: paint, material: relay-dark}
  capacitor:
    - {box: [15, 15, 3], at: [0, 0, 1.5], shade: checks, material: relay-dark}
    - {cylinder: [15, 19], at: [0, 0, 12], shade: checks, material: relay}
    - {cylinder: [16, 1], at: [0, 0, 7], repeat: 4, step: [0, 0, 3], effect: paint, tone: black, only: one-bit}
    - {cylinder: [16.2, 10], at: [0, 0, 11.5], material: winding, only: colour}
    - {box: [15, 15, 3], at: [0, 0, 22.5], shade: checks, material: relay}
    - {cylinder: [4, 1], at: [3, 3, 24], ring: 2, effect: paint, tone: black, material: copper}

  lever-foot:
    - {box: [11, 11, 6], top: 0.8, at: [0, 0, 3], shade: checks, material: machine}
    - {cylinder: [6, 5], along: y, at: [0, 0, 6], turn: [0, 0, 45], tone: dark}
  lever:
    - {use: lever-foot}
    - {box: [12, 12, 1.4], at: [0, 0, 2.5], effect: paint, material: signal, only: colour}
    - {rod: 2, from: [0, 0, 6], to: [3.5, 3.5, 13], material: chrome}
    - {ball: 5.5, at: [4, 4, 14], material: signal}
  lever-off:
    - {use: lever-foot}
    - {rod: 2, from: [0, 0, 6], to: [-3.5, -3.5, 13], material: chrome}
    - {ball: 5.5, at: [-4, -4, 14], tone: dark, material: chrome}
  treadle:
    - {box: [14, 14, 0.2], smooth: true, material: machine}
    - {box: [11.5, 11.5, 1], effect: paint, tone: black}
    - {box: [9, 9, 1], effect: paint, material: signal}
  treadle-off:
    - {box: [14, 14, 0.2], smooth: true, material: machine}
    - {box: [11.5, 11.5, 1], effect: paint, tone: black}
    - {box: [9, 9, 1], effect: paint, material: machine-dark, only: colour}
    - {box: [4, 4, 1], effect: paint, tone: checks, material: chrome}
  gate-off:
    - {box: [4, 16, 1.5], at: [0, 0, 0.7], tone: dark, material: machine}
    - {cylinder: [2.4, 1], at: [0, -5.3, 1.5], repeat: 3, step: [0, 5.3, 0], effect: paint, material: signal}
  gate:
    - {use: gate-off}
    - {rod: 1.6, from: [0, -5.3, 1], to: [0, -5.3, 42], repeat: 3, step: [0, 5.3, 0], material: {colour: 70c8ff, glow: 100, opacity: 85}}
    - {box: [4, 16, 3], at: [0, 0, 42.5], shade: checks, material: machine}
  span-edges:
    - {box: [15, 0.9, 0.9], at: [0, 7.1, 11.6], ring: 4}
    - {box: [15, 0.9, 0.9], at: [0, 7.1, 7], ring: 4}
    - {box: [0.9, 0.9, 5], at: [7.1, 7.1, 9.3], ring: 4}
  span:
    - {box: [15, 15, 5], at: [0, 0, 9.5], tone: bars, only: one-bit}
    - {box: [15, 15, 1], at: [0, 0, 12], effect: paint, only: one-bit}
    - {box: [14.6, 14.6, 4.8], at: [0, 0, 9.3], material: hard-light, only: colour}
    - {use: span-edges, material: signal, only: colour}
  span-off:
    - {card: X, face: screen, at: [-7, 7, 12], repeat: 4, step: [3.5, 0, 0], ring: 4, only: one-bit}
    - {box: [1.6, 0.6, 0.6], at: [-5.2, 7.1, 11.6], repeat: 4, step: [3.5, 0, 0], ring: 4, material: faint-light, only: colour}
  arc-off:
    - {cylinder: [14, 2], top: 0.8, at: [0, 0, 1], tone: dark, material: menace}
    - {cylinder: [5, 1], at: [0, 0, 2], effect: paint, material: dead-ember}
  spark:
    - {rod: 1.8, from: [0, 0, 2], to: [2.5, 2.5, 8]}
    - {rod: 1.8, from: [2.5, 2.5, 8], to: [-2.5, -2.5, 12], joined: true}
    - {rod: 1.8, from: [-2.5, -2.5, 12], to: [2, 2, 17], joined: true}
    - {rod: 1.8, from: [2, 2, 17], to: [0, 0, 22], joined: true}
  arc:
    - {use: arc-off, material: menace}
    - {cylinder: [10, 1], at: [0, 0, 2], effect: paint, material: hot, only: colour}
    - {use: spark, material: white-hot}
    - {ball: [9, 9, 22], at: [0, 0, 11.5], material: {colour: ff2818, glow: 100, opacity: 45}, only: colour}
    - {ball: 7, at: [0, 0, 23], tone: dark, material: menace}
    - {cone: [3, 5], along: x, at: [5, 0, 23], ring: 4, material: hot}
  teleporter-off:
    - {cylinder: [18, 0.4], smooth: true, material: machine}
    - {cylinder: [14.5, 1], effect: paint, tone: black}
  teleporter:
    - {use: teleporter-off}
    - {use: ripple, name: ripple, at: [0, 0, 0.3], material: signal}
    - {cylinder: [5, 0.8], smooth: true, material: signal}
    - {card: [X, X], name: motes, face: screen, at: [6, 0, 2], ring: 3, material: signal}
  ripple:
    - {cylinder: [12, 0.3], smooth: true}
    - {cylinder: [9.5, 1], effect: cut, smooth: true}
  tram:
    - {cylinder: [4, 3], top: 1.4, at: [4.5, 4.5, 1.5], ring: 4, tone: checks, material: signal}
    - {box: [15, 15, 3], bevel: [2, 2, 0], at: [0, 0, 4.5], shade: checks, material: machine}
    - {box: [8, 8, 1], at: [0, 0, 6], turn: [0, 0, 45], effect: paint, tone: black, material: chrome}
    - {box: [5, 5, 1], at: [0, 0, 6], turn: [0, 0, 45], effect: paint, material: signal}

  wing:
    - {ball: [4.5, 10, 0.8], at: [0, 5.5, 0], tone: checks, material: hot-thin}
  gnat:
    - {cone: [5, 7], at: [0, 0, 1.5], turn: [180, 0, 0], material: hot}
    - {ball: [9, 9, 8], at: [0, 0, 6.5], material: menace}
    - {ball: 3.4, at: [3.4, 1.8, 7.6], pair: y, effect: paint, tone: black, material: white-hot}
    - {use: wing, name: wings, at: [-1, 1, 9], turn: [10, 0, 0], pair: y}
  crawler:
    - {box: [14, 3, 4.5], bevel: [1.5, 0, 1.5], at: [0, 5, 2.3], pair: y, tone: dark, material: menace}
    - {box: [10, 8, 6], top: 0.7, at: [-1, 0, 5.5], shade: checks, material: menace}
    - {box: [4, 6, 2], at: [4, 0, 5.8], effect: paint, tone: black, material: hot}
    - {box: [1.4, 2, 1.6], at: [-4, 6.5, 2.3], repeat: 3, step: [4, 0, 0], pair: y, effect: paint, material: hot}
    - {use: saw, name: saw, at: [0, 0, 10]}
  saw:
    - {cylinder: [9, 1.2], smooth: true, material: blood}
    - {cone: [3.6, 4.5], along: x, at: [6, 0, 0], ring: 6, joined: true, smooth: true, material: white-hot}
    - {cylinder: [3.5, 2], tone: black}

sprites:
  insulator: {}
  capacitor: {cell: [32, 41], origin: [16, 32]}
  lever: {cell: [32, 28], origin: [16, 21]}
  lever-off: {cell: [32, 28], origin: [16, 21]}
  treadle: {halo: no, cell: [32, 15], origin: [16, 7], crop: yes}
  treadle-off: {halo: no, cell: [32, 15], origin: [16, 7], crop: yes}
  gate: {cell: [24, 56], origin: [12, 50]}
  gate-off: {cell: [24, 56], origin: [12, 50]}
  span: {}
  span-off: {halo: no}
  arc: {cell: [32, 38], origin: [16, 29]}
  arc-off: {cell: [32, 38], origin: [16, 29]}
  teleporter-1: {model: teleporter, cell: [32, 22], origin: [16, 14]}
  teleporter-2:
    model: teleporter
    cell: [32, 22]
    origin: [16, 14]
    pose: {ripple: {at: [0, 0, 2]}, motes: {at: [0, 0, 2]}}
  teleporter-3:
    model: teleporter
    cell: [32, 22]
    origin: [16, 14]
    pose: {ripple: {at: [0, 0, 4]}, motes: {at: [0, 0, 4]}}
  teleporter-4:
    model: teleporter
    cell: [32, 22]
    origin: [16, 14]
    pose: {ripple: {at: [0, 0, 6]}, motes: {at: [0, 0, 6]}}
  teleporter-off: {cell: [32, 22], origin: [16, 14]}
  tram: {cell: [32, 23], origin: [16, 14]}
  gnat-1: {model: gnat, facing: south-east, cell: [32, 26], origin: [16, 18]}
  gnat-2:
    model: gnat
    facing: south-east
    cell: [32, 26]
    origin: [16, 18]
    pose: {wings: {turn: [35, 0, 0]}}
  crawler-front-1: {model: crawler, cell: [32, 26], origin: [16, 18]}
  crawler-front-2: {model: crawler, cell: [32, 26], origin: [16, 18], pose: {saw: {turn: [0, 0, 30]}}}
  crawler-back-1: {model: crawler, facing: west, cell: [32, 26], origin: [16, 18]}
  crawler-back-2:
    model: crawler
    facing: west
    cell: [32, 26]
    origin: [16, 18]
    pose: {saw: {turn: [0, 0, 30]}}
