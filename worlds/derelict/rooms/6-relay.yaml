# The Relay, the station's transmitter, which floats apart from it. The concourse has the teleporter
# that leads here, and the switchboard its lever.
rooms:
  # A lever opens a gate, and nothing can hurt.
  jetty:
    style: relay
    says: "The Relay. Walk into a lever to throw it, and again to throw it back."
    doors: [{wall: east, circuit: jetty}]
    layers: |
      #......T
      ........
      ........
      T#.....#
    things:
      - {kind: teleporter, at: 1 1.5, to: concourse}
      - {kind: lever, at: 4 3, circuit: jetty}

  # A treadle holds the gate open only while something is on it. Push the crate up to the stop.
  dead-weight:
    style: relay
    doors: [west, north, {wall: east, circuit: dead-weight}]
    layers: |
      H......T
      .....#..
      ........
      ........
      ........
      ........
      .....c..
      #.......
    things:
      - kind: treadle
        at: 5 5
        circuit: dead-weight
        says: "A treadle works only while something is on it. That need not be you."

  # A spare head, caged with two gnats. Open the cage, let them out, and slip in behind them. They
  # fly too low to reach the top of a capacitor.
  pandora:
    style: relay
    doors: [south 2]
    layers: |
      .......T
      ......#.
      ........
      ........
      ....T...
      ......c.
      ........
      ..#TT...
    things:
      - {kind: treadle, at: 6 5, circuit: pandora, says: "Are you sure?"}
      - {kind: gate, at: 2.625 7, circuit: pandora}
      - {kind: gate, at: 2.625 6, circuit: pandora}
      - {kind: gate, at: 2.625 5, circuit: pandora}
      - {kind: gate-mirrored, at: 0 4.5, circuit: pandora}
      - {kind: gate-mirrored, at: 1 4.5, circuit: pandora}
      - {kind: gate-mirrored, at: 2 4.5, circuit: pandora}
      - gnat 1 5.5 1
      - gnat-mirrored 1.75 6.75 1
      - spare-head 0 7

  # Two crawlers circle an island with a wheel on it. Join the traffic, or hop across. The north
  # gate's lever is beyond the race.
  roundabout:
    style: relay
    doors:
      - west
      - east
      - south
      - {wall: north, circuit: mast, says: "This gate is worked from the Mast, to the south."}
    layers: |
      H.#..#.T
      ..#..#..
      ##....##
      ...##...
      ...##...
      ##....##
      ..#..#..
      T.#..#..
    things:
      - {kind: crawler, at: 2 2, path: [5 2, 5 5, 2 5]}
      - {kind: crawler, at: 5 5, path: [2 5, 2 2, 5 2]}
      - wheel 3.5 3.5 1

  # Tread on the timer, then run round the arcs and between the gnats before the gate shuts. A valve
  # left on it holds the gate for good.
  relay-race:
    style: relay
    doors: [north, {wall: west, circuit: race}]
    layers: |
      H.......
      ........
      YYTTTY..
      ........
      ........
      ........
      ........
      #......T
    things:
      - {kind: timer, at: 6.5 6.5, circuit: race, says: "Nine seconds from when you step off. Run!"}
      - {kind: gnat, at: 2 0 0.5, path: 2 4}
      - {kind: gnat, at: 4.5 4 0.5, path: 4.5 0}

  # The lever that puts out the fence is behind it. The teleporter leads to the top of the mast,
  # and a plank from there over the fence.
  mast:
    style: relay
    doors: [east]
    legend: {"Y": {kind: arc, circuit: mast, inverted: yes}}
    layers: |
      H.Y....T  ........  ........  ........
      ..Y....#  ........  ........  ........
      ..Y.....  ........  ........  ........
      ..Y.....  ........  ........  ........
      #.Y.....  ........  ........  ........
      ..YT....  ........  ...T....  ..#.....
      #.Y.....  ........  ........  ........
      ..Y.....  ........  ........  ........
    things:
      - {kind: teleporter, at: 5 1, to: mast}
      - {kind: teleporter, at: 3 2 4, to: mast}
      - {kind: lever, at: 0.2 2.8 1, circuit: mast, says: "This also works the Roundabout's north gate."}
      - fork 0 1 1

  # Walk on to the tram while it waits, and stand still. Eastward it takes the scenic route.
  tramway:
    style: relay
    says: "The tram waits two seconds at each stop. Step on, and stand still."
    doors: [west 1, east 1]
    layers: |
      .!!!!!!.
      #!!!!!!#
      #!!!!!!#
      .!!!!!!.
    things: [{kind: tram, at: 1 1.5 0.5, path: [3.5 3 2.5, 6 1.5 0.5]}]
    order: ["+", "010", "020", 710, 720] # footing first

  # There is light enough for the stair or for the walkway, but not for both. Climb the one, and
  # trade it for the other at the top. The lever on the floor trades it back.
  hard-light:
    style: relay
    doors: [west, east 4]
    legend:
      s: {kind: span, circuit: light, inverted: yes}
      w: {kind: span, circuit: light}
      l: {kind: lever, circuit: light}
    layers: |
      H.......  ........  ........  ........  ........
      ........  ........  ........  ........  ........
      ........  ........  ........  ........  ........
      ........  ........  ........  .......w  ........
      ........  ........  ........  .....www  ........
      ........  ........  ........  ..wwww..  ........
      .......l  ........  ........  ..w.....  ........
      .TT..s..  ....s...  .TTs....  ........  .l......
    things: [prism 7 6] # a spare, for the dish

  # A chamber with two treadles and one crate. The teleporter needs both down, so the other takes a
  # valve: any but a wheel, which creeps away to the socket.
  dish:
    style: relay
    doors: [west]
    layers: |
      @@.#..@@  ........  ........  ........  ........
      ........  ........  ........  ........  ........
      ........  ........  ........  ........  ........
      ........  ........  ........  ........  ........
      ...c....  ........  ........  ........  ........
      ........  ........  ........  ........  ........
      ........  ........  ........  ........  ........
      ......TT  ........  ......TT  ........  ......#A
    things:
      - {kind: treadle, at: 3 6, circuit: dish-north}
      - kind: treadle
        at: 6 4
        circuit: dish-east
        says: "A valve is heavy enough. Stand here, and put one down with {take}."
      - {kind: teleporter, at: 2 1, to: dish, circuit: [dish-north, dish-east]}
      - {kind: teleporter, at: 6 0 5, to: dish}

  # The dawdler works both fences with its treadle: one is out while it rests there, and the other
  # while it is away. Cross one, wait, and cross the next.
  metronome:
    style: relay
    says: "Stop, and watch. The fences go out by turns."
    doors: [south, north, east]
    legend:
      "Y": {kind: arc, circuit: beat, inverted: yes}
      "y": {kind: arc, circuit: beat}
    layers: |
      H......T
      ........
      yyyyyyyy
      ........
      ........
      YYYYYYYY
      ........
      #......#
    things:
      - {kind: treadle, at: 0 3.5, circuit: beat}
      - {kind: dawdler, at: 1.75 3.5, path: 0 3.5}

  # The treadle is ringed by arcs, and the crate rides by overhead. The lever puts a span in its way,
  # which sweeps it off the hoist and into the ring.
  freight:
    style: relay
    doors: [west]
    layers: |
      H......T
      ........
      ........
      ........
      .....Y..
      ....Y.Y.
      .....Y..
      #.......
    things:
      - {kind: lever, at: 2 6, circuit: sweep}
      - {kind: span, at: 6 2 3.5, circuit: sweep}
      - {kind: hoist, at: 3 2 3, path: [7 2, 7 4, 3 4]}
      - crate 3 2 3.5
      - {kind: treadle, at: 5 2, circuit: aerial}
    says: "The treadle here powers the Aerial's trams. It stays as you leave it."

  # The last chamber. Ride one tram up, and change to the other in mid-air. The teleporter leads home.
  aerial:
    style: relay
    doors: [south]
    layers: |
      @@@..@@@  ........  ........  ........  ........  ........
      ........  ........  ........  ........  ........  ........
      ........  ........  ........  ........  ........  ........
      #.......  ........  ........  ........  ........  ........
      ........  ........  ........  ........  ........  ........
      ........  ........  ........  ........  ........  ........
      ........  ........  ........  ........  ........  ........
      .......T  ........  .......T  ........  .......#  .......D
    things:
      - kind: tram
        at: 1 4 0.5
        path: 4 4 3
        circuit: aerial
        says: "These trams run on power from Freight, east of the Metronome."
      - {kind: tram, at: 7 1 5.5, path: 5 4 3, circuit: aerial}
      - {kind: teleporter, at: 7 4, to: concourse}
