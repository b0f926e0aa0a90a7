/**
 * Keeps in a variable what would be worked out again and again: above all a field, which costs Godot
 * five plain steps if it is another object's.
 *
 * The variable serves only as far as the first statement that may change its value. It may be set
 * where the original would not have been reached, so only what cannot fail is kept.
 */
import type { Effects } from "../effects.ts";
import type { Expression, Statement } from "../model.ts";
import { blocksOf, declaredIn, endsWith, expressionsIn, operandsOf, partsOf } from "../walk.ts";
import { declare, inPlaceOf, newLocal, read, rewrittenIn, withBlocks } from "./nodes.ts";

// How often a part runs for each time that the statement around it does. Loops over twins are short.
const ROUNDS_OF_LOOP = 3;
const ODDS_OF_BRANCH = 0.25;
/** A value must be needed this often to pay for its variable. */
const LEAST_USES = 1.5;

export interface Keeping {
  /** A name for the variable, if this is something to keep. */
  nameOf(value: Expression): string | undefined;
  /** Whether a statement gains by having it in a variable even for one use. */
  insists?(statement: Statement, value: Expression): boolean;
}

export function withKept(block: Statement[], keeping: Keeping, effects: Effects): Statement[] {
  const done: Statement[] = [];
  let rest = block;
  while (rest.length > 0) {
    const kept = keptAtStart(rest, keeping, effects);
    if (kept) {
      rest = kept;
      continue;
    }
    const [first] = rest;
    const within = (inner: Statement[]): Statement[] => withKept(inner, keeping, effects);
    done.push(
      first.kind === "for" ? { ...first, body: within(first.body) } : withBlocks(first, within),
    );
    rest = rest.slice(1);
  }
  return done;
}

/** The block, led by one more variable, if its first statement has something worth keeping. */
function keptAtStart(
  block: Statement[],
  keeping: Keeping,
  effects: Effects,
): Statement[] | undefined {
  const [first] = block;
  const all = expressionsIn([first]).filter((each) => keeping.nameOf(each) !== undefined);
  const candidates = all
    .filter((each, at) => all.findIndex((other) => isSame(each, other)) === at)
    .filter((each) => isKnownBefore(each, first))
    .sort((one, other) => partsOf(other).length - partsOf(one).length);
  for (const value of candidates) {
    const end = block.findIndex((each) => !effects.survives(value, [each]));
    const run = end < 0 ? block : block.slice(0, end);
    const pays = usesOf(value, run) >= LEAST_USES;
    if (run.length === 0 || !(pays || keeping.insists?.(first, value))) continue;
    const local = newLocal(keeping.nameOf(value) as string, value.type);
    const bare = [{ ...first, comment: [], followsBlankLine: false }, ...run.slice(1)];
    const served = rewrittenIn(bare, (part) => (isSame(part, value) ? read(local) : part));
    return [...inPlaceOf(first, [declare(local, value)]), ...served, ...block.slice(run.length)];
  }
  return undefined;
}

/** Whether it needs none of the variables that a statement declares. */
function isKnownBefore(value: Expression, statement: Statement): boolean {
  const unborn = declaredIn([statement]);
  return !partsOf(value).some((part) => part.kind === "local" && unborn.includes(part.local));
}

/** How often a block works a value out, if each block within it does so once at most. */
function usesOf(value: Expression, block: readonly Statement[]): number {
  let [uses, reach] = [0, 1];
  for (const statement of block) {
    const parts = operandsOf(statement).flatMap(partsOf);
    const own = parts.filter((part) => isSame(part, value)).length;
    const isRetested = ["while", "doWhile", "for"].includes(statement.kind);
    uses += reach * own * (isRetested ? ROUNDS_OF_LOOP : 1);
    const odds = statement.kind === "if" ? ODDS_OF_BRANCH : ROUNDS_OF_LOOP;
    for (const inner of blocksOf(statement))
      uses += reach * odds * Math.min(1, usesOf(value, inner));
    const isGuard = statement.kind === "if" && endsWith(statement.body, ["return", "continue"]);
    if (isGuard) reach *= 1 - ODDS_OF_BRANCH;
  }
  return uses;
}

function isSame(one: Expression, other: Expression): boolean {
  if (one.kind === "field" && other.kind === "field") {
    return one.field === other.field && isSame(one.object, other.object);
  }
  if (one.kind === "binary" && other.kind === "binary") {
    const { operator, left, right } = one;
    return operator === other.operator && isSame(left, other.left) && isSame(right, other.right);
  }
  if (one.kind === "local" && other.kind === "local") return one.local === other.local;
  if (one.kind === "number" && other.kind === "number") return one.value === other.value;
  return one.kind === "this" && other.kind === "this";
}
