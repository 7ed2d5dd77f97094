# Derelict. Its rooms are in rooms/, a file for each district, and the models that its sprites are
# drawn from are in _models/.
flipscreen: 1
rules: alien8
title: Derelict
author: The Flipscreen project
licence: CC0-1.0
goal: >
  The station is adrift, and its crew asleep. Carry a valve to the socket in each of its fourteen
  chambers before the power runs out.

palette: {blue: 4878ff}

lives: 8
light-years: 9000
start: cradle

map: |
  .            .           .              .              bridge      .             .           .             .          .           .          .       .          .
  .            .           twins          memory-leak    antechamber interrupt     dream       .             .          .           .          .       .          .
  .            .           stack-overflow debugger       switchboard night-watch   logic-gate  .             .          .           .          .       .          .
  .            seed-vault  fairy-ring     data-bus       reception   firewall      pistons     chimney       .          .           .          .       .          .
  canopy       lily-pads   hedgerows      sick-bay       spine       customs       fire-door   stokehold     coal-chute .           .          .       .          .
  potting-shed lawn        gatehouse      lookout        concourse   first-light   hot-coals   boiler-house  crucible   .           .          .       .          .
  nursery      beetle-bank bramble-walk   loading-step   stores      spares        slag-heap   steam-hammers foundry    .           .          .       .          .
  .            compost     terraces       hurdles        cradle      high-shelf    drawbridge  ash-pit       .          .           aerial     .       .          .
  .            .           rat-run        log-jam        aisles      goods-in      weighbridge .             .          pandora     metronome  freight .          .
  .            .           gantry         scissor-lift   crane-bay   ferry         post-room   .             jetty      dead-weight roundabout tramway hard-light dish
  .            .           .              driving-school minefield   lost-property .           .             .          mast        relay-race .       .          .

# A tall thing fills the layer above its own as well.
legend:
  "*": valve
  "A": wheel-socket
  "B": bulb-socket
  "C": prism-socket
  "D": fork-socket
  "@": sleeper # tall
  "I": strut # tall
  "H": pillar # tall
  "+": mark
  "c": crate
  "o": drum
  "K": chest # tall
  "O": cask # tall
  "b": bellows
  "x": cracked
  "h": hover-pad
  "L": lift
  "e": sled-east
  "n": sled-north
  "^": belt-north
  ">": belt-east
  "v": belt-south
  "<": belt-west
  "R": tug # tall
  "8": button-north # as on a keypad
  "6": button-east
  "2": button-south
  "4": button-west
  "5": pad
  "Y": pylon # tall
  "m": mine
  "p": plumb
  "j": jack
  "S": sentry-east # tall
  "Z": sentry-south # tall
  "W": stalker # tall
  "i": mite
  "w": watcher
  "d": draught

# Each district has its own block (#), tall block (T) and deadly floor (!).
styles:
  docks:
    colour: cyan
    walls: [dock-window, dock-ports, dock-middle, dock-slim]
    doorway: dock-door
    sill: plate
    legend: {"#": plate, "T": locker, "!": spikes}
  hold:
    colour: yellow
    walls: [hold-truss, hold-shutter, hold-middle, hold-slim]
    doorway: hold-door
    sill: container
    legend: {"#": container, "T": tank, "!": spikes}
  gardens:
    colour: green
    walls: [garden-ferns, garden-vines, garden-middle, garden-slim]
    doorway: garden-door
    sill: planter
    legend: {"#": planter, "T": toadstool, "!": thorns}
  furnace:
    colour: red
    walls: [furnace-pipes, furnace-fire, furnace-middle, furnace-slim]
    doorway: furnace-door
    sill: firebrick
    legend: {"#": firebrick, "T": boiler, "!": burner}
  mind:
    colour: magenta
    walls: [mind-tapes, mind-screen, mind-middle, mind-slim]
    doorway: mind-door
    sill: chip
    legend: {"#": chip, "T": terminal, "!": spikes}
