import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type int, oneIf } from "../../prelude/numbers.ts";
import { type Pair, pairOf } from "../rules/pair.ts";
import type { Roster } from "../rules/roster.ts";

interface KeptWeights {
  size: int;
  total: int;
  table: int[];
  totalOfKind: int[];
}

/** A weight for every two twins in play, which is 0 unless they are a move. The sum must fit an `int`. */
export class PairWeights {
  /** How many have a weight, and its sum. */
  size: int = 0;
  total: int = 0;
  private readonly roster: Roster;
  // Each kind has a square of the table, in which each of its tiles has a row and a column.
  private readonly rowOf: int[];
  private readonly columnOf: int[];
  private table: int[] = [];
  private totalOfKind: int[] = [];
  private kept: KeptWeights | undefined = undefined;

  constructor(roster: Roster) {
    this.roster = roster;
    this.rowOf = ints(roster.kindOf.length, 0);
    this.columnOf = ints(roster.kindOf.length, 0);
  }

  /** Starts afresh with the tiles that are in play, and no weights. */
  clear(): void {
    const { rowOf, columnOf } = this;
    const { byKind, start, count } = this.roster;
    let entries = 0;
    for (let kind = 0; kind < count.length; kind++) {
      for (let column = 0; column < count[kind]; column++) {
        const tile = byKind[start[kind] + column];
        rowOf[tile] = entries;
        columnOf[tile] = column;
        entries += count[kind];
      }
    }
    this.size = 0;
    this.total = 0;
    this.table = ints(entries, 0);
    this.totalOfKind = ints(count.length, 0);
  }

  of(a: int, b: int): int {
    return this.table[this.rowOf[a] + this.columnOf[b]];
  }

  hasKind(kind: int): boolean {
    return this.totalOfKind[kind] > 0;
  }

  set(a: int, b: int, weight: int): void {
    const { table, rowOf, columnOf } = this;
    const entry = rowOf[a] + columnOf[b];
    const old = table[entry];
    const kind = this.roster.kindOf[a];
    table[entry] = weight;
    table[rowOf[b] + columnOf[a]] = weight;
    this.size += oneIf(weight > 0) - oneIf(old > 0);
    this.total += weight - old;
    this.totalOfKind[kind] += weight - old;
  }

  /** Call this when two twins have left the roster. */
  strikeOut(a: int, b: int): void {
    const { byKind, start, count, kindOf } = this.roster;
    const kind = kindOf[a];
    let lost = this.of(a, b);
    let pairs = 1;
    for (let at = start[kind]; at < start[kind] + count[kind]; at++) {
      const withA = this.of(a, byKind[at]);
      const withB = this.of(b, byKind[at]);
      lost += withA + withB;
      pairs += oneIf(withA > 0) + oneIf(withB > 0);
    }
    this.size -= pairs;
    this.total -= lost;
    this.totalOfKind[kind] -= lost;
  }

  /** One of the pairs, by weight, from a list of them in the roster's order. There must be one. */
  pick(random: Random): Pair {
    const { totalOfKind } = this;
    const { byKind, start, count } = this.roster;
    let rest = random.below(this.total);
    let kind = 0;
    while (totalOfKind[kind] <= rest) {
      rest -= totalOfKind[kind];
      kind++;
    }
    const end = start[kind] + count[kind];
    for (let first = start[kind]; ; first++) {
      for (let second = first + 1; second < end; second++) {
        rest -= this.of(byKind[first], byKind[second]);
        if (rest < 0) return pairOf(byKind[first], byKind[second]);
      }
    }
  }

  /** Notes the weights as they are, for `restore`. */
  keep(): void {
    const { size, total, table, totalOfKind } = this;
    this.kept = { size, total, table: table.slice(), totalOfKind: totalOfKind.slice() };
  }

  /** Goes back to the weights that were kept, and says whether there are any. */
  restore(): boolean {
    const { kept } = this;
    if (kept === undefined) return false;
    this.size = kept.size;
    this.total = kept.total;
    this.table = kept.table.slice();
    this.totalOfKind = kept.totalOfKind.slice();
    return true;
  }
}
