/**
 * Keeps a room off the nodes for which no variant would be left. It hands variants out first come,
 * first served, as one opening of the colouring does, which therefore cannot fail on such a map.
 */
import type { Problem } from "../../core/refusal.ts";
import { ints } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import type { Ascent, Guide } from "../rooms/ascent.ts";
import type { Filling } from "../rooms/filling.ts";
import type { Rule } from "../rooms/rule.ts";
import type { Room, Rulebook } from "../rooms/rulebook.ts";
import { firstVariant, NO_VARIANT } from "./colouring.ts";

export class VariantsFit implements Rule {
  private readonly room: Room;

  constructor(room: Room) {
    this.room = room;
  }

  field(_book: Rulebook): string[] {
    return this.room.field("variants");
  }

  /** The colouring is the judge. */
  check(_filling: Filling, _problems: Problem[]): void {}

  guide(ascent: Ascent): Guide | undefined {
    return new VariantGuide(ascent, this.room);
  }
}

class VariantGuide implements Guide {
  private readonly room: Room;
  /** For each node, the index of its variant, or `NO_VARIANT`. */
  private readonly chosen: int[];
  /** For each variant, the last node that was given it, which the search may have left since. */
  private readonly holders: int[];
  /** For each variant, 1 if the node in hand may not have it. */
  private readonly clashes: int[];

  constructor(ascent: Ascent, room: Room) {
    this.room = room;
    this.chosen = ascent.newTable();
    this.chosen.fill(NO_VARIANT);
    this.holders = ints(room.variants.length, 0);
    this.clashes = ints(room.variants.length, 0);
  }

  advise(ascent: Ascent): void {
    const { clashes, chosen } = this;
    const { variants, variantGap, index } = this.room;
    chosen[ascent.node] = NO_VARIANT;
    if (!ascent.odds.isOpen(index)) return;
    for (let variant = 0; variant < variants.length; variant++) {
      const isSpent = variants[variant].isUnique && this.isHeld(ascent, variant);
      clashes[variant] = isSpent || !variants[variant].mayBeOn(ascent.floor) ? 1 : 0;
    }
    let looks = variants.length;
    let first = ascent.node;
    let last = ascent.node;
    for (let step = 0; step < Math.min(variantGap, ascent.floor); step++) {
      first = ascent.firstParents[first];
      last = ascent.lastParents[last];
      for (let rival = first; rival <= last; rival++) {
        if (chosen[rival] !== NO_VARIANT) clashes[chosen[rival]] = 1;
      }
      looks += last - first + 1;
    }
    ascent.work += looks >> 4;
    chosen[ascent.node] = firstVariant(variants, clashes, 0);
    if (chosen[ascent.node] === NO_VARIANT) ascent.odds.bar(index);
  }

  settle(ascent: Ascent, room: int): int {
    const { node } = ascent;
    if (room === this.room.index) this.holders[this.chosen[node]] = node;
    else this.chosen[node] = NO_VARIANT;
    return 0;
  }

  private isHeld(ascent: Ascent, variant: int): boolean {
    const { stride } = ascent;
    const holder = this.holders[variant];
    if (holder >= ascent.node || this.chosen[holder] !== variant) return false;
    return holder % stride < ascent.widths[quotient(holder, stride)];
  }
}
