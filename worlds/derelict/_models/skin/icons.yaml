# What the panel counts: lives, and chambers with their crew awake.
sculpt: 1
cell: [16, 18]
origin: [8, 14]
facing: south-east

models:
  life: [{use: big-head, turn: [0, -16, 0], scale: 0.54, material: shell}]
  woken: [{use: crew-head, at: [0, 0, 3.4], turn: [0, -24, 0], scale: 0.92}]

sprites:
  life: {}
  woken: {pose: {shut: {hidden: yes}}}
