# The roofs. A door is written in one of the two rooms that it joins.
rooms:
  # The leads and the attics, behind the yellow door.
  north-leads:
    style: roofs
    shape: leads
    colour: bright cyan
    doors:
      south: ringing-chamber
    furniture: [grotesque north, grotesque east, chimney 128 71, flagstones 40 143,
                stone-cross 48 71]

  ringing-chamber:
    style: roofs
    shape: round
    colour: bright red
    doors:
      west: {to: nave-attic, kind: timber-door}
      east: {to: choir-attic, kind: timber-door}
      south: {to: tower-stair, kind: stair-arch}
    furniture: [bell-rope 56 79, bell-rope 120 143, bell-rope 120 79, bell-rope 56 143]
    items: [ale 80 143]

  nave-attic:
    style: roofs
    shape: attic
    colour: bright yellow
    doors:
      west: {to: rafters, kind: timber-door}
      south: {to: chimneys, kind: hearth}
    furniture: [cobweb north, sacks 120 71]

  rafters:
    style: roofs
    shape: attic
    colour: bright green
    doors:
      west: {to: bat-roost, kind: timber-door}
      floor: {to: triforium, at: [40, 135], far: {kind: straw}}
    furniture: [cobweb north]

  bat-roost:
    style: roofs
    shape: attic
    colour: bright magenta
    doors:
      west: {to: west-gable, kind: timber-door}
      north: {to: dovecote, kind: timber-door}
      south: {to: gutter-walk, kind: timber-door}
    furniture: [bones 120 135]
    items: [pear 48 127]

  west-gable:
    style: roofs
    shape: leads
    colour: bright white
    furniture: [rose-window west, stone-cross 48 71, chimney 48 143]
    items: [pie 136 87]

  dovecote:
    style: roofs
    shape: round
    colour: bright cyan
    furniture: [dove-holes north, dove-holes west, dove-holes east, hay 48 71, sacks 120 135]
    items: [cheese 56 143]

  gutter-walk:
    style: roofs
    shape: leads
    colour: bright green
    doors:
      east: south-leads
    furniture: [grotesque west, grotesque south, pool 32 143, roof-hole 128 63, chimney 48 71]

  south-leads:
    style: roofs
    crowd: 6
    shape: leads
    colour: bright red
    doors:
      east: chimneys
      north: {to: rafters, kind: curtain}
    furniture: [grotesque south, weathercock 120 143, roof-hole 40 63, roof-hole 40 151,
                chimney 128 71]
    says: "The storm drives the ravens across the roof."

  chimneys:
    style: roofs
    shape: leads
    colour: bright yellow
    furniture: [chimney 48 71, chimney 128 71, chimney 48 143, chimney 128 143]
    items: [ham 80 63]

  choir-attic:
    style: roofs
    shape: attic
    colour: bright cyan
    doors:
      east: {to: east-leads, kind: timber-door}
    furniture: [cobweb north, cobweb south, chest 48 135]
    says: "The roof beyond is rotten. Keep clear of the holes."

  east-leads:
    style: roofs
    crowd: 2
    shape: leads
    colour: bright magenta
    doors:
      north: {to: hermits-loft, kind: timber-door}
      east: gargoyles-perch
      floor: {to: watching-loft, at: [40, 151], far: {kind: straw}}
    furniture: [roof-hole 128 71, roof-hole 120 151, grotesque south]
    items: [loaf 56 71]
    says: >-
      The gargoyle guards the left wing. Put down the bone from the crypt, and it goes for that.

  hermits-loft:
    style: roofs
    shape: cell
    colour: bright green
    furniture: [crucifix north, herbs west, bookcase east]
    items: [grapes 64 87]

  gargoyles-perch:
    style: roofs
    crowd: 0
    shape: leads
    colour: bright white
    furniture: [grotesque north, grotesque east, grotesque south, bones 48 63, bones 48 143]
    monsters: {kind: gargoyle, at: [112, 104], patrol: [[112, 104], [112, 72], [112, 136]],
               cache: dovecote}

  tower-stair:
    style: tower
    shape: spiral-stair
    colour: bright green
    doors:
      east: {to: weight-room, kind: stair-head, far: {kind: stair-arch}}
    furniture: [lancet south, torch west]
