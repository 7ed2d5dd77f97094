# The crew: asleep behind frosted glass until their chamber is lit, and then awake and waving.
# In the skin: data-density="3" data-colours="80"
sculpt: 1
cell: [32, 44]
origin: [16, 35]
facing: south-east

materials:
  suit: {colour: 48b898}
  face: {colour: f0b890, glow: 25}
  hair: {colour: 583420}
  pod-lamp: {colour: ffd890, glow: 95}

models:
  sleeve:
    - {rod: 2.3, from: [0, 0, 0], to: [0.5, 0.6, -5], material: suit}
    - {ball: 2.5, at: [0.6, 0.7, -5.8], material: face}
  crew-head:
    - {ball: [8, 8.6, 8.2], material: face}
    - {ball: [4, 3.8, 2.8], name: open, at: [3.4, 0, -1.3], effect: paint, material: {colour: 702020}}
    - {box: [6, 5, 1.5], at: [3.4, 0, -0.55], effect: paint, material: face}
    - {ball: [4, 1.2, 1.7], name: open, at: [3.6, 1.6, 0.4], pair: y, effect: paint, tone: black}
    - {box: [4, 1.9, 0.55], name: shut, at: [3.6, 1.7, 0.2], pair: y, effect: paint, tone: black}
    - {ball: [4, 1.1, 0.8], name: shut, at: [3.4, 0, -1.8], effect: paint, material: hair}
    - {ball: [8.4, 9.2, 6.4], at: [-0.7, 0, 2.2], turn: [8, -14, 0], material: hair}
  crew:
    - {rod: 2.8, from: [0, 1.6, 0], to: [0, 1.5, 6], pair: y, material: suit}
    - {ball: [4.4, 3, 2.4], at: [0.7, 1.7, 0.6], pair: y, material: joint}
    - {ball: [5.6, 7.4, 9.5], at: [0, 0, 9], material: suit}
    - {box: [8, 9, 1], at: [0, 0, 7], effect: paint, material: joint}
    - {use: sleeve, at: [0, 3.4, 11.6]}
    - {use: sleeve, name: arm, at: [0, -3.4, 11.6], turn: [0, 0, 180]}
    - {use: crew-head, at: [0.6, 0, 16.6], turn: [0, -22, 0]}
  pod:
    - {cylinder: [19, 3.4], top: 0.9, at: [0, 0, 1.7], material: steel}
    - {box: [3, 2.6, 1.2], at: [8.6, 0, 1.7], ring: 10, effect: paint, material: pod-lamp}
    - {cylinder: [14.5, 0.6], at: [0, 0, 3.4], effect: paint, material: pod-lamp}
    - {use: crew, at: [1, 0, 3.4]}
    - {box: [1.4, 1.6, 25], at: [-5, 6.4, 15], pair: y, material: steel}
    - {cylinder: [16, 25], name: glass, at: [0, 0, 15.5], material: {colour: 70b8f0, opacity: 16, gloss: 90}}
    - {cylinder: [16.6, 1.6], top: 0.85, name: glass, at: [0, 0, 27.6], material: steel}
    - {cylinder: [7, 1.2], name: glass, at: [0, 0, 29], material: pod-lamp}
    - {ball: 2.6, name: open, at: [-5, 6.4, 28], pair: y, material: pod-lamp}

sprites:
  sleeper:
    model: pod
    pose: {open: {hidden: yes}}
    materials: {face: {colour: d0dcf0}, suit: {colour: 4880a8}, hair: {colour: 384060}, pod-lamp: {colour: 58a8f0}}
  sleeper-1@lit: {model: pod, pose: {glass: {hidden: yes}, shut: {hidden: yes}, arm: {turn: [-150, 0, 0]}}}
  sleeper-2@lit: {model: pod, pose: {glass: {hidden: yes}, shut: {hidden: yes}, arm: {turn: [-115, 0, 0]}}}
