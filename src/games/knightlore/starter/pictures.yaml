# Where each picture is on its sheet: [x, y, width, height]. To add one, you can also just save
# it here as NAME.png. White is ink, black hides what is behind, and transparent shows it.
pictures:
  hero.png:
    girl-legs-back: {at: [0, 0, 32, 32], frames: 3}
    girl-legs-front: {at: [96, 0, 32, 32], frames: 3}
    girl-top-back: [192, 0, 32, 34]
    girl-top-front: [224, 0, 32, 34]
    hare-legs-back: {at: [0, 34, 32, 32], frames: 3}
    hare-legs-front: {at: [96, 34, 32, 32], frames: 3}
    hare-top-back: [192, 34, 32, 34]
    hare-top-front: [224, 34, 32, 34]
    girl-glance-back: [0, 68, 32, 34]
    girl-glance-front: [32, 68, 32, 34]
    hare-glance-back: [64, 68, 32, 34]
    hare-glance-front: [96, 68, 32, 34]
    whirl: {at: [128, 68, 32, 48], frames: 4}
    big-girl: [0, 116, 56, 88]
    big-hare: [56, 116, 56, 88]
  creatures.png:
    walker-back: {at: [0, 0, 32, 32], frames: 3}
    walker-front: {at: [96, 0, 32, 32], frames: 3}
    scarecrow-back: [192, 0, 32, 32]
    scarecrow-front: [224, 0, 32, 32]
    flame: {at: [0, 32, 32, 32], frames: 2}
    ghost: {at: [64, 32, 32, 32], frames: 2}
    ball: {at: [128, 32, 32, 32], frames: 2}
    toad: {at: [192, 32, 32, 32], frames: 2}
    wisp: {at: [0, 64, 32, 32], frames: 4}
    sparkle: {at: [128, 64, 32, 32], frames: 4}
    owl-back: [0, 96, 32, 34]
    owl-front: [32, 96, 32, 34]
    burr: [64, 96, 32, 32]
  things.png:
    block: [0, 0, 32, 32]
    cracked: [32, 0, 32, 32]
    bellows: [64, 0, 32, 32]
    shuttle: [96, 0, 32, 32]
    millstone: [128, 0, 32, 32]
    stool: [160, 0, 32, 32]
    cart: [192, 0, 32, 32]
    spikes: [224, 0, 32, 32]
    acorn: [0, 32, 24, 24]
    bell: [24, 32, 24, 24]
    candle: [48, 32, 24, 24]
    key: [72, 32, 24, 24]
    heart: [96, 32, 24, 24]
    thistle: [120, 32, 32, 32]
    portcullis: [152, 32, 32, 48]
    cauldron: [184, 32, 48, 48]
  walls.png:
    tree: [0, 0, 32, 56]
    long-fence: [32, 0, 32, 40]
    fence: [64, 0, 16, 32]
    paling: [80, 0, 8, 28]
    window: [88, 0, 32, 56]
    battlement: [120, 0, 16, 48]
    door: [136, 0, 48, 68]
    post: [184, 0, 16, 48]
  screens.png:
    fir: [0, 0, 16, 32]
    ground: [16, 0, 8, 8]
    sun: [24, 0, 16, 14]
    moon: [40, 0, 16, 14]
    vine: [56, 0, 16, 8]
    small-heart: [72, 0, 8, 8]
  devices.png:
    plain-switch: [0, 0, 32, 24]
    plain-switch-off: [32, 0, 32, 24]
    plain-plate: [64, 0, 32, 24]
    plain-plate-off: [96, 0, 32, 24]
    plain-teleporter: {at: [128, 0, 32, 24], frames: 2}
    plain-teleporter-off: [192, 0, 32, 24]
    plain-platform: [224, 0, 32, 24]
    plain-flier: {at: [0, 24, 32, 28], frames: 2}
    plain-patroller-back: {at: [64, 24, 32, 28], frames: 2}
    plain-patroller-front: {at: [128, 24, 32, 28], frames: 2}
    plain-bridge: [192, 24, 32, 30]
    plain-bridge-off: [224, 24, 32, 30]
    plain-gate: [0, 54, 24, 56]
    plain-gate-off: [24, 54, 24, 56]
