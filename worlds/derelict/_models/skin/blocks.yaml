# What rooms are built of. Each sprite has the cell and the origin of its one-bit form.
# In the skin: data-colours="96"
sculpt: 1
cell: [32, 29]
origin: [16, 20]

models:
  plate:
    - {box: [15.2, 15.2, 12], bevel: 0.9, at: [0, 0, 6], material: dock}
    - {box: [11, 1.6, 6], bevel: [1, 0, 1], at: [0, -7.6, 5.6], ring: 4, effect: cut, material: dock-dark}
    - {box: [1, 1, 4], at: [-3, -6.8, 5.6], repeat: 4, step: [2, 0, 0], ring: 4, material: dock}
    - {box: [10.5, 10.5, 0.8], bevel: [2, 2, 0], at: [0, 0, 12], effect: cut, material: {colour: 90b8bc}}
    - {ball: [1.3, 1.3, 0.8], at: [5.5, 5.5, 12], ring: 4, material: dock-dark}
  container:
    - {box: [14, 14, 11.6], at: [0, 0, 5.8], material: hold}
    - {box: [1.3, 1, 9], at: [-3.9, -7, 6], repeat: 4, step: [2.6, 0, 0], ring: 4, material: hold}
    - {box: [14, 1.3, 1.4], at: [0, -6.9, 0.7], repeat: 2, step: [0, 0, 10.6], ring: 4, material: hold}
    - {box: [2.2, 2.2, 12], bevel: 0.4, at: [6.5, 6.5, 6], ring: 4, material: hold-dark}
    - {box: [10, 1.4, 0.7], at: [0, -3, 11.7], repeat: 3, step: [0, 3, 0], material: hold}
  tuft:
    - {ball: [0.9, 1.6, 4], at: [0.9, 0, 0.6], turn: [0, 40, 0], ring: 4}
  planter:
    - {box: [12.4, 12.4, 9], top: 1.12, at: [0, 0, 4.5], material: stone}
    - {box: [8, 2, 4], at: [0, -7, 4.2], ring: 4, effect: cut, material: stone-dark}
    - {box: [15.2, 15.2, 2.4], bevel: 0.5, at: [0, 0, 9.6], material: stone}
    - {box: [14, 14, 2], bevel: 0.7, at: [0, 0, 11], material: moss}
    - {ball: [3.6, 1.8, 4.4], at: [-3.5, -7, 9.8], ring: 4, material: moss}
    - {ball: [2.6, 1.6, 3], at: [-1, -7, 10.4], ring: 4, material: moss}
    - {use: tuft, at: [-3.5, -2, 12], material: leaf}
    - {use: tuft, at: [3, 3.5, 12], scale: 0.8, material: leaf}
    - {ball: 1.2, at: [3, -3, 12.3], repeat: 2, step: [-4, 6, 0], material: pollen}
  firebrick:
    - {box: [15, 15, 10.4], at: [0, 0, 5.2], material: brick}
    - {box: [15.2, 15.2, 2], bevel: 0.5, at: [0, 0, 11], material: {colour: b09c84, gloss: 0}}
    - {box: [16, 0.5, 0.8], at: [0, 0, 12], ring: 4, effect: cut, material: {colour: 584838}}
  chip:
    - {box: [12, 12, 9], at: [0, 0, 4.5], material: mind-dark}
    - {box: [1.6, 1.2, 8], at: [-4.5, -6.8, 4], repeat: 4, step: [3, 0, 0], ring: 4, material: steel}
    - {box: [15.2, 15.2, 4.4], bevel: 0.8, at: [0, 0, 9.8], material: mind}
    - {box: [15, 0.5, 0.4], at: [0, -1.6, 12], repeat: 3, step: [0, 1.6, 0], ring: 4, effect: paint, material: mind-wall}
    - {box: [7, 7, 1], at: [0, 0, 12], effect: cut, material: mind-dark}
    - {box: [3, 3, 0.6], at: [0, 0, 11.6], material: mind-lamp}

  crate:
    - {box: [14, 14, 12], bevel: 0.6, at: [0, 0, 6]}
    - {box: [10, 1.8, 8], at: [0, -7, 6], ring: 4, effect: cut, material: cargo-dark}
    - {box: [10, 10, 1.4], at: [0, 0, 12], effect: cut, material: cargo-dark}
    - {box: [12.6, 0.8, 1.9], at: [0, -6.4, 6], turn: [0, 38, 0], pair: x, ring: 4}
    - {box: [14, 2, 0.8], at: [0, 0, 11.5], turn: [0, 0, 45], pair: x}
    - {box: 2.8, bevel: 0.6, at: [5.8, 5.8, 1.4], repeat: 2, step: [0, 0, 9.4], ring: 4, material: strap}
  lid:
    - {cylinder: [14.6, 1.2], material: strap}
    - {cylinder: [12.2, 1], at: [0, 0, 0.5], effect: cut, material: cargo}
    - {cylinder: [3, 1], at: [-2, 2, 0.3], material: cargo-dark}
  drum:
    - {cylinder: [14.4, 11], at: [0, 0, 5.5]}
    - {cylinder: [15, 3.4], at: [0, 0, 5.6], effect: paint, material: cargo-dark}
    - {cylinder: [15.4, 1], at: [0, 0, 3.6], repeat: 2, step: [0, 0, 4]}
    - {cylinder: [15, 1], at: [0, 0, 0.5], material: strap}
    - {use: lid, at: [0, 0, 11.4]}

  deck:
    - {box: [15.2, 15.2, 2.8], bevel: [1.6, 1.6, 0], at: [0, 0, 10.6]}
    - {box: [11.5, 11.5, 0.8], bevel: [1, 1, 0], at: [0, 0, 12], effect: cut, material: machine-dark}
  chevron:
    - {box: [5.4, 1.6, 0.5], at: [0, 1.5, 0], turn: [0, 0, -45], pair: y, material: signal}
  bellows:
    - {ball: [16.5, 16.5, 3.2], at: [0, 0, 1.8], repeat: 4, step: [0, 0, 2.3], material: {colour: 8098c8, gloss: 50}}
    - {use: deck}
    - {use: chevron, at: [-2, 2, 11.7], turn: [0, 0, -45], repeat: 2, step: [3.2, -3.2, 0]}
  lift:
    - {box: [14, 14, 2], bevel: [1.6, 1.6, 0], at: [0, 0, 1]}
    - {cylinder: [6, 8], at: [0, 0, 5], material: machine-dark}
    - {rod: 1.5, from: [-5.5, -5.8, 2], to: [5.5, -5.8, 9.5], pair: x, ring: 4, material: chrome}
    - {use: deck}
    - {use: chevron, at: [2, -2, 11.7], turn: [0, 0, 135], repeat: 2, step: [-3.2, 3.2, 0]}
  cracked:
    - {box: [14.6, 14.6, 4], bevel: 0.6, at: [0, 0, 10], material: {colour: e0dcd0, second: a8a498, pattern: cobbles, size: 6, gloss: 0}}
    - {box: [0.9, 9, 6], at: [0.6, -4, 10], turn: [0, 0, 20], effect: cut, tone: black}
    - {box: [0.9, 9, 6], at: [0.8, 4, 10], turn: [0, 0, -25], effect: cut, tone: black}
    - {box: [9, 0.9, 6], at: [4.4, 1, 10], turn: [0, 0, -20], effect: cut, tone: black}
    - {box: [8, 0.8, 6], at: [-4.4, -1.5, 10], turn: [0, 0, 25], effect: cut, tone: black}
    - {box: 4, at: [7.5, -7, 8], turn: [30, 20, 20], effect: cut}
  hover-pad:
    - {ball: [6, 6, 11], at: [0, 0, 4.5], material: {colour: 70c8ff, glow: 100, opacity: 95}}
    - {cylinder: [8, 4], top: 1.9, at: [0, 0, 7], material: chrome}
    - {cylinder: [19.5, 3], at: [0, 0, 10.5]}
    - {box: [2, 2.6, 1], at: [9.5, 0, 10.3], ring: 12, effect: paint, material: signal}
    - {cylinder: [14.5, 0.8], at: [0, 0, 12], effect: cut, material: machine-dark}
    - {cylinder: [9, 1], at: [0, 0, 11.6], effect: paint, material: signal}
    - {cylinder: [6.6, 1], at: [0, 0, 11.6], effect: paint, material: machine-dark}
  sled:
    - {ball: [16, 3.6, 3.6], at: [0, 5.4, 5.6], pair: y, material: chrome}
    - {box: [1.4, 16, 5], at: [3.5, 0, 5.6], pair: x, effect: paint, material: signal}
    - {box: [2, 11, 3], at: [0, 0, 8], material: machine-dark}
    - {use: deck}
    - {use: chevron, at: [3.4, 0, 11.7], scale: [0.8, 0.8, 1], pair: x}
    - {box: [8, 1.4, 0.5], at: [0, 0, 11.7], material: signal}
  key:
    - {box: [15.2, 15.2, 3], top: 0.9, bevel: [1.4, 1.4, 0], at: [0, 0, 1.5]}
    - {box: [11, 11, 0.6], bevel: [1, 1, 0], at: [0, 0, 3], effect: cut, material: machine-dark}
  button:
    - {use: key}
    - {use: chevron, at: [1.8, 0, 2.8], scale: 1.2}
    - {box: [7, 2, 0.55], at: [-0.5, 0, 2.8], material: signal}
  pad:
    - {use: key}
    - {cylinder: [6, 0.6], at: [0, 0, 2.8], material: signal}
  mark:
    - {box: [13, 13, 0.1], material: {colour: e8d8b0, glow: 40}}
    - {box: [10.4, 10.4, 1], effect: cut}
    - {box: [15, 5, 1], ring: 4, effect: cut}

sprites:
  plate: {}
  container: {}
  planter: {}
  firebrick: {}
  chip: {}
  crate: {material: cargo}
  drum: {material: cargo, cell: [32, 27], origin: [16, 18]}
  cracked: {}
  bellows: {material: machine}
  hover-pad: {material: machine}
  lift: {material: machine}
  sled-east: {model: sled, material: machine}
  sled-north: {model: sled, material: machine, facing: north}
  button-front: {model: button, material: machine, cell: [32, 20], origin: [16, 11]}
  button-back: {model: button, material: machine, facing: west, cell: [32, 20], origin: [16, 11]}
  pad: {material: machine, cell: [32, 20], origin: [16, 11]}
  mark: {halo: no, cell: [32, 15], origin: [16, 6]}
