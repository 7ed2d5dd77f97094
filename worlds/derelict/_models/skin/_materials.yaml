# What Derelict is made of. The colour of a thing tells what it does.
materials:
  black: {colour: 14161e, gloss: 30}
  chrome: {colour: d0d8e8, metal: 90, gloss: 70}
  steel: {colour: 788494, metal: 50, gloss: 40}
  glass: {colour: 90d8f0, opacity: 14, gloss: 90}

  # Tink alone is white.
  shell: {colour: ffffff, gloss: 75, round: 1}
  joint: {colour: 485068, gloss: 50}
  trim: {colour: 28b0e0, gloss: 60}
  visor: {colour: 0c1430, gloss: 85}
  eye: {colour: a0f8ff, glow: 100}
  beacon: {colour: 50e0ff, glow: 75, gloss: 90}

  # What kills is black and hot red, and has points.
  menace: {colour: 3c3444, gloss: 75}
  blood: {colour: e01820, gloss: 75, glow: 25}
  hot: {colour: ff482c, glow: 95}
  hot-thin: {colour: ff4030, glow: 100, opacity: 85}
  white-hot: {colour: ffd0b0, glow: 100}
  dead-ember: {colour: 902020}

  # Machines are cobalt blue, with pale lamps.
  machine: {colour: 4488ff, gloss: 55, round: 0.8}
  machine-dark: {colour: 24448c, gloss: 40}
  signal: {colour: a8e8ff, glow: 95}
  hard-light: {colour: 50a8ff, glow: 45, opacity: 70}
  faint-light: {colour: 6098e0, glow: 100}

  # What can be pushed is orange.
  cargo: {colour: ff9428, gloss: 45, round: 0.7}
  cargo-dark: {colour: b85410}
  strap: {colour: ffe0a8, gloss: 40}

  # Each valve shines, and its socket has the same colour.
  wheel: {colour: ff58d8, glow: 55, gloss: 85}
  bulb: {colour: ffe838, glow: 55, gloss: 85}
  prism: {colour: 38e8ff, glow: 40, gloss: 85, round: 0.3}
  fork: {colour: 60ff58, glow: 55, gloss: 85}

  # Scenery is muted, in its district's colour. Walls are darker than what stands before them.
  dock: {colour: 7ca4ac, gloss: 35}
  dock-dark: {colour: 34525e}
  dock-wall: {colour: 4c707c}
  dock-lamp: {colour: 70d8d0, glow: 90}
  space: {colour: 0c1438, second: 381c58, pattern: fade, size: [0, 0, 60], glow: 90, gloss: 0}
  star: {colour: d8e4ff, glow: 90}
  hold: {colour: b0ac80, gloss: 30}
  hold-dark: {colour: 50503c}
  hold-wall: {colour: 80784c}
  chevrons: {colour: c8ac48, second: 28261e, pattern: stripes, size: 8}
  work-lamp: {colour: ffe0a0, glow: 90}
  stone: {colour: a0a08c, gloss: 0}
  stone-dark: {colour: 5c6658, gloss: 0}
  verdigris: {colour: 4c8474, gloss: 40}
  moss: {colour: 74a84c, gloss: 0, round: 1.5}
  leaf: {colour: 48903c, gloss: 40}
  leaf-dark: {colour: 286040, gloss: 30}
  petal: {colour: b890d8, glow: 15}
  pollen: {colour: e8e0a0, glow: 60}
  pane: {colour: 206058, second: 0c2030, pattern: fade, size: [0, 0, 42], glow: 85}
  brick: {colour: a08068, second: 403028, pattern: bricks, size: [7.6, 7.6, 4], bump: 15, gloss: 0}
  brick-wall: {colour: 6c4c3c, second: 2c201c, pattern: bricks, size: [8, 8, 4], gloss: 0}
  iron: {colour: 605854, gloss: 45, metal: 20}
  bronze: {colour: a88458, metal: 55, gloss: 55}
  ember: {colour: ffb040, glow: 90}
  mind: {colour: a898c8, gloss: 45}
  mind-dark: {colour: 3c3058}
  mind-wall: {colour: 584880}
  mind-lamp: {colour: c8a0ff, glow: 90}
  screen: {colour: 102838, glow: 85}
  trace: {colour: 68e0c0, glow: 90}
  relay: {colour: 98a0b4, gloss: 40}
  relay-wall: {colour: 5c6684}
  relay-dark: {colour: 384058}
  porcelain: {colour: b4ac98, gloss: 75}
  copper: {colour: a88470, metal: 60, gloss: 55}
  winding: {colour: a88470, second: 583828, pattern: stripes, size: [0, 0, 1.6], metal: 50, gloss: 55}
  dial-face: {colour: c0d0b8, glow: 70}
