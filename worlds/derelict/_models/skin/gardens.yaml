# The Gardens: glasshouse arches that the plants have taken over.
# In the skin: data-density="3" data-colours="52"
sculpt: 1
cell: [48, 72]
origin: [24, 59]
crop: yes
material: verdigris

models:
  blade:
    - {ball: [5.5, 1.4, 16], at: [0, 0, 8]}
    - {box: [0.5, 3, 13], at: [0, 0, 7], effect: paint, material: moss}
  fan:
    - {use: blade, turn: [0, 28, 0], at: [0, 0.3, 0], scale: 1.15, pair: x, material: leaf-dark}
    - {use: blade, at: [0, -0.3, 0], scale: 1.3, material: leaf}
    - {use: blade, turn: [0, 56, 0], at: [0, -0.8, 0], pair: x, material: leaf}
  arch:
    - {cylinder: [23.6, 2], along: y, at: [0, 2, 30]}
    - {box: [23.6, 2, 30], at: [0, 2, 15], joined: true}
    - {cylinder: [19.4, 2], along: y, at: [0, 1, 30], effect: cut, material: pane}
    - {box: [19.4, 2, 24], at: [0, 1, 18], effect: cut, material: pane}
    - {box: [0.9, 1, 34], at: [0, 1.8, 23]}
    - {box: [20, 1, 0.9], at: [0, 1.8, 19], repeat: 2, step: [0, 0, 11]}
  trough:
    - {box: [16, 3, 6], at: [0, 0, 3], material: {colour: 707864, second: 40483c, pattern: bricks, size: [8, 8, 3], gloss: 0, round: 0}}
    - {ball: [7, 4, 4], at: [-4.5, 0, 6.6], repeat: 2, step: [9, 0, 0], material: leaf-dark}
    - {ball: [6, 4.4, 5], at: [0, -0.3, 6.6], material: leaf}
  bloom:
    - {use: petals, turn: [90, 0, 0], material: petal}
    - {ball: [3.6, 2.4, 3.6], at: [0, -0.6, 0], material: pollen}
  vine:
    - {rod: 0.8, from: [0, 0, 0], to: [0, 0, -22], material: leaf-dark}
    - {ball: [4.6, 1, 2.6], at: [2, -0.3, -2], turn: [0, 35, 0], repeat: 4, step: [0, 0, -6], material: leaf}
    - {ball: [4.6, 1, 2.6], at: [-2, -0.3, -5], turn: [0, -35, 0], repeat: 3, step: [0, 0, -6], material: moss}
  garden-ferns:
    - {use: arch, at: [12, 0, 0], pair: x}
    - {use: fan, at: [0, -0.5, 6], scale: 1.15}
    - {use: vine, at: [-17, 0.5, 40], scale: 0.7}
    - {use: trough, at: [-16, 0, 0], repeat: 3, step: [16, 0, 0]}
  garden-vines:
    - {use: arch, at: [12, 0, 0], pair: x}
    - {use: vine, at: [-15, 0.3, 40], repeat: 2, step: [9, 0, -3]}
    - {rod: 1.2, from: [12, 0, 7], to: [12, 0, 24], material: leaf}
    - {use: blade, at: [12, -0.5, 9], turn: [0, 50, 0], scale: 0.65, material: leaf}
    - {use: blade, at: [12, -0.5, 9], turn: [0, -50, 0], scale: 0.65, material: leaf}
    - {use: bloom, at: [12, -1, 27]}
    - {use: trough, at: [-16, 0, 0], repeat: 3, step: [16, 0, 0]}
  garden-middle:
    - {box: [31.6, 1, 34], at: [0, 2, 17], material: pane}
    - {box: [1, 3, 60], at: [-24, 2, 17], turn: [0, 45, 0], repeat: 5, step: [12, 0, 0], pair: x, effect: paint}
    - {box: [31.6, 2, 2.4], at: [0, 2, 35]}
    - {use: vine, at: [-5, 0.6, 34], repeat: 2, step: [12, 0, -2]}
    - {use: bloom, at: [-6, -0.5, 25], scale: 0.8}
    - {use: bloom, at: [7, -0.5, 18], scale: 0.7}
    - {use: trough, at: [-8, 0, 0], repeat: 2, step: [16, 0, 0]}
  garden-slim:
    - {use: arch, scale: [0.66, 1, 1]}
    - {use: blade, at: [0, 0, 7], scale: 1.3, material: leaf}
    - {use: trough}
  ivy:
    - {ball: [1.6, 3.4, 2.8], at: [2.8, 0, 0], turn: [30, 0, 0], material: leaf}
    - {ball: [3.4, 1.6, 2.8], at: [0, -2.8, 2.6], turn: [0, 30, 0], material: moss}
    - {ball: [1.6, 3, 2.6], at: [2, -2, 5.2], turn: [-30, 0, -45], material: leaf}
  garden-post:
    - {cylinder: [5.4, 36], at: [0, 0, 18]}
    - {cylinder: [8.5, 4], top: 0.8, at: [0, 0, 2]}
    - {cylinder: [7.6, 2], at: [0, 0, 35]}
    - {use: ivy, at: [0, 0, 6], repeat: 3, step: [0, 0, 9]}
  garden-door:
    - {cylinder: [31, 4], along: x, at: [0, 13, 35]}
    - {cylinder: [21.5, 7], along: x, at: [0, 13, 34.5], effect: cut, material: stone-dark}
    - {box: [8, 40, 20], at: [0, 13, 26], effect: cut}
    - {use: garden-post}
    - {use: ivy, at: [0, 2, 39], repeat: 2, step: [0, 5, 4.5]}
    - {use: bloom, at: [2.6, 14, 47.5], turn: [0, 0, 90], scale: 0.65}

sprites:
  garden-ferns: {}
  garden-vines: {}
  garden-middle: {cell: [32, 60], origin: [16, 51]}
  garden-slim: {cell: [16, 54], origin: [8, 49]}
  garden-door: {material: stone, cell: [48, 74], origin: [10, 68]}
  garden-post: {material: stone, cell: [16, 53], origin: [8, 47]}
