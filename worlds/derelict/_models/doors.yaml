# Each district's door, as it stands in the east wall. The rules know a door as two posts, 26 apart;
# the near one carries the lintel, so that the droid walks in behind it. Each sprite's origin is the
# foot of its post.
sculpt: 1
cell: [16, 53]
origin: [8, 47]

models:
  dock-post:
    - {box: [5, 5, 38], at: [0, 0, 19]}
    - {box: [8, 7, 4], at: [0, 0, 2]}
    - {box: [1, 1.5, 22], at: [2.5, 0, 21], effect: paint, tone: black}
    - {box: [4, 1, 30], at: [0, -2.5, 20], effect: paint, tone: checks}
  dock-door:
    - {box: [5, 31, 24], bevel: [0, 8, 8], at: [0, 13, 38]}
    - {box: [8, 21, 24], bevel: [0, 5, 5], at: [0, 13, 32], effect: cut, tone: checks}
    - {box: [8, 40, 14], at: [0, 13, 31], effect: cut}
    - {box: [1, 2, 2], at: [2.5, 9, 46.8], repeat: 3, step: [0, 4, 0], effect: paint, tone: black}
    - {use: dock-post}
  hold-post:
    - {box: [5, 5, 43], at: [0, 0, 21.5]}
    - {box: [9, 9, 3], at: [0, 0, 4], turn: [25, 25, 0], repeat: 5, step: [0, 0, 7], effect: paint, tone: black}
    - {box: [7, 7, 2], at: [0, 0, 1]}
  hold-door:
    - {use: hold-post}
    - {box: [6, 33, 7], at: [0, 13, 46]}
    - {box: [1, 3, 3], at: [3, 1, 45.7], repeat: 5, step: [0, 6, 0], effect: paint, tone: black}
  garden-post:
    - {cylinder: [5.5, 36], at: [0, 0, 18], smooth: true}
    - {cylinder: [8.5, 4], top: 0.8, at: [0, 0, 2]}
    - {cylinder: [8, 2], at: [0, 0, 35]}
    - {box: [9, 9, 1], at: [0, 0, 8], turn: [30, 30, 0], repeat: 4, step: [0, 0, 6], effect: paint, tone: black}
  garden-door:
    - {cylinder: [31, 4], along: x, at: [0, 13, 35]}
    - {cylinder: [21, 7], along: x, at: [0, 13, 34.5], effect: cut, tone: checks}
    - {box: [8, 40, 20], at: [0, 13, 26], effect: cut}
    - {use: garden-post}
    - {ball: [5, 6, 8], at: [1.5, 13, 48]}
  furnace-post:
    - {cylinder: [5.5, 40], at: [0, 0, 20], shade: checks}
    - {cylinder: [9, 2.5], at: [0, 0, 1.2], repeat: 2, step: [0, 0, 20]}
  furnace-door:
    - {use: furnace-post}
    - {rod: 6, from: [0, 0, 46], to: [0, 26, 46]}
    - {ball: 9.5, at: [0, 0, 44.5], repeat: 2, step: [0, 26, 0]}
    - {cylinder: [9.5, 3], along: y, at: [0, 13, 46]}
  mind-post:
    - {box: [5, 5, 42], at: [0, 0, 21]}
    - {box: [1, 2, 3], at: [2.5, 0, 6], repeat: 6, step: [0, 0, 6], effect: paint, tone: black}
    - {box: [4, 1, 38], at: [0, -2.5, 21], effect: paint, tone: checks}
  mind-door:
    - {use: mind-post}
    - {box: [5, 31, 5], at: [0, 13, 44.5]}
    - {box: [6, 15, 8], at: [0, 13, 48]}
    - {box: [1, 11, 4], at: [3, 13, 47.7], effect: paint, tone: black}
    - {box: [1, 3, 2], at: [3, 13, 47.7], effect: paint}

sprites:
  dock-door: {cell: [48, 74], origin: [10, 68]}
  hold-door: {cell: [48, 74], origin: [10, 68]}
  garden-door: {cell: [48, 74], origin: [10, 68]}
  furnace-door: {cell: [48, 74], origin: [10, 68]}
  mind-door: {cell: [48, 74], origin: [10, 68]}
  dock-post: {}
  hold-post: {}
  garden-post: {}
  furnace-post: {}
  mind-post: {}
