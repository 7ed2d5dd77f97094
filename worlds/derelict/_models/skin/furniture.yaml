# Things two levels high or more.
# In the skin: data-density="3" data-colours="128"
sculpt: 1
cell: [32, 41]
origin: [16, 32]

models:
  locker:
    - {box: [15.2, 15.2, 24], bevel: 0.9, at: [0, 0, 12], material: dock}
    - {box: [11.6, 1, 20], at: [0, -7.6, 11.8], effect: cut, material: dock-dark}
    - {box: [1.6, 10, 1.2], at: [7.6, 0, 4], repeat: 4, step: [0, 0, 2.4], effect: cut, material: dock-dark}
    - {box: [10.5, 10.5, 0.8], bevel: [2, 2, 0], at: [0, 0, 24], effect: cut, material: {colour: 90b8bc}}
    - {box: [10.2, 0.8, 18.6], at: [0, -7.3, 11.8], material: dock}
    - {box: [7, 1, 0.8], at: [0, -7.6, 15.5], repeat: 3, step: [0, 0, 1.7], effect: paint, material: dock-dark}
    - {box: [1, 1, 3.6], at: [3.4, -7.8, 10], material: chrome}
    - {box: [2.4, 0.4, 1.2], at: [-2.6, -7.7, 11], material: dock-lamp}
    - {ball: [1.3, 1.3, 0.8], at: [5.5, 5.5, 24], ring: 4, material: dock-dark}
  tank:
    - {cylinder: [18.6, 23], at: [0, 0, 11.5], material: {colour: b0ac80, gloss: 50, metal: 25}}
    - {cylinder: [20, 4], at: [0, 0, 6], effect: paint, material: chevrons}
    - {cylinder: [20.4, 2.2], at: [0, 0, 1.1], repeat: 2, step: [0, 0, 21.8], material: hold-dark}
    - {cylinder: [17.4, 1], at: [0, 0, 24], effect: cut, material: hold}
    - {cylinder: [7, 1], at: [0, 0, 23.8], material: hold-dark}
    - {box: [2, 3.6, 9], at: [6.2, -6.2, 15], turn: [0, 0, -45], material: hold-dark}
    - {box: [2, 1.6, 5], at: [6.35, -6.35, 14], turn: [0, 0, -45], material: work-lamp}
  toadstool:
    - {ball: [13, 13, 4], at: [0, 0, 0.8], material: leaf}
    - {ball: [10, 10, 14], at: [0, 0, 6.5], material: {colour: c8c0a0}}
    - {cylinder: [7.5, 12], top: 0.8, at: [0, 0, 13], joined: true, material: {colour: c8c0a0}}
    - {use: cap}
    - {use: tuft, at: [2, -5.5, 1.5], material: moss}
  cap:
    - {ball: [21, 21, 13], at: [0, 0, 18.5], material: {colour: 8870b0, gloss: 55}}
    - {box: [24, 24, 8], at: [0, 0, 13.5], effect: cut}
    - {ball: 4, at: [8, 0, 22.3], ring: 6, effect: paint, material: {colour: c8d8c8, glow: 30}}
    - {ball: 3, at: [2.8, 1.4, 24.8], ring: 3, effect: paint, material: {colour: c8d8c8, glow: 30}}
  boiler:
    - {box: [15, 15, 3], bevel: 0.7, at: [0, 0, 1.5], material: iron}
    - {ball: [19.5, 19.5, 21], at: [0, 0, 12], material: bronze}
    - {cylinder: [19, 1.6], at: [0, 0, 16], material: iron}
    - {cylinder: [8.5, 4], along: x, at: [5.8, -5.8, 10.5], turn: [0, 0, -45], material: iron}
    - {box: [3, 1, 4.6], at: [6, -8.4, 10.5], turn: [0, 0, -45], repeat: 3, step: [1.2, 1.2, 0], effect: paint, material: ember}
    - {cylinder: [10, 3], top: 1.35, at: [0, 0, 22.5], material: iron}
    - {cylinder: [9, 1], at: [0, 0, 24], effect: cut, material: bronze}
  terminal:
    - {box: [15.2, 15.2, 9], bevel: 0.8, at: [0, 0, 4.5], material: mind}
    - {box: [12, 1, 4], at: [0, -7.6, 4.5], ring: 4, effect: cut, material: mind-dark}
    - {box: [1.6, 1, 1.6], at: [-4.2, -7.1, 4.5], repeat: 4, step: [2.8, 0, 0], material: mind-lamp}
    - {cylinder: [7, 3], at: [0, 0, 10], material: mind-dark}
    - {box: [15.2, 13.5, 13], bevel: 1.1, at: [0, 0.8, 17.5], material: mind}
    - {box: [11.6, 1.4, 9], bevel: [1, 0, 1], at: [0, -6, 17.4], effect: cut, material: screen}
    - {box: [1.4, 8, 0.8], at: [7.6, 1, 15], repeat: 3, step: [0, 0, 2], effect: cut, material: mind-dark}
    - decal: [XXX.XXXX.X., ..........., XX.XX.XXX.., ..........., XXXX.X.....]
      at: [0, -5.3, 17.6]
      pixel: 0.85
      material: trace
    - {box: [2, 0.4, 1], name: cursor, at: [3, -5.3, 15.8], material: trace}
  strut:
    - {box: [13, 13, 2], bevel: 0.5, at: [0, 0, 1], material: steel}
    - {box: [1.8, 1.8, 20], at: [4, 4, 11], ring: 4, material: steel}
    - {rod: 1.2, from: [-4, -4.2, 2], to: [4, -4.2, 11.5], ring: 4, material: steel}
    - {rod: 1.2, from: [4, -4.2, 11.5], to: [-4, -4.2, 21], ring: 4, material: steel}
    - {box: [15.2, 15.2, 3], bevel: 0.7, at: [0, 0, 22.5], material: {colour: 8c98a4}}
    - {box: [10.5, 10.5, 0.6], at: [0, 0, 24], effect: cut, material: {colour: 748090}}
  chest:
    - {use: crate, repeat: 2, step: [0, 0, 12]}
    - {box: [14.6, 14.6, 3], bevel: 0.6, at: [0, 0, 12]}
    - {box: [1.6, 1.6, 20], at: [6.4, 6.4, 12], ring: 4, material: strap}
  cask:
    - {ball: [18, 18, 40], at: [0, 0, 12]}
    - {cylinder: [20, 5], at: [0, 0, 12], effect: paint, material: cargo-dark}
    - {box: [20, 20, 12], at: [0, 0, -6], repeat: 2, step: [0, 0, 35], effect: cut}
    - {cylinder: [17.6, 1.3], at: [0, 0, 5.5], repeat: 2, step: [0, 0, 13], material: strap}
    - {use: lid, at: [0, 0, 23.4], scale: [1.05, 1.05, 1]}
  tug:
    - {box: [15, 3.6, 6], bevel: [1.6, 0, 1.6], at: [0, 5.3, 3], pair: y, material: machine-dark}
    - {cylinder: [3.2, 0.8], along: y, name: wheels, at: [-4.6, 7.1, 3], repeat: 3, step: [4.2, 0, 0], pair: y, material: chrome}
    - {box: [11, 8, 4], at: [0, 0, 5.5]}
    - {cylinder: [8, 1.2], at: [0, 0, 8.2], repeat: 3, step: [0, 0, 1.6], material: chrome}
    - {cylinder: [16, 10], at: [0, 0, 17]}
    - {box: [8, 12, 5.4], bevel: [0, 1.5, 1.5], at: [5, -5, 15.6], turn: [0, 0, -45], effect: paint, material: visor}
    - {ball: [8, 2.6, 3], at: [3.6, -7, 15.6], turn: [0, 0, -45], repeat: 2, step: [3.4, 3.4, 0], effect: paint, material: signal}
    - {use: deck, at: [0, 0, 12], scale: [0.93, 0.93, 1]}
    - {rod: 0.9, from: [-6, -6, 24], to: [-6, -6, 29], material: chrome}
    - {ball: 3, name: lamp, at: [-6, -6, 30], material: signal}

sprites:
  locker: {}
  tank: {}
  toadstool: {cell: [32, 39], origin: [16, 30]}
  boiler: {cell: [32, 38], origin: [16, 29]}
  terminal-1: {model: terminal}
  terminal-2: {model: terminal, pose: {cursor: {hidden: yes}}}
  strut: {}
  chest: {material: cargo}
  cask: {material: cargo, cell: [32, 39], origin: [16, 30]}
  tug-1: {model: tug, material: machine, cell: [32, 42]}
  tug-2:
    model: tug
    material: machine
    cell: [32, 40]
    origin: [16, 32]
    pose: {lamp: {hidden: yes}, wheels: {at: [0.8, 0, 0]}}
