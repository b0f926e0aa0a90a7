/** Takes the `return`s out of a body that is to stand in its caller. Neither language has `goto`. */
import type { Expression, Local, Statement } from "../model.ts";
import { BOOLEAN } from "../types.ts";
import { endsWith, statementsIn } from "../walk.ts";
import { assign, declare, flag, negated, newLocal, plain, read, when } from "./nodes.ts";

/** A variable that holds `value` once the body has returned, and the opposite until then. */
interface Signal {
  local: Local;
  value: boolean;
}

/** A block that does the same, and declares `result` and leaves in it what was returned. */
export function withoutReturns(body: Statement[], result: Local | undefined): Statement[] {
  const nested = withGuardsNested(body);
  const early = earlyReturns(nested);
  const declared = result ? [declare(result)] : [];
  if (early.length === 0) return [...declared, ...new Rewriter(result).block(nested, false)];
  // Where every early return gives `true`, or every one `false`, the result is its own signal.
  const shared = [true, false].find((value) => early.every((each) => gives(each, value)));
  const signal: Signal =
    result && shared !== undefined
      ? { local: result, value: shared }
      : { local: newLocal("hasReturned", BOOLEAN, true), value: true };
  return [
    ...(signal.local === result ? [] : declared),
    declare(signal.local, flag(!signal.value)),
    ...new Rewriter(result, signal).block(nested, false),
  ];
}

function gives(statement: Statement, value: boolean): boolean {
  const given = statement.kind === "return" ? statement.value : undefined;
  return given?.kind === "boolean" && given.value === value;
}

function returnsIn(block: readonly Statement[]): Statement[] {
  return statementsIn(block).filter(({ kind }) => kind === "return");
}

/** Moves what follows `if (…) return` into the other branch, so that the return comes last. */
function withGuardsNested(block: Statement[]): Statement[] {
  const ends = (branch: Statement[]): boolean => endsWith(branch, ["return"]);
  const at = block.findIndex(
    (each, place) =>
      each.kind === "if" && (place === block.length - 1 || [each.body, each.otherwise].some(ends)),
  );
  const fork = block[at];
  if (fork?.kind !== "if") return block;
  const [body, otherwise] = [fork.body, fork.otherwise].map((branch) =>
    withGuardsNested(ends(branch) ? branch : [...branch, ...block.slice(at + 1)]),
  );
  return [...block.slice(0, at), { ...fork, body, otherwise }];
}

/** Those that have a loop to leave, or something after them to skip. */
function earlyReturns(block: readonly Statement[]): Statement[] {
  const last = block.at(-1);
  const earlier = returnsIn(block.slice(0, -1));
  if (last === undefined || last.kind === "return") return earlier;
  if (last.kind !== "if") return returnsIn(block);
  return [...earlier, ...earlyReturns(last.body), ...earlyReturns(last.otherwise)];
}

class Rewriter {
  private readonly result: Local | undefined;
  private readonly signal: Signal | undefined;

  constructor(result: Local | undefined, signal?: Signal) {
    this.result = result;
    this.signal = signal;
  }

  block(block: readonly Statement[], isInLoop: boolean): Statement[] {
    const at = block.findIndex((each) => returnsIn([each]).length > 0);
    if (at < 0) return [...block];
    const [before, exit] = [block.slice(0, at), block[at]];
    const leave = isInLoop ? [plain({ kind: "break" })] : [];
    if (exit.kind === "return") return [...before, ...this.returning(exit), ...leave];
    const rest = this.block(block.slice(at + 1), isInLoop);
    if (exit.kind === "if") {
      const [body, otherwise] = [exit.body, exit.otherwise].map((each) =>
        this.block(each, isInLoop),
      );
      // In a loop, the `break` has skipped the rest.
      const after = isInLoop ? rest : this.unlessReturned(rest);
      return [...before, when(exit.condition, body, otherwise), ...after];
    }
    const loop = "body" in exit ? { ...exit, body: this.block(exit.body, true) } : exit;
    const after = isInLoop ? [when(this.hasReturned(), leave), ...rest] : this.unlessReturned(rest);
    return [...before, loop, ...after];
  }

  private returning(exit: Statement & { kind: "return" }): Statement[] {
    const { result, signal } = this;
    const stored = result && exit.value ? [assign(result, exit.value)] : [];
    if (signal === undefined) return stored;
    if (signal.local !== result) return [...stored, assign(signal.local, flag(true))];
    return gives(exit, !signal.value) ? [] : stored;
  }

  private unlessReturned(rest: Statement[]): Statement[] {
    return rest.length === 0 ? [] : [when(negated(this.hasReturned()), rest)];
  }

  private hasReturned(): Expression {
    const { local, value } = this.signal as Signal;
    return value ? read(local) : negated(read(local));
  }
}
