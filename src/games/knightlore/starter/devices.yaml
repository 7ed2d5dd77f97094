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
