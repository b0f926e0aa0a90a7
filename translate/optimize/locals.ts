/** Makes what the model says of a routine's variables true again, once its body is rewritten. */
import type { Local, Routine, Statement } from "../model.ts";
import { snakeCase } from "../print/names.ts";
import { blocksOf, declaredIn, markReads } from "../walk.ts";

export function settleLocals({ parameters, body }: Routine): void {
  for (const local of [...parameters, ...declaredIn(body)]) local.isRead = false;
  markReads(body);
  nameApart(body, parameters, new Set());
}

/** Numbers each variable that would hide another. */
function nameApart(block: Statement[], own: readonly Local[], outer: ReadonlySet<string>): void {
  const seen = new Set(outer);
  const name = (local: Local): void => {
    const stem = local.name;
    for (let count = 2; seen.has(snakeCase(local.name)); count++) local.name = `${stem}${count}`;
    seen.add(snakeCase(local.name));
  };
  own.forEach(name);
  for (const each of block) {
    if (each.kind === "declare") name(each.local);
    else if (each.kind === "for") nameApart(each.body, declaredIn(each.start), seen);
    else
      for (const inner of blocksOf(each))
        nameApart(inner, "local" in each ? [each.local] : [], seen);
  }
}
