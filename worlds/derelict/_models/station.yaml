# The station, for the title and the last page. A sprite is at most 56 wide, so it is cut in two.
sculpt: 1
cell: [56, 88]
crop: yes

models:
  segment:
    - {box: [8, 12.6, 8], at: [33, 0, 0]}
    - {box: [1, 2.4, 2.4], at: [37, 2.6, 0], pair: y, effect: paint, tone: black}
  spoke:
    - {rod: 3.4, from: [6, 0, 0], to: [30, 0, 0]}
  wheel:
    - {use: segment, ring: 18}
    - {box: [20, 24, 20], at: [14, -32, 0], turn: [15, 20, 20], effect: cut, tone: checks}
    - {use: spoke, ring: 4, turn: [0, 0, 10]}
    - {cone: [9, 14], at: [0, 0, -22], turn: [180, 0, 0], shade: checks}
    - {cylinder: [9, 36], at: [0, 0, 2], shade: checks}
    - {ball: [19, 19, 15], shade: checks}
    - {cylinder: [20, 1.5], effect: paint, tone: black}
    - {cylinder: [13, 5], top: 0.6, at: [0, 0, 22]}
    - {rod: 1.2, from: [0, 0, 24], to: [0, 0, 32]}
    - {cone: [15, 5], at: [0, 0, 33], turn: [180, 25, 30]}
    - {box: [6, 7, 5], at: [20, -42, -5], turn: [30, 20, 50], shade: checks}
    - {box: 3, at: [8, -46, -3], turn: [10, 50, 20]}
  station:
    - {use: wheel, turn: [-6, 6, 0]}

sprites:
  station-left: {model: station, origin: [56, 46]}
  station-right: {model: station, origin: [0, 46]}
