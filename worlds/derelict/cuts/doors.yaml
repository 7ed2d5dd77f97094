pictures:
  doors.png:
    dock-door: [0, 0, 48, 74]
    hold-door: [48, 0, 48, 74]
    garden-door: [96, 0, 48, 74]
    furnace-door: [144, 0, 48, 74]
    mind-door: [192, 0, 48, 74]
    dock-post: [240, 0, 16, 53]
    hold-post: [0, 74, 16, 53]
    garden-post: [16, 74, 16, 53]
    furnace-post: [32, 74, 16, 53]
    mind-post: [48, 74, 16, 53]
