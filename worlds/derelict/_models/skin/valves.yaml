# The valves and their sockets, and the spare head.
# In the skin: data-colours="80"
sculpt: 1
cell: [24, 24]
origin: [12, 18]
facing: south-east

models:
  plug:
    - {cylinder: [10.5, 2.4], top: 0.85, at: [0, 0, 1.2], material: chrome}
    - {cylinder: [6, 1.4], at: [0, 0, 3], tone: black}
  # Each shape is seen from the front, and serves both as a valve and as its socket's emblem.
  hoop-shape:
    - {cylinder: [12, 2], along: x}
    - {cylinder: [8, 3], along: x, effect: cut}
  wheel-shape:
    - {use: hoop-shape}
    - {rod: 1.7, from: [0, -5, 0], to: [0, 5, 0]}
    - {rod: 1.7, from: [0, 0, -5], to: [0, 0, 5]}
    - {ball: 3.6}
  bulb-shape:
    - {cylinder: [3.6, 5], top: 1.8, at: [0, 0, -4]}
    - {ball: 9.6, at: [0, 0, 1], joined: true}
  prism-shape:
    - {box: [8, 8, 5], top: 0, at: [0, 0, -4], turn: [180, 0, 35]}
    - {box: [8, 8, 8.5], top: 0, at: [0, 0, 2.75], turn: [0, 0, 35]}
  cradle-shape:
    - {cylinder: [10.4, 2.2], along: x}
    - {cylinder: [5.4, 3], along: x, effect: cut}
    - {box: [4, 12, 6], at: [0, 0, 3], effect: cut}
  fork-shape:
    - {use: cradle-shape, at: [0, 0, 1]}
    - {box: [2.2, 2.5, 5.6], at: [0, 3.95, 3.6], pair: y, joined: true}
    - {box: [2.2, 2.6, 4], at: [0, 0, -5], joined: true}
  wheel: [{use: plug}, {use: wheel-shape, at: [0, 0, 9.4], turn: [0, -22, 0], scale: 1.02, material: wheel}]
  bulb: [{use: plug}, {use: bulb-shape, at: [0, 0, 9.8], material: bulb}]
  prism: [{use: plug}, {use: prism-shape, at: [0, 0, 9.6], material: prism}]
  fork: [{use: plug}, {use: fork-shape, at: [0, 0, 9.2], material: fork}]
  spare-head:
    - {use: big-head, at: [0, 0, -0.5], scale: 0.76, material: shell}

  socket:
    - {cylinder: [20.5, 1.6], at: [0, 0, 0.8], material: chrome}
    - {cylinder: [18, 10], at: [0, 0, 6.5]}
    - {cylinder: [19, 1.4], at: [0, 0, 11.3], material: chrome}
    - {cylinder: [16, 1], at: [0, 0, 12], effect: paint}
    - {cylinder: [12.4, 1], along: x, at: [11.4, 0, 9.7], turn: [0, -32, 0], material: chrome}
    - {cylinder: [11.2, 1.2], along: x, at: [11.4, 0, 9.7], turn: [0, -32, 0], material: {colour: 101018, gloss: 0}}
  wheel-socket: [{use: socket}, {use: wheel-shape, at: [12.2, 0, 10.2], turn: [0, -32, 0], scale: [0.15, 0.78, 0.78]}]
  bulb-socket: [{use: socket}, {use: bulb-shape, at: [12.2, 0, 10.2], turn: [0, -32, 0], scale: [0.15, 0.72, 0.72]}]
  prism-socket: [{use: socket}, {use: prism-shape, at: [12.2, 0, 10.2], turn: [0, -32, 0], scale: [0.15, 0.74, 0.74]}]
  fork-socket: [{use: socket}, {use: fork-shape, at: [12.2, 0, 10.2], turn: [0, -32, 0], scale: [0.15, 0.68, 0.68]}]

sprites:
  wheel: {}
  bulb: {}
  prism: {}
  fork: {}
  spare-head: {}
  wheel-socket: {material: wheel, cell: [32, 32], origin: [16, 23]}
  bulb-socket: {material: bulb, cell: [32, 32], origin: [16, 23]}
  prism-socket: {material: prism, cell: [32, 32], origin: [16, 23]}
  fork-socket: {material: fork, cell: [32, 32], origin: [16, 23]}
