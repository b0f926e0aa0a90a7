import type { Position } from "../position.ts";
import { type Pair, pairOf } from "../roster.ts";

const WORK_PER_FREED_CELL = 8;

/**
 * Whether some tile could never go even under a far looser rule: that a tile may leave alone, once
 * a path joins it to the cell of any twin, whether or not that twin is still there.
 *
 * Only for boards without gravity. There every real move is a loose one too, and freeing a cell
 * never breaks a link, so one greedy pass decides the loose game, and losing it is a proof.
 *
 * @param isRuledOut Pairs, in both orders, that are known to be in no solution.
 */
export function isDeadlocked(position: Position, isRuledOut: ReadonlySet<Pair>): boolean {
  const { links, cellOf, roster } = position;
  const { byKind, start, count } = roster;
  const isFreed = new Array<boolean>(cellOf.length).fill(false);
  const freed: number[] = [];
  const free = (tile: number): void => {
    if (isFreed[tile]) return;
    isFreed[tile] = true;
    freed.push(tile);
    links.set(cellOf[tile], false);
  };
  const tryPair = (a: number, b: number): void => {
    if (isFreed[a]) links.survey(cellOf[a]);
    if (isFreed[b]) links.survey(cellOf[b]);
    if (!position.linked(a, b) || isRuledOut.has(pairOf(a, b))) return;
    free(a);
    free(b);
  };
  for (let before = -1; before < freed.length && freed.length < roster.size; ) {
    before = freed.length;
    for (let kind = 0; kind < count.length; kind++) {
      const end = start[kind] + count[kind];
      for (let a = start[kind]; a < end; a++) {
        for (let b = a + 1; b < end; b++) {
          if (!isFreed[byKind[a]] || !isFreed[byKind[b]]) tryPair(byKind[a], byKind[b]);
        }
      }
    }
  }
  for (const tile of freed) links.set(cellOf[tile], true);
  position.work += WORK_PER_FREED_CELL * freed.length;
  return freed.length < roster.size;
}
