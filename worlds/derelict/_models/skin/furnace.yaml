# The Furnace: brick, pipes and fire. Its fire is amber, since red would be deadly.
# In the skin: data-density="3" data-colours="40"
sculpt: 1
cell: [48, 72]
origin: [23, 59]
crop: yes
material: iron

materials:
  brass: {colour: d8b888, metal: 45, gloss: 55}

models:
  courses:
    - {box: [16, 2, 32], at: [0, 3, 16], joined: true, material: brick-wall}
    - {box: [16, 3, 2], at: [0, 3, 32], joined: true, material: {colour: 605854, round: 0}}
  flue:
    - {cylinder: [7, 42], at: [0, 0, 21], material: bronze}
    - {cylinder: [9, 2.2], at: [0, 0, 2], repeat: 3, step: [0, 0, 19.6]}
    - {cylinder: [5.6, 2], at: [0, 0, 42.4], effect: cut, tone: black}
  gauge:
    - {cylinder: [13, 2], along: y, material: bronze}
    - {cylinder: [10, 3], along: y, effect: paint, material: {colour: d8c8a0, glow: 60}}
    - {box: [0.9, 3, 5.4], at: [1.2, 0, 1.4], turn: [0, 40, 0], effect: paint, tone: black}
  furnace-fire:
    - {use: courses, at: [-16, 0, 0], repeat: 3, step: [16, 0, 0]}
    - {box: [30, 4, 25], bevel: [7, 0, 7], at: [0, 1, 15]}
    - box: [24, 3, 19]
      bevel: [5, 0, 5]
      at: [0, -0.6, 15]
      effect: cut
      material: {colour: ffd860, second: 702808, pattern: fade, size: [0, 0, 23], glow: 95}
    - {ball: [4.4, 1, 13], at: [-7, 0.9, 10], repeat: 3, step: [7, 0, 0.6], material: {colour: ffd870, glow: 100}}
    - {box: [1.2, 1, 21], at: [-7.5, -0.6, 15], repeat: 4, step: [5, 0, 0]}
    - {box: [25, 1.4, 3.4], at: [0, -0.6, 6]}
    - {box: [12, 3, 15], at: [0, 1.5, 34.5]}
    - {box: [15, 4, 3], at: [0, 1.5, 42], material: bronze}
  furnace-pipes:
    - {use: courses, at: [-16, 0, 0], repeat: 3, step: [16, 0, 0]}
    - {rod: 5, from: [-17, 0.5, 12], to: [17, 0.5, 12], material: bronze}
    - {cylinder: [6.6, 1.8], along: x, at: [6, 0.5, 12], pair: x}
    - {rod: 3, from: [0, 0.5, 12], to: [0, 0.5, 22], material: bronze}
    - {use: flue, at: [17, 1, 0], pair: x}
    - {use: gauge, at: [0, -0.5, 25]}
  furnace-middle:
    - {use: courses, at: [-8, 0, 0], repeat: 2, step: [16, 0, 0]}
    - {cylinder: [22, 3], along: y, at: [0, 1, 17]}
    - {cylinder: [17.4, 3], along: y, at: [0, 0, 17], effect: cut, material: {colour: d88028, glow: 90}}
    - {use: blades, at: [0, 0, 17], turn: [90, 0, 0], scale: 1.1}
    - {ball: 4, at: [0, -0.4, 17], material: bronze}
  furnace-slim:
    - {use: courses}
    - {use: flue, at: [0, 1, 0]}
  furnace-post:
    - {cylinder: [5.6, 42], at: [0, 0, 21]}
    - {cylinder: [8.6, 2.4], at: [0, 0, 1.2], repeat: 2, step: [0, 0, 20], material: iron}
  furnace-door:
    - {use: furnace-post}
    - {rod: 6, from: [0, 0, 45], to: [0, 26, 45]}
    - {ball: 9, at: [0, 0, 44.5], repeat: 2, step: [0, 26, 0], material: iron}
    - {cylinder: [8.6, 5], along: y, at: [0, 13, 45], material: iron}
    - {cylinder: [9, 2], along: y, at: [0, 13, 45], effect: paint, material: ember}

sprites:
  furnace-fire: {}
  furnace-pipes: {}
  furnace-middle: {cell: [32, 60], origin: [15, 51]}
  furnace-slim: {cell: [16, 54], origin: [7, 49]}
  furnace-door: {material: brass, cell: [48, 74], origin: [10, 68]}
  furnace-post: {material: brass, cell: [16, 53], origin: [8, 47]}
