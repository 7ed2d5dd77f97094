pictures:
  furniture.png:
    locker: [0, 0, 32, 41]
    tank: [32, 0, 32, 41]
    toadstool: [64, 0, 32, 39]
    boiler: [96, 0, 32, 38]
    terminal: [128, 0, 32, 41]
    strut: [160, 0, 32, 41]
    chest: [192, 0, 32, 41]
    cask: [224, 0, 32, 39]
    pylon: [0, 41, 32, 38]
    sleeper: [32, 41, 32, 44]
