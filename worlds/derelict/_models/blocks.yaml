# What rooms are built of. A cell of a room is 16 by 16, and a level is 12 high; a block is
# drawn 15 wide, so that its halo parts it from its neighbours.
sculpt: 1
cell: [32, 32]
origin: [16, 23]

models:
  # Each district's plain block.
  plate:
    - {box: [15, 15, 12], at: [0, 0, 6], shade: checks}
    - {box: [9, 3, 4], at: [0, -7.5, 5.5], effect: paint, tone: black, ring: 4}
    - {decal: [XX.XX.X, XX.XX.X], at: [0, -7.5, 5.5]}
    - {ball: [1.6, 1.6, 1], at: [5, 5, 12], effect: paint, tone: black, ring: 4}
  container:
    - {box: [15, 15, 12], at: [0, 0, 6]}
    - {box: [11, 2, 7], at: [0, -7.5, 5.5], effect: paint, tone: bars}
    - {box: [2, 11, 7], at: [7.5, 0, 5.5], effect: paint, tone: black}
    - decal: |
        X.......X
        .XX...XX.
        ...XXX...
        .XX...XX.
        X.......X
      face: east
      at: [7.5, 0, 5.5]
    - {box: [10, 1, 1], at: [0, -3, 12], effect: paint, tone: black, repeat: 3, step: [0, 3, 0]}
  planter:
    - {box: [11, 11, 9], top: 1.25, at: [0, 0, 4.5], shade: checks}
    - {box: [15, 15, 3], at: [0, 0, 10.5]}
    - decal: |
        -...-....
        -..--..-.
        --.-..--.
        .---.--..
        ..----...
        ...--....
      face: screen
      at: [0, 0, 12]
      depth: 8
  firebrick:
    - {box: [15, 15, 12], at: [0, 0, 6], shade: dark}
    - decal: |
        .......-.......
        .......-.......
        .......-.......
        ---------------
        ...-.......-...
        ...-.......-...
        ...-.......-...
        ---------------
        .......-.......
        .......-.......
        .......-.......
      at: [0, -7.5, 5.5]
      depth: 0.2
    - decal: |
        .XXXXXX.XXXXXX.
        ...............
        ...............
        ...............
        .XX.XXXXXXX.XX.
        ...............
        ...............
        ...............
        .XXXXXX.XXXXXX.
        ...............
        ...............
      face: east
      at: [7.5, 0, 5]
      depth: 0.2
  chip:
    - {box: [12, 12, 9], at: [0, 0, 4.5], tone: black}
    - {box: [2, 1.5, 9], at: [-4, -6.7, 4.5], repeat: 3, step: [4, 0, 0], ring: 4, smooth: true}
    - {box: [15, 15, 4], at: [0, 0, 10], shade: checks}
    - {box: [8, 8, 1], at: [0, 0, 12], effect: paint, tone: black}
    - {box: [5, 5, 1], at: [0, 0, 12], effect: paint}

  # Blocks that do something. Each keeps one look in every district.
  crate:
    - {box: [14, 14, 12], at: [0, 0, 6]}
    - decal: |
        ----------
        -XX----XX-
        --XX--XX--
        ---XXXX---
        ---XXXX---
        --XX--XX--
        -XX----XX-
        ----------
      at: [0, -7, 5.5]
    - decal: |
        ----------
        -XX----XX-
        --XX--XX--
        ---XXXX---
        ---XXXX---
        --XX--XX--
        -XX----XX-
        ----------
      face: east
      at: [7, 0, 5.5]
    - {box: [10, 10, 1], at: [0, 0, 12], effect: paint, tone: black}
    - {box: [14, 3, 1], at: [0, 0, 12], turn: [0, 0, 45], effect: paint, pair: x}
  drum:
    - {cylinder: [15, 12], at: [0, 0, 6], shade: checks}
    - {cylinder: [16, 1], at: [0, 0, 3.5], effect: paint, tone: black, repeat: 2, step: [0, 0, 4]}
    - {cylinder: [12, 1], at: [0, 0, 12], effect: paint, tone: black}
    - {cylinder: [9.5, 1], at: [0, 0, 12], effect: paint}
    - {cylinder: [3, 1], at: [1.5, 1.5, 12], effect: paint, tone: black}
  bellows:
    - {cylinder: [15, 3], top: 0.6, at: [0, 0, 1.5], repeat: 3, step: [0, 0, 3.2]}
    - {box: [15, 15, 2], at: [0, 0, 11]}
    - decal: |
        ---------
        .-------.
        ..-----..
        ...---...
        ....-....
      face: screen
      at: [0, 0, 11.5]
      depth: 8
  cracked:
    - {box: [14, 14, 4], at: [0, 0, 10], shade: checks}
    - decal: |
        ..........--........
        ...........--.......
        ..........---.......
        .---.....---....---.
        ...-------------....
        ........---.........
        .......---..........
        ........--..........
        .......--...........
        .......--...........
        ......--............
      face: screen
      at: [0, 0, 11]
      depth: 20
  hover-pad:
    - {cone: [9, 6], at: [0, 0, 3], turn: [180, 0, 0], tone: checks}
    - {cylinder: [10, 4], top: 1.5, at: [0, 0, 7]}
    - {cylinder: [19, 3], at: [0, 0, 10.5]}
    - {cylinder: [12, 1], at: [0, 0, 12], effect: paint, tone: black}
    - {cylinder: [8, 1], at: [0, 0, 12], effect: paint}
  lift:
    - {box: [14, 14, 2], at: [0, 0, 1]}
    - {box: [12, 12, 7], at: [0, 0, 5.5], tone: black}
    - {box: [14, 3, 1.8], at: [0, -6, 5], turn: [0, 28, 0], pair: x, ring: 4, effect: paint}
    - {box: [15, 15, 3], at: [0, 0, 10.5]}
    - decal: |
        ....-....
        ...---...
        ..-----..
        .-------.
        ---------
        ...---...
        ...---...
      face: screen
      at: [0, 0, 12.5]
      depth: 10
  sled:
    - {rod: 3.4, from: [-7, 6, 5], to: [7, 6, 5], pair: y}
    - {box: [2, 10, 3], at: [4, 0, 7], pair: x, tone: black}
    - {box: [15, 15, 3], at: [0, 0, 10.5], shade: checks}
    - {box: [6, 6, 1], at: [2.5, 0, 12], turn: [0, 0, 45], pair: x, effect: paint, tone: black}
    - {box: [5, 12, 1], at: [0, 0, 12], effect: paint}
    - {box: [7, 2.4, 1], at: [0, 0, 12], effect: paint, tone: black}
  belt:
    - {box: [15, 15, 6], at: [0, 0, 3], shade: checks}
    - {box: [15, 1, 4], at: [0, -7.5, 2.8], pair: y, effect: paint, tone: black}
    - {box: [3, 1, 2], at: [-5, -7.5, 2.8], repeat: 3, step: [5, 0, 0], pair: y, effect: paint}
    - decal: |
        --....--....
        .--....--...
        ..--....--..
        ...--....--.
        ....--....--
        ....--....--
        ...--....--.
        ..--....--..
        .--....--...
        --....--....
      face: top
      at: [0, 0, 6]
      depth: 0.5
  button:
    - {box: [15, 15, 3], at: [0, 0, 1.5], shade: checks}
    - decal: |
        ......-.....
        ......--....
        ......---...
        ----------..
        -----------.
        ----------..
        ......---...
        ......--....
        ......-.....
      face: top
      at: [0.5, 0, 3]
  pad:
    - {box: [15, 15, 3], at: [0, 0, 1.5], shade: checks}
    - {cylinder: [11, 1], at: [0, 0, 3], effect: paint, tone: black}
    - {cylinder: [6, 1], at: [0, 0, 3], effect: paint}
  mark:
    - {box: [13, 13, 0.1], smooth: true}
    - {box: [9, 9, 1], effect: cut}
    - {box: [15, 4, 1], ring: 4, effect: cut}

  # Things that kill.
  spikes:
    - {box: [14, 14, 1.5], at: [0, 0, 0.7], tone: dark}
    - {cone: [5.5, 12], at: [4.2, 4.2, 7], ring: 4}
  thorns:
    - card: |
        ............XX............
        ....X.......XX.......X....
        ....XX.....XXXX.....XX....
        ....XXX....XXXX....XXX....
        .....XXX..XXXXXX..XXX.....
        .....XXXX-XX-XXX-XXXX.....
        X....XXXXX-X-XX-XXXXX....X
        XXX...XX-XX--X-XX-XX...XXX
        .XXXX-XXX-XX--XX-XXX-XXXX.
        ..XXXX-XXX-X--X-XXX-XXXX..
        ..XX-XX-XX-XXXX-XX-XX-XX..
        ...XX-XX--XXXXXX--XX-XX...
        ....XX-XX-XX--XX-XX-XX....
        .....XXX-XXX--XXX-XXX.....
        ..XXXX---XXX--XXX---XXXX..
        XXXXXXXXX-XXXXXX-XXXXXXXXX
        ...XXXXXXX-XXXX-XXXXXXX...
        ...........XXXX...........
      face: screen
      at: [0, 0, 5]
  burner:
    - {cylinder: [16, 3], top: 0.85, at: [0, 0, 1.5]}
    - {cylinder: [11, 1], at: [0, 0, 3], effect: paint, tone: black}
    - card: |
        .......X........
        .......XX.......
        ..X....XXX......
        ..XX..XXXX...X..
        ..XX.XXXXX..XX..
        .XXXXXXXXXXXXX..
        .XXXXXX-XXXXXXX.
        XXXXXX--XXXXXXX.
        XXX-XX---XX-XXXX
        XXX------X--XXXX
        XXX---X-----XXX.
        .XXX--XX---XXXX.
        ..XXX-XXX-XXX...
        ....XXXXXXX.....
      face: screen
      at: [3, -3, 11]

