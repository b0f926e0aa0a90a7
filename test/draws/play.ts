/** Draws games and runs by playing them, carelessly and with stray taps. */

/** The steps of a game. `extras` are more steps to strew among them, given a move that is legal. */
export function gameSteps(library, board, { whole, chance, oneOf }, extras = () => []) {
  const game = new library.BoardGame(board);
  const steps = [];
  const anyCell = () => whole(-1, board.cells.length);
  for (let left = whole(4, 36); left > 0; left--) {
    const { tiles, status } = game;
    const tile = oneOf(tiles);
    const twin = oneOf(tiles.filter(({ kind }) => kind === tile.kind));
    const move = oneOf(game.moves());
    const stray = () =>
      oneOf([
        ["play", anyCell(), anyCell()],
        ["play", tile?.cell ?? 0, twin?.cell ?? 0],
        ["removePair", tile?.cell ?? 0, twin?.cell ?? 0],
        ["removePair", anyCell(), anyCell()],
        ["undo"],
        ["undo"],
        ["redo"],
        ["reshuffle"],
        ["restore"],
        [oneOf(["moves", "tiles", "board", "status", "canUndo", "canRedo"])],
        ...extras(move),
      ]);
    const sensible = status === "playing" ? ["play", move.a, move.b] : ["reshuffle"];
    const step = chance(0.5) ? sensible : stray();
    const taken = step[0] === "undo" && chance(0.4) ? [step, ["redo"]] : [step];
    for (const [member, ...input] of taken) {
      steps.push([member, ...input]);
      try {
        if (typeof game[member] === "function") game[member](...input);
      } catch (error) {
        if (!(error instanceof library.PathloomError)) throw error;
      }
    }
    if (status === "won") break;
  }
  return [...steps, ["save"]];
}

export function runSteps(library, map, { whole, chance, oneOf }, extras = () => []) {
  const run = new library.MapRun(map);
  const steps = [];
  for (let left = whole(4, 24); left > 0; left--) {
    const stray = oneOf([
      ["visit", whole(-1, map.nodes.length)],
      ["undo"],
      ["restore"],
      ["visible", whole(0, 3)],
      [oneOf(["choices", "reachable", "current", "visited", "finished"])],
      ...extras(),
    ]);
    const step = chance(0.5) ? ["visit", oneOf(run.choices())?.id ?? 0] : stray;
    if (step[0] === "visit" || step[0] === "undo") run[step[0]](...step.slice(1));
    steps.push(step);
  }
  return [...steps, ["save"]];
}
