/** What follows when moves keep. Levels rest on these, so what they do may not change. */
import type { int } from "../../prelude/numbers.ts";
import { firstOf, NO_PAIR, type Pair, type PairStack, pairOf, secondOf } from "./pair.ts";
import type { Position } from "./position.ts";

/**
 * Plays moves that cannot lose, until there is none, and adds them to `line`.
 *
 * Only for positions whose moves keep. There any solution still works once all the remaining tiles
 * of a kind are gone.
 */
export function playSafeMoves(position: Position, line: Pair[]): void {
  const kinds = position.roster.count.length;
  let quietKinds = 0;
  for (let kind = 0; quietKinds < kinds; kind = kind + 1 === kinds ? 0 : kind + 1) {
    quietKinds++;
    for (let pair = safePair(position, kind); pair !== NO_PAIR; pair = safePair(position, kind)) {
      position.play(pair);
      line.push(pair);
      quietKinds = 1;
    }
  }
}

/** A move after which the rest of its kind, at most one more pair, can go too. */
export function safePair(position: Position, kind: int): Pair {
  const { byKind, start, count } = position.roster;
  const first = start[kind];
  if (count[kind] === 2 && position.isLegal(byKind[first], byKind[first + 1])) {
    return pairOf(byKind[first], byKind[first + 1]);
  }
  if (count[kind] !== 4) return NO_PAIR;
  for (let mate = 1; mate <= 3; mate++) {
    if (!position.isLegal(byKind[first], byKind[first + mate])) continue;
    const third = byKind[first + (mate === 1 ? 2 : 1)];
    const fourth = byKind[first + (mate === 3 ? 2 : 3)];
    if (position.isLegal(third, fourth)) return pairOf(byKind[first], byKind[first + mate]);
  }
  return NO_PAIR;
}

/** The link tests in which `safePair` turns down a kind of so many tiles, if it has no link. */
export function testsOfUnlinked(tiles: int): int {
  return tiles === 2 || tiles === 4 ? tiles - 1 : 0;
}

/**
 * Notes that a legal pair loses, now and later: a solution that played it later could have played
 * it now. If one more pair of the kind is left, a solution that played that would play this too.
 */
export function ruleOut(position: Position, losers: PairStack, loser: Pair): void {
  const { byKind, start, count, kindOf } = position.roster;
  const a = firstOf(loser);
  const b = secondOf(loser);
  const kind = kindOf[a];
  losers.add(a, b);
  if (count[kind] !== 4) return;
  const rest: int[] = [];
  for (let at = start[kind]; at < start[kind] + 4; at++) {
    if (byKind[at] !== a && byKind[at] !== b) rest.push(byKind[at]);
  }
  losers.add(rest[0], rest[1]);
}
