# 200 boards for a phone held upright. Each stage climbs in waves of five levels: three that build
# up, a hard one, then an easy one to recover on. A cycle of five ramps draws those waves.
seed: mobile
stages:
  - name: tutorial
    levels: 10
    board:
      rows: { from: 4, to: 8, step: 2 }
      cols: { from: 4, to: 6, step: 2 }
      kindPool: 36
      difficulty: { from: 0, to: 0.2 }

  - name: meadow
    levels: 40
    board:
      rows: 10
      cols: 7
      kindPool: 36
      difficulty:
        cycle:
          - { from: 0.1, to: 0.3 }
          - { from: 0.2, to: 0.4 }
          - { from: 0.25, to: 0.45 }
          - { from: 0.45, to: 0.65 }
          - { from: 0, to: 0.1 }

  - name: garden
    levels: 50
    board:
      rows: 12
      cols: 8
      kindPool: 36
      shape: { cycle: [rectangle, heart, cross, rectangle, frame] }
      difficulty:
        cycle:
          - { from: 0.25, to: 0.45 }
          - { from: 0.35, to: 0.55 }
          - { from: 0.4, to: 0.6 }
          - { from: 0.6, to: 0.75 }
          - { from: 0.1, to: 0.2 }

  - name: waterfall
    levels: 50
    board:
      rows: 12
      cols: 8
      kindPool: 36
      gravity: { cycle: [down, up, left, right] }
      difficulty:
        cycle:
          - { from: 0.3, to: 0.55 }
          - { from: 0.4, to: 0.65 }
          - { from: 0.45, to: 0.7 }
          - { from: 0.65, to: 0.85 }
          - { from: 0.1, to: 0.3 }

  - name: summit
    levels: 50
    board:
      rows: 14
      cols: 8
      kindPool: 36
      gravity: { cycle: [split-vertical, merge-horizontal, shear-vertical, split, none, merge] }
      difficulty:
        cycle:
          - { from: 0.5, to: 0.7 }
          - { from: 0.55, to: 0.75 }
          - { from: 0.65, to: 0.85 }
          - { from: 0.8, to: 1 }
          - { from: 0.25, to: 0.4 }
