import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { declarationsOf, statementsIn } from "../walk.ts";
import { KERNEL, readProgram } from "./index.ts";

const HEAD = `import type { float, int } from "${KERNEL}/prelude/numbers.ts";
import type { Dictionary, Value } from "${KERNEL}/prelude/values.ts";
interface Spot { at: int; near?: Spot } interface Twin { at: int }
class Dice { rolls = 0; roll(): int { this.rolls++; return this.rolls; } }
`;
const inBody = (code) =>
  `function f(n: int, x: float, s: string, items: int[], spot: Spot, dice: Dice, value: Value, named: Dictionary<int>): void { ${code} }`;

/** Code outside the subset, and some words of the advice that it gets. */
const FAULTS = [
  ["function f(n: number): void {}", "`int` or `float`"],
  ["function f(n: int) { return n; }", "type of the result"],
  ["function f(n: int = 1): void {}", "always pass it"],
  ["function f<T>(n: T): void {}", "each type"],
  ["function f(pair: [int, int]): void {}", "for a tuple"],
  ["function f(n: int | null): void {}", "`undefined` for `null`"],
  ["function f(n: int | string): void {}", "a union holds one type"],
  ["function f(n: (int | undefined)[]): void {}", "never absent"],
  ["function f(n: Set<int>): void {}", "no `Set`"],
  ["let count = 0;", "keep what changes in a class"],
  ["enum Side { Left }", "a file holds"],
  ["class Loaded extends Dice {}", "hold a base in a field"],
  ["class Box { get size(): int { return 1; } }", "accessor"],
  ["class Box { static size = 1; }", "static"],
  ["export function say(): void {}", "core/refusal exports too"],
  ...[
    ["n = x;", "round it"],
    ["n = n / 2;", "round it"],
    ["let sum = 0; sum += x;", "declare a `float`"],
    ["x = x % 2;", "where `int` is expected"],
    ["if (n) return;", "compare it with something"],
    ["n = n >>> 1;", "no `>>>`"],
    ["n = n >> n;", "shift by a constant"],
    ["x = Math.pow(x, 2);", "engines differ"],
    ["n = Math.min(n, 1, 2);", "two numbers"],
    ["x = Infinity;", "`MOST_INT`"],
    ["n = items[n++];", "a statement of its own"],
    ["n = (x = 1);", "a statement of its own"],
    ["items[dice.roll()] += 1;", "put that call in a variable"],
    ["for (const item of items) items.push(item);", "resizes its own list"],
    ["if (items[n] === undefined) return;", "test an index"],
    ["items = items.map((item) => item);", "write a loop"],
    ["items = [...items];", "spread"],
    ["items = items.slice(-1);", "from 0"],
    ["const [first] = items;", "by its index"],
    ["const none = [];", "empty list"],
    ["const spotless = { at: 1 };", "which record"],
    ["const twin: Twin = spot;", "that very type"],
    ["if (spot === spot.near) return;", "compare parts"],
    ["n = spot.near?.at ?? 0;", "`?.`"],
    ["n = spot.near!.at;", "in place of `!`"],
    ["value = value ?? 0;", "`givenOr`"],
    ["n = value as int;", "for `as`"],
    ["n = named.size;", "`getEntry`"],
    ["n = s.length;", "`textLength`"],
    ['if (s < "a") return;', "an `int` or a `float`"],
    [`s = \`\${x}\`;`, "`numberText`"],
    ["const g = (): int => 1;", "closure"],
    ["switch (n) {}", "`switch`"],
    ["throw s;", "`Refusal`"],
    ["if (n > 0) { const x = 1; }", "hides another"],
    ["n = s;", "not assignable"],
  ].map(([code, advice]) => [inBody(code), advice]),
];

function read(sources: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "pathloom-"));
  try {
    for (const [at, code] of sources.entries())
      writeFileSync(join(folder, `${at}.ts`), HEAD + code);
    return { program: readProgram(folder), faults: [] };
  } catch (error) {
    if (!error.faults) throw error;
    return { faults: error.faults };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { faults } = read([...FAULTS.map(([code]) => code), inBody("")]);
const faultsOf = (at) => faults.filter(({ file }) => basename(file) === `${at}.ts`);

test.each(FAULTS.map(([code, advice], at) => [code.replace(/.*>\): void /, ""), advice, at]))(
  "%s is refused on its line",
  (_, advice, at) => {
    expect(faultsOf(at)).toContainEqual(
      expect.objectContaining({ line: 5, advice: expect.stringContaining(advice) }),
    );
  },
);

test("what those cases have in common is no fault", () => {
  expect(faultsOf(FAULTS.length)).toEqual([]);
});

test("a constant is plain data", () => {
  expect(read(["const DICE = new Dice();"]).faults[0].advice).toContain("plain data");
});

test("a loop counts only if its body leaves the counter and the bound alone", () => {
  const loops = {
    "at < n; at++) items[at] = 0": "count",
    "at < items.length; at++) items[at] = dice.roll()": "count",
    "at < items.length; at++) copy.push(at)": "count",
    "at < items.length; at++) items.pop()": "for",
    "at < items[0]; at++) items[at] = 0": "for",
    "at < dice.rolls; at++) dice.roll()": "for",
    "at < dice.roll(); at++) n++": "for",
    "at < n; at++) n--": "for",
    "at < n; at++) at++": "for",
    "at < n - at; at++) x++": "for",
    "at < x; at++) n++": "for",
  };
  const code = Object.keys(loops).map((loop) => `for (let at = 0; ${loop};`);
  const { program } = read([inBody(`const copy: int[] = []; ${code.join(" ")}`)]);
  const { body } = declarationsOf(program).find(({ name }) => name === "f");
  const kinds = statementsIn(body).map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === "count" || kind === "for")).toEqual(Object.values(loops));
});