# Cells are no taller than they must be, since the classic pace slows with every row drawn.
sprites:
  plate: {cell: [32, 29], origin: [16, 20]}
  container: {cell: [32, 29], origin: [16, 20]}
  planter: {cell: [32, 29], origin: [16, 20]}
  firebrick: {cell: [32, 29], origin: [16, 20]}
  chip: {cell: [32, 29], origin: [16, 20]}
  crate: {cell: [32, 29], origin: [16, 20]}
  drum: {cell: [32, 27], origin: [16, 18]}
  bellows: {cell: [32, 29], origin: [16, 20]}
  cracked: {cell: [32, 29], origin: [16, 20]}
  hover-pad: {cell: [32, 29], origin: [16, 20]}
  lift: {cell: [32, 29], origin: [16, 20]}
  sled-east: {model: sled, cell: [32, 29], origin: [16, 20]}
  sled-north: {model: sled, facing: north, cell: [32, 29], origin: [16, 20]}
  belt-north: {model: belt, facing: north, cell: [32, 23], origin: [16, 14]}
  belt-east: {model: belt, facing: east, cell: [32, 23], origin: [16, 14]}
  belt-south: {model: belt, facing: south, cell: [32, 23], origin: [16, 14]}
  belt-west: {model: belt, facing: west, cell: [32, 23], origin: [16, 14]}
  button-front: {model: button, facing: east, cell: [32, 20], origin: [16, 11]}
  button-back: {model: button, facing: west, cell: [32, 20], origin: [16, 11]}
  pad: {cell: [32, 20], origin: [16, 11]}
  spikes: {cell: [32, 26], origin: [16, 17]}
  thorns: {cell: [32, 24], origin: [16, 15]}
  burner: {cell: [32, 25], origin: [16, 16]}
  mark: {halo: no, cell: [32, 15], origin: [16, 6]}
