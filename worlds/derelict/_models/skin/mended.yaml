# The station with all its lamps lit, for the last page.
sculpt: 1

sprites:
  adrift:
    cell: [150, 124]
    origin: [75, 66]
    light: {from: [0.55, 0.55, 0.62], key: ffe8c8, fill: 7078a0, rim: 6080d0}
    material: hull
    pose: {breach: {hidden: yes}}
    materials: {window: last-window}
