# The Relay's walls and door, laid out as those in walls.yaml and doors.yaml are. These models serve
# the skin as well.
# In the skin: data-density="3" data-colours="40"
sculpt: 1
cell: [48, 72]
origin: [24, 59]
material: relay-wall

models:
  dial:
    - {cylinder: [11.5, 2], along: y, smooth: true, material: copper}
    - {cylinder: [8.5, 3], along: y, effect: paint, tone: black, material: dial-face}
    - {box: [1, 3, 4.5], at: [0.9, 0, 1.1], turn: [0, 35, 0], effect: paint, material: black}
  relay-dials:
    - {box: [45, 2, 38], at: [0, 1.5, 19], shade: checks}
    - {box: [41, 1, 11], at: [0, 0.5, 9], effect: paint, tone: black, material: relay-dark}
    - {use: dial, at: [-14, 0, 27], repeat: 3, step: [14, 0, 0]}
    - {box: [2, 2, 6], at: [-16, 0, 9], repeat: 5, step: [8, 0, 0], material: porcelain}
    - {box: [46, 3, 2], at: [0, 1, 38], material: relay-dark, only: colour}
  sag:
    - {rod: 2.2, from: [0, 0, 0], to: [7, 0, 1]}
    - {rod: 2.2, from: [7, 0, 1], to: [13, 0, 3.4], joined: true}
    - {rod: 2.2, from: [13, 0, 3.4], to: [19, 0, 8], joined: true}
  mast:
    - {box: [4, 3, 42], at: [0, 1, 21], shade: checks}
    - {cylinder: [6.5, 1.6], top: 0.7, at: [0, 0, 16], repeat: 3, step: [0, 0, 10], material: porcelain}
  relay-cables:
    - {box: [45, 2, 6], at: [0, 1.5, 3], shade: checks, material: relay-dark}
    - {use: sag, at: [0, 0, 9], repeat: 3, step: [0, 0, 10], pair: x, material: copper}
    - {use: mast, at: [19, 0, 0], pair: x}
  dish:
    - {ball: [24, 7, 24], material: porcelain}
    - {ball: [25, 9, 25], at: [0, -3, 0], effect: cut, tone: checks}
    - {rod: 1.6, from: [0, 1, 0], to: [0, -5, 0], material: copper}
    - {ball: 4, at: [0, -5, 0], material: dial-face}
  relay-middle:
    - {box: [29, 2, 6], at: [0, 1.5, 3], shade: checks, material: relay-dark}
    - {box: [5, 2, 20], at: [0, 2, 14], shade: checks}
    - {use: dish, at: [0, 0, 25]}
  relay-slim:
    - {box: [13, 2, 6], at: [0, 1.5, 3], shade: checks, material: relay-dark}
    - {use: mast}
  relay-post:
    - {cylinder: [4, 42], at: [0, 0, 21], shade: checks}
    - {box: [7, 7, 4], at: [0, 0, 2], material: relay-dark}
    - {cylinder: [8, 2], top: 0.6, at: [0, 0, 26], repeat: 4, step: [0, 0, 4], material: porcelain}
  relay-door:
    - {use: relay-post}
    - {box: [5, 31, 4], at: [0, 13, 44]}
    - {cylinder: [8, 13], along: y, at: [0, 13, 45], tone: bars, material: copper}

sprites:
  relay-dials: {crop: yes}
  relay-cables: {crop: yes}
  relay-middle: {cell: [32, 60], origin: [16, 51], crop: yes}
  relay-slim: {cell: [16, 54], origin: [8, 49], crop: yes}
  relay-door: {material: relay, cell: [48, 74], origin: [10, 68]}
  relay-post: {material: relay, cell: [16, 53], origin: [8, 47]}
