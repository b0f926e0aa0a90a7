const WALL_ADVICE = "open a wall near it, or leave it empty";
const RESHUFFLE_ADVICE = "rescue the game, undo some moves, or remove that tile and a twin";
const MISSED_RATE =
  "{{:winRate}} {{winRate}} was not reached in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}";

const MISSED_FLOOR =
  "{{:minWinRate}} {{minWinRate}} was not met in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}";

export const BOARD = {
  "board-options": "board options",
  "solve-options": "solve options",
  "rate-options": "rate options",
  "reshuffle-options": "reshuffle options",
  "the-board": "the board",
  "the-saved-game": "the saved game",
  cell: "cell {{cell:index}} (row {{row:index}}, col {{col:index}})",

  // Options
  "a-shape": "one of {{names}}, or a list of rows",
  "a-drawing": "at least one row",
  "a-drawn-row": 'text such as "oo.#" or a list of numbers, at least one cell long',
  "odd-cells":
    "{{rows}} × {{cols}} is {{cells:#cell}}, and tiles go in pairs: change a side by one, or leave a cell empty with shape",
  "odd-tiles": 'the shape has {{tiles:#tile}}, and tiles go in pairs: add or remove one "o"',
  "no-tiles": 'the shape has 0 tiles, and tiles go in pairs: add two "o"',
  "shape-too-small": "{{rows}} × {{cols}} is too small for the shape {{shape}}: add rows or cols",
  "stray-mark":
    'shape[{{row:index}}] has {{mark:quote}}: use "o" for a tile, "." for none, "#" for a wall',
  "ragged-shape":
    "shape[{{row:index}}] has {{cells:#cell}} and shape[{{first:index}}] has {{wanted}}: pad the shorter row with {{padding}}",
  "side-beside-drawing":
    "{{field:field}} is {{given}}, but the shape has {{drawn}}: a drawn shape sets the size, so leave {{field:field}} out",
  "too-many-kinds":
    "{{kinds}} kinds need {{needed}} tiles, a pair of each, and the board has {{tiles}}: lower kinds to {{most}} or fewer, or enlarge the board",
  "small-kind-pool":
    "{{kinds}} different kinds cannot be drawn from a {{:kindPool}} of {{kindPool}}: raise {{:kindPool}} to {{kinds}}, or lower kinds to {{kindPool}}",
  "two-tunings": "{{field:field}} and {{:winRate}} both set how hard the board is: give only one",
  "tuned-shuffle":
    "{{field:field}} tunes a solvable board, and solvable: false asks for a plain shuffle: give only one",

  "a-name": "a name of at least one character",
  "a-couple": "two names, such as a word and its meaning",
  "a-list-of-some": "a list of at least one item",
  "flag-or-couples": "true, false, or a list of couples of names",
  "two-gravities":
    "gravity is {{gravity}}, but {{:gravitySequence}} begins with {{first}}: make them agree, or remove gravity",
  "rows-of-arrows": 'a list of at least one row, such as ["vv.^", "<<>>"]',
  "a-row-of-arrows": 'text such as "vv.<", with one of ^ v < > . for each cell',
  "gravity-beside-map":
    "{{:gravityMap}} and {{field:field}} both say which way the tiles slide: remove one",
  "map-rows":
    "{{:gravityMap}} needs a row for each of the board's {{rows}}, and has {{drawn}}: make them the same size",
  "map-cols":
    'gravityMap[{{row:index}}] has {{drawn:#cell}}, and a row of the board has {{cols}}: give each cell an arrow, or "." for none',
  "stray-arrow":
    'gravityMap[{{row:index}}] has {{mark:quote}}: use "^", "v", "<" or ">" for the way that a tile slides, and "." where none does',
  "shift-packs-twice":
    "{{gravity}} packs the board twice, so its tiles cannot shift: use {{gravity}}-vertical or {{gravity}}-horizontal, or remove settle",
  "kinds-named-twice":
    "{{:useKinds}} names the kinds, so {{field:field}} cannot choose them: remove one",
  "too-many-named-kinds":
    "{{:useKinds}} names {{kinds}} kinds, which need {{needed}} tiles, and the board has {{tiles}}: name {{most}} or fewer, or enlarge the board",
  "too-high-couple":
    "{{field:field}} is past the limit: couples are numbered up to {{couples}}, got {{wanted}}",
  "name-in-two-couples":
    "{{name:quote}} is in partners[{{first:index}}] and in partners[{{second:index}}], and a player could not tell its tiles apart: reword one, or remove a couple",
  "kind-repeated": "{{:useKinds}} names kind {{kind}} twice: remove one",
  "beside-counts": "counts fixes the tiles of every kind, so {{field:field}} cannot: remove one",
  "counts-per-kind":
    "counts has {{counts}} and {{:useKinds}} has {{kinds}}: give one count for each kind that is named",
  "odd-count": "counts[{{at:index}}] is {{count}}, and tiles go in pairs: make it even",
  "counts-sum":
    "counts add up to {{sum}}, and the board has {{tiles:#tile}} in all: change the counts, or the board",
  "too-few-couples":
    "{{field:field}} needs {{wanted:#couple}}, and partners has {{couples}}: lower it, or list more",

  // Obstacles
  "no-room-for-tiles":
    "walls and gaps take {{taken}} of the shape's {{cells:#cell}}, which leaves fewer than two for tiles: ask for fewer, or enlarge the board",
  "too-many-stacks":
    "stacks is {{stacks}}, and the board has only {{most:#cell}} with a tile: lower it, or enlarge the board",
  "too-much-ice":
    "ice is {{ice}}, and the first move needs two tiles that are not frozen: lower it to {{most}} or fewer",
  "odd-mirror":
    "{{field:field}} is odd, and a mirrored board needs a tile cell in its middle column for the odd one: make it even, make cols odd, or remove symmetry",
  "no-room-to-mirror":
    "walls and gaps take {{taken:#cell}}, and only {{most}} are free for them on both sides: ask for fewer, or remove symmetry",
  "odd-rotation":
    "{{field:field}} is odd, and a board that is the same upside down has only its centre for an odd wall or gap: make it even, or remove symmetry",
  "no-room-to-rotate":
    "walls and gaps take {{taken:#cell}}, and only {{most}} are free for them both upright and upside down: ask for fewer, or remove symmetry",
  "a-count-or-drawing": 'a whole number, or a list of rows such as ["o..o", ".oo."]',
  "drawing-rows":
    "the board has {{rows}} rows, and {{field:field}} has {{drawn}}: draw it at the board's size",
  "drawing-cols":
    'the board has {{cols:#cell}} in a row, and {{field:field}}[{{row:index}}] has {{drawn}}: give each cell an "o" or a "."',
  "stray-obstacle":
    '{{field:field}}[{{row:index}}] has {{mark:quote}}: use "o" to mark a cell, and "." for the others',
  "mark-without-tile":
    "{{field:field}} marks {{cell}}, which holds no tile: remove the mark, or change the shape",
  "no-room-beside-drawn":
    "walls and gaps take {{taken:#cell}}, and only {{most}} have no ice or stack drawn on them: ask for fewer",
  "all-frozen": "ice leaves fewer than two tiles for the first move: take some off",
  "never-thaws":
    "{{cell}} is frozen, and no move can be made beside it: take its ice off, or put a free tile next to it",
  "drawn-unclearable":
    "with {{drawn:fields}} as drawn, the board cannot be cleared: {{cause}}; change the drawing",
  "drawn-not-cleared":
    "with {{drawn:fields}} as drawn, the board was not cleared: {{cause}}; change the drawing",
  "odd-with-obstacles":
    "the board would have {{tiles:#tile}} in all, and tiles go in pairs: change {{counts:fields}} by one",
  "places-not-found":
    "no placing of the obstacles could be cleared (last try: {{cause}}): lower {{counts:fields}}, or try another seed",
  "too-icy": "no solution was found that thaws {{ice:#tile}} in time: lower ice",
  "obstacle-without-tile":
    "{{name}} names {{cell}}, which holds no tile: put one there, or take it out of {{name}}",

  // Stored boards
  "a-cell": "0 (empty), -1 (wall), -2 (hole) or a kind from 1 to {{most}}",
  "too-many-cells":
    "cells is past the limit: a board has at most {{side}} × {{side}}, got {{cells}}",
  "wrong-cell-count":
    "{{name}} has {{cells}} values, and {{rows}} × {{cols}} needs {{needed}}: give one for every cell, with 0 where it is empty",

  // Dealing
  "shape-unclearable": `the shape cannot be cleared: {{cause}}; ${WALL_ADVICE}`,
  "shape-not-cleared": `the shape was not cleared: {{cause}}; ${WALL_ADVICE}`,
  "no-arrangement": `no arrangement can be won: {{cause}}; ${RESHUFFLE_ADVICE}`,
  "no-arrangement-found": `no arrangement that can be won was found: {{cause}}; ${RESHUFFLE_ADVICE}`,
  "odd-reshuffle": "no arrangement can be won, because {{cause}}; add or remove one of them",
  "no-two-free": "ice and stacks leave fewer than two tiles that can be picked",
  "shut-in-alone": "walls shut {{cell}} in alone",
  "shut-in-odd": "walls shut {{cell}} in among {{tiles:#tile}}, an odd count",
  "no-partner": "no partner within two turns can be spared for {{cell}}",
  "always-stranded": "every order of moves strands a tile, such as that of {{cell}}",
  "stranded-so-far": "every order of moves tried stranded a tile, such as that of {{cell}}",

  // Tuning
  "one-kind":
    "{{:winRate}} {{winRate}} is out of reach: with one kind and no walls, ice or stacks there are no traps: raise kinds, or use difficulty",
  "no-traps":
    "{{:winRate}} {{winRate}} is out of reach: with two tiles of each kind and no gravity there are no traps, so win rates run from 1 to 1: lower kinds, add gravity, or use difficulty",
  "win-rate-missed": `${MISSED_RATE}: ask for a rate in that range, use difficulty, or change kinds, size or gravity`,
  "win-rate-too-slow": `${MISSED_RATE}: boards this large are slow to measure, so use difficulty instead`,

  "floor-missed": `${MISSED_FLOOR}: lower it, or change kinds, size or gravity`,
  "floor-missed-at-difficulty": `${MISSED_FLOOR}: lower it, lower difficulty, or change kinds, size or gravity`,
  "floor-not-shown":
    "{{:minWinRate}} {{minWinRate}} was not shown to hold in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}} in the few games that there was time for: lower it, or use a smaller board",

  // Moves
  frozen: "{{cell}} is frozen: a move beside it will thaw it",
  "off-board": "a cell is an index from {{first:index}} to {{last:index}}, got {{got:index}}",
  "no-tile": "{{cell}} holds no tile",
  "same-cell": "{{cell}} cannot pair with itself",
  "different-kinds": "{{a}} and {{b}} hold {{what}}",
  "unlike-kinds": "different kinds",
  "not-partners": "kinds that are not partners",
  "no-path": "no path of at most two turns joins {{a}} and {{b}}",
  "not-a-cell":
    "{{name}} must be an index into cells (row * cols + col), from {{first:index}} to {{last:index}}, got {{got:index}}",
  "not-a-move": "{{cause}}: ask about one of moves()",

  // Spawns and edits
  "spawn-options": "spawn options",
  "the-edit": "the edit",
  "a-cell-index": "an index into cells",
  "no-kinds": "there is no kind to draw new tiles from: give kinds",
  "no-room":
    "there is no room for {{pairs:#pair}}, as {{cause}}: ask for fewer, or try again after a move",
  "too-few-empty": "the board has {{empty:#cell}} empty",
  "no-winnable-place": "no place was found that leaves the board winnable",
  "nothing-to-remove": "{{name}} names {{cell}}, which holds no tile: leave it out",
  "nothing-to-open": "{{name}} names {{cell}}, which is not a wall: leave it out",
  "cell-taken":
    "{{name}} names {{cell}}, which is not empty: remove its tile or open its wall in the same edit, or choose another",
  "cell-twice": "{{name}} names {{cell}} twice: name it once",
  "odd-edit": "after this edit, {{cause}}; add or remove one more in the same edit",

  // Verdicts
  "solution-illegal": "solution[{{step:index}}] is illegal: {{cause}}",
  "solution-short": "the solution leaves {{left}} of the tiles",
  unsolvable: "the board cannot be won: {{cause}}",
  undecided: "the board was not decided in {{budget}} steps: raise the budget",
  "every-order-loses": "every order of moves ends with tiles left",
  "no-first-move": "there is no first move",
  "odd-kind": "kind {{kind:quote}} has an odd count: {{tiles:#tile}}",
  "shut-in-kind":
    "walls shut {{cell}} in with an odd count: {{tiles:#tile}} of kind {{kind:quote}}",

  "uneven-couple":
    "kind {{kind:quote}} has {{tiles:#tile}}, and its partner {{partner:quote}} has {{counterparts}}",
  "shut-in-couple": "walls shut {{cell}} in where {{cause}}",

  // Saves
  "damaged-game":
    "the saved game is damaged: {{field:field}} {{fault}}; restore an earlier save, or start again from its board",
  "too-much-undone": "is {{undone}}, and history has only {{steps}}",
  "other-outcome": "is not what board and history lead to",
  "not-replayable": "cannot be replayed: {{cause}}",
  "old-id": "a new tile has the id {{id:index}}, which is not above those before it",
  "not-two-cells": "a move has two cells",
  "misplaced-tiles":
    "a rescue must give each tile a place of its own that can hold it, and freeze only tiles, in rising order",
  "other-cells": "a reshuffle must fill exactly the cells that were occupied",
};
