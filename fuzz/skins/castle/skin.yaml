pictures:
  sheet.png:
    door: [0, 0, 64, 48]
    table: {at: [0, 0, 32, 24], frames: 2}
    stone: [64, 0, 5, 7]
animations:
  table: {frames: 2}
walls: stone
areas:
  halls: {shapes: [square, octagon], floor: stone, light: "80a080"}
  below: {rooms: cellar, backdrop: stone}
lights:
  hero: {radius: 120}
