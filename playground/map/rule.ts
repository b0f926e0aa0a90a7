import type { RecordedMapOptions } from "../../src/index.ts";
import type { Form } from "../form/form.ts";
import { isFields, type Path, valueAt, withEdit } from "../state/fields.ts";
import { keepPreset } from "./preset.ts";

/** One rule of a map, or a part of one, as it stands once the file has merged into its preset. */
export interface Rule {
  path: Path;
  value: unknown;
  set(value: unknown): void;
}

export interface WholeRule extends Rule {
  part(...keys: string[]): Rule;
}

/** @param fallback What applies when neither the file nor the preset gives the rule. */
export function ruleAt(
  form: Form,
  base: RecordedMapOptions,
  path: Path,
  fallback?: unknown,
): WholeRule {
  const own = form.get(path);
  const inherited = valueAt(base, path);
  const value = own === undefined ? (inherited ?? fallback) : own;
  // Only null lifts a rule of the preset.
  const blank = inherited === undefined || fallback !== undefined ? undefined : null;
  const others = path[0] === "rooms" ? keepPreset(form.values) : [];
  const set = (next: unknown): void => form.set(path, next ?? blank, ...others);

  // The file's rule replaces the preset's whole, so the first edit of a part writes all of it out.
  function setPart(keys: Path, next: unknown): void {
    const { rule } = withEdit({ rule: value }, [["rule", ...keys], next]);
    if (rule === undefined || !isFields(own)) set(rule);
    else form.set([...path, ...keys], next, ...others);
  }

  return {
    path,
    value,
    set,
    part: (...keys) => ({
      path: [...path, ...keys],
      value: valueAt(value, keys),
      set: (next) => setPart(keys, next),
    }),
  };
}

export function keysOf({ value }: Rule): string[] {
  return isFields(value) ? Object.keys(value) : [];
}
