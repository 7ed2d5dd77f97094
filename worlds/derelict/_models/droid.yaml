# Tink, the maintenance droid. The rules draw it in two halves: all below the neck, and the head.
# In the skin: data-colours="40"
sculpt: 1
cell: [32, 32]
origin: [16, 24]
material: shell
light: {from: [-0.15, 0.6, 0.78], fill: 8c98b4}

models:
  boot:
    - {rod: 2.6, from: [0, 0, 2], to: [0, 0, 7], material: joint}
    - {ball: [9, 5.5, 7], at: [1, 0, 0.4]}
    - {box: [12, 8, 1.1], at: [1, 0, 0.5], effect: paint, material: trim, only: colour}
    - {box: [12, 8, 4], at: [1, 0, -2], effect: cut}
  arm:
    - {rod: 2.6, from: [0, 0, 0], to: [1, 0, -3.5], material: joint}
    - {ball: 4.4, at: [1.5, 0, -4]}
    - {ball: 3.4, at: [0, -0.2, -0.3], material: trim, only: colour}
  body:
    - {use: boot, name: left-foot, at: [0, 3.4, 0]}
    - {use: boot, name: right-foot, at: [0, -3.4, 0]}
    - {cylinder: [7.5, 7], top: 1.25, at: [0, 0, 9.5], smooth: true}
    - {decal: [--, --], face: east, at: [4, 0, 8.5], depth: 3, only: one-bit}
    - {box: [3, 7, 6], at: [-5.4, 0, 9]}
    - {use: trimmings, only: colour}
    - {use: arm, name: left-arm, at: [0, 5.8, 11.5]}
    - {use: arm, name: right-arm, at: [0, -5.8, 11.5]}
  trimmings:
    - {cylinder: [7.6, 1.4], at: [0, 0, 6], material: joint}
    - {cylinder: [3.2, 1], along: x, at: [3.9, 0, 8.8], material: joint}
    - {ball: [1.2, 2.2, 2.2], at: [4.3, 0, 8.8], material: eye}
    - {box: [1, 5, 3.6], at: [-6.7, 0, 8.6], material: joint}
    - {box: [1, 0.9, 2.4], at: [-6.8, -1.4, 8.6], repeat: 3, step: [0, 1.4, 0], material: eye}
  skull:
    - {ball: [15, 17, 11.5], at: [0, 0, 6.5]}
    - {ball: [11.4, 15.4, 8.8], at: [5.6, 0, 8], effect: paint, material: trim, only: colour}
    - {ball: [10, 14, 7.6], at: [5.6, 0, 8], effect: paint, tone: black, material: visor}
    - {box: [6, 7, 1], at: [-6, 0, 6.5], repeat: 2, step: [0, 0, 2], effect: paint, tone: black, material: joint}
    - {cylinder: [5, 2.5], along: y, at: [-1, 8.2, 6], pair: y, smooth: true, material: trim}
    - {ball: [2.6, 1, 2.6], at: [-1, 9.1, 6], pair: y, only: colour}
    - {use: aerial, name: aerial, at: [0, 0, 11.5]}
  head:
    - {use: skull}
    - {decal: [XX, XX, XX], face: screen, at: [6.6, 2, 8.6], pair: y, depth: 3, only: one-bit}
    - {ball: [6, 2.5, 3.6], at: [6.3, 2.4, 8.5], pair: y, effect: paint, material: eye, only: colour}
  big-head:
    - {use: skull}
    - {ball: [6, 2.5, 3.4], name: eyes, at: [6.3, 2.5, 8.6], pair: y, effect: paint, material: eye}
  aerial:
    - {rod: 1.3, from: [0, 0, 0], to: [0, 0, 6], material: chrome}
    - {ball: 3.9, at: [0, 0, 7], material: beacon}
  # Twice the size, for the title and the endings.
  whole:
    - {use: body, scale: 2}
    - {use: big-head, at: [0, 0, 23], scale: 2}
  flat:
    - {use: whole}
    - decal: |
        XX..XX....XX..XX
        .XXXX......XXXX.
        ..XX........XX..
        .XXXX......XXXX.
        XX..XX....XX..XX
      face: screen
      at: [12, 0, 39]
      depth: 30
      material: hot

# Cells are no taller than they must be, since the classic pace slows with every row drawn.
sprites:
  legs-front-1: {model: body, facing: east, cell: [32, 26]}
  legs-front-2:
    model: body
    facing: east
    cell: [32, 26]
    pose:
      left-foot: {at: [3, 0, 1], turn: [0, -15, 0]}
      right-foot: {at: [-3, 0, 0]}
      left-arm: {turn: [0, 45, 0]}
      right-arm: {turn: [0, -40, 0]}
  legs-front-3:
    model: body
    facing: east
    cell: [32, 26]
    pose:
      left-foot: {at: [-3, 0, 0]}
      right-foot: {at: [3, 0, 1], turn: [0, -15, 0]}
      left-arm: {turn: [0, -40, 0]}
      right-arm: {turn: [0, 45, 0]}
  legs-back-1: {model: body, facing: west, cell: [32, 25]}
  legs-back-2:
    model: body
    facing: west
    cell: [32, 26]
    pose:
      left-foot: {at: [3, 0, 1], turn: [0, -15, 0]}
      right-foot: {at: [-3, 0, 0]}
      left-arm: {turn: [0, 45, 0]}
      right-arm: {turn: [0, -40, 0]}
  legs-back-3:
    model: body
    facing: west
    cell: [32, 25]
    pose:
      left-foot: {at: [-3, 0, 0]}
      right-foot: {at: [3, 0, 1], turn: [0, -15, 0]}
      left-arm: {turn: [0, -40, 0]}
      right-arm: {turn: [0, 45, 0]}
  legs-away: {model: body, facing: north-west, cell: [32, 25]}
  legs-side: {model: body, facing: north-east, cell: [32, 26]}
  legs-towards: {model: body, facing: south-east, cell: [32, 26]}
  head-front-1: {model: head, facing: east, cell: [32, 30]}
  head-front-2:
    model: head
    facing: east
    cell: [32, 31]
    pose:
      aerial: {turn: [0, -20, 0]}
  head-back-1: {model: head, facing: west, cell: [32, 30]}
  head-back-2:
    model: head
    facing: west
    cell: [32, 28]
    pose:
      aerial: {turn: [0, -20, 0]}
  head-away: {model: head, facing: north-west, cell: [32, 30]}
  head-side: {model: head, facing: north-east, cell: [32, 30]}
  head-towards: {model: head, facing: south-east, cell: [32, 30]}
  tink-awake:
    model: whole
    facing: south-east
    cell: [56, 80]
    origin: [28, 68]
    pose:
      left-foot: {at: [1, 0, 2], turn: [0, -25, 0]}
      left-arm: {turn: [25, 0, 0]}
      right-arm: {turn: [-25, 0, 0]}
      aerial: {turn: [-15, 0, 0]}
  tink-flat:
    model: flat
    facing: south-east
    cell: [56, 80]
    origin: [28, 68]
    pose:
      eyes: {hidden: yes}
      aerial: {turn: [55, 0, 0]}
