# Things two levels high or more: one for each district, two to push, the pylon and the sleepers.
sculpt: 1
cell: [32, 44]
origin: [16, 35]

models:
  locker:
    - {box: [15, 15, 24], at: [0, 0, 12], shade: checks}
    - {box: [11, 1, 20], at: [0, -7.5, 11.5], effect: paint, tone: black}
    - {box: [9, 1, 18], at: [0, -7.5, 11.5], effect: paint}
    - decal: |
        -------
        .......
        -------
        .......
        -------
        .......
        .......
        .......
        .....--
        .....--
      at: [0, -7.5, 14]
    - {ball: [1.6, 1.6, 1], at: [5, 5, 24], effect: paint, tone: black, ring: 4}
  tank:
    - {cylinder: [19, 22], at: [0, 0, 11], shade: checks}
    - {cylinder: [20.5, 2.5], at: [0, 0, 1.2], repeat: 2, step: [0, 0, 21.5]}
    - {cylinder: [9, 1], at: [0, 0, 24], effect: paint, tone: black}
    - {cylinder: [6, 1], at: [0, 0, 24], effect: paint}
    - decal: |
        ....-....
        ...---...
        ..-----..
        .---X---.
        ----X----
        .-------.
        ..--X--..
        ...---...
        ....-....
      face: screen
      at: [4, -8, 11]
      depth: 10
  toadstool:
    - {cylinder: [11, 20], top: 0.55, at: [0, 0, 10], shade: checks}
    - {cylinder: [11, 2], top: 0.7, at: [0, 0, 8]}
    - {use: cap}
  cap:
    - {ball: [21, 21, 14], at: [0, 0, 18.5]}
    - {box: [24, 24, 8], at: [0, 0, 13.5], effect: cut}
    - {ball: 4.4, at: [7.5, 0, 22.5], ring: 5, effect: paint, tone: black}
    - {ball: 4, at: [0, 0, 25.5], effect: paint, tone: black}
  boiler:
    - {box: [15, 15, 3], at: [0, 0, 1.5], shade: black}
    - {ball: [20, 20, 21], at: [0, 0, 12], shade: checks}
    - {box: [24, 24, 1], at: [0, 0, 15], effect: paint, tone: black}
    - decal: |
        .-------.
        ---------
        --X-X-X--
        --X-X-X--
        --X-X-X--
        .-------.
      face: screen
      at: [5, -8, 11]
      depth: 12
    - {cylinder: [9, 3], top: 1.4, at: [0, 0, 22.5]}
    - {cylinder: [8, 1], at: [0, 0, 24], effect: paint, tone: black}
  terminal:
    - {box: [15, 15, 9], at: [0, 0, 4.5], shade: checks}
    - {box: [2, 1, 2], at: [-4.5, -7.5, 4], repeat: 4, step: [3, 0, 0], effect: paint, tone: black}
    - {box: [6, 6, 3], at: [0, 0, 10], tone: black}
    - {box: [15, 13, 13], at: [0, 1, 17.5], shade: checks}
    - {box: [11, 1, 9], at: [0, -5.5, 17.2], effect: paint, tone: black}
    - decal: |
        XX.....
        .XX....
        XX.....
        .......
        ...XXXX
      at: [0, -5.5, 17.2]
  strut:
    - {box: [12, 12, 2], at: [0, 0, 1], shade: checks}
    - {box: [8, 8, 20], at: [0, 0, 12]}
    - {box: [4, 1, 4], at: [0, -4, 5.5], repeat: 3, step: [0, 0, 6], ring: 4, effect: paint, tone: black}
    - {box: [15, 15, 3], at: [0, 0, 22.5], shade: checks}
  chest:
    - {box: [14, 14, 24], at: [0, 0, 12]}
    - {box: [10, 1, 20], at: [0, -7, 11.5], ring: 4, effect: paint, tone: black}
    - {box: [2.4, 1, 23], at: [0, -7, 11.5], turn: [0, 25, 0], pair: x, ring: 4, effect: paint}
    - {box: [10, 10, 1], at: [0, 0, 24], effect: paint, tone: black}
    - {box: [14, 3, 1], at: [0, 0, 24], turn: [0, 0, 45], effect: paint, pair: x}
  cask:
    - {ball: [18, 18, 44], at: [0, 0, 12], shade: checks}
    - {box: [20, 20, 12], at: [0, 0, -6], repeat: 2, step: [0, 0, 36], effect: cut}
    - {cylinder: [20, 1], at: [0, 0, 4], repeat: 2, step: [0, 0, 14], effect: paint, tone: black}
    - {cylinder: [20, 1], at: [0, 0, 7], repeat: 2, step: [0, 0, 8], effect: paint, tone: black}
    - {cylinder: [12, 1], at: [0, 0, 24], effect: paint, tone: black}
    - {cylinder: [9.5, 1], at: [0, 0, 24], effect: paint}
    - {cylinder: [3, 1], at: [1.5, 1.5, 24], effect: paint, tone: black}
  pylon:
    - {cylinder: [14, 3], top: 0.6, at: [0, 0, 1.5]}
    - {rod: 3, from: [0, 0, 2], to: [0, 0, 18]}
    - {cylinder: [10, 2.4], top: 0.5, at: [0, 0, 6], repeat: 3, step: [0, 0, 4]}
    - {ball: 8.5, at: [0, 0, 20.5]}
    - card: |
        X........................X
        .XX.....X........X.....XX.
        ..XXX..XX........XX..XXX..
        ...XXXXXX........XXXXXX...
        ....XX................XX..
        ..........................
        ..........................
        ..........................
        .....XXXX........XXXX.....
        ...XXX..............XXX...
        ....XX..............XX....
        ..XX..................XX..
        .X......................X.
      face: screen
      at: [0, 0, 21]
  sleeper:
    - {cylinder: [17, 3], at: [0, 0, 1.5]}
    - {ball: [15, 15, 14], at: [0, 0, 23], tone: dark, smooth: true}
    - {cylinder: [15, 20], at: [0, 0, 13], tone: dark, smooth: true, joined: true}
    - {cylinder: [8, 2], at: [0, 0, 30]}
    - decal: |
        ....XXXXXX....
        ...XXXXXXXX...
        ..XXXXXXXXXX..
        ..XX--XX--XX..
        ..XXXXXXXXXX..
        ...XXX--XXX...
        ....XXXXXX....
        ..............
        ..XXXXXXXXXX..
        .XXXXXXXXXXXX.
        XXX-XXXXXX-XXX
        XXXX--XX--XXXX
        .XXXXX--XXXXX.
        ...-----XX-...
        ...XXXXXXXX...
        ...XXXXXXXX...
        ...XXX..XXX...
        ...XXX..XXX...
        ...XXX..XXX...
        ..XXXX..XXXX..
      face: screen
      at: [5, -5, 16]
      depth: 14

# Cells are no taller than they must be, since the classic pace slows with every row drawn.
sprites:
  locker: {cell: [32, 41], origin: [16, 32]}
  tank: {cell: [32, 41], origin: [16, 32]}
  toadstool: {cell: [32, 39], origin: [16, 30]}
  boiler: {cell: [32, 38], origin: [16, 29]}
  terminal: {cell: [32, 41], origin: [16, 32]}
  strut: {cell: [32, 41], origin: [16, 32]}
  chest: {cell: [32, 41], origin: [16, 32]}
  cask: {cell: [32, 39], origin: [16, 30]}
  pylon: {cell: [32, 38], origin: [16, 29]}
  sleeper: {cell: [32, 44], origin: [16, 35]}
