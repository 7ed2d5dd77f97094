# What the player calls the rooms whose names cannot say it.
room-titles:
  founders-tomb: Founder's Tomb
  abbots-vault: Abbots' Vault
  knights-vault: Knights' Vault
  porters-corner: Porter's Corner
  abbots-corner: Abbot's Corner
  cellarers-corner: Cellarer's Corner
  knights-aisle: Knights' Aisle
  pilgrims-aisle: Pilgrims' Aisle
  hermits-loft: Hermit's Loft
  gargoyles-perch: Gargoyle's Perch
  angels-landing: Angels' Landing
  priors-cell: Prior's Cell
  penitents-cell: Penitent's Cell
  novices-room: Novices' Room
  abbots-hall: Abbot's Hall
  abbots-kitchen: Abbot's Kitchen
  abbots-parlour: Abbot's Parlour
  abbots-chapel: Abbot's Chapel
  abbots-bedroom: Abbot's Bedroom
