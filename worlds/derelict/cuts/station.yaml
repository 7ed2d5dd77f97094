pictures:
  station.png:
    station-left: [0, 0, 56, 88]
    station-right: [56, 0, 56, 88]
