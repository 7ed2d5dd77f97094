# Each district's door, as it stands in the east wall. The rules know a door as two posts, 26 apart;
# the near one carries the lintel, so that the droid walks in behind it. Each sprite's origin is the
# foot of its post.
sculpt: 1
cell: [24, 48]
origin: [12, 42]

models:
  dock-post:
    - {box: [6, 5, 30], at: [0, 0, 15]}
    - {box: [8, 7, 4], at: [0, 0, 2]}
    - {box: [1, 1.5, 14], at: [3, 0, 17], effect: paint, tone: black}
    - {box: [4, 1, 22], at: [0, -2.5, 16], effect: paint, tone: checks}
  dock-door:
    - {box: [6, 31, 24], bevel: [0, 8, 8], at: [0, 13, 30]}
    - {box: [8, 21, 24], bevel: [0, 5, 5], at: [0, 13, 24], effect: cut, tone: checks}
    - {box: [8, 40, 14], at: [0, 13, 23], effect: cut}
    - {box: [1, 2, 2], at: [3, 9, 38.8], repeat: 3, step: [0, 4, 0], effect: paint, tone: black}
    - {use: dock-post}
  hold-post:
    - {box: [5, 5, 35], at: [0, 0, 17.5]}
    - {box: [9, 9, 3], at: [0, 0, 4], turn: [25, 25, 0], repeat: 4, step: [0, 0, 7], effect: paint, tone: black}
    - {box: [7, 7, 2], at: [0, 0, 1]}
  hold-door:
    - {use: hold-post}
    - {box: [6, 33, 7], at: [0, 13, 38]}
    - {box: [1, 3, 3], at: [3, 1, 37.7], repeat: 5, step: [0, 6, 0], effect: paint, tone: black}
  garden-post:
    - {cylinder: [5.5, 28], at: [0, 0, 14], smooth: true}
    - {cylinder: [8.5, 4], top: 0.8, at: [0, 0, 2]}
    - {cylinder: [8, 2], at: [0, 0, 27]}
    - {box: [9, 9, 1], at: [0, 0, 8], turn: [30, 30, 0], repeat: 3, step: [0, 0, 6], effect: paint, tone: black}
  garden-door:
    - {cylinder: [31, 5], along: x, at: [0, 13, 27]}
    - {cylinder: [21, 7], along: x, at: [0, 13, 26], effect: cut, tone: checks}
    - {box: [8, 40, 20], at: [0, 13, 18], effect: cut}
    - {use: garden-post}
    - {ball: [5, 6, 8], at: [1.5, 13, 40]}
  furnace-post:
    - {cylinder: [6, 32], at: [0, 0, 16], shade: checks}
    - {cylinder: [9, 2.5], at: [0, 0, 1.2], repeat: 2, step: [0, 0, 16]}
  furnace-door:
    - {use: furnace-post}
    - {rod: 6, from: [0, 0, 38], to: [0, 26, 38]}
    - {ball: 9.5, at: [0, 0, 36.5], repeat: 2, step: [0, 26, 0]}
    - {cylinder: [9.5, 3], along: y, at: [0, 13, 38]}
  mind-post:
    - {box: [6, 5, 34], at: [0, 0, 17]}
    - {box: [1, 2, 3], at: [3, 0, 5], repeat: 5, step: [0, 0, 6], effect: paint, tone: black}
    - {box: [4, 1, 30], at: [0, -2.5, 17], effect: paint, tone: checks}
  mind-door:
    - {use: mind-post}
    - {box: [6, 31, 5], at: [0, 13, 36.5]}
    - {box: [6, 15, 8], at: [0, 13, 40]}
    - {box: [1, 11, 4], at: [3, 13, 39.7], effect: paint, tone: black}
    - {box: [1, 3, 2], at: [3, 13, 39.7], effect: paint}

sprites:
  dock-door: {cell: [48, 68], origin: [10, 62]}
  hold-door: {cell: [48, 68], origin: [10, 62]}
  garden-door: {cell: [48, 68], origin: [10, 62]}
  furnace-door: {cell: [48, 68], origin: [10, 62]}
  mind-door: {cell: [48, 68], origin: [10, 62]}
  dock-post: {}
  hold-post: {}
  garden-post: {}
  furnace-post: {}
  mind-post: {}
