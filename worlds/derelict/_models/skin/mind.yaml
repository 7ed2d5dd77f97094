# The Mind: the cabinets of the station's computer.
# In the skin: data-density="3" data-colours="40"
sculpt: 1
cell: [48, 72]
origin: [24, 59]
crop: yes
material: mind-wall

models:
  spool:
    - {cylinder: [11, 1], along: y, material: steel}
    - {use: spool-holes, turn: [90, 0, 0], at: [0, -0.4, 0]}
  spool-holes:
    - {cylinder: [2.8, 0.5], at: [3, 0, 0], ring: 3, tone: black}
  grille:
    - {box: [22, 0.6, 1.2], at: [0, -0.5, 3], repeat: 3, step: [0, 0, 2.4], material: mind-dark}
  mind-tapes:
    - {box: [30, 3, 42], bevel: 0.6, at: [-9, 1, 21]}
    - {box: [26, 1.4, 17], at: [-9, -0.5, 30.5], effect: cut, material: {colour: 282048, glow: 60}}
    - {box: [15.6, 3, 32], bevel: 0.6, at: [15, 1, 16]}
    - {box: [11.6, 1.4, 25], at: [15, -0.5, 16], effect: cut, material: mind-dark}
    - {use: grille, at: [-9, 0, 0]}
    - {box: [3.6, 1, 2.6], at: [-18, -0.5, 16], repeat: 4, step: [6, 0, 0], material: mind-lamp}
    - {use: spool, at: [-15.5, -0.4, 31], repeat: 2, step: [13, 0, 0]}
    - {decal: [X.X.., ....., X...X, ....., ..X.X, ....., X.X.X, ....., X....], at: [15, 0.2, 16], pixel: 1.9, material: trace}
  mind-screen:
    - {box: [46, 3, 12], bevel: 0.6, at: [0, 1, 6]}
    - {box: [3, 1, 2], at: [-17.5, -0.5, 3.5], repeat: 8, step: [5, 0, 0], material: mind}
    - {box: [3, 1, 2], at: [-15, -0.5, 8], repeat: 4, step: [10, 0, 0], material: mind-lamp}
    - {box: [4, 2, 4], at: [12, 1, 14], pair: x, material: mind-dark}
    - {box: [42, 3, 26], bevel: [3, 0, 3], at: [0, 1, 28]}
    - {box: [37, 1.6, 21], bevel: [2.4, 0, 2.4], at: [0, -0.5, 28], effect: cut, material: {colour: 102838, second: 1c4850, pattern: tiles, size: 4, glow: 85}}
    - {use: pulse, name: pulse, at: [0, 0.2, 27], material: trace}
  pulse:
    - {rod: 0.9, from: [-17, 0, 0], to: [-7, 0, 0]}
    - {rod: 0.9, from: [-7, 0, 0], to: [-5, 0, -2.5]}
    - {rod: 0.9, from: [-5, 0, -2.5], to: [-2, 0, 8]}
    - {rod: 0.9, from: [-2, 0, 8], to: [2, 0, -6.5]}
    - {rod: 0.9, from: [2, 0, -6.5], to: [5, 0, 2.5]}
    - {rod: 0.9, from: [5, 0, 2.5], to: [8, 0, 0]}
    - {rod: 0.9, from: [8, 0, 0], to: [17, 0, 0]}
  mind-middle:
    - {box: [30.4, 3, 36], bevel: 0.6, at: [0, 1, 18]}
    - {ball: [27, 3, 17], at: [0, -0.5, 23], effect: cut, material: screen}
    - {use: grille}
    - {ball: [12, 3, 12], at: [0, 0.4, 23], material: mind-lamp}
    - {ball: [5, 6, 6], at: [0, -0.5, 23], effect: paint, material: screen}
  mind-slim:
    - {box: [14.4, 3, 38], bevel: 0.6, at: [0, 1, 19]}
    - {box: [11, 1.4, 5], at: [0, -0.5, 7], repeat: 4, step: [0, 0, 8], effect: cut, material: mind-dark}
    - {box: [2, 1, 2], at: [-2.6, 0, 7], repeat: 4, step: [0, 0, 8], material: trace}
  mind-post:
    - {box: [5, 5, 42], bevel: 0.6, at: [0, 0, 21]}
    - {box: [7, 7, 2], at: [0, 0, 1], material: mind-dark}
    - {box: [1, 1.8, 3.4], at: [2.5, 0, 7], repeat: 6, step: [0, 0, 6], effect: paint, material: mind-lamp}
  mind-door:
    - {use: mind-post}
    - {box: [5, 31, 5], bevel: 0.6, at: [0, 13, 44.5]}
    - {box: [6, 15, 8], bevel: 0.8, at: [0, 13, 48]}
    - {box: [1, 11, 4.4], at: [3, 13, 47.8], effect: paint, material: screen}
    - {box: [1, 4, 2], at: [3, 13, 47.8], effect: paint, material: trace}

sprites:
  mind-tapes: {}
  mind-screen-1: {model: mind-screen}
  mind-screen-2: {model: mind-screen, pose: {pulse: {turn: [0, 0, 180]}}}
  mind-middle: {cell: [32, 60], origin: [16, 51]}
  mind-slim: {cell: [16, 54], origin: [8, 49]}
  mind-door: {material: mind, cell: [48, 74], origin: [10, 68]}
  mind-post: {material: mind, cell: [16, 53], origin: [8, 47]}
