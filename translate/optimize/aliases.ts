/** Drops variables that only give a second name, so that `keep.ts` can choose where each is read. */
import type { Effects } from "../effects.ts";
import type { Expression, Statement } from "../model.ts";
import { inPlaceOf, rewrittenIn, withBlocks } from "./nodes.ts";

/**
 * Whether it is a chain of fields, such as `this.position.links`, from a variable that has one value
 * for life. It passes through nothing that may be absent, since that takes a conversion. A record's
 * list is left out, as Godot may copy one on its way into a typed variable.
 */
export function isPath(value: Expression): boolean {
  if (value.kind === "local") return !value.local.isReassigned;
  if (value.kind !== "field") return value.kind === "this";
  return (
    !(value.field.owner.kind === "record" && value.type.kind === "list") && isPath(value.object)
  );
}

/** Sound because nothing in the variable's scope changes what it stands for. */
export function withoutAliases(block: readonly Statement[], effects: Effects): Statement[] {
  const done: Statement[] = [];
  let rest = [...block];
  for (let first = rest.shift(); first; first = rest.shift()) {
    const { local, value } = first.kind === "declare" ? first : {};
    const isAlias = value && !local?.isReassigned && (value.kind === "local" || isPath(value));
    if (isAlias && effects.survives(value, rest)) {
      rest = rewrittenIn(rest, (part) =>
        part.kind === "local" && part.local === local ? value : part,
      );
      rest = inPlaceOf(first, rest);
    } else if (first.kind === "for") {
      // The scope of what a `for` declares reaches beyond its `start`.
      done.push({ ...first, body: withoutAliases(first.body, effects) });
    } else done.push(withBlocks(first, (inner) => withoutAliases(inner, effects)));
  }
  return done;
}
