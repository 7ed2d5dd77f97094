# The station, adrift and dark, for the title.
sculpt: 1
cell: [150, 124]
origin: [75, 66]
light: {from: [0.55, 0.55, 0.62], key: ffe8c8, fill: 4c5888, rim: 6080d0}
material: hull

materials:
  hull: {colour: b4bcc8, gloss: 45, round: 0.5}
  hull-dark: {colour: 586478}
  window: {colour: 182440, gloss: 80}
  last-window: {colour: ffd070, glow: 100}
  solar: {colour: 2848a0, second: 101c48, pattern: tiles, size: 4, gloss: 60}

models:
  ring-piece:
    - {box: [9, 12.4, 8], bevel: [2, 0, 2], at: [42, 0, 0]}
    - {box: [1, 2.4, 2], at: [46.5, 2.6, 0], pair: y, effect: paint, material: window}
    - {box: [3, 6, 1], at: [42, 0, 4], effect: paint, material: window}
    - {box: [10.4, 1.6, 9.4], bevel: [2, 0, 2], at: [42, 0, 0], material: hull-dark}
  ring-of-rooms:
    - {use: ring-piece, ring: 24}
    - {box: [22, 26, 22], name: breach, at: [8, -42, 0], turn: [15, 20, 14], effect: cut, tone: black}
    - {box: [2, 10, 2.4], at: [46.3, 0, 0], effect: paint, material: last-window}
  spoke:
    - {rod: 3.2, from: [6, 0, 0], to: [39, 0, 0]}
    - {cylinder: [5, 4], along: x, at: [18, 0, 0], repeat: 2, step: [14, 0, 0], material: hull-dark}
  wreckage:
    - {box: [7, 9, 6], bevel: [1.6, 0, 1.6], at: [14, -52, -6], turn: [30, 20, 50]}
    - {box: [3, 4, 1], at: [2, -50, 2], turn: [10, 50, 20], repeat: 3, step: [7, -3.5, -7]}
    - {rod: 0.8, from: [-4, -42, 1], to: [3, -44, 4], repeat: 2, step: [0, 1, -4], material: hull-dark}
  whole-station:
    - {use: ring-of-rooms}
    - {use: spoke, ring: 4, turn: [0, 0, 30]}
    - {cone: [9, 14], at: [0, 0, -29], turn: [180, 0, 0], material: hull-dark}
    - {cylinder: [9, 50], at: [0, 0, 3]}
    - {ball: [22, 22, 17]}
    - {box: [3, 2, 2.2], at: [10.4, 0, 2.6], ring: 16, effect: paint, material: window}
    - {cylinder: [13, 3], at: [0, 0, 13], repeat: 2, step: [0, 0, -28], material: hull-dark}
    - {rod: 1.2, from: [0, -30, 24], to: [0, 30, 24], material: hull-dark}
    - {box: [11, 22, 0.6], at: [0, 20, 24.8], turn: [0, 20, 0], pair: y, material: solar}
    - {cylinder: [13, 5], top: 0.5, at: [0, 0, 29]}
    - {rod: 1, from: [0, 0, 30], to: [0, 0, 44]}
    - {cone: [13, 4], at: [0, 0, 38], turn: [180, 25, 30]}
    - {ball: 2.2, at: [0, 0, 45], material: last-window}
    - {use: wreckage, name: breach}
  adrift:
    - {use: whole-station, turn: [-9, 9, 0]}

sprites:
  adrift: {}
