import type { BoardGame, Hint } from "../../library/board/index.ts";

/** How long a frame may search for, and how many frames do before the search is given up. */
const SLICE_MS = 6;
const MOST_FRAMES = 900;
/** Small enough that the clock is read many times in a slice. */
const BUDGET = { budget: 200 };

/** Each call of `hint` goes on from the last. */
function searchSlice(game: BoardGame): Hint {
  const deadline = performance.now() + SLICE_MS;
  let hint = game.hint(BUDGET);
  while (hint.verdict === "undecided" && performance.now() < deadline) hint = game.hint(BUDGET);
  return hint;
}

/** Searches a little in each frame, until it has a verdict. Nothing, if it is aborted. */
export async function searchForHint(
  game: BoardGame,
  signal: AbortSignal,
  onWait: () => void,
): Promise<Hint | undefined> {
  let hint = searchSlice(game);
  if (hint.verdict === "undecided") onWait();
  for (let frame = 0; hint.verdict === "undecided" && frame < MOST_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    if (signal.aborted) return undefined;
    hint = searchSlice(game);
  }
  return hint;
}
