# One theme runs through all five: a rising fifth and a step, in D minor until the station wakes.
tunes:
  title: |
    D3 A3 D4 A3 D4:2 A4:2 Bb4:3 A4 F4:2 D4:2
    Bb2 F3 Bb3 F3 D4:2 G4:2 A4:3 G4 F4:2 D4:2
    C3 G3 C4 G3 E4:2 G4:2 C5:3 Bb4 A4:2 G4:2
    A2 E3 A3 E3 F4:2 G4 F4 E4:6 -:2
    D3 A3 D4 A3 D4:2 A4:2 Bb4:3 A4 D5:2 E5:2
    Bb2 F3 Bb3 F3 F5:3 E5 D5:2 Bb4:2 G4:2 Bb4:2
    A2 E3 A3 E3 A4:2 D5:2 C#5:2 A4 G4 F4:2 E4:2
    D4:2 A3 F3 D3:2 A3:2 D4:6 -:2
  start: D4 A4 Bb4:2 A4 F4 G4 E4 A4:2 D5:3
  arrival: |
    D4:2 A4:2 B4:3 A4 F#4:2 A4:2 D5:4
    G4 B4 D5 G5 F#5:2 E5:2 D5 C#5 B4 C#5 E5:4
    D4 F#4 A4 D5 F#5:3 E5 D5:2 A4:2 B4 C#5 D5:6
  summary: |
    D4:3 A4:3 Bb4:4 A4:2 F4:3 D4:3 E4:6
    C4:3 G4:3 A4:4 G4:2 E4:3 C#4:3 D4:6
  won: |
    D4 D4 A4:2 B4 A4 F#4:2 G4 A4 B4 D5 A4:4
    G4 G4 D5:2 E5 D5 B4:2 A4 B4 C#5 E5 D5:2 A4 F#4 D4:2 D5:4
