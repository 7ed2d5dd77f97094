pictures:
  furniture.png:
    locker: [0, 0, 32, 44]
    tank: [32, 0, 32, 44]
    toadstool: [64, 0, 32, 44]
    boiler: [96, 0, 32, 44]
    terminal: [128, 0, 32, 44]
    strut: [160, 0, 32, 44]
    chest: [192, 0, 32, 44]
    cask: [224, 0, 32, 44]
    pylon: [0, 44, 32, 44]
    sleeper: [32, 44, 32, 48]
