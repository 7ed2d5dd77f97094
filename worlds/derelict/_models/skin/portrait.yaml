# Tink on a torn plate of the hull, with a valve for a lantern, for the title.
sculpt: 1
light: {from: [0.45, 0.5, 0.74], key: fff0d8, fill: 7484b4, rim: 70c0ff}

models:
  portrait:
    - {use: ledge, turn: [0, 0, 20]}
    - {use: body, scale: 2.3, material: shell}
    - {use: big-head, at: [0, 0, 26.5], turn: [-6, -12, 14], scale: 2.3, material: shell}
    - {use: bulb, at: [10, 23, 24], turn: [-12, 0, 0], scale: 1.25}
  ledge:
    - {box: [44, 70, 5], bevel: 0.8, at: [2, -18, -2.5], material: {colour: 587080, second: 202c38, pattern: tiles, size: 14}}
    - {box: [46, 3, 6], at: [2, 16, -2.5], effect: paint, material: chevrons}
    - {box: [4, 64, 7], at: [18, -20, -8], material: dock-dark}

sprites:
  portrait:
    facing: south-east
    cell: [112, 128]
    origin: [48, 88]
    crop: yes
    pose: {left-arm: {at: [1, 0.6, 0], turn: [62, -50, 0]}, right-arm: {turn: [-20, 0, 0]}}
