# The Docks: hull plates between ribs, and windows on the stars.
# In the skin: data-density="3" data-colours="44"
sculpt: 1
cell: [48, 72]
origin: [24, 59]
crop: yes
material: dock-wall

models:
  rib:
    - {box: [4, 3, 39], bevel: [0.8, 0.8, 0], at: [0, 0, 19.5], material: dock}
    - {box: [4, 3, 5], top: 0.5, at: [0, 0, 41.5], material: dock}
    - {box: [1.2, 1, 12], at: [0, -1.5, 24], effect: paint, material: dock-lamp}
  hull:
    - {box: [16, 2, 38], at: [0, 1, 19], joined: true, material: {colour: 4c707c, round: 0}}
    - {box: [16, 3, 7], at: [0, 0.8, 3.5], joined: true, material: {colour: 34525e, round: 0}}
    - {box: [16, 3, 2], at: [0, 0.8, 37.5], joined: true, material: {colour: 6c949c, round: 0}}
    - {box: [7, 1, 1.2], at: [0, -0.7, 3.5], effect: paint, material: dock-lamp}
  sky:
    - {ball: [1, 0.4, 1], at: [-4, 0, 3], repeat: 2, step: [7, 0, -5]}
    - {ball: [0.7, 0.4, 0.7], at: [-2.5, 0, -3], repeat: 2, step: [4, 0, 6.5]}
  dock-window:
    - {use: hull, at: [-16, 0, 0], repeat: 3, step: [16, 0, 0]}
    - {box: [35, 2, 26], bevel: [5.6, 0, 5.6], at: [0, 0, 22], material: dock}
    - {box: [31.4, 2.6, 22.4], bevel: [4.6, 0, 4.6], at: [0, -0.5, 22], effect: cut, material: space}
    - {use: sky, at: [-8, 0.8, 25], repeat: 2, step: [5, 0, -7], material: star}
    - {cylinder: [12, 1], along: y, at: [5.5, 0.8, 23], effect: paint, material: {colour: e0b890, second: b07868, pattern: stripes, size: [9, 0, 3.4], glow: 85}}
    - {ball: [20, 0.4, 1.5], at: [5.5, 0.6, 22.6], turn: [0, -22, 0], material: {colour: f0e0c8, glow: 85}}
    - {use: rib, at: [-20.5, 0, 0], repeat: 2, step: [41, 0, 0]}
  port:
    - {cylinder: [16, 2], along: y, material: dock}
    - {cylinder: [12.4, 2], along: y, at: [0, -0.6, 0], effect: cut, material: space}
    - {use: sky, at: [0, 0.2, 0], material: star}
  dock-ports:
    - {use: hull, at: [-16, 0, 0], repeat: 3, step: [16, 0, 0]}
    - {use: port, at: [9.2, -0.6, 23], pair: x}
    - {rod: 1.6, from: [-19, -0.5, 11], to: [19, -0.5, 11], material: steel}
    - {use: rib, at: [-20.5, 0, 0], repeat: 2, step: [41, 0, 0]}
  dock-middle:
    - {use: hull, at: [-8, 0, 0], repeat: 2, step: [16, 0, 0]}
    - {box: [23, 1, 24], bevel: [4, 0, 4], at: [0, 0, 22], material: dock-dark}
    - {box: [20, 2, 21], bevel: [3.2, 0, 3.2], at: [0, 0, 22], material: dock}
    - {use: wheel-shape, at: [0, -1.8, 22], turn: [0, 0, 90], material: steel}
  dock-slim:
    - {use: hull}
    - {box: [6, 1.4, 21], bevel: [2, 0, 2], at: [0, 0, 22.5], effect: cut, material: space}
    - {use: sky, at: [0, 0.6, 23], scale: [0.5, 1, 1], material: star}
  dock-post:
    - {box: [5, 5, 38], bevel: [0.8, 0.8, 0], at: [0, 0, 19]}
    - {box: [7.6, 7, 4], top: 0.8, at: [0, 0, 2], material: dock-dark}
    - {box: [1, 1.4, 24], at: [2.5, 0, 21], effect: paint, material: dock-lamp}
  dock-door:
    - {box: [5, 31, 24], bevel: [0, 8, 8], at: [0, 13, 38]}
    - {box: [8, 21, 24], bevel: [0, 5, 5], at: [0, 13, 32], effect: cut, material: dock-dark}
    - {box: [8, 40, 14], at: [0, 13, 31], effect: cut}
    - {box: [1, 11, 2], at: [2.5, 13, 47], effect: paint, material: dock-lamp}
    - {use: dock-post}

sprites:
  dock-window: {}
  dock-ports: {}
  dock-middle: {cell: [32, 60], origin: [16, 51]}
  dock-slim: {cell: [16, 54], origin: [8, 49]}
  dock-door: {material: dock, cell: [48, 74], origin: [10, 68]}
  dock-post: {material: dock, cell: [16, 53], origin: [8, 47]}
