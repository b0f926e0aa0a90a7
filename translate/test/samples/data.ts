import { invalid, Refusal } from "../../../src/kernel/core/refusal.ts";
import { type float, type int, quotient } from "../../../src/kernel/prelude/numbers.ts";
import {
  asChecked,
  asInt,
  type Dictionary,
  fieldOf,
  getEntry,
  intsWithin,
  isList,
  isNull,
  isObject,
  isWhole,
  plainNumber,
  setEntry,
  type Value,
} from "../../../src/kernel/prelude/values.ts";
import { show } from "./show.ts";

interface Spot {
  cellIndex: int;
  weight: float;
  end?: int;
  isOpen?: boolean;
}

interface NamedSpot extends Spot {
  name: "start" | "goal";
}

const SIDE = 3;
const ORIGIN: Spot = { cellIndex: 0, weight: 1 };
const SPOTS: readonly Spot[] = [ORIGIN, spotAt(SIDE * SIDE)];
const STEPS: Dictionary<int[]> = { left: [-1, 0], "up-left": [-1, -1] };

function spotAt(cellIndex: int): Spot {
  return { cellIndex, weight: cellIndex / 2, end: cellIndex + 1 };
}

export function records(): string {
  const spot: NamedSpot = { name: "goal", cellIndex: 4, weight: 2 };
  const same = spot;
  same.cellIndex++;
  const before = show(spot);
  spot.end = 0;
  spot.isOpen = false;
  const { weight, end: last } = spotAt(1);
  return show([before, spot, spot.weight / 4, weight, last ?? -1]);
}

export function constants(): string {
  return show([SPOTS, STEPS, SPOTS[1].weight, SIDE / 2]);
}

function halfOf(count: int): int | undefined {
  return count % 2 === 0 ? quotient(count, 2) : undefined;
}

function isOpen(spot: Spot): boolean {
  return spot.isOpen ?? true;
}

export function optionals(): string {
  let best: int | undefined;
  const seen: int[] = [];
  for (const count of [0, 3, 8]) {
    let note: string | undefined;
    const half = halfOf(count);
    if (count === 0) note = "zero";
    if (half !== undefined && (best === undefined || half > best)) best = half;
    seen.push(half ?? halfOf(count + 1) ?? -1);
    seen.push(note === "zero" ? 1 : 0);
  }
  const shut: Spot = { cellIndex: 1, weight: 0, isOpen: false };
  return show([seen, best ?? -1, isOpen(ORIGIN), isOpen(shut), halfOf(1) === undefined]);
}

function checkSign(count: int): Refusal | undefined {
  return count < 0 ? invalid("negative", { count }, [["count"]]) : undefined;
}

function rootOf(count: int): float | Refusal {
  const refusal = checkSign(count);
  if (refusal !== undefined) return refusal;
  return count === 1 ? 1 : Math.sqrt(count);
}

function spotOf(count: int): Spot | undefined | Refusal {
  const root = rootOf(count);
  if (root instanceof Refusal) return root;
  if (root === 0) return undefined;
  return spotAt(Math.floor(root));
}

export function refusals(): string {
  const results: Value[] = [];
  for (const count of [-1, 0, 1, 9]) {
    const spot = spotOf(count);
    if (spot instanceof Refusal) results.push([spot.code, spot.phrase, spot.fields]);
    else if (spot === undefined) results.push("none");
    else results.push(spot.cellIndex);
  }
  return show(results);
}

export function dictionaries(): string {
  const counts: Dictionary<int> = { a: 1 };
  setEntry(counts, "__proto__", 2);
  setEntry(counts, "a", 0);
  setEntry(counts, "7", 3);
  return show([counts, getEntry(counts, "a") ?? -1, getEntry(counts, "size") ?? -1]);
}

export function values(): string {
  const stored: Value = { cellIndex: 2, weight: 3, isOpen: false };
  const spot = asChecked<Spot>(stored);
  const tests = [
    isWhole(2.0),
    isWhole(2.5),
    isWhole("2"),
    isNull(stored),
    isObject(stored),
    isList(stored),
  ];
  const kept = [
    intsWithin([1, 2.0], 0, 2) ?? [-1],
    intsWithin([1, 3], 0, 2) ?? [-1],
    intsWithin([0.5], 0, 2) ?? [-1],
  ];
  const fields = [fieldOf(stored, "isOpen"), fieldOf(stored, "end") === undefined];
  return show([
    spot.weight / 2,
    spot.cellIndex,
    tests,
    kept,
    fields,
    asInt(1e12),
    `${asInt(plainNumber(4.0))}`,
  ]);
}
