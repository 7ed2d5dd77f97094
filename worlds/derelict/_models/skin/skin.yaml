skin: 1
title: Derelict in colour
author: The Flipscreen project
licence: CC0-1.0

animations:
  belt-north: {frames: 3, rate: 10}
  belt-east: {frames: 3, rate: 10}
  belt-south: {frames: 3, rate: 10}
  belt-west: {frames: 3, rate: 10}
  burner: {frames: 3, rate: 9}
  pylon: {frames: 3, rate: 10}
  mind-screen: {frames: 2, rate: 2}
  terminal: {frames: 2, rate: 2}
  sleeper@lit: {frames: 2, rate: 3}

density: 3
backdrop: sky

areas:
  docks:
    styles: [docks]
    floor: dock-floor
    walls: dock-walls
    light: "d0dcec"
    lit: {floor: dock-floor-lit, light: "ffffff"}
  hold:
    styles: [hold]
    floor: hold-floor
    walls: hold-walls
    light: "ece8dc"
    lit: {floor: hold-floor-lit, light: "ffffff"}
  gardens:
    styles: [gardens]
    floor: garden-floor
    walls: garden-walls
    light: "d4e8d8"
    lit: {floor: garden-floor-lit, light: "ffffff"}
  furnace:
    styles: [furnace]
    floor: furnace-floor
    walls: furnace-walls
    light: "f0e0d4"
    lit: {floor: furnace-floor-lit, light: "ffffff"}
  mind:
    styles: [mind]
    floor: mind-floor
    walls: mind-walls
    light: "d4d0ec"
    lit: {floor: mind-floor-lit, light: "ffffff"}
  relay:
    styles: [relay]
    floor: relay-floor
    walls: relay-walls
    light: "e0e8ff"
    lit: {floor: relay-floor-lit, light: "ffffff"}

lights:
  head: {colour: "90c8e0", radius: 40}
  wheel: {colour: ff58d8, radius: 30}
  bulb: {colour: ffe838, radius: 30}
  prism: {colour: 38e8ff, radius: 30}
  fork: {colour: 60ff58, radius: 30}
  wheel-socket: {colour: ff58d8, radius: 34}
  bulb-socket: {colour: ffe838, radius: 34}
  prism-socket: {colour: 38e8ff, radius: 34}
  fork-socket: {colour: 60ff58, radius: 34}
  sleeper: {colour: "304860", radius: 34}
  burner: {colour: b02810, radius: 20, flicker: 25}
  spikes: {colour: "701008", radius: 16}
  thorns: {colour: "701008", radius: 16}
  pylon: {colour: ff2818, radius: 28, flicker: 35}
  mine: {colour: c02010, radius: 18}
  plumb: {colour: c02010, radius: 18}
  jack: {colour: c02010, radius: 20}
  sentry-base: {colour: ff2818, radius: 26}
  stalker-roots: {colour: ff2818, radius: 26}
  mite: {colour: ff2818, radius: 20}
  watcher: {colour: ff2818, radius: 28}
  hover-pad: {colour: "50a8ff", radius: 26}
  boiler: {colour: c07020, radius: 30, flicker: 15}
  terminal: {colour: "308878", radius: 24}
  gnat: {colour: ff2818, radius: 22}
  crawler: {colour: ff2818, radius: 22}
  dawdler: {colour: ff2818, radius: 22}
