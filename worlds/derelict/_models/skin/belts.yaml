# The four belts, each in three frames as its tread moves on.
# In the skin: data-density="3" data-colours="24"
sculpt: 1
cell: [32, 23]
origin: [16, 14]
material: machine

models:
  belt:
    - {box: [15.6, 15.2, 5.4], at: [0, 0, 2.7]}
    - {box: [15.8, 11.6, 5.6], at: [0, 0, 3.2], material: machine-dark}
    - {use: chevron, name: tread, at: [-12, 0, 6], repeat: 4, step: [8, 0, 0], scale: [1.2, 1.5, 0.3]}
    - {box: [16, 20, 10], at: [15.9, 0, 3], pair: x, effect: cut, material: machine-dark}
    - {cylinder: [3.2, 0.8], along: y, at: [-5, 7.6, 2.7], repeat: 3, step: [5, 0, 0], pair: y, material: chrome}

sprites:
  belt-north-1: {model: belt, facing: north}
  belt-north-2: {model: belt, facing: north, pose: {tread: {at: [2.67, 0, 0]}}}
  belt-north-3: {model: belt, facing: north, pose: {tread: {at: [5.33, 0, 0]}}}
  belt-east-1: {model: belt, facing: east}
  belt-east-2: {model: belt, facing: east, pose: {tread: {at: [2.67, 0, 0]}}}
  belt-east-3: {model: belt, facing: east, pose: {tread: {at: [5.33, 0, 0]}}}
  belt-south-1: {model: belt, facing: south}
  belt-south-2: {model: belt, facing: south, pose: {tread: {at: [2.67, 0, 0]}}}
  belt-south-3: {model: belt, facing: south, pose: {tread: {at: [5.33, 0, 0]}}}
  belt-west-1: {model: belt, facing: west}
  belt-west-2: {model: belt, facing: west, pose: {tread: {at: [2.67, 0, 0]}}}
  belt-west-3: {model: belt, facing: west, pose: {tread: {at: [5.33, 0, 0]}}}
