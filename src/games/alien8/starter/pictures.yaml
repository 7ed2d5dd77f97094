# Where each picture is on its sheet: [x, y, width, height]. To add one, you can also just save
# it here as NAME.png. White is ink, black hides what is behind, and transparent shows it.
pictures:
  sprites.png:
    legs-back: {at: [4, 14, 32, 26], frames: 4, gap: 2}
    legs-front: {at: [148, 14, 32, 26], frames: 4, gap: 2}
    legs-turning: {at: [292, 14, 32, 26], frames: 3, gap: 2}
    top-back: [4, 54, 32, 26]
    top-front: [60, 54, 32, 26]
    top-turning: {at: [122, 54, 32, 26], frames: 3, gap: 2}
    sparkle: {at: [232, 54, 24, 24], frames: 4, gap: 2}
    extra-life: [4, 94, 16, 16]
    cube: [72, 94, 24, 24]
    ball: [106, 94, 24, 24]
    cone: [140, 94, 24, 24]
    drum: [174, 94, 24, 24]
    socket: [208, 94, 32, 29]
    block: [252, 94, 32, 29]
    crate: [294, 94, 32, 28]
    slab: [336, 94, 32, 29]
    arrow-west: [4, 137, 32, 29]
    arrow-east: [72, 137, 32, 29]
    arrow-north: [140, 137, 32, 29]
    arrow-south: [214, 137, 32, 29]
    spikes: [288, 137, 32, 29]
    mine: [332, 137, 24, 24]
    crew: [366, 137, 32, 40]
    walker-back: [4, 191, 24, 26]
    walker-front: [78, 191, 24, 26]
    walker-base: [158, 191, 24, 26]
    mouse-back: {at: [232, 191, 24, 22], frames: 2, gap: 2}
    mouse-front: {at: [300, 191, 24, 22], frames: 2, gap: 2}
    drone: {at: [4, 231, 24, 26], frames: 2, gap: 2}
    doorway: [64, 231, 40, 66]
    doorpost: [114, 231, 40, 66]
    wall: [170, 231, 24, 61]
    narrow-wall: [204, 231, 16, 57]
    wall-end: [278, 231, 8, 53]
    hammer: [334, 231, 32, 16]
    rule: [4, 311, 8, 2]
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
