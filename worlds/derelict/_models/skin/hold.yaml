# The Hold: open girders, shutters and warning stripes.
# In the skin: data-density="3" data-colours="36"
sculpt: 1
cell: [48, 72]
origin: [24, 59]
crop: yes
material: hold-wall

models:
  stanchion:
    - {box: [5, 3, 42], at: [0, 0, 21]}
    - {box: [2.6, 2, 37], at: [0, -1.5, 21], effect: cut, material: hold-dark}
    - {box: [4, 3, 2], at: [0, -1, 34], material: hold-dark}
    - {ball: [3, 2.4, 2.6], at: [0, -1.4, 32.6], material: work-lamp}
  girders:
    - {box: [16, 2, 6], at: [0, 1, 3], material: {colour: c8ac48, second: 28261e, pattern: stripes, size: [8, 0, 8], round: 0}}
    - {box: [16, 2, 5], at: [0, 1, 37.5], material: {colour: 80784c, round: 0}}
    - {ball: 1.2, at: [4, 0, 37.5], pair: x, material: hold}
  hold-frame:
    - {use: girders, at: [-16, 0, 0], repeat: 3, step: [16, 0, 0]}
    - {use: stanchion, at: [-20.5, 0.5, 0], repeat: 2, step: [41, 0, 0]}
  hold-truss:
    - {box: [46, 1.4, 3.4], at: [0, 1.5, 21], turn: [0, 36, 0], pair: x}
    - {box: [10, 1.4, 9], bevel: [2, 0, 2], at: [0, 0.5, 21], material: hold}
    - {ball: 1.2, at: [2.4, -0.2, 19], pair: x, repeat: 2, step: [0, 0, 4], material: hold-dark}
    - {use: hold-frame}
  hold-shutter:
    - {box: [40, 1.6, 3.4], bevel: [0, 0.7, 0.7], at: [0, 1.5, 18], repeat: 5, step: [0, 0, 3.7]}
    - {box: [38, 0.4, 10], at: [0, 2.6, 11], material: {colour: 584018, glow: 60}}
    - {box: [4, 2, 12], at: [0, 0.7, 22], effect: paint, material: {colour: b0a878}}
    - {box: [10, 2, 8], top: 0, at: [0, 0.7, 29], scale: [1, 8, 1], effect: paint, material: {colour: b0a878}}
    - {box: [9, 1.6, 6], at: [-10, 1.5, 9], material: hold}
    - {box: [6, 1.6, 4], at: [9, 1.5, 8], material: hold}
    - {use: hold-frame}
  hook:
    - {cylinder: [8, 1.6], along: y}
    - {cylinder: [4.4, 2], along: y, effect: cut}
    - {box: [5, 3, 4], at: [3, 0, 2.6], effect: cut}
  hold-middle:
    - {use: girders, at: [-8, 0, 0], repeat: 2, step: [16, 0, 0]}
    - {box: [11, 3, 5], bevel: [1.4, 0, 1.4], at: [0, 0, 34], material: hold}
    - {rod: 0.8, from: [1.6, 0, 32], to: [1.6, 0, 24], pair: x, material: steel}
    - {box: [6, 2, 5], bevel: [1.4, 0, 1.4], at: [0, 0, 23], material: chevrons}
    - {use: hook, at: [0, 0, 17], material: steel}
  hold-slim:
    - {box: [18, 1.4, 2.4], at: [0, 1.5, 13], turn: [0, 48, 0]}
    - {box: [18, 1.4, 2.4], at: [0, 1.5, 28], turn: [0, -48, 0]}
    - {use: girders}
    - {box: [2.6, 2, 40], at: [6.2, 0.5, 20], pair: x}
  hold-post:
    - {box: [5, 5, 43], at: [0, 0, 21.5]}
    - {box: [6, 6, 20], at: [0, 0, 12], effect: paint, material: chevrons}
    - {box: [7, 7, 2], at: [0, 0, 1], material: hold-dark}
  hold-door:
    - {use: hold-post}
    - {box: [6, 33, 7], at: [0, 13, 46]}
    - {box: [2, 29, 4], at: [3, 13, 46], effect: cut, material: hold-dark}
    - {ball: 2.6, at: [2.2, 5, 46], repeat: 3, step: [0, 8, 0], material: work-lamp}

sprites:
  hold-truss: {}
  hold-shutter: {}
  hold-middle: {cell: [32, 60], origin: [16, 51]}
  hold-slim: {cell: [16, 54], origin: [8, 49]}
  hold-door: {material: hold, cell: [48, 74], origin: [10, 68]}
  hold-post: {material: hold, cell: [16, 53], origin: [8, 47]}
