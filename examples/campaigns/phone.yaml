# A whole game for a phone held upright: 200 boards with timers, stars and coins.
# Each stage brings in one new thing, and climbs in four waves, which a cycle of seven ramps draws.
# One difficulty is more effort on a larger board, so each stage's ramps begin at the effort where
# the last stage ended. `--chart` shows whether they meet.
seed: phone
stages:
  - name: intro
    files: [tutorial/neighbours.txt, tutorial/corners.txt, tutorial/outside.csv, tutorial/order.csv]
    data:
      time: 60
      stars: { two: 40, three: 20 }
      coins: 5
      tip:
        cycle:
          - Tap two tiles that match.
          - A path may turn twice.
          - A path may run round the outside.
          - Clear the edge to reach the middle.

  - name: meadow # plain boards
    levels: 28
    board:
      rows: 6
      cols: 6
      difficulty:
        cycle:
          - { from: 0.02, to: 0.25 }
          - { from: 0.08, to: 0.31 }
          - { from: 0.2, to: 0.43 }
          - { from: 0.32, to: 0.55 }
          - { from: 0.38, to: 0.61 }
          - { from: 0.3, to: 0.53 }
          - { from: 0.13, to: 0.36 }
    data:
      time: &time { base: 60, perLook: 0.08 }
      # The seconds within which to finish.
      stars: &stars
        two: { base: 45, perLook: 0.06 }
        three: { base: 30, perLook: 0.04 }
      coins: { from: 10, to: 20 }

  - name: stones # walls
    levels: 28
    board:
      rows: 8
      cols: 6
      walls: { from: 2, to: 8 }
      symmetry: mirror
      difficulty:
        cycle:
          - { from: 0.21, to: 0.43 }
          - { from: 0.25, to: 0.48 }
          - { from: 0.35, to: 0.59 }
          - { from: 0.45, to: 0.7 }
          - { from: 0.5, to: 0.76 }
          - { from: 0.43, to: 0.68 }
          - { from: 0.29, to: 0.53 }
    data: { time: *time, stars: *stars, coins: { from: 20, to: 30 } }

  - name: waterfall # gravity
    levels: 28
    board:
      rows: 9
      cols: 6
      gravity: { cycle: [down, up, left, right] }
      minWinRate: 0.6 # gravity sets traps, so put a floor under careless play
      difficulty:
        cycle:
          - { from: 0.35, to: 0.48 }
          - { from: 0.39, to: 0.52 }
          - { from: 0.47, to: 0.61 }
          - { from: 0.56, to: 0.7 }
          - { from: 0.61, to: 0.74 }
          - { from: 0.55, to: 0.68 }
          - { from: 0.42, to: 0.56 }
    data: { time: *time, stars: *stars, coins: { from: 30, to: 40 } }
    overrides:
      14:
        board: { partners: { file: sums.csv } }
        data:
          tip: Match each sum with its answer.
          time: { base: 180 }
          stars: { two: { base: 140 }, three: { base: 100 } }

  - name: frost # ice
    levels: 28
    board:
      rows: 10
      cols: 6
      ice: { from: 2, to: 12 }
      difficulty:
        cycle:
          - { from: 0.46, to: 0.59 }
          - { from: 0.5, to: 0.63 }
          - { from: 0.58, to: 0.71 }
          - { from: 0.66, to: 0.79 }
          - { from: 0.71, to: 0.84 }
          - { from: 0.65, to: 0.78 }
          - { from: 0.53, to: 0.66 }
    data: { time: *time, stars: *stars, coins: { from: 40, to: 50 } }

  - name: towers # stacks
    levels: 28
    board:
      rows: 10
      cols: 7
      stacks: { from: 2, to: 14 }
      difficulty:
        cycle:
          - { from: 0.53, to: 0.59 }
          - { from: 0.56, to: 0.62 }
          - { from: 0.64, to: 0.69 }
          - { from: 0.71, to: 0.76 }
          - { from: 0.75, to: 0.79 }
          - { from: 0.7, to: 0.75 }
          - { from: 0.6, to: 0.65 }
    data: { time: *time, stars: *stars, coins: { from: 50, to: 60 } }
    overrides:
      27:
        board: { shape: { file: cat.txt }, rows: null, cols: null }
        data: { coins: 200 }

  - name: whirlpool # gravity that turns
    levels: 28
    board:
      rows: 12
      cols: 8
      gravitySequence: { cycle: [[down, up], [left, right]] }
      minWinRate: 0.2
      difficulty:
        cycle:
          - { from: 0.55, to: 0.64 }
          - { from: 0.58, to: 0.67 }
          - { from: 0.65, to: 0.74 }
          - { from: 0.71, to: 0.8 }
          - { from: 0.74, to: 0.84 }
          - { from: 0.7, to: 0.79 }
          - { from: 0.61, to: 0.7 }
    data: { time: *time, stars: *stars, coins: { from: 60, to: 80 } }

  - name: summit # all of them
    levels: 28
    board:
      rows: 14
      cols: 8
      gravity: { cycle: [none, down, split-vertical, merge-horizontal] }
      minWinRate: 0.2
      walls: 4
      symmetry: mirror
      ice: { from: 4, to: 12 }
      stacks: { from: 4, to: 12 }
      difficulty:
        cycle:
          - { from: 0.6, to: 0.66 }
          - { from: 0.63, to: 0.68 }
          - { from: 0.69, to: 0.74 }
          - { from: 0.75, to: 0.8 }
          - { from: 0.78, to: 0.83 }
          - { from: 0.74, to: 0.79 }
          - { from: 0.65, to: 0.71 }
    data: { time: *time, stars: *stars, coins: { from: 80, to: 100 } }
