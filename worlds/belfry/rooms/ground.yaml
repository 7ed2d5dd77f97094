# The ground floor. A door is written in one of the two rooms that it joins.
rooms:
  # The outer court, where the game begins.
  gatehouse:
    style: court
    crowd: 0
    shape: square
    colour: bright cyan
    doors:
      north: almonry
      east: parlour
      south: great-court
    furniture: [arms west -40, portcullis west, arms west 40, torch north -40, torch north 40,
                banner south -40, banner south 40, lancet east -40, lancet east 40,
                hung-bell 120 71, inlay 72 143, barrel 48 71]
    patrols:
      - kind: shade
        path: [[68, 88], [68, 92]]
        says:
          - "Peace! I was the porter here. Walk with {move}, and throw with {throw}."
          - "Take things, and put them down, with {take}. You have three pockets."
          - "No weapon harms the five great monsters. We green shades know what does: seek us out."

  almonry:
    style: court
    shape: tall
    colour: bright yellow
    doors:
      north: west-front
    furniture:
      - habits west -40
      - jars west 40
      - barrel 56 71
      - {kind: plaque, wall: east,
         says: "Alms for the poor, and never for the toad. He cannot resist a purse."}
    items: [purse 112 135, loaf 64 119]

  west-front:
    style: court
    shape: yard
    colour: bright white
    doors:
      east: {to: narthex, kind: green-door}
    furniture: [dead-tree 40 71, stone-cross 48 143, grass 128 143, grass 128 55]

  parlour:
    style: court
    shape: wide
    colour: bright magenta
    doors:
      east: porters-corner
      south: {to: cellarium, kind: curtain}
    furniture: [lancet north -40, crucifix north, lancet north 40, torch south -40, torch south 40,
                rug 72 111]

  great-court:
    style: court
    shape: yard
    colour: bright yellow
    doors:
      west: stable
      south: guest-hall
      east: cellarium
    furniture: [cart 120 71, hay 48 143, grass 48 55, barrel 128 143]

  stable:
    style: court
    crowd: 0
    shape: wide
    colour: bright green
    doors:
      south: {to: smithy, circuit: smithy}
    furniture:
      - bars north -40
      - tools north
      - bars north 40
      - torch west
      - hay 48 71
      - hay 120 71
      - {kind: plate, at: [40, 103], circuit: smithy}
    items: [pear 56 131]
    says: "The plate lifts the smithy's grille, but not for long."

  smithy:
    style: court
    shape: square
    colour: bright red
    doors:
      east: {to: guest-hall, kind: hearth}
    furniture:
      - tools west -40
      - oven west
      - tools west 40
      - arms south -40
      - chains south
      - arms south 40
      - anvil 48 143
      - barrel 128 143
      - {kind: plate, at: [48, 79], circuit: smithy}
    items: [mace 120 79]

  guest-hall:
    style: court
    shape: square
    colour: bright magenta
    doors:
      south: brewhouse
    furniture: [antlers north -40, antlers north 40, lancet east -40, arms east, lancet east 40,
                banner south -40, banner south 40, torch west -40, torch west 40, table 120 71,
                table 32 143]
    items: [ham 64 63]

  # The kitchens and the refectory.
  cellarium:
    style: kitchens
    crowd: 2
    shape: vault
    colour: bright green
    doors:
      south: buttery
      east: {to: west-walk, kind: confessional}
    furniture: [casks north -40, casks north 40, casks south -40, casks south 40, barrel 48 71,
                sacks 120 143]
    items: [ale 136 79]
    patrols:
      - {kind: keg, path: [[48, 124], [112, 124]]}

  buttery:
    style: kitchens
    shape: tall
    colour: bright cyan
    doors:
      south: kitchen
    furniture: [jars west -40, casks west 40, casks east -40, jars east 40]
    items: [cheese 112 135]

  brewhouse:
    style: kitchens
    crowd: 0
    shape: square
    colour: bright yellow
    doors:
      east: kitchen
    furniture: [casks west -40, herbs west, casks west 40, casks south -40, bars south,
                casks south 40, cauldron 32 55]
    items: [ale 40 152]
    patrols:
      - {kind: keg, path: [[36, 80], [140, 80]]}
      - {kind: keg, path: [[36, 128], [140, 128]], phase: 50}
      - {kind: keg, path: [[116, 52], [116, 156]], phase: 40}
      - {kind: keg, path: [[64, 76], [64, 156]], phase: 20}
    says: "The kegs have broken loose!"

  kitchen:
    style: kitchens
    shape: octagon
    colour: bright red
    doors:
      east: refectory
      south: bakehouse
    furniture: [pans north -32, herbs north 32, jars south -32, pans south 32, torch west -32,
                torch west 32, table 40 143, cauldron 120 71]
    items: [pie 112 151]

  bakehouse:
    style: kitchens
    shape: square
    colour: bright yellow
    doors:
      east: {to: larder, kind: hearth}
    furniture: [oven south -40, jars south, oven south 40, bars west -40, pans west, bars west 40,
                sacks 48 63, table 120 71]
    items: [loaf 48 119]
    says: >-
      The toad in the larder loves gold. Put a purse down with {take}, and he leaves his post for
      it.

  refectory:
    style: kitchens
    crowd: 2
    shape: square
    colour: bright green
    doors:
      east: high-table
      south: larder
    furniture: [lancet north -40, crucifix north, lancet north 40, lancet south -40,
                lancet south 40, table 32 71, table 120 71, table 32 143, table 120 143]
    items: [fish 128 111]
    says: >-
      The toad in the larder loves gold. Put a purse down with {take}, and he leaves his post for
      it.

  high-table:
    style: kitchens
    shape: wide
    colour: bright magenta
    doors:
      north: south-walk
      east: warming-room
    furniture: [banner north -40, banner north 40, lancet south -40, throne south, lancet south 40,
                lectern 128 135]
    items: [grapes 128 87]

  warming-room:
    style: kitchens
    shape: cell
    colour: bright red
    doors:
      north: {to: lavatorium, kind: curtain}
    furniture: [oven east, habits south]

  larder:
    style: kitchens
    crowd: 1
    shape: square
    colour: bright cyan
    doors:
      east: wine-cellar
    furniture: [jars south -40, herbs south, jars south 40, herbs north -40, jars north 40,
                sacks 48 143, barrel 48 71]
    items: [cheese 112 87]
    monsters: {kind: toad, at: [136, 104]}

  wine-cellar:
    style: kitchens
    crowd: 6
    shape: low-vault
    colour: bright magenta
    furniture: [casks north -40, casks north, casks north 40, casks south -40, casks south,
                casks south 40, cobweb east]
    items: [ale 56 119, grapes 64 87, ham 136 119, lantern 112 119]

  # The cloister, round its garth.
  porters-corner:
    style: cloister
    crowd: 0
    shape: cell
    colour: bright white
    doors:
      east: north-walk
      south: west-walk
    furniture: [saint north]
    patrols:
      - kind: shade
        path: [[64, 80], [64, 84]]
        says:
          - "The brothers still walk the cloister. Their touch is cold: keep to the middle of the walk."

  north-walk:
    style: cloister
    shape: walk
    colour: bright cyan
    doors:
      east: abbots-corner
      south: garth
    furniture: [flagstones 40 111]
    patrols:
      - {kind: monk, path: [[60, 84], [116, 84], [116, 124], [60, 124]]}
      - {kind: monk, path: [[60, 84], [116, 84], [116, 124], [60, 124]], phase: 12}
      - {kind: monk, path: [[60, 84], [116, 84], [116, 124], [60, 124]], phase: 24}

  abbots-corner:
    style: cloister
    shape: cell
    colour: bright white
    doors:
      north: {to: pilgrims-aisle, kind: green-door}
      east: slype
      south: east-walk
    furniture: [brass 88 111]

  west-walk:
    style: cloister
    shape: alley
    colour: bright cyan
    doors:
      south: cellarers-corner
    furniture: [brass 88 71]
    patrols:
      - {kind: monk, path: [[68, 76], [108, 76], [108, 132], [68, 132]], phase: 38}
      - {kind: monk, path: [[68, 76], [108, 76], [108, 132], [68, 132]], phase: 50}
      - {kind: monk, path: [[68, 76], [108, 76], [108, 132], [68, 132]], phase: 62}

  garth:
    style: cloister
    crowd: 0
    shape: garden
    colour: bright green
    doors:
      south: south-walk
    furniture: [well 40 71, tree 120 151, flowers 120 63, flowers 40 143]
    items: [pear 120 87]
    patrols:
      - {kind: monk, path: [[88, 74], [124, 86], [132, 104], [124, 122], [88, 134], [52, 122], [44, 104], [52, 86]]}
      - {kind: monk, path: [[88, 74], [124, 86], [132, 104], [124, 122], [88, 134], [52, 122], [44, 104], [52, 86]], phase: 12}
      - {kind: monk, path: [[88, 74], [124, 86], [132, 104], [124, 122], [88, 134], [52, 122], [44, 104], [52, 86]], phase: 24}
      - {kind: monk, path: [[88, 74], [124, 86], [132, 104], [124, 122], [88, 134], [52, 122], [44, 104], [52, 86]], phase: 50}
      - {kind: monk, path: [[88, 74], [124, 86], [132, 104], [124, 122], [88, 134], [52, 122], [44, 104], [52, 86]], phase: 62}
      - {kind: monk, path: [[88, 74], [124, 86], [132, 104], [124, 122], [88, 134], [52, 122], [44, 104], [52, 86]], phase: 74}
    says: "The dead brothers keep their hours."

  east-walk:
    style: cloister
    shape: alley
    colour: bright cyan
    doors:
      east: chapter-house
      south: lavatorium
    furniture: [flagstones 80 143]
    patrols:
      - {kind: monk, path: [[68, 76], [108, 76], [108, 132], [68, 132]], phase: 38}
      - {kind: monk, path: [[68, 76], [108, 76], [108, 132], [68, 132]], phase: 50}
      - {kind: monk, path: [[68, 76], [108, 76], [108, 132], [68, 132]], phase: 62}

  cellarers-corner:
    style: cloister
    shape: cell
    colour: bright white
    doors:
      east: south-walk
    furniture: [grotesque west, torch south]

  south-walk:
    style: cloister
    shape: walk
    colour: bright cyan
    doors:
      east: lavatorium
    furniture: [flagstones 120 95]
    patrols:
      - {kind: monk, path: [[60, 84], [116, 84], [116, 124], [60, 124]], phase: 50}
      - {kind: monk, path: [[60, 84], [116, 84], [116, 124], [60, 124]], phase: 62}
      - {kind: monk, path: [[60, 84], [116, 84], [116, 124], [60, 124]], phase: 74}

  lavatorium:
    style: cloister
    shape: square
    colour: bright white
    doors:
      east: {to: day-stair, kind: cyan-door}
    furniture: [lancet north -40, lancet north 40, grotesque south -40, grotesque south 40,
                stoup 48 71, stoup 120 143]
    patrols:
      - kind: shade
        path: [[120, 72], [120, 76]]
        says:
          - "The dead abbot walks the great rooms above. He flees the lantern from the wine cellar."

  # The chapter house, the infirmary and the gardens.
  slype:
    style: cloister
    shape: low-vault
    colour: bright yellow
    doors:
      east: herb-garden
      south: {to: chapter-house, kind: confessional}
    furniture: [torch north -40, niche north, torch north 40]

  chapter-house:
    style: cloister
    shape: octagon
    colour: bright magenta
    furniture: [stalls east -32, throne east, stalls east 32, stalls south -32, stained-glass south,
                stalls south 32, lancet north -32, lancet north 32, saint west -32, saint west 32,
                lectern 120 71]
    items: [grapes 56 119]

  herb-garden:
    style: gardens
    shape: garden
    colour: bright green
    doors:
      east: orchard
      south: infirmary
    furniture: [flowers 40 63, flowers 120 63, flowers 40 143, beehive 128 143]

  orchard:
    style: gardens
    crowd: 6
    shape: garden
    colour: bright yellow
    doors:
      south: fishpond
    furniture: [tree 40 71, tree 120 71, tree 40 151, beehive 128 143, ivy north]
    items: [pear 136 119]
    says: "The bees have swarmed. They keep to the middle of the garden."

  infirmary:
    style: cloister
    shape: square
    colour: bright white
    doors:
      south: apothecary
      east: {to: fishpond, kind: curtain}
    furniture: [lancet west -40, crucifix west, lancet west 40, bed 48 71, bed 120 71, bed 48 151,
                bed 120 151]
    items: [loaf 72 111]

  fishpond:
    style: gardens
    shape: garden
    colour: bright cyan
    furniture: [pool 32 71, pool 120 143, grass 128 55, tree 40 151, ivy east]
    items: [fish 136 87]

  apothecary:
    style: cloister
    shape: square
    colour: bright green
    furniture: [jars west -40, herbs west, jars west 40, jars east -40, bookcase east, jars east 40,
                herbs south -40, skulls south, herbs south 40, cauldron 48 143, desk 120 71]

  day-stair:
    style: cloister
    shape: stair-east
    colour: bright green
    doors:
      east: {to: day-landing, kind: stair-head, far: {kind: stair-arch}}
    says: "The dead abbot walks the great rooms above. He flees the lantern from the wine cellar."

  # The church, behind the green doors.
  narthex:
    style: church
    shape: tall
    colour: bright magenta
    doors:
      north: baptistery
      east: west-nave
    furniture: [saint west -40, saint west 40, torch east -40, torch east 40, rose-window south]

  baptistery:
    style: church
    shape: octagon
    colour: bright cyan
    doors:
      east: {to: north-porch, kind: curtain}
    furniture: [lancet north -32, stained-glass north, lancet north 32, saint west -32, lancet west,
                saint west 32, stoup 48 71, brass 120 143]
    items: [fish 128 87]

  west-nave:
    style: church
    shape: bay
    colour: bright yellow
    doors:
      north: north-porch
      east: nave
      south: alms-aisle
    furniture: [banner north -40, banner north 40, banner south -40, banner south 40,
                saint west -40, saint west 40, labyrinth 72 119]

  nave:
    style: church
    crowd: 1
    shape: bay
    colour: bright white
    doors:
      east: rood-screen
    furniture: [lancet north -40, stained-glass north, lancet north 40, lancet south -40,
                stained-glass south, lancet south 40, pew 40 63, pew 120 63, pew 40 143,
                pew 120 143]
    patrols:
      - {kind: censer, path: [[88, 52], [88, 156]]}

  rood-screen:
    style: church
    shape: bay
    colour: bright red
    doors:
      east: crossing
      north: knights-aisle
    furniture: [lancet north -40, lancet north 40, crucifix east -40, crucifix east 40,
                saint south -40, rose-window south, saint south 40, pew 40 63, pew 40 143,
                lectern 128 143]

  crossing:
    style: church
    crowd: 0
    shape: crossing
    colour: bright cyan
    doors:
      north: north-transept
      east: {to: choir, circuit: choir}
      south: south-transept
    furniture: [pillar 56 71, pillar 120 71, pillar 56 143, pillar 120 143, banner north -40,
                banner north 40, banner south -40, banner south 40]
    patrols:
      - {kind: censer, path: [[88, 72], [120, 104], [88, 136], [56, 104]], phase: 12}
      - {kind: censer, path: [[88, 72], [120, 104], [88, 136], [56, 104]], phase: 62}
    says: >-
      The great censers swing unattended. A lever in the north transept works the choir's grille.

  choir:
    style: church
    shape: wide
    colour: bright magenta
    doors:
      east: presbytery
    furniture: [stalls north -40, stalls north, stalls north 40, stalls south -40, stalls south,
                stalls south 40]

  presbytery:
    style: church
    shape: bay
    colour: bright green
    doors:
      north: lady-chapel
      east: high-altar
    furniture: [saint north -40, saint north 40, candles south -40, throne south, candles south 40,
                brass 48 71, tomb 120 143]
    items: [grapes 64 135]

  high-altar:
    style: church
    shape: apse
    colour: bright yellow
    doors:
      south: sacristy
    furniture: [altar east, stained-glass north -40, rose-window north, candles west -40,
                candles west 40, stained-glass south -40, lectern 120 71]

  north-porch:
    style: church
    shape: cell
    colour: bright green
    doors:
      north: lychgate
      east: north-aisle
    furniture: [torch south -32, torch south 32]

  north-aisle:
    style: church
    shape: walk
    colour: bright red
    doors:
      east: knights-aisle
      north: {to: graveyard, kind: confessional}
    furniture: [brass 48 111]
    items: [loaf 128 87]

  knights-aisle:
    style: church
    shape: wide
    colour: bright cyan
    doors:
      east: {to: north-transept, kind: hearth}
    furniture:
      - arms north -40
      - arms north 40
      - banner south -40
      - banner south 40
      - brass 56 111
      - brass 120 111
      - {kind: plaque, wall: north,
         says: "Sir Godric, crusader, lies in the vault below. No blade could fell him, but a mace did."}

  north-transept:
    style: church
    shape: bay
    colour: bright magenta
    doors:
      east: vestry
    furniture:
      - lancet north -40
      - lancet north 40
      - candles south -40
      - candles south 40
      - tomb 32 71
      - tomb 120 71
      - {kind: lever, wall: north, circuit: choir, says: "This works the choir's grille."}

  vestry:
    style: church
    shape: cell
    colour: bright white
    doors:
      east: {to: lady-chapel, kind: confessional}
    furniture: [habits north, bookcase south]
    items: [ale 112 79]

  lady-chapel:
    style: church
    shape: apse
    colour: bright cyan
    furniture: [altar east, lancet north -40, saint north, candles west -40, candles west 40,
                pew 40 63, pew 40 143]

  alms-aisle:
    style: church
    shape: wide
    colour: bright cyan
    doors:
      east: south-aisle
    furniture: [saint west, lancet south -40, crucifix south, lancet south 40, chest 120 71]
    items: [cheese 120 127]

  south-aisle:
    style: church
    shape: walk
    colour: bright red
    doors:
      east: pilgrims-aisle
    furniture: [brass 56 111, brass 120 111]

  pilgrims-aisle:
    style: church
    shape: wide
    colour: bright yellow
    doors:
      east: south-transept
    furniture: [candles north -40, saint north, candles north 40, lancet south -40, lancet south 40]

  south-transept:
    style: church
    shape: bay
    colour: bright green
    doors:
      east: {to: night-stair, kind: cyan-door}
    furniture: [lancet south -40, rose-window south, lancet south 40, clock north -40,
                crucifix north 40, pew 40 143, brass 128 143]
    items: [pie 48 79]
    patrols:
      - kind: shade
        path: [[120, 72], [120, 76]]
        says:
          - "The dead abbot walks the great rooms above. He flees the lantern from the wine cellar."

  night-stair:
    style: church
    shape: stair-east
    colour: bright magenta
    doors:
      east: {to: night-landing, kind: stair-head, far: {kind: stair-arch}}
    says: "The dead abbot walks the great rooms above. He flees the lantern from the wine cellar."

  sacristy:
    style: church
    shape: square
    colour: bright white
    doors:
      west: {to: crypt-stair, kind: red-door}
    furniture: [habits east -40, crucifix east, habits east 40, jars south -40, bars south,
                bookcase south 40, chest 120 63, chest 48 143]
    items: [chalice 112 135]

  crypt-stair:
    style: church
    shape: stair-east
    colour: bright cyan
    doors:
      west: {to: stair-foot, kind: stair-arch}

  # The graveyard, north of the church.
  lychgate:
    style: graveyard
    crowd: 1
    shape: yard
    colour: bright yellow
    doors:
      east: graveyard
    furniture: [dead-tree 40 71, headstone 128 63, grass 48 143, stone-cross 128 143]
    says: "The graves beyond stand open. Keep to the path."

  graveyard:
    style: graveyard
    crowd: 5
    shape: yard
    colour: bright cyan
    doors:
      east: yew-walk
    furniture: [headstone 48 55, open-grave 48 79, headstone 120 55, open-grave 120 79,
                open-grave 40 151, open-grave 128 151, grass 88 47]
    items: [ham 88 60]

  yew-walk:
    style: graveyard
    shape: garden
    colour: bright green
    doors:
      east: mausoleum
    furniture: [tree 40 71, tree 120 71, dead-tree 40 151, tree 120 151]
    items: [pear 48 95]

  mausoleum:
    style: graveyard
    shape: octagon
    colour: bright white
    doors:
      east: {to: charnel-stair, kind: red-door}
    furniture: [niche north -32, saint north, niche north 32, ivy south -32, grotesque south,
                ivy south 32, coffin 56 79, tomb 112 143]

  charnel-stair:
    style: graveyard
    shape: stair-west
    colour: bright magenta
    doors:
      east: {to: charnel-house, kind: stair-arch}
