/** Lua 5.1 has neither `continue` nor `goto`. */

import type { Statement } from "../model.ts";
import { negated } from "../optimize/nodes.ts";
import { endsWith, hasJump } from "../walk.ts";

export function endsInJump(block: readonly Statement[]): boolean {
  return endsWith(block, ["break", "continue", "return"]);
}

/**
 * A loop's body, with what follows each `continue` moved into the branch that goes on. There is no
 * such body if two branches go on.
 */
export function withoutContinues(block: readonly Statement[]): Statement[] | undefined {
  const at = block.findIndex((each) => hasJump([each], "continue"));
  if (at < 0) return [...block];
  const [before, fork, rest] = [block.slice(0, at), block[at], block.slice(at + 1)];
  if (fork.kind !== "if") return before;
  const branches = [fork.body, fork.otherwise];
  if (rest.length > 0 && !branches.some(endsInJump)) return undefined;
  const [body, otherwise] = branches.map((branch) =>
    withoutContinues(endsInJump(branch) ? branch : [...branch, ...rest]),
  );
  if (!body || !otherwise) return undefined;
  if (body.length > 0) return [...before, { ...fork, body, otherwise }];
  const condition = negated(fork.condition);
  const [only] = otherwise;
  const isGuard = only?.kind === "if" && otherwise.length === 1 && only.otherwise.length === 0;
  if (!isGuard || only.comment.length > 0) {
    return [...before, { ...fork, condition, body: otherwise, otherwise: [] }];
  }
  const { type } = condition;
  const both = { kind: "binary", operator: "&&", left: condition, right: only.condition } as const;
  return [...before, { ...fork, condition: { ...both, type }, body: only.body, otherwise: [] }];
}
