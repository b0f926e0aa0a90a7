/** For walls that the dealer's own walks could not get round. Its draws decide levels. */
import { indexes } from "../../../core/order.ts";
import type { Random } from "../../../core/random.ts";
import { gaveUp, impossible, type Refusal } from "../../../core/refusal.ts";
import type { float, int } from "../../../prelude/numbers.ts";
import { countTiles, type Grid, isStill, nameCell } from "../../rules/grid.ts";
import { Position } from "../../rules/position.ts";
import { movesOf } from "../../rules/referee.ts";
import { refuseOddRegion } from "../../rules/regions.ts";
import type { Move } from "../../types.ts";
import { Sightlines } from "../sightlines.ts";
import { WallGuard } from "../wall-guard.ts";
import { workOfGuarding, workOfPlay } from "../work.ts";
import { BlankWalk } from "./blank-walk.ts";
import { ClearingSearch } from "./clearing-search.ts";

const FREE_WALKS: int = 3;
const GUARDED_WALKS: int = 24;
const GUARDED_WORK: float = 20_000_000;

/**
 * Moves that clear a blank board, by ever more careful methods: free walks, guarded walks, and a
 * search. A refusal says only what the walls do, and is for the caller to word.
 */
export function clearAsLastResort(blank: Grid, random: Random): Move[] | Refusal {
  const tiles = countTiles(blank.cells);
  for (let walks = 0; walks < FREE_WALKS; walks++) {
    skipShuffle(tiles, random);
    const walk = new BlankWalk(blank, random, undefined);
    if (walk.run()) return walk.solution;
  }
  const shutIn = refuseOddRegion(blank);
  if (shutIn !== undefined) return shutIn;

  const sightlines = new Sightlines(blank);
  let work: float = 0;
  let leftover = 0;
  for (let walks = 0; walks < GUARDED_WALKS && work < GUARDED_WORK; walks++) {
    const guard = new WallGuard(blank, sightlines);
    // Under gravity a stranded tile may yet slide into sight of another.
    if (guard.stranded.length > 0 && isStill(blank)) {
      return impossible("no-partner", { cell: nameCell(blank, guard.stranded[0]) }, []);
    }
    skipShuffle(tiles, random);
    const walk = new BlankWalk(blank, random, guard);
    if (walk.run()) return walk.solution;
    work += workOfPlay(walk.position) + workOfGuarding(guard.visits());
    leftover = walk.position.roster.tiles[0];
  }

  const position = new Position(blank);
  const cell = nameCell(blank, position.cellOf(leftover));
  const search = new ClearingSearch(position);
  const verdict = search.decide();
  if (verdict === "unsolvable") return impossible("always-stranded", { cell }, []);
  if (verdict === "undecided") return gaveUp("stranded-so-far", { cell }, []);
  skipShuffle(tiles >> 1, random);
  return movesOf(position, search.line);
}

/** Blanks need no shuffling, but the levels of every seed depend on the draws that one makes. */
function skipShuffle(count: int, random: Random): void {
  random.shuffle(indexes(count));
}
