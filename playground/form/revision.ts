/** How a form's edits reach its desk. */
import { editText } from "../settings/edit.ts";
import { fieldsOf } from "../settings/read.ts";
import type { Desk } from "../state/desk.ts";
import { type Edit, type Fields, valueAt, withEdit, withEdits } from "../state/fields.ts";

/** Where on a desk a form's options are. */
export interface Medium<Source> {
  /** Nothing, while they cannot be read. */
  read(desk: Desk<Source>): Fields | undefined;
  write(desk: Desk<Source>, edits: readonly Edit[]): Partial<Desk<Source>>;
}

export const AS_OPTIONS: Medium<Fields> = {
  read: ({ source }) => source,
  write: ({ source }, edits) => ({ source: withEdits(source, edits) }),
};

export const AS_TEXT: Medium<string> = {
  read: ({ source }) => fieldsOf(source),
  write: ({ source }, edits) => ({ source: editText(source, edits) }),
};

/** From the options in force, and those that are set aside, to the edits that they need. */
export type Revision = (values: Fields, aside: Fields) => readonly Edit[];

const SET_ASIDE = Symbol("set aside");

/** Takes options out of force, but keeps their values for `broughtBack`. */
export function setAside(names: readonly string[]): Edit[] {
  return names.map((name) => [[name], SET_ASIDE]);
}

/** Restores options that were set aside, unless they have been given anew. */
export function broughtBack(names: readonly string[], values: Fields, aside: Fields): Edit[] {
  return names.map((name) => [[name], values[name] ?? aside[name]]);
}

export function revised<Source>(
  medium: Medium<Source>,
  desk: Desk<Source>,
  revision: Revision,
): Partial<Desk<Source>> {
  const values = medium.read(desk) ?? {};
  let aside = desk.aside ?? {};
  const edits = revision(values, aside).map(([path, value]): Edit => {
    const isSetAside = value === SET_ASIDE;
    const kept = isSetAside ? (valueAt(values, path) ?? valueAt(aside, path)) : undefined;
    aside = withEdit(aside, [path, kept]);
    return [path, isSetAside ? undefined : value];
  });
  return { ...medium.write(desk, edits), aside: Object.keys(aside).length > 0 ? aside : undefined };
}

/** Gives an option that rules out `rivals`, which come back when it is cleared. */
export function insteadOf(rivals: readonly string[], name: string, value: unknown): Revision {
  return (values, aside) => [
    ...(value === undefined ? broughtBack(rivals, values, aside) : setAside(rivals)),
    [[name], value],
  ];
}
