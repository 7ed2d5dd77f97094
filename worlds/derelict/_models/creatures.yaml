# What moves by itself. Walkers are drawn in two halves, as the droid is.
sculpt: 1
cell: [32, 32]
origin: [16, 24]

models:
  # The sentry paces a line.
  sentry:
    - {cylinder: [17, 10], top: 0.85, at: [0, 0, 4], smooth: true}
    - {cone: [14.4, 10], at: [0, 0, 14], shade: checks}
    - {box: [10, 20, 6], at: [6, 0, 4.8], effect: paint, tone: black}
    - {decal: XXX XXX, face: screen, at: [7.2, 2.6, 5], pair: y, depth: 4}
    - {box: [6, 1.2, 6], at: [-8, -3, 4], repeat: 3, step: [0, 3, 0], effect: paint, tone: black}
  sentry-base:
    - {ball: [13, 13, 11], at: [0, 0, 4], shade: checks}
    - {cone: [5, 6], along: x, at: [7.5, 0, 4], ring: 4}
    - {cylinder: [8, 4], at: [0, 0, 10], tone: black}
  # The stalker, a plant that has pulled up its roots, wanders.
  stalker:
    - card: |
        ........XXXXXXX.........
        ......XXXXXXXXXXXX......
        ....XXXX--XXXXXXXXXX....
        ...XXXXX--XXXX--XXXXXX..
        ..XXXXXXXXXXXX--XXXXXXX.
        ..XX--XXXXXXXXXXXXXXXXXX
        .XXX--XXXXXXX-XXX-XXX-XX
        .XXXXXXXX-XXX-XXX-XXX--X
        .XXXXXX----X---X---X....
        .XXXXX-----X---X---X....
        .XXXX--------------.....
        .XXXXX-------X---X...X..
        .XXXXXX--X---X---X--XX..
        ..XXXXXXXXX-XXX-XXX-XX..
        ..XXX--XXXXXXXXXXXXXXX..
        ...XX--XXXXXXXXXXXXXX...
        ....XXXXXXXX--XXXXXX....
        ......XXXXXX--XXXX......
        ........XXXXXXX.........
        ..........XXXX..........
        ..........XXXX..........
      face: screen
      at: [0, 0, 9]
  stalker-back:
    - card: |
        ...........XXXXXX.......
        .......XXXXXXXXXXXX.....
        ...XXXXXXXXXX--XXXXXX...
        XXXXXXX--XXXX--XXXXXXX..
        XX-XXXX--XXXXXXXXXXXXXX.
        X..XX-XXXXXXXXXXXX--XXX.
        ...X--XX-XXXXXXXXX--XXXX
        ......X---XXXX--XXXXXXXX
        .....-----XXXX--XXXXXXXX
        .X..X---X-XXXXXXXXXXXXXX
        .XX-XX-XXXXXXXXXXXX--XXX
        .XXXXXXXXXXXXXXXXXX--XX.
        ..XXXXXXXXXX-XX-XXXXXXX.
        ..XXXX--XXX--XX--XXXXXX.
        ...XXX--X---XXXX---XXX..
        ....XXXXXXX-XXXX-XXXX...
        ......XXXX-XXXXXX-XX....
        ........X-XXXXXX........
        ..........XXXX..........
        ..........XXXX..........
        ..........XXXX..........
      face: screen
      at: [0, 0, 9]
  stalker-roots:
    - card: |
        XXX........XXXX........XXX
        XXXXXX.....XXXX.....XXXXXX
        .XX--XXX...XXXX...XXX--XX.
        .XXXX--XX..XXXX..XX--XXXX.
        ..XXXXX--X.XXXX.X--XXXXX..
        ....XXXXXXXXXXXXXXXXXX....
        ...........XXXX...........
        .........XXXXXXXX.........
        ........XXXXXXXXXX........
        ......XXXXXXXXXXXXXX......
        ....XXXXX-XXXXXX-XXXXX....
        ...XXXX..XXX--XXX..XXXX...
        ..XXX....XXX..XXX....XXX..
        ..XX....XXX....XXX....XX..
        XXX.....XX......XX.....XXX
        .......XXX......XXX.......
        .....XXX..........XXX.....
      face: screen
      at: [0, 0, 4]
  # The mite scuttles.
  mite-legs:
    - {rod: 1.6, from: [0, 3, 3], to: [0, 8, 0.5], at: [-3.5, 0, 0], repeat: 3, step: [3.5, 0, 0]}
  mite:
    - {use: mite-legs, name: left-legs}
    - {use: mite-legs, name: right-legs, turn: [0, 0, 180]}
    - {ball: [14, 12, 10], at: [-1, 0, 5]}
    - {box: [16, 1, 8], at: [-1, 0, 8], effect: paint, tone: black}
    - {ball: 3, at: [-2, 3.5, 9], pair: y, effect: paint, tone: black}
    - {cone: [3, 6], along: x, at: [10, 2.2, 2.5], pair: y}
    - {ball: [6.5, 8.5, 6.5], at: [5.5, 0, 4]}
    - {ball: 2.4, at: [8, 1.8, 5.2], pair: y, effect: paint, tone: black}
  # The watcher follows, slowly.
  watcher:
    - {use: fins, name: fins, at: [0, 0, 7]}
    - {ball: [15, 15, 15], at: [0, 0, 8]}
    - {ball: 10, name: iris, at: [4.2, -4.2, 11.5], effect: paint, tone: black}
    - {ball: 3.4, name: iris, at: [3.8, -4.6, 12.8], effect: paint}
  fins:
    - {cone: [5, 6], along: x, at: [8.4, 0, 0], turn: [0, 10, 0], ring: 6}
  # The draught, air from a holed pipe, only shoves.
  gust:
    - {cylinder: [18, 1.6], smooth: true}
    - {cylinder: [13, 4], at: [1.5, 0, 0], effect: cut, smooth: true}
  draught:
    - {use: gust, name: low, at: [0, 0, 1], scale: [0.35, 0.35, 1]}
    - {use: gust, name: middle, at: [0, 0, 5], turn: [0, 0, 120], scale: [0.6, 0.6, 1]}
    - {use: gust, name: low, at: [0, 0, 9], turn: [0, 0, 240], scale: [0.8, 0.8, 1]}
    - {use: gust, name: middle, at: [0, 0, 13.5]}
  jack:
    - card: |
        ..........XX..........
        ..........XX..........
        ...X.....XXXX.....X...
        ...XX....XXXX....XX...
        ...XXXX.XXXXXX.XXXX...
        ....XXXXXXXXXXXXXX....
        XX..XXXXXXXXXXXXXX..XX
        .XXXXX--XXXXXX--XXXXX.
        ..XXXX----XX----XXXX..
        ...XXXX---XX---XXXX...
        ...XXXXXXXXXXXXXXXX...
        ....XX-X-X--X-X-XX....
        .....XX--------XX.....
        .......XXXXXXXX.......
        .....XX--------XX.....
        ......XXXXXXXXXX......
        .....XX--------XX.....
        ......XXXXXXXXXX......
        ....XX----------XX....
        ....XXXXXXXXXXXXXX....
        ......XXXXXXXXXX......
      face: screen
      at: [0, 0, 6.5]
  plumb:
    - {box: [10, 10, 14], top: 0, at: [0, 0, 3.5], turn: [180, 0, 0], shade: checks}
    - {box: [10, 10, 3], top: 0.4, at: [0, 0, 12], shade: checks}
    - card: |
        .XXXX.
        XX--XX
        XX--XX
        .XXXX.
        ..XX..
      face: screen
      at: [2, -2, 18]
  mine:
    - {rod: 2.4, from: [0, 0, 5.5], to: [6.5, 0, 12], ring: 4, turn: [0, 0, 45]}
    - {rod: 2.4, from: [0, 0, 5], to: [9.5, 0, 4], ring: 4, turn: [0, 0, 45]}
    - {ball: [13.5, 13.5, 13], at: [0, 0, 6], tone: dark}
    - decal: |
        .XXXXX.
        XXXXXXX
        X--X--X
        X--X--X
        XXX-XXX
        .XXXXX.
        .X.X.X.
      face: screen
      at: [0, 0, 6]
      depth: 20
  # The tug is driven from a distance. Its back is flat, to be stood on.
  tug:
    - {box: [15, 3.5, 6], bevel: [1.5, 0, 1.5], at: [0, 5.3, 3], pair: y, smooth: true}
    - {box: [12, 2, 3], at: [0, 7, 3], pair: y, effect: paint, tone: black}
    - {box: [2, 2, 3], name: wheels, at: [-4, 7, 3], repeat: 3, step: [3.5, 0, 0], pair: y, effect: paint}
    - {box: [8, 7, 8], at: [0, 0, 8], tone: bars}
    - {box: [12, 12, 10], bevel: [2, 2, 0], at: [0, 0, 17], smooth: true}
    - {box: [14, 14, 5], at: [4, -4, 16], effect: paint, tone: black}
    - {decal: XXX..XXX XXX..XXX XXX..XXX, name: eyes, face: screen, at: [5, -5, 16], depth: 5}
    - {box: [14, 14, 2], at: [0, 0, 23]}
    - {box: [8, 1.8, 1], at: [0, 0, 24], ring: 4, effect: paint, tone: black}
    - {rod: 1.2, from: [-6, -6, 24], to: [-6, -6, 30]}
    - {ball: 3.8, name: lamp, at: [-6, -6, 31]}

