# The upper floor. A door is written in one of the two rooms that it joins.
rooms:
  # The dorter and its cells, behind the cyan doors.
  night-landing:
    style: dorter
    shape: cell
    colour: bright yellow
    doors:
      north: watching-loft
      south: north-dorter
    furniture: [clock east]

  north-dorter:
    style: dorter
    shape: square
    colour: bright green
    haunted: yes
    doors:
      east: priors-cell
      south: great-dorter
      west: muniment-room
    furniture: [lancet north -40, lancet north 40, bed 48 71, bed 120 71, bed 48 151, bed 120 151]

  great-dorter:
    style: dorter
    shape: square
    colour: bright magenta
    haunted: yes
    doors:
      east: bare-cell
      south: south-dorter
      floor: {to: fishpond, at: [40, 151], far: {kind: straw}}
    furniture: [lancet west -40, crucifix west, lancet west 40, habits south -40, habits south 40,
                bed 48 71, bed 120 71, bed 120 151]

  south-dorter:
    style: dorter
    shape: square
    colour: bright cyan
    doors:
      east: penitents-cell
      south: reredorter
      west: day-landing
    furniture: [torch north -40, torch north 40, habits south -40, lancet south 40, bed 48 71,
                chest 48 143, bed 120 151]
    items: [loaf 104 60]
    patrols:
      - kind: shade
        path: [[124, 76], [124, 80]]
        says:
          - "The reaper waits in the caves, by the bell. Our penitent stole his hourglass: look next door."
          - "Touch him while you carry it, and his own time runs out."

  priors-cell:
    style: dorter
    shape: cell
    colour: bright white
    doors:
      south: {to: bare-cell, kind: confessional}
    furniture: [bookcase north, crucifix east]
    items: [cheese 64 79]

  bare-cell:
    style: dorter
    shape: cell
    colour: bright red
    furniture: [bars east, hay 56 135]

  penitents-cell:
    style: dorter
    shape: cell
    colour: bright yellow
    doors:
      north: {to: bare-cell, kind: curtain}
    furniture: [chains east, crucifix south]
    items: [hourglass 64 87]

  reredorter:
    style: dorter
    shape: tall
    colour: bright green
    doors:
      west: {to: novices-room, kind: hearth}
    furniture: [bars east -40, bars east, bars east 40, grotesque south]

  muniment-room:
    style: dorter
    shape: square
    colour: bright yellow
    doors:
      south: {to: treasury, circuit: treasury}
    furniture:
      - bookcase north -40
      - bars north
      - bookcase north 40
      - bookcase west -40
      - cobweb west
      - bookcase west 40
      - chest 48 63
      - desk 120 143
      - {kind: quick-plate, at: [128, 55], circuit: treasury}
    patrols:
      - {kind: monk, path: [[40, 128], [100, 128]]}
    says: "The treasury opens for two seconds. Run!"

  treasury:
    style: dorter
    shape: vault
    colour: bright red
    furniture:
      - arms west -40
      - bars west
      - arms west 40
      - chains south -40
      - crucifix south
      - chains south 40
      - chest 48 63
      - chest 120 63
      - chest 48 143
      - chest 120 143
      - {kind: quick-plate, at: [88, 159], circuit: treasury}
    items: [crown 48 119]

  day-landing:
    style: dorter
    shape: cell
    colour: bright magenta
    doors:
      south: novices-room
    furniture: [saint north]
    items: [pie 64 127]

  # The library range.
  novices-room:
    style: library
    shape: square
    colour: bright cyan
    doors:
      west: scriptorium
    furniture: [habits south -40, lancet south, habits south 40, crucifix north -40, clock north 40,
                pew 40 143, desk 120 143]

  scriptorium:
    style: library
    shape: square
    colour: bright yellow
    haunted: yes
    doors:
      west: library
    furniture: [lancet north -40, lancet north, lancet north 40, jars south -40, lancet south,
                bookcase south 40, desk 48 71, desk 120 71, desk 48 143, desk 120 143]
    items: [ale 112 111]

  library:
    style: library
    crowd: 6
    shape: square
    colour: bright green
    haunted: yes
    doors:
      west: chained-library
      south: map-room
      floor: {to: warming-room, at: [40, 151], far: {kind: straw}}
    furniture: [bookcase north -40, bookcase north, bookcase north 40, bookcase south -40,
                bookcase south 40, bookcase east -40, bookcase east 40, bookcase west -40,
                bookcase west 40, lectern 128 71]
    says: "Every book on the shelves takes wing."

  map-room:
    style: library
    shape: octagon
    colour: bright cyan
    doors:
      west: {to: forbidden-books, kind: curtain}
    furniture: [star-chart south -32, rose-window south, star-chart south 32, bookcase east -32,
                lancet east, bookcase east 32, globe 120 71, desk 48 143]

  chained-library:
    style: library
    shape: wide
    colour: bright red
    doors:
      west: long-gallery
      south: forbidden-books
    furniture: [bookcase north -40, chains north, bookcase north 40, bookcase south -40,
                bookcase south 40]
    items: [grapes 56 87]

  forbidden-books:
    style: library
    shape: vault
    colour: bright magenta
    haunted: yes
    doors:
      floor:
        {to: black-chapel, kind: circle, at: [112, 151], circuit: circles, far: {at: [48, 151]},
         says: "Its twin lies in the black chapel, and is woken from there."}
    furniture: [bookcase south -40, grotesque south, bookcase south 40, cobweb west -40,
                bookcase west, cobweb west 40, chains north -40, chains north 40, pentacle 72 119,
                lectern 48 143]

  long-gallery:
    style: library
    shape: walk
    colour: bright white
    doors:
      west: abbots-hall
    furniture: [rug 72 111]

  # The abbot's lodging.
  abbots-hall:
    style: lodging
    shape: square
    colour: bright red
    haunted: yes
    doors:
      north: abbots-parlour
      west: abbots-kitchen
    furniture: [arms south -40, stained-glass south, arms south 40, antlers north -40,
                antlers north 40, banner east -40, banner east 40, table 32 143, table 120 71]
    items: [ham 112 135]

  abbots-kitchen:
    style: lodging
    shape: cell
    colour: bright yellow
    doors:
      north: {to: abbots-chapel, kind: hearth}
    furniture: [pans west, jars south]
    items: [pie 64 119, fish 64 87]

  abbots-parlour:
    style: lodging
    shape: octagon
    colour: bright green
    haunted: yes
    doors:
      north: abbots-bedroom
      west: abbots-chapel
    furniture: [lancet east -32, throne east, lancet east 32, candles north -32, candles north 32,
                globe 120 143, desk 48 71]
    says: "Someone paces in the bedroom. Have you the lantern?"

  abbots-chapel:
    style: lodging
    shape: bay
    colour: bright cyan
    haunted: yes
    furniture: [candles north -40, altar north, candles north 40, lancet west -40, rose-window west,
                lancet west 40, pew 40 143, pew 120 143]

  abbots-bedroom:
    style: lodging
    shape: square
    colour: bright cyan
    haunted: yes
    doors:
      north: wardrobe
    furniture: [lancet west -40, crucifix west, lancet west 40, cobweb east -40, clock east,
                cobweb east 40, bed 48 71, coffin 128 151, chest 48 143]
    monsters: {kind: abbot, at: [88, 104]}

  wardrobe:
    style: lodging
    shape: tall
    colour: bright yellow
    doors:
      north: west-gallery
    furniture: [habits west -40, habits west 40, habits east -40, cobweb east 40]
    items: [cheese 112 71]

  # The galleries over the church.
  west-gallery:
    style: galleries
    shape: alley
    colour: bright red
    doors:
      north: organ-loft
    furniture: [flagstones 80 135]

  organ-loft:
    style: galleries
    crowd: 6
    shape: bay
    colour: bright green
    haunted: yes
    doors:
      east: west-triforium
    furniture: [candles north -40, organ north, candles north 40, lancet west -40, rose-window west,
                lancet west 40, pew 40 63, lectern 128 143]
    says: "The organ groans, and the bats pour out of its pipes."

  west-triforium:
    style: galleries
    shape: walk
    colour: bright magenta
    doors:
      east: triforium
    furniture: [flagstones 40 103]
    items: [loaf 128 119]

  triforium:
    style: galleries
    crowd: 0
    shape: walk
    colour: bright yellow
    doors:
      east: rood-loft
    furniture: [stained-glass north, stained-glass south]
    patrols:
      - {kind: censer, path: [[64, 82], [64, 126]]}
      - {kind: censer, path: [[112, 82], [112, 126]], phase: 50}
    says: "From up here the censers' chains cross the gallery."

  rood-loft:
    style: galleries
    shape: bay
    colour: bright white
    doors:
      north: {to: turret-stair, kind: yellow-door}
      east: lantern-gallery
      floor: {to: rood-screen, at: [40, 151], far: {kind: straw}}
    furniture: [saint north -40, saint north 40, candles south -40, crucifix south,
                candles south 40]

  turret-stair:
    style: galleries
    shape: spiral-stair
    colour: bright cyan
    doors:
      east: {to: north-leads, kind: stair-head, far: {kind: stair-arch}}
    furniture: [lancet north, torch west]

  lantern-gallery:
    style: galleries
    shape: crossing
    colour: bright red
    haunted: yes
    doors:
      east: song-school
    furniture: [lancet north -40, stained-glass north, lancet north 40, lancet south -40,
                stained-glass south, lancet south 40, pillar 56 71, pillar 120 71, pillar 56 143,
                pillar 120 143]
    items: [grapes 80 119]

  song-school:
    style: galleries
    shape: wide
    colour: bright cyan
    doors:
      east: watching-loft
    furniture: [lancet north -40, organ north, lancet north 40, stalls south -40, stalls south,
                stalls south 40]

  watching-loft:
    style: galleries
    shape: square
    colour: bright green
    haunted: yes
    furniture: [bars north -40, star-chart north, bars north 40, lancet east -40, rose-window east,
                lancet east 40, desk 120 71, barrel 48 143]
    items: [ale 120 135]
