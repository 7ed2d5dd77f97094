skin: 1
title: Seed
author: The Flipscreen project
pictures:
  sheet.png:
    block: [0, 0, 64, 58]
    block@stores@lit: [0, 0, 32, 29]
    mine@stores: {at: [64, 0, 24, 24], frames: 3, gap: 1}
    plates: [0, 60, 16, 32]
animations:
  mine@stores: {frames: 3, rate: 12}
density: 2
floor: tiles
walls: plates
backdrop: tiles
light: "707890"
lit: {light: "fff4e0"}
areas:
  stores: {rooms: [hall, store], floor: plates, lit: {walls: tiles}}
lights:
  crate: {colour: ff8020, radius: 40, flicker: 30}
