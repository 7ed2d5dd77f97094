# Each district has creatures of its own. traps.yaml has what else waits there.
styles:
  court: {spawns: raven, crowd: 1}
  kitchens: {spawns: rat, crowd: 4}
  cloister: {spawns: wisp, crowd: 1}
  gardens: {spawns: bee, crowd: 3}
  church: {spawns: [wraith, bat], crowd: 2}
  graveyard: {spawns: hand, crowd: 3}
  dorter: {spawns: wraith, crowd: 3}
  library: {spawns: book, crowd: 3}
  lodging: {spawns: spider, crowd: 3}
  galleries: {spawns: bat, crowd: 3}
  crypt: {spawns: skull, crowd: 3}
  caves: {spawns: [bat, wisp, spider], crowd: 3}
  roofs: {spawns: storm-raven, crowd: 3}
  tower: {spawns: imp, crowd: 3}
