pictures:
  doors.png:
    dock-door: [0, 0, 48, 68]
    hold-door: [48, 0, 48, 68]
    garden-door: [96, 0, 48, 68]
    furnace-door: [144, 0, 48, 68]
    mind-door: [192, 0, 48, 68]
    dock-post: [0, 68, 24, 48]
    hold-post: [24, 68, 24, 48]
    garden-post: [48, 68, 24, 48]
    furnace-post: [72, 68, 24, 48]
    mind-post: [96, 68, 24, 48]
