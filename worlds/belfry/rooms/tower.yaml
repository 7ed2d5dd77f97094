# The bell tower. A door is written in one of the two rooms that it joins.
rooms:
  weight-room:
    shape: round
    colour: bright magenta
    doors:
      north: clock-room
    furniture: [chains east, cogs south, barrel 120 143]
    items: [loaf 128 87]

  owl-loft:
    shape: round
    colour: bright green
    doors:
      west: {to: clock-room, kind: timber-door}
    furniture: [lancet east, cobweb south, hay 48 135, bones 120 71]
    items: [pie 120 119]

  clock-room:
    shape: square
    colour: bright yellow
    haunted: yes
    doors:
      west: carillon
    furniture: [cogs north -40, clock north, cogs north 40, cogs east -40, cogs east 40,
                chains south -40, chains south 40, hung-bell 120 71, flagstones 120 143]

  carillon:
    shape: square
    colour: bright cyan
    doors:
      north: {to: last-stair, kind: stair-arch}
      west: observatory
      floor: {to: ringing-chamber, at: [40, 151], far: {kind: straw}}
    furniture: [ropes south -40, lancet south, ropes south 40, hung-bell 40 71, hung-bell 120 71,
                hung-bell 120 151]

  observatory:
    shape: round
    colour: bright white
    furniture: [star-chart north, lancet west, star-chart south, globe 56 71, desk 120 143]
    items: [ale 56 119]

  last-stair:
    shape: stair-north
    colour: bright red
    doors:
      north: {to: angels-landing, kind: stair-head, far: {kind: stair-arch}}

  angels-landing:
    shape: square
    colour: bright magenta
    doors:
      north:
        to: belfry
        kind: great-door
        far: {kind: angel, wall: floor, at: [136, 183]}
    furniture: [saint west -40, lancet west, saint west 40, saint east -40, lancet east,
                saint east 40, ropes south -40, ropes south 40, inlay 72 135]

  belfry:
    shape: belfry
    colour: bright cyan
    exit: yes
    furniture: [great-bell 64 175, sun 8 95, doves 72 23, hung-bell 16 183]
