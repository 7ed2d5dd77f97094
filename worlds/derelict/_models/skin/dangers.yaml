# Whatever kills: black and hot red, with pale points that show to those who cannot see red.
# In the skin: data-density="3" data-colours="48"
sculpt: 1
cell: [32, 26]
material: menace
light: {from: [-0.25, 0.55, 0.78], rim: ff4030}

models:
  spike:
    - {cone: [5.2, 11.5], at: [0, 0, 7.2], material: {colour: 302838, second: ff2818, pattern: fade, size: [0, 0, 9], gloss: 70, glow: 25}}
    - {box: [6, 6, 4], at: [0, 0, 8.5], effect: paint, material: hot}
    - {box: [6, 6, 4], at: [0, 0, 11.2], effect: paint, material: white-hot}
  spikes:
    - {box: [14.4, 14.4, 1.8], bevel: 0.5, at: [0, 0, 0.9]}
    - {use: spike, at: [4, 4, 0], ring: 4, scale: [1, 1, 0.95]}
  stem:
    - {rod: 2.4, top: 0.8, from: [0.5, 0, 0], to: [3, 0.5, 5.5]}
    - {rod: 1.9, top: 0.8, from: [3, 0.5, 5.3], to: [6.5, 2, 7.5], joined: true, material: hot}
    - {rod: 2, top: 0, from: [6.3, 2, 7.5], to: [10, 3.4, 7], material: white-hot}
    - {rod: 2.2, top: 0, from: [3.4, 0.6, 5.6], to: [3, 0.6, 11], material: white-hot}
    - {rod: 1.5, top: 0, from: [2, 0.3, 3], to: [5.4, -2, 3], material: hot}
    - {ball: [8, 4.2, 1.2], at: [5, -2, 0.8], turn: [0, -6, -22], material: {colour: 781420, gloss: 50}}
  thorns:
    - {cylinder: [17, 0.4], tone: black}
    - {use: stem, ring: 5, turn: [0, 0, 10]}
  tongue:
    - {ball: [4.4, 4.4, 5], at: [0, 0, 2]}
    - {rod: 3.9, top: 0, from: [0, 0, 3], to: [0.8, 0, 9.5], joined: true}
  flames:
    - {use: tongue, at: [3.2, 0, 0], turn: [0, 8, 0], ring: 2}
    - {use: tongue, at: [0, 3.4, 0], turn: [-10, 0, 90], scale: [1, 1, 0.7], ring: 2}
    - {use: tongue, scale: [1.3, 1.3, 1.35]}
  burner:
    - {cylinder: [17, 3], top: 0.85, at: [0, 0, 1.5]}
    - {box: [3, 1.6, 1.2], at: [7.5, 0, 1.4], ring: 10, effect: paint, material: hot}
    - {cylinder: [12, 1.6], at: [0, 0, 3], effect: cut, material: hot}
    - use: flames
      name: flames
      at: [0, 0, 2.5]
      material: {colour: ffe080, second: ff1010, pattern: fade, size: [0, 0, 8.5], glow: 95, gloss: 0}
  bolt:
    - {rod: 1, from: [3, 0, 0], to: [6.5, 0, 2.2]}
    - {rod: 1, from: [6.5, 0, 2.2], to: [7, 0, -1.5]}
    - {rod: 1.1, top: 0, from: [7, 0, -1.5], to: [10.5, 0, 1]}
  pylon:
    - {cylinder: [15, 3], top: 0.6, at: [0, 0, 1.5]}
    - {rod: 3.4, from: [0, 0, 2], to: [0, 0, 18], material: hot}
    - {cylinder: [11, 2.2], top: 0.45, at: [0, 0, 5.6], repeat: 3, step: [0, 0, 4]}
    - {cylinder: [12, 0.6], at: [0, 0, 4.7], repeat: 3, step: [0, 0, 4], effect: paint, material: hot}
    - {ball: 8.5, at: [0, 0, 21], material: {colour: ff2820, glow: 70, gloss: 90}}
    - {use: bolts, name: bolts, at: [0, 0, 21], material: {colour: ffc0a8, glow: 100}}
  bolts:
    - {use: bolt, ring: 3}
  mine:
    - {ball: 12.5, at: [0, 0, 6.5]}
    - {cylinder: [14, 1.6], at: [0, 0, 6.5], effect: paint, material: hot}
    - {rod: 2.8, top: 0, from: [3.5, 0, 10], to: [7, 0, 14], ring: 4, material: blood}
    - {rod: 3, top: 0, from: [5, 0, 6.5], to: [10.5, 0, 6.5], ring: 8, material: blood}
    - {ball: 3.6, at: [0, 0, 13], material: white-hot}
  plumb:
    - {cone: [12, 13], at: [0, 0, 4], turn: [180, 0, 0], material: blood}
    - {box: [14, 14, 6], at: [0, 0, -1], effect: paint, material: white-hot}
    - {cylinder: [13, 3.4], at: [0, 0, 10]}
    - {box: [3, 1.6, 1.6], at: [6, 0, 10], ring: 10, effect: paint, material: hot}
    - {cylinder: [12, 2.4], top: 0.4, at: [0, 0, 12.9], material: blood}
    - {use: eyelet, at: [0, 0, 16.5], material: steel}
  eyelet:
    - {cylinder: [5, 1.2], along: x}
    - {cylinder: [2.6, 2], along: x, effect: cut}
  jack:
    - {cylinder: [12, 1.6], at: [0, 0, 0.8]}
    - {cylinder: [8, 0.9], at: [0, 0, 2.4], turn: [8, 0, 0], repeat: 3, step: [0, 0, 1.5], material: blood}
    - {ball: [12, 13.5, 9], at: [0, 0, 9.5]}
    - {ball: [8, 4.2, 2.4], at: [4.5, 2.8, 11.4], turn: [25, 0, 0], pair: y, effect: paint, material: hot}
    - {box: [5, 0.9, 1.8], at: [5, -2.4, 8.2], repeat: 4, step: [0, 1.6, 0], effect: paint, material: white-hot}
    - {rod: 3.2, top: 0, from: [0, 4.5, 11], to: [0, 10, 15.5], pair: y, material: blood}
    - {rod: 3.2, top: 0, from: [0, 0, 13], to: [0, 0, 18], material: blood}
  sentry:
    - {cylinder: [16, 9], top: 0.85, at: [0, 0, 4]}
    - {box: [12, 20, 4], at: [7, 0, 4.6], effect: paint, tone: black}
    - {box: [8, 4, 2], at: [6, 2.8, 4.6], turn: [18, 0, 0], pair: y, effect: paint, material: white-hot}
    - {box: [6, 1.2, 4], at: [-8, -3, 4], repeat: 3, step: [0, 3, 0], effect: paint, material: hot}
    - {cylinder: [15.4, 1.2], at: [0, 0, 8.8]}
    - {cone: [13.4, 10], at: [0, 0, 14.2], material: blood}
    - {box: [8, 8, 5], at: [0, 0, 18], effect: paint, material: white-hot}
  sentry-base:
    - {ball: [13, 13, 11], at: [0, 0, 4.5]}
    - {cylinder: [14, 1.4], at: [0, 0, 4.5], effect: paint, material: hot}
    - {cone: [4.6, 6], along: x, at: [8, 0, 4.5], ring: 4, material: blood}
    - {cylinder: [8, 4], at: [0, 0, 10], material: hot}
  jaw:
    - {ball: [16, 14, 12], at: [4, 0, 0], material: blood}
    - {ball: 3, at: [4, 4.6, 4], pair: y, repeat: 2, step: [-4.6, -1.2, 0], effect: paint, material: menace}
    - {ball: 3.2, at: [7, 0, 5.5], repeat: 2, step: [-5, 0, 0.5], effect: paint, material: menace}
    - {box: [20, 20, 8], at: [4, 0, -4], effect: cut, tone: black}
    - {use: fangs, at: [4, 0, 0], scale: [1.14, 1, 1]}
  fangs:
    - {cone: [2.2, 3], at: [5.8, 0, -1.4], turn: [180, 0, 0], ring: 10, material: white-hot}
  stalker:
    - {rod: 3.2, from: [0, 0, -1], to: [-3, 0, 6]}
    - {use: jaw, at: [-4, 0, 7], turn: [180, 14, 0], scale: [0.95, 0.95, 0.75]}
    - {use: jaw, name: jaw, at: [-4, 0, 7.5], turn: [0, -32, 0]}
  root:
    - {rod: 3, top: 0.7, from: [0, 0, 5], to: [5, 0, 4.5]}
    - {ball: 2.3, at: [5, 0, 4.5]}
    - {rod: 2.2, top: 0, from: [5, 0, 4.5], to: [8.5, 0, 0], material: hot}
  stalker-roots:
    - {use: root, ring: 5}
    - {ball: 6, at: [0, 0, 5]}
    - {rod: 3.2, from: [0, 0, 5], to: [0, 0, 11.6]}
    - {rod: 2.2, top: 0, from: [1, 0, 7.5], to: [6, 0, 9], ring: 3, material: blood}
  mite:
    - {use: mite-legs, name: left-legs}
    - {use: mite-legs, name: right-legs, turn: [0, 0, 180]}
    - {ball: [14, 12, 10], at: [-1, 0, 5], material: blood}
    - {box: [16, 0.7, 10], at: [-1, 0, 7], effect: paint, material: menace}
    - {ball: 3, at: [0.5, 3.4, 9], repeat: 2, step: [-4.6, 0, -0.6], pair: y, effect: paint, material: menace}
    - {cone: [2.6, 6], along: x, at: [10, 2.2, 2.5], turn: [0, 0, -14], pair: y, material: hot}
    - {ball: [6.5, 8.5, 6.5], at: [5.5, 0, 4]}
    - {ball: 2.4, at: [7.6, 1.8, 5.4], pair: y, material: white-hot}
  watcher:
    - {use: fins, name: fins, at: [0, 0, 7], material: blood}
    - {ball: 15, at: [0, 0, 8]}
    - {ball: 9.6, name: iris, at: [4.2, -4.2, 11.5], effect: paint, material: hot}
    - {ball: 6, name: iris, at: [4.5, -4.5, 11.8], effect: paint, material: white-hot}
    - {ball: [8, 1.8, 6], name: iris, at: [4.5, -4.5, 11.8], turn: [0, 0, -45], effect: paint, tone: black}

