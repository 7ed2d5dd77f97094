# The signs of the first rooms, lit from within.
# In the skin: data-density="3" data-colours="32"
sculpt: 1
cell: [40, 56]
origin: [20, 47]
material: {colour: d8fff0, glow: 100}

models:
  sign:
    - {box: [37, 1, 27], bevel: [2, 0, 2], at: [0, 0.5, 22.5], material: dock}
    - {box: [34, 3, 24], bevel: [1.2, 0, 1.2], at: [0, 0, 22.5], effect: paint, material: screen}
  # These cover the one-bit valve or crate, and show the real thing.
  blank: [{box: [11, 0.2, 9], at: [6, -0.1, 17], joined: true, material: screen}]
  small-valve:
    - {use: blank}
    - {use: wheel-shape, at: [5.5, -0.4, 17.4], turn: [0, 0, 90], scale: [0.1, 0.72, 0.72], material: wheel}
  take: [{use: sign-take}, {use: small-valve}]
  drop: [{use: sign-drop}, {use: small-valve}]
  push:
    - {use: sign-push}
    - {use: blank, at: [0.6, 0, 0]}
    - {use: crate, at: [6, -0.4, 13.8], scale: [0.56, 0.04, 0.6], material: cargo}

sprites:
  sign-walk: {}
  sign-jump: {}
  sign-push: {model: push}
  sign-take: {model: take}
  sign-drop: {model: drop}
