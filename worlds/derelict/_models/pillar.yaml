# A pillar for the far corner of a room. It is plainly too tall to climb.
sculpt: 1

models:
  pillar:
    - {box: [15, 15, 5], top: 0.8, at: [0, 0, 2.5], shade: checks}
    - {cylinder: [12, 52], at: [0, 0, 28], shade: checks}
    - {cylinder: [15, 3], at: [0, 0, 20], repeat: 2, step: [0, 0, 18]}
    - {cone: [15, 10], at: [0, 0, 57], shade: checks}

sprites:
  pillar: {cell: [32, 73], origin: [16, 64]}
