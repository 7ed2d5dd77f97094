# The sparks in which things come and go, and the draught.
# In the skin: data-density="2" data-colours="12"
sculpt: 1
cell: [24, 24]
origin: [12, 18]
facing: south-east
material: {colour: c8f0ff, glow: 100}

models:
  dot: [{ball: 1.5}]
  glint:
    - {cone: [1.3, 3.4], at: [0, 0, 1.7], pair: z}
    - {cone: [1.3, 2.4], along: y, at: [0, 1.2, 0], turn: [0, 0, 180], pair: y}
  star: [{use: glint, scale: 1.7}]
  burst-1: [{use: glint, at: [4.5, 0, 7], repeat: 2, step: [-9, 4, -2]}, {use: glint, at: [0, -5, 5]}, {use: star, at: [3, 0, 11]}]
  burst-2: [{use: star, at: [2, 4, 5], pair: y}, {use: star, at: [0, 0, 11]}]
  burst-3: [{use: glint, at: [0, 5, 5], pair: y}, {use: glint, at: [0, 0, 12]}, {use: dot, at: [5, 0, 8], ring: 3}]
  burst-4: [{use: dot, at: [7, 0, 7], ring: 7}, {use: glint, at: [0, 0, 7]}]
  gust:
    - {cylinder: [18, 0.8], material: {colour: c0e0f0, glow: 30, opacity: 70}}
    - {cylinder: [15.4, 4], at: [1.5, 0, 0], effect: cut}

sprites:
  burst-1: {}
  burst-2: {}
  burst-3: {}
  burst-4: {}
  beam-1: {facing: east}
  beam-2: {facing: east}
  beam-3: {facing: east}
  beam-4: {facing: east}
  draught-1: {model: draught, facing: east, cell: [32, 30], pose: {low: {at: [1, 0, 0]}}}
  draught-2: {model: draught, facing: north, cell: [32, 30], pose: {low: {at: [1, 0, 0]}}}
  draught-3: {model: draught, facing: west, cell: [32, 30], pose: {low: {at: [1, 0, 0]}}}
  draught-4: {model: draught, facing: south, cell: [32, 30], pose: {low: {at: [1, 0, 0]}}}
