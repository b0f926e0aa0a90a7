import { swapItems } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type int, oneIf } from "../../prelude/numbers.ts";
import { firstOf, type Pair, pairOf, secondOf } from "./pair.ts";

/**
 * Which tiles are still in play, by kind. Tiles and kinds are both numbered from 0. Removing a
 * tile and putting it back take constant time, as does nearly every draw. Hot loops read the lists
 * directly, and only the methods here change them. Their order decides levels, and may not change.
 */
export class Roster {
  readonly kindOf: int[];
  /** The first `size` are in play. */
  readonly tiles: int[];
  size: int = 0;
  /** The tiles of kind `k` start at `start[k]`, and the first `count[k]` of them are in play. */
  readonly byKind: int[];
  readonly start: int[];
  readonly count: int[];
  /** How many pairs of tiles in play are of one kind, whether linked or not. */
  matches: int = 0;
  private readonly placeInTiles: int[];
  private readonly placeInKind: int[];
  /** No kind has more tiles in play than this, so one that has as many is the commonest. */
  private highestCount: int = 0;
  private commonest: int = 0;

  constructor(kindOf: int[], kinds: int) {
    const total = kindOf.length;
    this.kindOf = kindOf;
    this.tiles = ints(total, 0);
    this.byKind = ints(total, 0);
    this.start = ints(kinds + 1, 0);
    this.count = ints(kinds, 0);
    this.placeInTiles = ints(total, 0);
    this.placeInKind = ints(total, 0);
    const { start } = this;
    for (let tile = 0; tile < total; tile++) start[kindOf[tile] + 1]++;
    for (let kind = 0; kind < kinds; kind++) start[kind + 1] += start[kind];
    this.addAll();
  }

  /** Puts every tile into play that is not, from the lowest up. */
  addAll(): void {
    const { tiles, placeInTiles } = this;
    for (let tile = 0; tile < tiles.length; tile++) {
      const place = placeInTiles[tile];
      if (place >= this.size || tiles[place] !== tile) this.add(tile);
    }
  }

  add(tile: int): void {
    const kind = this.kindOf[tile];
    const twins = this.count[kind];
    const place = this.start[kind] + twins;
    this.placeInTiles[tile] = this.size;
    this.tiles[this.size] = tile;
    this.size++;
    this.placeInKind[tile] = place;
    this.byKind[place] = tile;
    this.count[kind] = twins + 1;
    this.matches += twins;
    if (twins === this.highestCount) this.highestCount++;
  }

  removeBoth(a: int, b: int): void {
    this.remove(a);
    this.remove(b);
  }

  private remove(tile: int): void {
    const kind = this.kindOf[tile];
    const twins = this.count[kind] - 1;
    this.size--;
    this.fillGap(this.tiles, this.placeInTiles, tile, this.size);
    this.fillGap(this.byKind, this.placeInKind, tile, this.start[kind] + twins);
    this.count[kind] = twins;
    this.matches -= twins;
  }

  /** Gives two tiles in play each other's kinds. */
  swapKinds(a: int, b: int): void {
    this.byKind[this.placeInKind[a]] = b;
    this.byKind[this.placeInKind[b]] = a;
    swapItems(this.placeInKind, a, b);
    swapItems(this.kindOf, a, b);
  }

  /** Another tile of this one's kind. There must be one. */
  drawTwin(tile: int, random: Random): int {
    const kind = this.kindOf[tile];
    return this.twin(tile, kind, random.below(this.count[kind] - 1));
  }

  /** Two tiles of one kind, uniformly among the `matches`. There must be one. */
  drawMatch(random: Random): Pair {
    const ticket = this.drawTicket(random);
    const tile = firstOf(ticket);
    return pairOf(tile, this.twin(tile, this.kindOf[tile], secondOf(ticket)));
  }

  /** As `drawMatch`, but in place of the second tile is its index for `twin`. */
  drawTicket(random: Random): Pair {
    const { tiles, size, kindOf, count } = this;
    if (count[this.commonest] < this.highestCount) this.findCommonest();
    // Every tile gets as many tickets as the commonest kind has twins, and spare tickets are void.
    const tickets = this.highestCount - 1;
    while (true) {
      const tile = tiles[random.below(size)];
      const ticket = random.below(tickets);
      if (ticket < count[kindOf[tile]] - 1) return pairOf(tile, ticket);
    }
  }

  /** One of the other tiles of this one's kind, by an index from 0. */
  twin(tile: int, kind: int, index: int): int {
    // With no branch, as the processor could not guess on which side of the tile its twin lies.
    const place = this.start[kind] + index;
    return this.byKind[place + oneIf(place >= this.placeInKind[tile])];
  }

  private findCommonest(): void {
    const { count } = this;
    for (let kind = 0; kind < count.length; kind++) {
      if (count[kind] > count[this.commonest]) this.commonest = kind;
    }
    this.highestCount = count[this.commonest];
  }

  /** Moves the list's last tile into the place of the one that leaves. */
  private fillGap(list: int[], placeOf: int[], leaving: int, last: int): void {
    const place = placeOf[leaving];
    const tile = list[last];
    list[place] = tile;
    placeOf[tile] = place;
  }
}
