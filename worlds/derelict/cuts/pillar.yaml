pictures:
  pillar.png:
    pillar: [0, 0, 32, 73]
