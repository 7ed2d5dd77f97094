# The signs of the first rooms, lit from within.
# In the skin: data-density="3" data-colours="8"
sculpt: 1
cell: [40, 56]
origin: [20, 47]
material: {colour: d8fff0, glow: 100}

models:
  sign:
    - {box: [37, 1, 27], bevel: [2, 0, 2], at: [0, 0.5, 22.5], material: dock}
    - {box: [34, 3, 24], bevel: [1.2, 0, 1.2], at: [0, 0, 22.5], effect: paint, material: screen}

sprites: {sign-walk: {}, sign-jump: {}, sign-push: {}, sign-take: {}, sign-drop: {}}
