pictures:
  switchgear.png:
    relay-dials: [0, 0, 48, 72]
    relay-cables: [48, 0, 48, 72]
    relay-middle: [96, 0, 32, 60]
    relay-slim: [128, 0, 16, 54]
    relay-door: [144, 0, 48, 74]
    relay-post: [192, 0, 16, 53]
