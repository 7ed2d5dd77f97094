# The bell tower. A door is written in one of the two rooms that it joins.
rooms:
  weight-room:
    style: tower
    shape: round
    colour: bright magenta
    doors:
      north: clock-room
    furniture: [chains east, cogs south, barrel 120 143]
    items: [loaf 128 87]

  owl-loft:
    style: tower
    shape: round
    colour: bright green
    doors:
      west: {to: clock-room, kind: timber-door}
    furniture: [lancet east, cobweb south, hay 48 135, bones 120 71]
    items: [pie 120 119]

  clock-room:
    style: tower
    crowd: 0
    shape: square
    colour: bright yellow
    haunted: yes
    doors:
      west: carillon
    furniture: [cogs north -40, clock north, cogs north 40, cogs east -40, cogs east 40,
                chains south -40, chains south 40]
    patrols:
      - {kind: cog, path: [[88, 62], [118, 74], [130, 104], [118, 134], [88, 146], [58, 134], [46, 104], [58, 74]], phase: 12}
      - {kind: cog, path: [[88, 62], [118, 74], [130, 104], [118, 134], [88, 146], [58, 134], [46, 104], [58, 74]], phase: 37}
      - {kind: cog, path: [[88, 62], [118, 74], [130, 104], [118, 134], [88, 146], [58, 134], [46, 104], [58, 74]], phase: 62}
      - {kind: cog, path: [[88, 62], [118, 74], [130, 104], [118, 134], [88, 146], [58, 134], [46, 104], [58, 74]], phase: 87}
    says: "You are inside the clock. Move with the wheels."

  carillon:
    style: tower
    shape: square
    colour: bright cyan
    doors:
      north: {to: last-stair, circuit: belfry}
      west: observatory
      floor: {to: ringing-chamber, at: [40, 151], far: {kind: straw}}
    furniture:
      - ropes south -40
      - lancet south
      - ropes south 40
      - hung-bell 40 71
      - hung-bell 120 71
      - hung-bell 120 151
      - {kind: quick-plate, at: [88, 159], circuit: belfry}
    patrols:
      - {kind: cog, path: [[40, 92], [136, 92]], phase: 10}
    says: "The last grille is quick. Tread on the plate, and run north."

  observatory:
    style: tower
    shape: round
    colour: bright white
    furniture: [star-chart north, lancet west, star-chart south, globe 56 71, desk 120 143]
    items: [ale 56 119]

  last-stair:
    style: tower
    shape: stair-north
    colour: bright red
    doors:
      north: {to: angels-landing, kind: stair-head, far: {kind: stair-arch}}
    furniture:
      - {kind: plate, at: [88, 111], circuit: belfry}

  angels-landing:
    style: tower
    crowd: 0
    shape: square
    colour: bright magenta
    doors:
      north:
        to: belfry
        kind: great-door
        far: {kind: angel, wall: floor, at: [136, 183]}
    furniture: [saint west -40, lancet west, saint west 40, saint east -40, lancet east,
                saint east 40, ropes south -40, ropes south 40, inlay 72 135]
    patrols:
      - kind: shade
        path: [[120, 72], [120, 76]]
        says:
          - "The door wants the emblem as it shows it: left wing, bell, right wing."
          - "What you take last goes on the left. {take} with nothing near moves them along."

  belfry:
    shape: belfry
    colour: bright cyan
    exit: yes
    furniture: [great-bell 64 175, sun 8 95, doves 72 23, hung-bell 16 183]
