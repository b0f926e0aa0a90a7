import type { Random } from "../../core/random.ts";
import { floats } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { type Pair, pairOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { Suspects } from "../rules/suspects.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import type { Nearness } from "./nearness.ts";

/** With so few matches, to test them all costs less than to find the suspects. */
const FEW_MATCHES: int = 16;

/** Every legal pair of a position and its weight, kept from move to move by testing only suspects. */
export class PairLedger {
  size: int = 0;
  weight: float = 0;
  private readonly position: Position;
  private readonly nearness: Nearness;
  private readonly suspects: Suspects;
  // The two cells, the kind and the weight of each pair, in no order. The first `size` are in use.
  private readonly firsts: int[] = [];
  private readonly seconds: int[] = [];
  private readonly kinds: int[] = [];
  private readonly weights: int[] = [];
  private room: int = 0;
  private readonly weightOfKind: float[];
  private isKept: boolean = false;

  constructor(position: Position, nearness: Nearness) {
    this.position = position;
    this.nearness = nearness;
    this.suspects = new Suspects(position);
    this.weightOfKind = floats(position.roster.count.length, 0);
  }

  /** Call this when the tiles have been put back. */
  restart(): void {
    this.isKept = false;
  }

  /** Catches up with the moves that were played. */
  update(): void {
    const { position, suspects } = this;
    const { matches } = position.roster;
    // Levels rest on the count of tests, so those that are spared count too.
    position.linkTests += matches;
    if (this.isKept && matches > FEW_MATCHES) {
      suspects.gather();
      this.dropDoubtful();
      this.addSuspects();
    } else {
      this.listAll();
      this.isKept = matches > FEW_MATCHES;
      if (this.isKept) suspects.begin();
    }
  }

  /** One of the pairs, by weight, as if they were listed in the roster's order. There must be one. */
  pick(random: Random): Pair {
    const { position, weightOfKind } = this;
    const { cellOfTile } = position;
    const { byKind, start, count } = position.roster;
    // Sums of whole weights are exact, and so is what is left of this.
    let rest = random.fraction() * this.weight;
    let kind = 0;
    while (weightOfKind[kind] <= rest) {
      rest -= weightOfKind[kind];
      kind++;
    }
    const end = start[kind] + count[kind];
    for (let first = start[kind]; ; first++) {
      const a = byKind[first];
      for (let second = first + 1; second < end; second++) {
        const b = byKind[second];
        if (!position.isMove(a, b)) continue;
        rest -= this.nearness.weigh(cellOfTile[a], cellOfTile[b]);
        if (rest < 0) return pairOf(a, b);
      }
    }
  }

  private listAll(): void {
    const { position } = this;
    const { byKind, start, count } = position.roster;
    this.size = 0;
    this.weight = 0;
    for (let kind = 0; kind < count.length; kind++) {
      const end = start[kind] + count[kind];
      this.weightOfKind[kind] = 0;
      for (let first = start[kind]; first < end - 1; first++) {
        const a = byKind[first];
        for (let second = first + 1; second < end; second++) {
          const b = byKind[second];
          if (position.isMove(a, b)) this.add(position.cellOf(a), position.cellOf(b), kind);
        }
      }
    }
  }

  /** Drops the pairs of suspects, and those whose path a tile has slid into. */
  private dropDoubtful(): void {
    const { firsts, seconds, kinds, weights } = this;
    const { cells, mayHaveCut } = this.suspects;
    const { links } = this.position;
    for (let at = this.size - 1; at >= 0; at--) {
      const a = firsts[at];
      const b = seconds[at];
      if (!cells.has(a) && !cells.has(b) && (!mayHaveCut || links.linked(a, b))) continue;
      const kind = kinds[at];
      const last = this.size - 1;
      this.weightOfKind[kind] -= weights[at];
      this.weight -= weights[at];
      this.size = last;
      firsts[at] = firsts[last];
      seconds[at] = seconds[last];
      kinds[at] = kinds[last];
      weights[at] = weights[last];
    }
  }

  private addSuspects(): void {
    const { position } = this;
    const { roster, links, isPlain } = position;
    const { cells } = this.suspects;
    while (cells.size > 0) {
      const cell = cells.take();
      const tile = position.tileAt(cell);
      if (tile === NO_TILE) continue;
      const kind = roster.kindOf[tile];
      const twins = roster.count[kind] - 1;
      for (let index = 0; index < twins; index++) {
        const twin = roster.twin(tile, kind, index);
        const other = position.cellOf(twin);
        // A twin that is still a suspect will have its own turn.
        if (!links.linked(cell, other) || cells.has(other)) continue;
        if (isPlain || position.mayPair(tile, twin)) this.add(cell, other, kind);
      }
    }
  }

  private add(a: int, b: int, kind: int): void {
    const { firsts, seconds, kinds, weights, size } = this;
    const weight = this.nearness.weigh(a, b);
    if (size === this.room) this.makeRoom();
    firsts[size] = a;
    seconds[size] = b;
    kinds[size] = kind;
    weights[size] = weight;
    this.size++;
    this.weight += weight;
    this.weightOfKind[kind] += weight;
  }

  private makeRoom(): void {
    this.firsts.push(0);
    this.seconds.push(0);
    this.kinds.push(0);
    this.weights.push(0);
    this.room++;
  }
}
