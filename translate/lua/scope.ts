import type { Declaration, Field, Local, Method, Routine } from "../model.ts";
import { snakeCase } from "../print/names.ts";
import { declaredIn, expressionsIn } from "../walk.ts";
import { isName } from "./syntax.ts";

/** What printed code may use without the source's having named it. */
const HELPERS =
  /^(self|kernel|[gs]etmetatable|(math|list|table)_\w+|int_text|or_else|boxed|Refusal)$/;

export function nameOf(declaration: Declaration): string {
  return declaration.kind === "function" ? escaped(snakeCase(declaration.name)) : declaration.name;
}

/** A record's keys are those of the files. */
export function memberName(member: Field | Method): string {
  return member.owner.kind === "record" ? member.name : escaped(snakeCase(member.name));
}

function escaped(name: string): string {
  return isName(name) ? name : `${name}_`;
}

/** The names within one function. */
export class Scope {
  /** Counters that only ever index lists, and so count from 1. */
  readonly fromOne: Set<Local> = new Set();
  private readonly outer: Set<string> = new Set();
  private readonly taken: Set<string> = new Set();

  constructor({ parameters, body }: Pick<Routine, "parameters" | "body">) {
    for (const each of expressionsIn(body)) {
      if (each.kind === "call") this.outer.add(nameOf(each.callee));
      if (each.kind === "constant" || each.kind === "new") this.outer.add(nameOf(each.declaration));
    }
    for (const local of [...parameters, ...declaredIn(body)]) this.taken.add(this.nameOf(local));
  }

  nameOf(local: Local): string {
    const name = escaped(snakeCase(local.name) || "_");
    return HELPERS.test(name) || this.outer.has(name) ? `${name}_` : name;
  }

  /** Lends the first of some names that is free, or else the last with a number. */
  borrow(names: readonly string[], use: (name: string) => void): void {
    const isFree = (name: string): boolean => !this.taken.has(name) && !this.outer.has(name);
    let name = names.find(isFree);
    for (let count = 2; name === undefined; count++)
      name = [`${names.at(-1)}${count}`].find(isFree);
    this.taken.add(name);
    use(name);
    this.taken.delete(name);
  }
}
