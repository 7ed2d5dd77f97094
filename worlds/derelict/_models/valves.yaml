# The four valves, whose outlines differ so that they can be told apart in one colour; the spare
# head that is an extra life; and the sparks in which things come and go.
sculpt: 1
cell: [24, 24]
origin: [12, 18]

models:
  plug:
    - {cylinder: [10, 2.5], at: [0, 0, 1.2]}
  wheel:
    - {use: plug}
    - {rod: 3.6, from: [0, 0, 2], to: [0, 0, 9]}
    - {use: rim, at: [0, 0, 10.5]}
  rim:
    - {cylinder: [15, 1.6], smooth: true}
    - {cylinder: [10, 4], effect: paint, tone: black}
    - {box: [12, 1.6, 4], turn: [0, 0, 45], pair: x, effect: paint}
  bulb:
    - {use: plug}
    - {cylinder: [5.5, 4], at: [0, 0, 4]}
    - {ball: [10.5, 10.5, 11], at: [0, 0, 10]}
    - decal: |
        .-..-.
        -.--.-
        .-..-.
        ..--..
        ..--..
      face: screen
      at: [0, 0, 9.5]
      depth: 20
  prism:
    - {use: plug}
    - {box: [8, 8, 5], top: 0.3, at: [0, 0, 5], turn: [180, 0, 0], shade: checks}
    - {box: [8, 8, 9], top: 0, at: [0, 0, 12], shade: checks}
  fork:
    - {use: plug}
    - card: |
        XXXX......XXXX
        XXXX......XXXX
        ----......----
        XXXX......XXXX
        XXXX......XXXX
        XXXX......XXXX
        XXXXX....XXXXX
        XXXXXXXXXXXXXX
        .XXXXXXXXXXXX.
        ...XXXXXXXX...
        .....XXXX.....
        .....XXXX.....
        .....XXXX.....
      face: screen
      at: [2, -2, 10.5]
  spare-head:
    - {rod: 1.3, from: [0, 0, 8], to: [0, 0, 13]}
    - {ball: 3, at: [0, 0, 14]}
    - {cylinder: [4, 14.5], along: y, at: [0, 0, 4.5], turn: [0, 0, -45], smooth: true}
    - {ball: [12, 12, 10], at: [0, 0, 4.5]}
    - decal: |
        ..--------..
        .----------.
        ---XX--XX---
        ---XX--XX---
        .----------.
        ..--------..
      face: screen
      at: [0, 0, 3.5]
      depth: 20

  socket:
    - {cylinder: [21, 2], at: [0, 0, 1]}
    - {cylinder: [18, 10], top: 0.92, at: [0, 0, 7]}
    - {cylinder: [13, 1], at: [0, 0, 12], effect: paint, tone: black}
    - {cylinder: [9, 1], at: [0, 0, 12], effect: paint, tone: checks}
    - {box: [10, 11, 9.4], at: [6, -6, 6.6], turn: [0, 0, -45], effect: paint, tone: black}
  wheel-socket:
    - {use: socket}
    - decal: |
        ..XXXXXX..
        .X..XX..X.
        XXXXXXXXXX
        .X..XX..X.
        ..XXXXXX..
        ....XX....
      face: screen
      at: [6, -6, 6.5]
      depth: 4
  bulb-socket:
    - {use: socket}
    - decal: |
        ..XXXX..
        .XXXXXX.
        .XXXXXX.
        .XXXXXX.
        ..XXXX..
        ...XX...
        ...XX...
      face: screen
      at: [6, -6, 6.5]
      depth: 4
  prism-socket:
    - {use: socket}
    - decal: |
        ...XX...
        ..XXXX..
        .XXXXXX.
        XXXXXXXX
        XXXXXXXX
        ..XXXX..
        ...XX...
      face: screen
      at: [6, -6, 6.5]
      depth: 4
  fork-socket:
    - {use: socket}
    - decal: |
        XX....XX
        XX....XX
        XX....XX
        XXXXXXXX
        .XXXXXX.
        ...XX...
        ...XX...
      face: screen
      at: [6, -6, 6.5]
      depth: 4

  dot:
    - {card: [XX, XX], face: screen}
  glint:
    - card: |
        ..X..
        ..X..
        XXXXX
        ..X..
        ..X..
      face: screen
  star:
    - card: |
        ....X....
        ....X....
        ...XXX...
        ..XXXXX..
        XXXX-XXXX
        ..XXXXX..
        ...XXX...
        ....X....
        ....X....
      face: screen
  burst-1:
    - {use: glint, at: [4.5, 0, 7], ring: 3}
    - {use: star, at: [3, -3, 10]}
  burst-2:
    - {use: star, at: [5.5, 0, 7], ring: 3}
  burst-3:
    - {use: glint, at: [4.5, 4.5, 7], ring: 5}
    - {use: dot, at: [0, 0, 7]}
  burst-4:
    - {use: dot, at: [7.5, 0, 7], ring: 7}
  hoop:
    - {cylinder: [15, 1], smooth: true}
    - {cylinder: [12, 3], effect: cut, smooth: true}
  beam-1:
    - {use: hoop, at: [0, 0, 1], scale: [0.5, 0.5, 1]}
  beam-2:
    - {use: hoop, at: [0, 0, 1]}
    - {use: dot, at: [4, 0, 8], ring: 3}
  beam-3:
    - {use: hoop, at: [0, 0, 1], repeat: 2, step: [0, 0, 6]}
  beam-4:
    - {use: hoop, at: [0, 0, 1], repeat: 3, step: [0, 0, 4]}
    - {use: star, at: [8, -8, 14]}

sprites:
  wheel: {}
  bulb: {}
  prism: {}
  fork: {}
  spare-head: {}
  wheel-socket: {cell: [32, 32], origin: [16, 23]}
  bulb-socket: {cell: [32, 32], origin: [16, 23]}
  prism-socket: {cell: [32, 32], origin: [16, 23]}
  fork-socket: {cell: [32, 32], origin: [16, 23]}
  burst-1: {}
  burst-2: {}
  burst-3: {}
  burst-4: {}
  beam-1: {}
  beam-2: {}
  beam-3: {}
  beam-4: {}