# Cells are no taller than they must be, since the classic pace slows with every row drawn.
sprites:
  sentry-front: {model: sentry, facing: east, cell: [32, 30]}
  sentry-back: {model: sentry, facing: west, cell: [32, 30]}
  sentry-base: {cell: [32, 26]}
  stalker-front: {model: stalker, cell: [32, 29]}
  stalker-back: {cell: [32, 29]}
  stalker-roots: {cell: [32, 22]}
  mite-front-1:
    model: mite
    cell: [32, 21]
    pose:
      left-legs: {at: [1, 0, 0]}
      right-legs: {at: [-1, 0, 0]}
  mite-front-2:
    model: mite
    cell: [32, 21]
    pose:
      left-legs: {at: [-1, 0, 0]}
      right-legs: {at: [1, 0, 0]}
  mite-back-1:
    model: mite
    facing: west
    cell: [32, 20]
    pose:
      left-legs: {at: [1, 0, 0]}
      right-legs: {at: [-1, 0, 0]}
  mite-back-2:
    model: mite
    facing: west
    cell: [32, 20]
    pose:
      left-legs: {at: [-1, 0, 0]}
      right-legs: {at: [1, 0, 0]}
  watcher-1: {model: watcher, cell: [32, 26]}
  watcher-2:
    model: watcher
    cell: [32, 26]
    pose:
      fins: {turn: [0, 0, 15]}
      iris: {at: [0.6, 0.6, 0]}
  watcher-3:
    model: watcher
    cell: [32, 26]
    pose:
      fins: {turn: [0, 0, 30]}
  watcher-4:
    model: watcher
    cell: [32, 26]
    pose:
      fins: {turn: [0, 0, 45]}
      iris: {at: [-0.6, -0.6, 0]}
  draught-1:
    model: draught
    facing: east
    cell: [32, 30]
    pose:
      low: {at: [1, 0, 0]}
  draught-2:
    model: draught
    facing: north
    cell: [32, 30]
    pose:
      low: {at: [1, 0, 0]}
  draught-3:
    model: draught
    facing: west
    cell: [32, 30]
    pose:
      low: {at: [1, 0, 0]}
  draught-4:
    model: draught
    facing: south
    cell: [32, 30]
    pose:
      low: {at: [1, 0, 0]}
  jack: {cell: [32, 26]}
  plumb: {cell: [32, 28]}
  mine: {cell: [32, 26]}
  tug-1: {model: tug, cell: [32, 42]}
  tug-2:
    model: tug
    cell: [32, 40]
    pose:
      lamp: {hidden: yes}
      wheels: {at: [1.5, 0, 0]}
