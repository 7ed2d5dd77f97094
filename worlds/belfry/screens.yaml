title-picture: title

panel:
  picture: panel
  full-gauge: cherub
  empty-gauge: deaths-head
  colour: |
    --------
    --------
    --------
    -......-
    -......-
    -......-
    --------
    -CCCCCC-
    -WWWWWW-
    -CCCCCC-
    -WWWWWW-
    -YYYYYY-
    -YYYYYY-
    -YYYYYY-
    -YYYYYY-
    -WWWWWW-
    -WWWWWW-
    -WWWWWW-
    --------
    --------
    ---..---
    --....--
    --....--
    --------

words:
  won: [THE BELL RINGS, THE DEAD SLEEP]
  lost: ALL IS SILENT
  time: TIME
  score: SCORE
  explored: '% SEEN'

meal: [96, 96, 0, 80, 80, 0, 64, 64, 0, 48, 48, 48, 0, 48, 48, 48]

tunes:
  # A chant in the Dorian mode, between tolls.
  title: >-
    D3:4 -:2 D3:4 -:2
    D4:2 F4:2 G4:2 A4:4 C5:2 B4:2 G4:2 A4:6 -:2
    A4:2 D5:2 C5:2 A4:3 G4 F4:2 G4:2 F4:2 E4:6 -:2
    D4:2 F4:2 G4:2 A4:3 A#4 A4:2 G4:2 E4:2 F4:3 E4 C#4:4 D4:8 -:2
    D3:4 -:2 D3:8
  # Six bells: rounds, two changes, and the tenor alone.
  won: >-
    B5 A5 G5 F#5 E5 D5:2 - A5 B5 F#5 G5 D5 E5:2 - A5 F#5 B5 D5 G5 E5:2 -
    B5 A5 G5 F#5 E5 D5:2 - D5:2 F#5:2 A5:2 D6:8 -:2 D4:12
  lost: "A3:3 - A3:3 - A#3:2 A3:2 G3:2 F3:2 D#3:4 D3:6 -:3 D2:10"
