# The actors of the two endings, seen from the front.
# In the skin: data-density="3" data-colours="64"
sculpt: 1
camera: front
facing: east

models:
  big-plug:
    - {cylinder: [6, 2], along: x, at: [-22, 0, 0], repeat: 6, step: [2.8, 0, 0], material: joint}
    - {cylinder: [9, 7], top: 2, along: x, at: [-4, 0, 0], material: machine}
    - {cylinder: [18, 11], along: x, at: [5, 0, 0], material: machine}
    - {cylinder: [19, 2], along: x, at: [5, 0, 0], effect: paint, material: signal}
    - {cylinder: [22, 3], along: x, at: [12, 0, 0], material: chrome}
    - {rod: 3, from: [12, 0, 5], to: [23, 0, 5], pair: z, material: bronze}
  battery:
    - {box: [33, 2, 14], at: [-1.5, 0, 0], bevel: [1.5, 0, 1.5], material: chrome}
    - {box: [29.6, 3, 10.6], at: [-1.5, 0, 0], effect: paint, tone: black}
    - {box: [3, 2, 6], at: [16.5, 0, 0], material: chrome}
    - {box: [4, 3, 8], at: [-13, 0, 0], material: hot}
  waking:
    - {use: crew, turn: [0, 0, -90], scale: 1.45}
  gallery:
    - {box: [70, 4, 60], at: [0, 2, -6], material: {colour: 8c9cb0, round: 0}}
    - {box: [44, 12, 27], bevel: [6, 0, 6], at: [0, 0, -2], effect: cut, material: dock-dark}
    - {box: [70, 6, 4], at: [0, 0, 22], material: {colour: b4c0d0, round: 1}}
    - {box: [3, 6, 60], at: [28, 1, -10], pair: x, material: hull-dark}
    - {box: [5, 1, 1.6], at: [-12, 0, -20], repeat: 4, step: [8, 0, 0], material: dock-lamp}
    - {box: [50, 1, 34], at: [0, 22, -2], material: {colour: ffc870, glow: 90}}
    - {use: waking, at: [-8, 12, -25]}
    - {use: waking, at: [12, 12, -27.5]}

sprites:
  left-plug: {model: big-plug, cell: [48, 24], origin: [24, 12]}
  right-plug: {model: big-plug, facing: west, cell: [48, 24], origin: [24, 12]}
  battery: {cell: [40, 16], origin: [20, 8]}
  hull:
    model: gallery
    cell: [56, 48]
    origin: [28, 24]
    crop: yes
    halo: no
    light: {from: [-0.1, 0.2, 0.9], fill: a0a0b0}
    pose: {shut: {hidden: yes}, arm: {turn: [-140, 0, 0]}}
