# The ground floor. A door is written in one of the two rooms that it joins.
rooms:
  # The outer court, where the game begins.
  gatehouse:
    shape: square
    colour: bright cyan
    doors:
      north: almonry
      east: parlour
      south: great-court
    furniture: [arms west -40, portcullis west, arms west 40, torch north -40, torch north 40,
                banner south -40, banner south 40, lancet east -40, lancet east 40,
                hung-bell 120 71, inlay 72 143, barrel 48 71]

  almonry:
    shape: tall
    colour: bright yellow
    doors:
      north: west-front
    furniture: [habits west -40, jars west 40, crucifix east, barrel 56 71]
    items: [purse 112 135, loaf 64 119]

  west-front:
    shape: yard
    colour: bright white
    doors:
      east: {to: narthex, kind: green-door}
    furniture: [dead-tree 40 71, stone-cross 48 143, grass 128 143, grass 128 55]

  parlour:
    shape: wide
    colour: bright magenta
    doors:
      east: porters-corner
      south: {to: cellarium, kind: curtain}
    furniture: [lancet north -40, crucifix north, lancet north 40, torch south -40, torch south 40,
                rug 72 111]

  great-court:
    shape: yard
    colour: bright yellow
    doors:
      west: stable
      south: guest-hall
      east: cellarium
    furniture: [cart 120 71, hay 48 143, grass 48 55, barrel 128 143]

  stable:
    shape: wide
    colour: bright green
    doors:
      south: smithy
    furniture: [bars north -40, tools north, bars north 40, torch west, hay 48 71, hay 120 71]
    items: [pear 56 119]

  smithy:
    shape: square
    colour: bright red
    doors:
      east: {to: guest-hall, kind: hearth}
    furniture: [tools west -40, oven west, tools west 40, arms south -40, chains south,
                arms south 40, anvil 48 143, barrel 128 143]
    items: [mace 120 79]

  guest-hall:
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
    shape: vault
    colour: bright green
    doors:
      south: buttery
      east: {to: west-walk, kind: confessional}
    furniture: [casks north -40, casks north 40, casks south -40, casks south 40, barrel 48 71,
                sacks 120 143]
    items: [ale 136 79]

  buttery:
    shape: tall
    colour: bright cyan
    doors:
      south: kitchen
    furniture: [jars west -40, casks west 40, casks east -40, jars east 40]
    items: [cheese 112 135]

  brewhouse:
    shape: square
    colour: bright yellow
    doors:
      east: kitchen
    furniture: [casks west -40, herbs west, casks west 40, casks south -40, bars south,
                casks south 40, cauldron 48 71, barrel 128 143, sacks 120 63]
    items: [ale 136 87]

  kitchen:
    shape: octagon
    colour: bright red
    doors:
      east: refectory
      south: bakehouse
    furniture: [pans north -32, herbs north 32, jars south -32, pans south 32, torch west -32,
                torch west 32, table 40 143, cauldron 120 71]
    items: [pie 112 151]

  bakehouse:
    shape: square
    colour: bright yellow
    doors:
      east: {to: larder, kind: hearth}
    furniture: [oven south -40, jars south, oven south 40, bars west -40, pans west, bars west 40,
                sacks 48 63, table 120 71]
    items: [loaf 48 119]

  refectory:
    shape: square
    colour: bright green
    doors:
      east: high-table
      south: larder
    furniture: [lancet north -40, crucifix north, lancet north 40, lancet south -40,
                lancet south 40, table 32 71, table 120 71, table 32 143, table 120 143]
    items: [fish 128 111]

  high-table:
    shape: wide
    colour: bright magenta
    doors:
      north: south-walk
      east: warming-room
    furniture: [banner north -40, banner north 40, lancet south -40, throne south, lancet south 40,
                lectern 128 135]
    items: [grapes 128 87]

  warming-room:
    shape: cell
    colour: bright red
    doors:
      north: {to: lavatorium, kind: curtain}
    furniture: [oven east, habits south]

  larder:
    shape: square
    colour: bright cyan
    doors:
      east: wine-cellar
    furniture: [jars south -40, herbs south, jars south 40, herbs north -40, jars north 40,
                sacks 48 143, barrel 48 71]
    items: [cheese 112 87]
    monsters: {kind: toad, at: [136, 104]}

  wine-cellar:
    shape: low-vault
    colour: bright magenta
    furniture: [casks north -40, casks north, casks north 40, casks south -40, casks south,
                casks south 40, cobweb east]
    items: [ale 56 119, grapes 64 87, ham 136 119, lantern 112 119]

  # The cloister, round its garth.
  porters-corner:
    shape: cell
    colour: bright white
    doors:
      east: north-walk
      south: west-walk
    furniture: [saint north]

  north-walk:
    shape: walk
    colour: bright cyan
    doors:
      east: abbots-corner
      south: garth
    furniture: [flagstones 40 111]

  abbots-corner:
    shape: cell
    colour: bright white
    doors:
      north: {to: pilgrims-aisle, kind: green-door}
      east: slype
      south: east-walk
    furniture: [brass 88 111]

  west-walk:
    shape: alley
    colour: bright cyan
    doors:
      south: cellarers-corner
    furniture: [brass 88 71]

  garth:
    shape: garden
    colour: bright green
    doors:
      south: south-walk
    furniture: [well 40 71, tree 120 151, flowers 120 63, flowers 40 143]
    items: [pear 120 87]

  east-walk:
    shape: alley
    colour: bright cyan
    doors:
      east: chapter-house
      south: lavatorium
    furniture: [flagstones 80 143]

  cellarers-corner:
    shape: cell
    colour: bright white
    doors:
      east: south-walk
    furniture: [grotesque west, torch south]

  south-walk:
    shape: walk
    colour: bright cyan
    doors:
      east: lavatorium
    furniture: [flagstones 120 95]

  lavatorium:
    shape: square
    colour: bright white
    doors:
      east: {to: day-stair, kind: cyan-door}
    furniture: [lancet north -40, lancet north 40, grotesque south -40, grotesque south 40,
                stoup 48 71, stoup 120 143]

  # The chapter house, the infirmary and the gardens.
  slype:
    shape: low-vault
    colour: bright yellow
    doors:
      east: herb-garden
      south: {to: chapter-house, kind: confessional}
    furniture: [torch north -40, niche north, torch north 40]

  chapter-house:
    shape: octagon
    colour: bright magenta
    furniture: [stalls east -32, throne east, stalls east 32, stalls south -32, stained-glass south,
                stalls south 32, lancet north -32, lancet north 32, saint west -32, saint west 32,
                lectern 120 71]
    items: [grapes 56 119]

  herb-garden:
    shape: garden
    colour: bright green
    doors:
      east: orchard
      south: infirmary
    furniture: [flowers 40 63, flowers 120 63, flowers 40 143, beehive 128 143]

  orchard:
    shape: garden
    colour: bright yellow
    doors:
      south: fishpond
    furniture: [tree 40 71, tree 120 71, tree 40 151, beehive 128 143, ivy north]
    items: [pear 136 119]

  infirmary:
    shape: square
    colour: bright white
    doors:
      south: apothecary
      east: {to: fishpond, kind: curtain}
    furniture: [lancet west -40, crucifix west, lancet west 40, bed 48 71, bed 120 71, bed 48 151,
                bed 120 151]
    items: [loaf 72 111]

  fishpond:
    shape: garden
    colour: bright cyan
    furniture: [pool 32 71, pool 120 143, grass 128 55, tree 40 151, ivy east]
    items: [fish 136 87]

  apothecary:
    shape: square
    colour: bright green
    furniture: [jars west -40, herbs west, jars west 40, jars east -40, bookcase east, jars east 40,
                herbs south -40, skulls south, herbs south 40, cauldron 48 143, desk 120 71]

  day-stair:
    shape: stair-east
    colour: bright green
    doors:
      east: {to: day-landing, kind: stair-head, far: {kind: stair-arch}}

  # The church, behind the green doors.
  narthex:
    shape: tall
    colour: bright magenta
    doors:
      north: baptistery
      east: west-nave
    furniture: [saint west -40, saint west 40, torch east -40, torch east 40, rose-window south]

  baptistery:
    shape: octagon
    colour: bright cyan
    doors:
      east: {to: north-porch, kind: curtain}
    furniture: [lancet north -32, stained-glass north, lancet north 32, saint west -32, lancet west,
                saint west 32, stoup 48 71, brass 120 143]
    items: [fish 128 87]

  west-nave:
    shape: bay
    colour: bright yellow
    doors:
      north: north-porch
      east: nave
      south: alms-aisle
    furniture: [banner north -40, banner north 40, banner south -40, banner south 40,
                saint west -40, saint west 40, labyrinth 72 119]

  nave:
    shape: bay
    colour: bright white
    doors:
      east: rood-screen
    furniture: [lancet north -40, stained-glass north, lancet north 40, lancet south -40,
                stained-glass south, lancet south 40, pew 40 63, pew 120 63, pew 40 143,
                pew 120 143]

  rood-screen:
    shape: bay
    colour: bright red
    doors:
      east: crossing
      north: knights-aisle
    furniture: [lancet north -40, lancet north 40, crucifix east -40, crucifix east 40,
                saint south -40, rose-window south, saint south 40, pew 40 63, pew 40 143,
                lectern 128 143]

  crossing:
    shape: crossing
    colour: bright cyan
    doors:
      north: north-transept
      east: choir
      south: south-transept
    furniture: [pillar 56 71, pillar 120 71, pillar 56 143, pillar 120 143, banner north -40,
                banner north 40, banner south -40, banner south 40]

  choir:
    shape: wide
    colour: bright magenta
    doors:
      east: presbytery
    furniture: [stalls north -40, stalls north, stalls north 40, stalls south -40, stalls south,
                stalls south 40]

  presbytery:
    shape: bay
    colour: bright green
    doors:
      north: lady-chapel
      east: high-altar
    furniture: [saint north -40, saint north 40, candles south -40, throne south, candles south 40,
                brass 48 71, tomb 120 143]
    items: [grapes 64 135]

  high-altar:
    shape: apse
    colour: bright yellow
    doors:
      south: sacristy
    furniture: [altar east, stained-glass north -40, rose-window north, candles west -40,
                candles west 40, stained-glass south -40, lectern 120 71]

  north-porch:
    shape: cell
    colour: bright green
    doors:
      north: lychgate
      east: north-aisle
    furniture: [torch south -32, torch south 32]

  north-aisle:
    shape: walk
    colour: bright red
    doors:
      east: knights-aisle
      north: {to: graveyard, kind: confessional}
    furniture: [brass 48 111]
    items: [loaf 128 87]

  knights-aisle:
    shape: wide
    colour: bright cyan
    doors:
      east: {to: north-transept, kind: hearth}
    furniture: [arms north -40, stained-glass north, arms north 40, banner south -40,
                banner south 40, brass 56 111, brass 120 111]

  north-transept:
    shape: bay
    colour: bright magenta
    doors:
      east: vestry
    furniture: [lancet north -40, rose-window north, lancet north 40, candles south -40,
                candles south 40, tomb 32 71, tomb 120 71]

  vestry:
    shape: cell
    colour: bright white
    doors:
      east: {to: lady-chapel, kind: confessional}
    furniture: [habits north, bookcase south]
    items: [ale 112 79]

  lady-chapel:
    shape: apse
    colour: bright cyan
    furniture: [altar east, lancet north -40, saint north, candles west -40, candles west 40,
                pew 40 63, pew 40 143]

  alms-aisle:
    shape: wide
    colour: bright cyan
    doors:
      east: south-aisle
    furniture: [saint west, lancet south -40, crucifix south, lancet south 40, chest 120 71]
    items: [cheese 120 127]

  south-aisle:
    shape: walk
    colour: bright red
    doors:
      east: pilgrims-aisle
    furniture: [brass 56 111, brass 120 111]

  pilgrims-aisle:
    shape: wide
    colour: bright yellow
    doors:
      east: south-transept
    furniture: [candles north -40, saint north, candles north 40, lancet south -40, lancet south 40]

  south-transept:
    shape: bay
    colour: bright green
    doors:
      east: {to: night-stair, kind: cyan-door}
    furniture: [lancet south -40, rose-window south, lancet south 40, clock north -40,
                crucifix north 40, pew 40 143, brass 128 143]
    items: [pie 48 79]

  night-stair:
    shape: stair-east
    colour: bright magenta
    doors:
      east: {to: night-landing, kind: stair-head, far: {kind: stair-arch}}

  sacristy:
    shape: square
    colour: bright white
    doors:
      west: {to: crypt-stair, kind: red-door}
    furniture: [habits east -40, crucifix east, habits east 40, jars south -40, bars south,
                bookcase south 40, chest 120 63, chest 48 143]
    items: [chalice 112 135]

  crypt-stair:
    shape: stair-east
    colour: bright cyan
    doors:
      west: {to: stair-foot, kind: stair-arch}

  # The graveyard, north of the church.
  lychgate:
    shape: yard
    colour: bright yellow
    doors:
      east: graveyard
    furniture: [dead-tree 40 71, headstone 128 63, grass 48 143, stone-cross 128 143]

  graveyard:
    shape: yard
    colour: bright cyan
    doors:
      east: yew-walk
    furniture: [headstone 48 63, stone-cross 128 71, headstone 48 143, headstone 128 143,
                grass 64 47, grass 136 127]
    items: [hellfire 64 87]

  yew-walk:
    shape: garden
    colour: bright green
    doors:
      east: mausoleum
    furniture: [tree 40 71, tree 120 71, dead-tree 40 151, tree 120 151]
    items: [pear 48 95]

  mausoleum:
    shape: octagon
    colour: bright white
    doors:
      east: {to: charnel-stair, kind: red-door}
    furniture: [niche north -32, saint north, niche north 32, ivy south -32, grotesque south,
                ivy south 32, coffin 56 79, tomb 112 143]

  charnel-stair:
    shape: stair-west
    colour: bright magenta
    doors:
      east: {to: charnel-house, kind: stair-arch}
