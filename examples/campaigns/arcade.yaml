# The eleven stages of the arcade classic 宠物连连看: one board each, and a new gravity every time.
seed: arcade
stages:
  - name: still
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: none, difficulty: 0.2 }
  - name: down
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: down, difficulty: 0.26 }
  - name: left
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: left, difficulty: 0.32 }
  - name: split-vertical
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: split-vertical, difficulty: 0.38 }
  - name: split-horizontal
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: split-horizontal, difficulty: 0.44 }
  - name: merge-vertical
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: merge-vertical, difficulty: 0.5 }
  - name: merge-horizontal
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: merge-horizontal, difficulty: 0.56 }
  - name: shear-horizontal
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: shear-horizontal, difficulty: 0.62 }
  - name: shear-vertical
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: shear-vertical, difficulty: 0.68 }
  - name: split
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: split, difficulty: 0.74 }
  - name: merge
    levels: 1
    board: { rows: 7, cols: 12, kinds: 21, gravity: merge, difficulty: 0.8 }
