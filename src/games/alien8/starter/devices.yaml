# A world with `base: plain` gets one of these only if a room names it. For example:
#   doors: [west, {wall: east, circuit: pumps}]
#   things:
#     - {kind: switch, at: 1 6, circuit: pumps}
#     - {kind: platform, at: 0 0, path: [6 0, 6 6 2]}
#     - {kind: teleporter, at: 6 1, to: store}
spare-kinds:
  switch: {behaviour: switch, picture: plain-switch}
  plate: {behaviour: plate, picture: plain-plate}
  gate: {behaviour: gate, picture: plain-gate}
  bridge: {picture: plain-bridge, off: plain-bridge-off}
  teleporter: {behaviour: teleporter, picture: plain-teleporter}
  platform: {behaviour: platform, picture: plain-platform}
  flier: {behaviour: flier, picture: plain-flier}
  patroller: {behaviour: patroller, picture: plain-patroller}

pictures:
  devices.png:
    plain-switch: [0, 0, 32, 24]
    plain-switch-off: [32, 0, 32, 24]
    plain-plate: [64, 0, 32, 24]
    plain-plate-off: [96, 0, 32, 24]
    plain-teleporter-1: [128, 0, 32, 24]
    plain-teleporter-2: [160, 0, 32, 24]
    plain-teleporter-off: [192, 0, 32, 24]
    plain-platform: [224, 0, 32, 24]
    plain-flier-1: [0, 24, 32, 28]
    plain-flier-2: [32, 24, 32, 28]
    plain-patroller-back-1: [64, 24, 32, 28]
    plain-patroller-back-2: [96, 24, 32, 28]
    plain-patroller-front-1: [128, 24, 32, 28]
    plain-patroller-front-2: [160, 24, 32, 28]
    plain-bridge: [192, 24, 32, 30]
    plain-bridge-off: [224, 24, 32, 30]
    plain-gate: [0, 54, 24, 56]
    plain-gate-off: [24, 54, 24, 56]
