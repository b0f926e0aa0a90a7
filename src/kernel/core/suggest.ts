import { ints } from "../prelude/lists.ts";
import { type int, MOST_INT, quotient } from "../prelude/numbers.ts";
import { unitsOf } from "../prelude/text.ts";
import { shorten } from "./glimpse.ts";
import { indexes } from "./order.ts";
import { type Phrase, say } from "./refusal.ts";

/** A name is close if it takes at most one slip for every so many letters. */
const LETTERS_PER_SLIP: int = 3;

/** Offers the name that `typed` is a slip for, if one is close, and otherwise the whole list. */
export function suggest(typed: string, names: readonly string[]): Phrase {
  const word = lowerCaseUnits(shorten(typed));
  let nearest = "";
  let fewest = MOST_INT;
  for (const name of names) {
    const letters = lowerCaseUnits(name);
    const slips = countSlips(word, letters);
    const allowed = quotient(Math.max(word.length, letters.length), LETTERS_PER_SLIP);
    if (slips > allowed || slips >= fewest) continue;
    nearest = name;
    fewest = slips;
  }
  if (fewest === MOST_INT) return say("choose-from", { names: names.slice() });
  return say("did-you-mean", { name: nearest });
}

export function lowerCaseUnits(text: string): int[] {
  const units = unitsOf(text);
  for (let at = 0; at < units.length; at++) {
    const isCapital = units[at] >= 0x41 && units[at] <= 0x5a;
    if (isCapital) units[at] += 0x20;
  }
  return units;
}

/** The fewest letters to add, drop, change or swap with a neighbour to turn one into the other. */
function countSlips(from: readonly int[], to: readonly int[]): int {
  let older = indexes(to.length + 1);
  let old = older;
  for (let row = 1; row <= from.length; row++) {
    const slips = ints(to.length + 1, row);
    for (let col = 1; col <= to.length; col++) {
      const change = from[row - 1] === to[col - 1] ? 0 : 1;
      slips[col] = Math.min(Math.min(old[col], slips[col - 1]) + 1, old[col - 1] + change);
      const isSwap =
        row > 1 && col > 1 && from[row - 1] === to[col - 2] && from[row - 2] === to[col - 1];
      if (isSwap) slips[col] = Math.min(slips[col], older[col - 2] + 1);
    }
    older = old;
    old = slips;
  }
  return old[to.length];
}
