page-colour: bright cyan
border:
  - {picture: pipe-across, x: 16, y: 0, repeats: 6, step: [32, 0]}
  - {picture: pipe-across, x: 16, y: 184, repeats: 6, step: [32, 0]}
  - {picture: pipe-down, x: 0, y: 16, repeats: 4, step: [0, 32]}
  - {picture: pipe-down, x: 248, y: 16, repeats: 4, step: [0, 32]}
  - {picture: elbow, x: 0, y: 0}
  - {picture: elbow, x: 240, y: 0, mirrored: yes}
  - {picture: elbow, x: 0, y: 176, upside-down: yes}
  - {picture: elbow, x: 240, y: 176, mirrored: yes, upside-down: yes}

title-page:
  stamps:
    - {picture: stars, x: 16, y: 60, repeats: 3, step: [56, 7]}
    - {picture: logo-1, x: 16, y: 16}
    - {picture: logo-2, x: 72, y: 16}
    - {picture: logo-3, x: 128, y: 16}
    - {picture: logo-4, x: 184, y: 16}
    - {picture: station-left, x: 112, y: 62}
    - {picture: station-right, x: 168, y: 62}
    - {picture: tink-awake, x: 32, y: 66}
  swatches:
    - {colour: bright yellow, x: 16, y: 16, columns: 28, rows: 3}
    - {colour: bright red, x: 16, y: 40, columns: 28, rows: 2}
    - {colour: bright white, x: 16, y: 56, columns: 11, rows: 12}
  captions:
    - {text: FOURTEEN CHAMBERS ASLEEP., y: 156, colour: bright green}
    - {text: ONE DROID AWAKE., y: 168, colour: bright green}

panel:
  stamps:
    - {picture: console-1, x: 0, y: 152}
    - {picture: console-2, x: 48, y: 152}
    - {picture: console-2, x: 160, y: 152, mirrored: yes}
    - {picture: console-1, x: 208, y: 152, mirrored: yes}
    - {picture: rail, x: 96, y: 184, repeats: 3, step: [16, 0]}
    - {picture: lives-icon, x: 96, y: 168}
    - {picture: chambers-icon, x: 128, y: 168}
    - {picture: power-icon, x: 180, y: 165}
  swatches:
    - {colour: bright white, x: 96, y: 168, columns: 8, rows: 2}
    - {colour: bright yellow, x: 176, y: 160, columns: 3, rows: 3}
    - {colour: bright white, x: 200, y: 160, columns: 6, rows: 3}
  captions:
    - {text: POWER, x: 200, y: 160}
  carried: [8, 160]
  lives: [112, 176]
  chambers: [144, 176]
  light-years: [208, 172]

arrival-page:
  stamps:
    - {picture: stars, x: 16, y: 16, repeats: 3, step: [56, 7]}
    - {picture: station-left, x: 72, y: 16}
    - {picture: station-right, x: 128, y: 16}
  swatches:
    - {colour: bright yellow, x: 16, y: 16, columns: 28, rows: 11}
  captions:
    - {text: THE LAST VALVE TURNS., y: 112}
    - {text: LAMPS COME ON ROUND THE RING, y: 128, colour: bright green}
    - {text: "AND SOMEBODY, YAWNING,", y: 144, colour: bright green}
    - {text: ASKS WHAT TIME IT IS., y: 160, colour: bright green}

summary-page:
  stamps:
    - {picture: sleeper, x: 48, y: 14, repeats: 4, step: [32, 0]}
  captions:
    - {text: MAINTENANCE LOG, y: 72, colour: bright yellow}
    - {text: "CHAMBERS LIT ......   ", x: 40, y: 96, colour: bright green}
    - {text: "CHAMBERS DARK .....   ", x: 40, y: 112, colour: bright red}
    - {text: "CREW STILL ASLEEP     ", x: 40, y: 128, colour: bright cyan}
    - {text: TINK IS GRADED, y: 152}
  activated: [200, 96]
  unactivated: [200, 112]
  crew-lost: [192, 128]
  lost-ratings:
    - {text: SPARE PARTS, y: 168, colour: bright magenta}
    - {text: FLOOR SWEEPER, y: 168, colour: bright magenta}
    - {text: APPRENTICE, y: 168, colour: bright magenta}
    - {text: FITTER, y: 168, colour: bright magenta}
  won-ratings:
    - {text: MIRACLE WORKER, y: 168, colour: bright yellow}
    - {text: TROUBLESHOOTER, y: 168, colour: bright yellow}
    - {text: ENGINEER, y: 168, colour: bright yellow}
    - {text: CHIEF ENGINEER, y: 168, colour: bright yellow}

# Tink's battery is flat, and the station tries to start it again.
lost-scene:
  caption: {text: FLAT. STAND CLEAR..., y: 168, colour: bright yellow}
  front-colour: bright white
  actors:
    - {kind: tink-flat, x: 100, up: 56}
    - {kind: battery, x: 108, up: 40}
    - {kind: left-plug, x: 8, up: 88, colour: bright green}
    - {kind: right-plug, x: 200, up: 88, colour: bright green}
    - {kind: bolt, x: 120, up: 148, colour: bright yellow}

# The station turns again, so its sun sets and rises. The crew are at the windows.
won-scene:
  caption: {text: GOOD MORNING!, y: 168, colour: bright yellow}
  front-colour: bright green
  actors:
    - {kind: sun, x: 136, up: 96, colour: yellow}
    - {kind: stars, x: 184, up: 104}
    - {kind: stars, x: 80, up: 120}
    - {kind: tink-awake, x: 32, up: 77}
    - {kind: hull, x: 16, up: 32, colour: bright green}
    - {kind: hull, x: 72, up: 32, colour: bright green}
    - {kind: hull, x: 128, up: 32, colour: bright green}
    - {kind: hull, x: 184, up: 32, colour: bright green}
