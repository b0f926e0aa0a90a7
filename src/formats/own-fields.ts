/** A user's own fields on a level or within it, such as a node's. The kernel keeps only `data`. */

import { check } from "../kernel/core/check.ts";
import { Refusal } from "../kernel/core/refusal.ts";
import { anyData, type Schema } from "../kernel/core/schema.ts";
import { type Fields, isRecord } from "./fields.ts";
import { type Level, schemaOfLevel } from "./level.ts";

/** @param holder The part of the checked level that lacks the field. */
type Visit = (holder: Fields, name: string, value: unknown) => void;

const DATA = /* @__PURE__ */ anyData();

function visitOwnFields(schema: Schema, checked: unknown, source: unknown, visit: Visit): void {
  if (schema.kind === "list" && schema.parts[0].kind === "record") {
    if (!Array.isArray(checked) || !Array.isArray(source)) return;
    for (let at = 0; at < checked.length; at++) {
      visitOwnFields(schema.parts[0], checked[at], source[at], visit);
    }
  } else if (schema.kind === "record" && isRecord(checked) && isRecord(source)) {
    for (const name of Object.keys(source)) {
      const entry = schema.entries.find((each) => each.name === name);
      // A file keeps a `data` that the kernel passes over, and a format that holds none says so.
      const isOwn = entry === undefined || entry.schema.kind === "own";
      if (isOwn && source[name] !== undefined) visit(checked, name, source[name]);
      // Options go back to a generator, which would refuse a name that it does not know.
      if (isOwn || name === "options") continue;
      visitOwnFields(entry.schema, checked[name], source[name], visit);
    }
  }
}

/** A copy of a value, or nothing if JSON cannot hold it all. */
function jsonCopy(given: unknown): unknown {
  const copy = check(DATA, given, "", []);
  return copy instanceof Refusal ? undefined : copy.value;
}

/**
 * Adds to `level`, a checked copy of `source`, copies of the fields that the check left behind.
 *
 * @param onUnfit Is told the name of a field that JSON cannot hold, which stays behind.
 */
export function withOwnFields(
  level: Level,
  source: unknown,
  onUnfit?: (name: string) => void,
): Level {
  visitOwnFields(schemaOfLevel(source), level, source, (holder, name, given) => {
    const value = jsonCopy(given);
    if (value === undefined) return onUnfit?.(name);
    // Plain assignment would take `__proto__` for the prototype.
    const open = { enumerable: true, writable: true, configurable: true };
    Object.defineProperty(holder, name, { ...open, value });
  });
  return level;
}

/** The names of the user's own fields in `source`, of which `level` is a checked copy. */
export function ownFieldNames(level: Level, source: unknown): string[] {
  const names = new Set<string>();
  visitOwnFields(schemaOfLevel(source), level, source, (_, name) => names.add(name));
  return Array.from(names);
}
