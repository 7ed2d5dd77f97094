# A kind's picture has its name unless it says otherwise. Its colour shows in the enhanced view.
kinds:
  legs:
    behaviour: legs
    back: [legs-back-2, legs-back-1, legs-back-3, legs-back-1]
    front: [legs-front-2, legs-front-1, legs-front-3, legs-front-1]
    turning: [legs-away, legs-towards, legs-side, legs-side]
    colour: bright white
  head:
    behaviour: top
    back: [head-back-2, head-back-1, head-back-2, head-back-1]
    front: [head-front-2, head-front-1, head-front-2, head-front-1]
    turning: [head-away, head-towards, head-side, head-side]
    colour: bright white
  beam:
    behaviour: appearing
    picture: [beam-1, beam-2, beam-3, beam-4, beam-3, beam-4]
    offset: [-12, -6]
    colour: bright white
  burst:
    behaviour: dying
    picture: [burst-1, burst-2, burst-1, burst-2, burst-3, burst-4]
    offset: [-12, -6]
    colour: bright yellow
  puff:
    behaviour: vanishing
    # It bears weight while it lasts, which is long enough to walk across a cracked slab.
    picture: [burst-1, burst-1, burst-2, burst-2, burst-3, burst-3, burst-4, burst-4]
    offset: [-12, -6]
    colour: bright white

  wheel: {behaviour: valve, colour: bright magenta}
  bulb: {behaviour: valve, colour: bright yellow}
  prism: {behaviour: valve, colour: bright cyan}
  fork: {behaviour: valve, colour: bright green}
  socket:
    behaviour: socket
    picture: [wheel-socket, bulb-socket, prism-socket, fork-socket]
    sparkle: [burst-3, burst-4]
    colour: bright white
  spare-head: {behaviour: extra-life, colour: bright white}
  sleeper: {behaviour: crew, size: [16, 16, 72], colour: bright cyan} # too tall to be a step

  plate: scenery
  container: scenery
  planter: scenery
  firebrick: scenery
  chip: scenery
  locker: {size: [16, 16, 24]}
  tank: {size: [16, 16, 24]}
  toadstool: {size: [16, 16, 24], colour: bright magenta}
  boiler: {size: [16, 16, 24]}
  terminal: {size: [16, 16, 24]}
  strut: {size: [16, 16, 24]}
  pillar: {size: [16, 16, 72]} # fills a far corner, where a step would lift Tink off the screen
  mark: {size: [12, 12, 0], ghost: yes, offset: [-16, -9], colour: white}

  crate: {behaviour: pushable, offset: [-16, -9], colour: bright yellow}
  drum: {behaviour: pushable, offset: [-16, -9], colour: bright green}
  chest: {behaviour: pushable, size: [14, 14, 24], offset: [-16, -9], colour: bright yellow}
  cask: {behaviour: pushable, size: [14, 14, 24], offset: [-16, -9], colour: bright green}
  bellows: {behaviour: sinking, colour: bright cyan}
  cracked: {behaviour: collapsing, colour: white}
  hover-pad: {behaviour: bobbing, colour: bright green}
  lift: {behaviour: lift, colour: bright green}
  sled: {behaviour: shuttle, colour: bright green}
  belt: {behaviour: conveyor, size: [16, 16, 6], colour: bright cyan}
  tug: {behaviour: remote-robot, size: [14, 14, 24], colour: bright green}
  button: {behaviour: remote-button, size: [16, 16, 3], colour: bright green}
  pad: {behaviour: remote-pad, size: [16, 16, 3], colour: white}

  # What kills is a little smaller than it looks, so that a near miss is a miss.
  spikes: {behaviour: hazard, size: [12, 12, 6], offset: [-16, -9], colour: bright red}
  thorns: {behaviour: hazard, size: [12, 12, 6], offset: [-16, -9], colour: bright red}
  burner: {behaviour: hazard, size: [12, 12, 6], offset: [-16, -9], colour: bright yellow}
  pylon: {behaviour: hazard, size: [12, 12, 24], offset: [-16, -9], colour: bright yellow}
  mine: {behaviour: fragile, size: [12, 12, 12], offset: [-16, -8], colour: bright magenta}
  plumb: {behaviour: ceiling-drop, size: [10, 10, 12], offset: [-16, -8], colour: bright red}
  jack: {behaviour: leaper, size: [12, 12, 12], offset: [-16, -8], colour: bright magenta}
  sentry: {behaviour: pacer, with: sentry-base, colour: bright red}
  sentry-base: {behaviour: lower-half, colour: bright red}
  stalker: {behaviour: wanderer, with: stalker-roots, colour: bright yellow}
  stalker-roots: {behaviour: lower-half, colour: bright green}
  mite: {behaviour: mouse, size: [12, 12, 9], offset: [-16, -8], colour: bright red}
  watcher: {behaviour: slow-chaser, size: [12, 12, 11], offset: [-16, -8], colour: bright cyan}
  draught: {behaviour: spark-chaser, size: [14, 14, 12], colour: bright white}

  dock-door: {behaviour: doorway, with: dock-post, offset: [-10, -6]}
  dock-post: {behaviour: doorpost, offset: [-8, -6]}
  hold-door: {behaviour: doorway, with: hold-post, offset: [-10, -6]}
  hold-post: {behaviour: doorpost, offset: [-8, -6]}
  garden-door: {behaviour: doorway, with: garden-post, offset: [-10, -6]}
  garden-post: {behaviour: doorpost, offset: [-8, -6]}
  furnace-door: {behaviour: doorway, with: furnace-post, offset: [-10, -6]}
  furnace-post: {behaviour: doorpost, offset: [-8, -6]}
  mind-door: {behaviour: doorway, with: mind-post, offset: [-10, -6]}
  mind-post: {behaviour: doorpost, offset: [-8, -6]}

  dock-window: wall
  dock-ports: wall
  dock-middle: wall
  dock-slim: wall
  hold-truss: wall
  hold-shutter: wall
  hold-middle: wall
  hold-slim: wall
  garden-ferns: wall
  garden-vines: wall
  garden-middle: wall
  garden-slim: wall
  furnace-pipes: wall
  furnace-fire: wall
  furnace-middle: wall
  furnace-slim: wall
  mind-tapes: wall
  mind-screen: wall
  mind-middle: wall
  mind-slim: wall

  sign-walk: {size: [36, 0, 48], ghost: yes, offset: [-20, -9], colour: bright yellow}
  sign-jump: {size: [36, 0, 48], ghost: yes, offset: [-20, -9], colour: bright yellow}
  sign-push: {size: [36, 0, 48], ghost: yes, offset: [-20, -9], colour: bright yellow}
  sign-take: {size: [36, 0, 48], ghost: yes, offset: [-20, -9], colour: bright yellow}
  sign-drop: {size: [36, 0, 48], ghost: yes, offset: [-20, -9], colour: bright yellow}

  # For the two endings.
  tink-flat: prop
  battery: {behaviour: sparks, colour: bright red}
  left-plug: side-tool
  right-plug: side-tool
  bolt: drop-tool
  tink-awake: prop
  hull: prop
  stars: prop
  sun: bather
