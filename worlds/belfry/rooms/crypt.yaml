# The crypt. A door is written in one of the two rooms that it joins.
rooms:
  # The vaults under the church, behind the red doors.
  stair-foot:
    style: crypt
    shape: cell
    colour: bright green
    doors:
      north: undercroft
      west: gaol-passage
    furniture: [torch south]

  undercroft:
    style: crypt
    shape: vault
    colour: bright cyan
    haunted: yes
    doors:
      east: shrine
      west: pillared-crypt
    furniture: [torch north -40, niche north, torch north 40, pillar 48 71, pillar 128 71,
                pillar 48 143, pillar 128 143]
    items: [loaf 104 151]

  shrine:
    style: crypt
    shape: vault
    colour: bright yellow
    haunted: yes
    doors:
      north: ossuary
      east: founders-tomb
    furniture: [candles south -40, saint south, candles south 40, saint north -40, saint north 40,
                chest 48 143, labyrinth 72 119]

  founders-tomb:
    style: crypt
    shape: apse
    colour: bright white
    furniture: [saint east, arms north -40, niche north, arms south -40, niche south,
                candles west -40, candles west 40, tomb 32 71, tomb 32 143]
    items: [grapes 128 71]

  ossuary:
    style: crypt
    shape: vault
    colour: bright red
    doors:
      north: charnel-house
      west: bone-passage
    furniture: [skulls north -40, skulls north 40, skulls east -40, skulls east, skulls east 40,
                skulls south -40, skulls south 40, skulls west -40, skulls west 40, bones 48 63,
                bones 120 143]
    says: >-
      Blades whirr in the bone passage, and one touch is death. Stop at the door and watch them.

  charnel-house:
    style: crypt
    shape: vault
    colour: bright green
    furniture: [skulls north -40, niche north, skulls north 40, cobweb east -40, skulls east,
                cobweb east 40, bones 48 63, bones 120 143, coffin 128 71]
    items: [cheese 64 87]

  bone-passage:
    style: crypt
    crowd: 0
    shape: low-vault
    colour: bright white
    doors:
      west: catacomb
    furniture: [niche north -40, niche north, niche north 40, niche south -40, niche south,
                niche south 40]
    items: [bone 92 122]
    patrols:
      - {kind: blade, path: [[72, 82], [72, 126]]}
      - {kind: blade, path: [[112, 82], [112, 126]], phase: 50}

  catacomb:
    style: crypt
    shape: vault
    colour: bright magenta
    haunted: yes
    doors:
      west: plague-pit
      south: {to: pillared-crypt, kind: confessional}
    furniture: [niche north -40, skulls north, niche north 40, niche south -40, niche south 40,
                coffin 128 71, bones 48 143]
    items: [ale 112 119]
    says: >-
      Blades whirr in the bone passage, and one touch is death. Stop at the door and watch them.

  plague-pit:
    style: crypt
    shape: cave
    colour: bright green
    doors:
      south: {to: abbots-vault, kind: curtain}
    furniture: [skulls north, bones 48 63, bones 120 63, bones 48 143, cart 120 143]
    items: [hellfire 136 87]

  pillared-crypt:
    style: crypt
    shape: crossing
    colour: bright red
    doors:
      west: abbots-vault
    furniture: [torch south -40, grotesque south, torch south 40, pillar 56 71, pillar 120 71,
                pillar 56 143, pillar 120 143]

  abbots-vault:
    style: crypt
    shape: vault
    colour: bright yellow
    haunted: yes
    doors:
      west: knights-vault
    furniture: [niche south -40, crucifix south, niche south 40, coffin 48 71, coffin 128 71,
                coffin 48 151, coffin 128 151]
    items: [pie 112 95]
    says: "The crusader keeps the knights' vault. The mace from the smithy fells him at a touch."

  knights-vault:
    style: crypt
    shape: vault
    colour: bright cyan
    doors:
      south: {to: breach, kind: cave-mouth}
    furniture: [arms north -40, banner north, arms north 40, arms west -40, niche west,
                arms west 40, tomb 32 71, tomb 120 71]
    monsters: {kind: crusader, at: [48, 104]}

  gaol-passage:
    style: crypt
    shape: low-vault
    colour: bright magenta
    doors:
      west: prison
      south: oubliette
    furniture: [torch north -40, bars north, torch north 40, bones 48 111]

  prison:
    style: crypt
    shape: vault
    colour: bright white
    doors:
      west: {to: breach, kind: hearth}
    furniture: [chains north -40, portcullis north, chains north 40, chains south -40, bars south,
                chains south 40, hay 48 143, bones 120 63]
    items: [loaf 120 119]
    says: "The crusader keeps the knights' vault. The mace from the smithy fells him at a touch."

  oubliette:
    style: crypt
    shape: cell
    colour: bright red
    furniture: [chains west, chains east, skulls south]
    items: [ham 112 79]

  # The caves under the cloister.
  breach:
    style: caves
    shape: chasm
    colour: bright red
    doors:
      south: {to: grotto, kind: cave-mouth}
    furniture: [cobweb west]

  grotto:
    style: caves
    shape: cave
    colour: bright magenta
    doors:
      west: {to: crawl, kind: cave-mouth}
      south: {to: well-bottom, kind: cave-mouth}
    furniture: [stalagmites 48 71, sinkhole 120 71, sinkhole 120 151, crystals east]
    items: [fish 64 135]

  crawl:
    style: caves
    crowd: 0
    shape: gorge
    colour: bright yellow
    doors:
      west: {to: crystal-cave, kind: cave-mouth}
    items: [fish 136 60]
    patrols:
      - {kind: boulder, path: [[88, 50], [88, 158]]}
    says: "Something heavy rolls in the gorge. Go behind it."

  crystal-cave:
    style: caves
    shape: cave
    colour: bright cyan
    doors:
      south: {to: great-drain, kind: cave-mouth}
    furniture: [crystals north, crystals west, stalagmites 48 71, stalagmites 120 143,
                stalagmites 120 71]

  great-drain:
    style: caves
    shape: long-vault
    colour: bright green
    doors:
      south: cistern
    furniture: [bars west -40, grotesque west, bars west 40, bars east -40, bars east 40]
    items: [ale 80 127]

  cistern:
    style: caves
    shape: vault
    colour: bright cyan
    doors:
      east: culvert
    furniture: [grotesque south -40, portcullis south, grotesque south 40, pillar 48 71,
                pool 120 71, pool 32 143, pillar 128 143]
    items: [fish 128 111]

  culvert:
    style: caves
    shape: low-vault
    colour: bright red
    doors:
      east: {to: black-pool, kind: cave-mouth}
    furniture: [bars north -40, cobweb north, bars north 40]

  black-pool:
    style: caves
    shape: cave
    colour: bright white
    doors:
      north: {to: well-bottom, kind: cave-mouth}
    furniture: [pool 32 71, pool 120 143, stalagmites 48 143, crystals south]
    items: [hellfire 112 79]

  well-bottom:
    style: caves
    shape: round
    colour: bright cyan
    doors:
      east: {to: root-tunnel, kind: cave-mouth}
    furniture: [ropes west, pool 40 71, bones 120 135, barrel 56 143]
    items: [pear 128 87]

  root-tunnel:
    style: caves
    crowd: 0
    shape: tunnel
    colour: bright yellow
    doors:
      east: {to: black-chapel, kind: cave-mouth}
    furniture: [ivy north, ivy south]
    items: [cheese 128 119]
    says: >-
      The reaper keeps the bell. With the hourglass from the penitent's cell, your touch ends him.

  black-chapel:
    style: caves
    crowd: 1
    shape: apse
    colour: bright green
    furniture:
      - altar east
      - skulls north -40
      - skulls south -40
      - grotesque south
      - candles west -40
      - candles west 40
      - pentacle 72 119
      - {kind: lever, wall: north, circuit: circles,
         says: "This wakes the circle, which leads up to the library."}
    monsters: {kind: reaper, at: [104, 72]}
