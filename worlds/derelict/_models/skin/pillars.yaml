# The pillar of a far corner, in each district's stuff.
# In the skin: data-density="2" data-colours="56"
sculpt: 1
cell: [32, 73]
origin: [16, 64]

models:
  shaft:
    - {box: [15, 15, 5], top: 0.8, bevel: 0.6, at: [0, 0, 2.5]}
    - {cylinder: [12, 52], at: [0, 0, 28]}
    - {cylinder: [15, 3], at: [0, 0, 18], repeat: 2, step: [0, 0, 20]}
    - {cone: [15, 10], at: [0, 0, 57]}
    - {box: [3, 2.2, 12], at: [4.2, -4.2, 28], turn: [0, 0, -45], effect: paint, material: pillar-lamp}

sprites:
  pillar: {model: shaft, material: dock-wall, materials: {pillar-lamp: dock-lamp}}
  pillar@hold: {model: shaft, material: hold-wall, materials: {pillar-lamp: work-lamp}}
  pillar@gardens: {model: shaft, material: verdigris, materials: {pillar-lamp: pollen}}
  pillar@furnace: {model: shaft, material: iron, materials: {pillar-lamp: ember}}
  pillar@relay: {model: shaft, material: relay-wall, materials: {pillar-lamp: dial-face}}
  pillar@mind: {model: shaft, material: mind-wall, materials: {pillar-lamp: mind-lamp}}