sprites:
  spikes: {origin: [16, 17]}
  thorns: {cell: [32, 24], origin: [16, 15]}
  burner-1: {model: burner, cell: [32, 25], origin: [16, 16]}
  burner-2: {model: burner, cell: [32, 25], origin: [16, 16], pose: {flames: {at: [0, 0, -0.8], turn: [0, 0, 120]}}}
  burner-3: {model: burner, cell: [32, 25], origin: [16, 16], pose: {flames: {at: [0, 0, 0.3], turn: [0, 0, 240]}}}
  plumb: {facing: south-east, cell: [32, 28]}
  mine: {}
  jack: {facing: south-east}
  pylon-1: {model: pylon, cell: [32, 38], origin: [16, 29]}
  pylon-2: {model: pylon, cell: [32, 38], origin: [16, 29], pose: {bolts: {turn: [0, 0, 60]}}}
  pylon-3: {model: pylon, cell: [32, 38], origin: [16, 29], pose: {bolts: {turn: [180, 0, 20]}}}
  sentry-front: {model: sentry, cell: [32, 30]}
  sentry-back: {model: sentry, facing: west, cell: [32, 30]}
  sentry-base: {}
  stalker-front: {model: stalker, cell: [32, 29]}
  stalker-back: {model: stalker, facing: west, cell: [32, 29], pose: {jaw: {turn: [0, 10, 0]}}}
  stalker-roots: {cell: [32, 22]}
  mite-front-1: {model: mite, cell: [32, 21], pose: {left-legs: {at: [1, 0, 0]}, right-legs: {at: [-1, 0, 0]}}}
  mite-front-2: {model: mite, cell: [32, 21], pose: {left-legs: {at: [-1, 0, 0]}, right-legs: {at: [1, 0, 0]}}}
  mite-back-1: {model: mite, facing: west, cell: [32, 20], pose: {left-legs: {at: [1, 0, 0]}, right-legs: {at: [-1, 0, 0]}}}
  mite-back-2: {model: mite, facing: west, cell: [32, 20], pose: {left-legs: {at: [-1, 0, 0]}, right-legs: {at: [1, 0, 0]}}}
  watcher-1: {model: watcher}
  watcher-2: {model: watcher, pose: {fins: {turn: [0, 0, 15]}, iris: {at: [0.6, 0.6, 0]}}}
  watcher-3: {model: watcher, pose: {fins: {turn: [0, 0, 30]}}}
  watcher-4: {model: watcher, pose: {fins: {turn: [0, 0, 45]}, iris: {at: [-0.6, -0.6, 0]}}}
