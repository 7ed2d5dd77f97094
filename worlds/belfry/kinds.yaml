kinds:
  # The heroes and what they throw.
  friar: {behaviour: hero, colour: bright yellow}
  nun: {behaviour: hero, colour: bright white}
  poacher: {behaviour: hero, colour: bright green}
  cross: {behaviour: spinning-weapon, colour: bright yellow}
  halo: {behaviour: flickering-weapon, colour: [bright cyan, bright white]}
  arrow: {behaviour: pointing-weapon, colour: bright green}

  # The relic, and the keys.
  left-wing: {behaviour: portable, colour: bright yellow}
  bell: {behaviour: portable, colour: bright yellow}
  right-wing: {behaviour: portable, colour: bright yellow}
  green-key: {behaviour: portable, picture: key, colour: bright green}
  cyan-key: {behaviour: portable, picture: key, colour: bright cyan}
  red-key: {behaviour: portable, picture: key, colour: bright red}
  yellow-key: {behaviour: portable, picture: key, colour: bright yellow}

  # The monsters' banes, and the gold that lures the toad.
  lantern: {behaviour: portable, colour: bright yellow, says: The abbot flees this light.}
  hourglass:
    {behaviour: portable, colour: bright cyan, says: The reaper dies if he touches its bearer.}
  mace: {behaviour: portable, colour: bright white, says: The crusader falls to whoever carries it.}
  bone: {behaviour: portable, colour: bright white, says: The gargoyle on the roof would chase this.}
  purse: {behaviour: portable, colour: bright yellow, loot: yes}
  chalice: {behaviour: portable, colour: bright yellow, loot: yes}
  crown: {behaviour: portable, colour: bright yellow, loot: yes}

  # Food and hazards.
  loaf: {behaviour: food, colour: bright yellow}
  cheese: {behaviour: food, colour: bright yellow}
  fish: {behaviour: food, colour: bright cyan}
  ale: {behaviour: food, colour: bright white}
  pear: {behaviour: food, colour: bright green}
  pie: {behaviour: food, colour: yellow, strength: 96}
  grapes: {behaviour: food, colour: bright magenta}
  ham: {behaviour: food, colour: bright red, strength: 96}
  hellfire: {behaviour: mushroom, colour: [bright red, bright yellow, bright red, bright magenta]}
  gravestone: {behaviour: gravestone, colour: bright cyan}

  # Creatures. Vermin bite less hard than the dead.
  sparkle: {behaviour: sparkle, colour: bright white}
  burst: {behaviour: burst, colour: bright white}
  rat: {behaviour: flier, colour: yellow, strength: 16, points: 100}
  spider: {behaviour: fidget, colour: bright red, strength: 16, points: 100}
  bat: {behaviour: swooper, colour: bright magenta, strength: 16, points: 100}
  raven: {behaviour: glider, colour: bright cyan, strength: 24, points: 150}
  book: {behaviour: darter, colour: bright yellow, strength: 24, points: 150}
  hand: {behaviour: hopper, colour: bright green, strength: 24, points: 150}
  wisp: {behaviour: drifter, colour: bright cyan, strength: 24, points: 150}
  imp: {behaviour: hopper, colour: bright red, strength: 32, points: 200}
  skull: {behaviour: wanderer, colour: bright white, strength: 32, points: 200}
  wraith: {behaviour: wanderer, colour: bright white, strength: 32, points: 200}

  # The five great monsters.
  toad: {behaviour: thief, colour: bright green, strength: 8}
  abbot: {behaviour: vampire, colour: bright magenta, bane: lantern, strength: 6}
  crusader: {behaviour: hunter, colour: bright white, bane: mace, strength: 6, points: 1000}
  reaper: {behaviour: hunter, colour: bright red, bane: hourglass, points: 2000}
  gargoyle: {behaviour: guard, colour: bright cyan, bane: bone, treasure: left-wing}

  # Doors. An unlocked door keeps its colour, as a landmark.
  arch: {behaviour: door, colour: white, timed: grille-shut}
  grille-shut: {behaviour: shut-door, colour: white}
  grille-open: {behaviour: open-door, colour: white}
  stair-arch: {behaviour: door, colour: white}
  stair-head: {behaviour: door, colour: white}
  timber-door: {behaviour: door, colour: yellow}
  cave-mouth: {behaviour: door}
  green-door:
    {behaviour: locked-door, picture: locked-door, colour: bright green, key: green-key,
     becomes: green-arch}
  green-arch: {behaviour: door, picture: arch, colour: bright green}
  cyan-door:
    {behaviour: locked-door, picture: locked-door, colour: bright cyan, key: cyan-key,
     becomes: cyan-arch}
  cyan-arch: {behaviour: door, picture: arch, colour: bright cyan}
  red-door:
    {behaviour: locked-door, picture: locked-door, colour: bright red, key: red-key,
     becomes: red-arch}
  red-arch: {behaviour: door, picture: arch, colour: bright red}
  yellow-door:
    {behaviour: locked-door, picture: locked-door, colour: bright yellow, key: yellow-key,
     becomes: yellow-arch}
  yellow-arch: {behaviour: door, picture: arch, colour: bright yellow}
  great-door:
    behaviour: great-door
    key: [left-wing, bell, right-wing]
    colour: |
      WYYYYYYW
      WYYYYYYW
      WYYYYYYW
      WYYYYYYW
  # Inverted, a trapdoor that swings as its room is first drawn would show the wrong picture.
  trapdoor-open: {behaviour: open-trapdoor, colour: yellow}
  trapdoor-shut: {behaviour: shut-trapdoor, colour: yellow}

  # Each hero's own passages, in that hero's colour.
  confessional: {behaviour: secret-passage, colour: bright yellow, hero: friar}
  curtain: {behaviour: secret-passage, colour: bright white, hero: nun}
  hearth:
    behaviour: secret-passage
    hero: poacher
    colour: |
      GGGG
      GGGG
      GRRG

  # Furniture for walls.
  altar:
    behaviour: furniture
    colour: |
      YYYYYY
      YYYYYY
      WWRRWW
  antlers:
    behaviour: furniture
    colour: |
      yy
      yy
      ..
  arms:
    behaviour: furniture
    colour: |
      WRRW
      WRRW
      ....
  banner:
    behaviour: furniture
    colour: |
      MM
      MM
      ..
  bars:
    behaviour: furniture
    colour: |
      ww
      ww
      ..
  bookcase: {behaviour: furniture, colour: yellow}
  candles:
    behaviour: furniture
    colour: |
      YY
      WW
      WW
  casks: {behaviour: furniture, colour: yellow}
  chains:
    behaviour: furniture
    colour: |
      CC
      CC
      ..
  clock: {behaviour: furniture, colour: bright white}
  cobweb:
    behaviour: furniture
    colour: |
      wwww
      wwww
      ....
  cogs: {behaviour: furniture, colour: bright yellow}
  crucifix:
    behaviour: furniture
    colour: |
      YY
      YY
      ..
  crystals: {behaviour: furniture, colour: bright cyan}
  dove-holes: {behaviour: furniture, colour: bright white}
  grotesque:
    behaviour: furniture
    colour: |
      GG
      GG
      ..
  habits:
    behaviour: furniture
    colour: |
      MMCC
      MMCC
      MMCC
  herbs:
    behaviour: furniture
    colour: |
      GGGG
      GGGG
      ....
  ivy: {behaviour: furniture, colour: bright green}
  jars: {behaviour: furniture, colour: bright cyan}
  lancet: {behaviour: furniture, colour: bright cyan}
  niche:
    behaviour: furniture
    colour: |
      WWWW
      WWWW
      ....
  organ:
    behaviour: furniture
    colour: |
      CCCCCC
      CCCCCC
      yWWWWy
  oven:
    behaviour: furniture
    colour: |
      RRRR
      RRRR
      RYYR
  pans:
    behaviour: furniture
    colour: |
      WWWW
      WWWW
      ....
  portcullis: {behaviour: furniture, colour: bright white}
  ropes:
    behaviour: furniture
    colour: |
      yyyy
      RRRR
      yyyy
  rose-window:
    behaviour: furniture
    colour: |
      MCCM
      RYYR
      MCCM
  saint: {behaviour: furniture, colour: bright white}
  skulls: {behaviour: furniture, colour: bright white}
  stained-glass:
    behaviour: furniture
    colour: |
      MYYM
      MYYM
      GCCG
  stalls: {behaviour: furniture, colour: yellow}
  star-chart:
    behaviour: furniture
    colour: |
      CCCC
      CCCC
      ....
  throne:
    behaviour: furniture
    colour: |
      YY
      RR
      YY
  tools:
    behaviour: furniture
    colour: |
      CCCC
      CCCC
      ....
  torch:
    behaviour: furniture
    colour: |
      RR
      yy
      ..

  # Furniture that stands in the way.
  anvil:
    behaviour: furniture
    solid: yes
    colour: |
      CCC
      yyy
  barrel: {behaviour: furniture, colour: yellow, solid: yes}
  bed:
    behaviour: furniture
    solid: yes
    colour: |
      yyy
      WWW
      RRR
      RRR
  beehive: {behaviour: furniture, colour: bright yellow, solid: yes}
  cart: {behaviour: furniture, colour: yellow, solid: yes}
  cauldron:
    behaviour: furniture
    solid: yes
    colour: |
      GGG
      www
      www
  chest: {behaviour: furniture, colour: bright yellow, solid: yes}
  chimney:
    behaviour: furniture
    solid: yes
    colour: |
      ww
      RR
      RR
  coffin: {behaviour: furniture, colour: bright magenta, solid: yes}
  dead-tree: {behaviour: furniture, colour: white, solid: yes}
  desk:
    behaviour: furniture
    solid: yes
    colour: |
      WWW
      WWW
      yyy
  flowers:
    behaviour: furniture
    solid: yes
    colour: |
      MYRC
      GGGG
  globe:
    behaviour: furniture
    solid: yes
    colour: |
      CC
      CC
      yy
  hay: {behaviour: furniture, colour: bright yellow, solid: yes}
  headstone: {behaviour: furniture, colour: white, solid: yes}
  hung-bell:
    behaviour: furniture
    solid: yes
    colour: |
      yyyy
      YYYY
      YYYY
      YYYY
  lectern: {behaviour: furniture, colour: bright yellow, solid: yes}
  pew: {behaviour: furniture, colour: yellow, solid: yes}
  pillar: {behaviour: furniture, colour: white, solid: yes}
  sacks: {behaviour: furniture, colour: white, solid: yes}
  stalagmites: {behaviour: furniture, solid: yes}
  stone-cross: {behaviour: furniture, colour: bright white, solid: yes}
  stoup:
    behaviour: furniture
    solid: yes
    colour: |
      CCC
      WWW
      WWW
  table: {behaviour: furniture, colour: yellow, solid: yes}
  tomb: {behaviour: furniture, colour: bright white, solid: yes}
  tree:
    behaviour: furniture
    solid: yes
    colour: |
      GGGG
      GGGG
      GGGG
      yyyy
  weathercock: {behaviour: furniture, colour: bright yellow, solid: yes}
  well:
    behaviour: furniture
    solid: yes
    colour: |
      RRRR
      yyyy
      wwww
      wwww

  # What can be walked over.
  angel:
    behaviour: furniture
    colour: |
      yyyyy
      yyyyy
      yYYWW
      yWWWW
      WWWWW
      RWWWW
      RWWWW
      yWWWW
  bell-rope:
    behaviour: furniture
    colour: |
      yy
      RR
      RR
      yy
  bones: {behaviour: furniture, colour: white}
  brass: {behaviour: furniture}
  doves: {behaviour: furniture, colour: bright white}
  flagstones: {behaviour: furniture}
  grass: {behaviour: furniture, colour: green}
  great-bell: {behaviour: furniture, colour: bright yellow}
  inlay: {behaviour: furniture}
  labyrinth: {behaviour: furniture}
  pentacle: {behaviour: furniture}
  pool: {behaviour: furniture, colour: bright cyan}
  rug: {behaviour: furniture, colour: magenta}
  straw: {behaviour: furniture, colour: yellow}
  sun: {behaviour: furniture, colour: bright yellow}
