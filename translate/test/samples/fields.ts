/** Fields that may be kept in variables, and all that forbids it. */
import type { int } from "../../../src/kernel/prelude/numbers.ts";
import { show } from "./show.ts";

interface Bumper {
  bump(): void;
}

class Cup implements Bumper {
  level: int = 1;
  drops: int[] = [1, 2, 3];

  bump(): void {
    this.level++;
  }
}

class Tray {
  cup: Cup = new Cup();
  spare: Cup | undefined = undefined;
}

/** It calls itself, and so stays a call. */
function sumOfLevels(one: Cup, other: Cup, rounds: int): int {
  let sum = rounds > 3 ? sumOfLevels(one, other, 0) : 0;
  for (let round = 0; round < rounds; round++) {
    one.level += 1;
    sum += other.level;
  }
  return sum;
}

export function twoNamesForOneObject(): string {
  const cup = new Cup();
  const before = cup.level;
  const sums = [sumOfLevels(cup, cup, 3), sumOfLevels(cup, new Cup(), 4)];
  return show([before, sums, cup.level]);
}

export function fieldsChangedInLoops(): string {
  const tray = new Tray();
  const first = tray.cup;
  const bumper: Bumper = first;
  const seen: int[] = [];
  for (let round = 0; round < 3; round++) {
    seen.push(first.level);
    bumper.bump();
  }
  for (let round = 0; round < 3; round++) {
    tray.cup.drops[round] = 0;
    tray.cup.level += 10;
    if (round === 1) tray.cup = new Cup();
  }
  for (let round = 0; round < 3; round++) {
    first.level *= 2;
    bumper.bump();
  }
  return show([seen, first.level, first.drops, tray.cup.level, tray.cup.drops]);
}

export function fieldsLeftAlone(): string {
  const tray = new Tray();
  const { drops } = tray.cup;
  for (let at = 0; at < 3; at++) tray.cup.drops[at] += tray.cup.level + at;
  return show(drops);
}

class Shelf {
  total: int = 0;
  private readonly tray: Tray;

  constructor() {
    this.weigh(0);
    this.tray = new Tray();
    this.weigh(2);
  }

  private weigh(rounds: int): void {
    for (let round = 0; round < rounds; round++) this.total += this.tray.cup.level;
  }
}

export function fieldsThatAreNotThere(): string {
  const tray = new Tray();
  let sum = 0;
  for (let round = 0; round < 3; round++) {
    if (tray.spare !== undefined) sum += tray.spare.level + tray.spare.drops[round];
  }
  return show([sum, new Shelf().total]);
}
