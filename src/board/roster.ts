import type { Random } from "../core/random.ts";

/** Two tiles in one number, so that hot loops allocate nothing. */
export type Pair = number;

export const NO_PAIR = -1;

export function pairOf(first: number, second: number): Pair {
  return (first << 14) | second;
}

export function firstOf(pair: Pair): number {
  return pair >> 14;
}

export function secondOf(pair: Pair): number {
  return pair & 0x3fff;
}

/**
 * Which tiles are still in play, by kind. Tiles and kinds are both numbered from 0. Removing a
 * tile, putting it back and drawing a match all take constant time.
 */
export class Roster {
  readonly kindOf: number[];
  /** The first `size` are in play. */
  readonly tiles: number[] = [];
  size: number;
  /** The tiles of kind `k` start at `start[k]`, and the first `count[k]` of them are in play. */
  readonly byKind: number[];
  readonly start: number[] = [];
  readonly count: number[];
  /** How many pairs of tiles in play are of one kind, whether linked or not. */
  matches = 0;
  private readonly placeInTiles: number[] = [];
  private readonly placeInKind: number[] = [];
  private readonly kindsWithCount: number[];
  private highestCount = 0;

  constructor(kindOf: number[], kinds: number) {
    this.kindOf = kindOf;
    this.size = 0;
    this.count = new Array<number>(kinds).fill(0);
    this.byKind = kindOf.slice();
    for (const kind of kindOf) this.count[kind]++;
    let start = 0;
    for (const count of this.count) {
      this.start.push(start);
      start += count;
    }
    this.kindsWithCount = new Array<number>(kindOf.length + 1).fill(0);
    this.kindsWithCount[0] = kinds;
    this.count.fill(0);
    for (let tile = 0; tile < kindOf.length; tile++) this.add(tile);
  }

  add(tile: number): void {
    const kind = this.kindOf[tile];
    const count = this.count[kind]++;
    this.placeInTiles[tile] = this.size;
    this.tiles[this.size++] = tile;
    this.placeInKind[tile] = this.start[kind] + count;
    this.byKind[this.start[kind] + count] = tile;
    this.matches += count;
    this.kindsWithCount[count]--;
    this.kindsWithCount[count + 1]++;
    if (count === this.highestCount) this.highestCount++;
  }

  remove(tile: number): void {
    const kind = this.kindOf[tile];
    const count = --this.count[kind];
    fillGap(this.tiles, this.placeInTiles, tile, --this.size);
    fillGap(this.byKind, this.placeInKind, tile, this.start[kind] + count);
    this.matches -= count;
    this.kindsWithCount[count + 1]--;
    this.kindsWithCount[count]++;
    if (this.kindsWithCount[this.highestCount] === 0) this.highestCount--;
  }

  /** Gives two tiles in play each other's kinds. */
  swapKinds(a: number, b: number): void {
    this.byKind[this.placeInKind[a]] = b;
    this.byKind[this.placeInKind[b]] = a;
    swap(this.placeInKind, a, b);
    swap(this.kindOf, a, b);
  }

  drawTile(random: Random): number {
    return this.tiles[random.below(this.size)];
  }

  /** Another tile of this one's kind. There must be one. */
  drawTwin(tile: number, random: Random): number {
    return this.twin(tile, random.below(this.count[this.kindOf[tile]] - 1));
  }

  /** Two tiles of one kind, uniformly among the `matches`. There must be one. */
  drawMatch(random: Random): Pair {
    // Every tile gets as many tickets as the commonest kind has twins, and spare tickets are void.
    for (;;) {
      const tile = this.drawTile(random);
      const ticket = random.below(this.highestCount - 1);
      if (ticket < this.count[this.kindOf[tile]] - 1) return pairOf(tile, this.twin(tile, ticket));
    }
  }

  private twin(tile: number, index: number): number {
    const place = this.start[this.kindOf[tile]] + index;
    return this.byKind[place < this.placeInKind[tile] ? place : place + 1];
  }
}

/** Moves the list's last tile into the place of the one that leaves. */
function fillGap(list: number[], placeOf: number[], leaving: number, last: number): void {
  const place = placeOf[leaving];
  list[place] = list[last];
  placeOf[list[last]] = place;
}

function swap(list: number[], a: number, b: number): void {
  const item = list[a];
  list[a] = list[b];
  list[b] = item;
}
