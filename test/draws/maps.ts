/** Draws the options of maps. Each function takes the dice of one case. */
import { drawSeed } from "./boards.ts";

function drawLayout({ whole, oneOf, maybe }) {
  const pixels = (least: number) =>
    maybe(0.5, () => whole(least, oneOf([12, 60, 60, 200, 10_000])));
  return {
    orientation: maybe(0.7, () => oneOf(["up", "down", "left", "right"])),
    floorSpacing: pixels(1),
    nodeSpacing: pixels(1),
    jitterAcross: pixels(0),
    jitterAlong: pixels(0),
    nodeRadius: pixels(1),
  };
}

function drawLinks({ whole, oneOf, maybe }, floors: number, widest: number) {
  const least = whole(1, widest);
  const branching = maybe(0.5, () => oneOf([0, 0.25, 0.5, 1.5, 2, 3, 4]));
  const starts = maybe(0.2, () => whole(1, 4));
  return oneOf([
    { floors, starts, branching },
    { floors, starts, branching, width: oneOf([least, [least, whole(least, widest)]]) },
    { branching, widths: Array.from({ length: floors }, () => whole(1, widest)) },
    { floors, starts, method: "walk" },
    { floors, starts, method: "walk", walks: whole(1, 2 * widest), columns: whole(1, widest + 2) },
  ]);
}

export function presetMap(dice) {
  const { whole, oneOf, maybe } = dice;
  return {
    seed: drawSeed(dice),
    preset: oneOf([undefined, "standard", "balanced", "balanced", "bare"]),
    ...drawLinks(dice, oneOf([15, whole(1, 8), whole(8, 24)]), 7),
    boss: maybe(0.2, () => dice.chance(0.5)),
    layout: maybe(0.2, () => drawLayout(dice)),
  };
}

export function spireMap(dice) {
  const { whole, oneOf, maybe } = dice;
  const text = (marks: string, length: number) =>
    Array.from({ length }, () => oneOf(marks)).join("");
  const seed = oneOf([
    { seed: text("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZaoz", whole(1, 15)) },
    { seed: whole(0, 99_999) },
    { decimalSeed: oneOf(["", "-"]) + text("0123456789", oneOf([19, whole(1, 19)])) },
    { decimalSeed: whole(-3, 3) * oneOf([1, 2 ** 31, 2 ** 32, 1e15]) + 0 },
  ]);
  return {
    ...seed,
    act: maybe(0.7, () => oneOf([1, 2, 2, 3, 3, 4])),
    ascension: maybe(0.5, () => oneOf([0, 1, 20])),
    layout: maybe(0.15, () => drawLayout(dice)),
  };
}
