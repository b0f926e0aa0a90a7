/** Options as plain data, and edits to them. */

/** Options as they were typed or read. Only the library judges their values. */
export type Fields = { readonly [name: string]: unknown };

/** The keys that lead to one option, as in the `fields` of a PathloomError. */
export type Path = readonly string[];

/** A new value for an option. `undefined` removes it. */
export type Edit = readonly [Path, unknown];

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isWithin(path: Path, parent: Path): boolean {
  return parent.every((key, depth) => path[depth] === key);
}

/** Whether two pieces of plain data are equal, in whatever order their keys stand. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  }
  if (!isFields(a) || !isFields(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => isSame(valueAt(a, [key]), valueAt(b, [key])));
}

function isIndex(key: string): boolean {
  return /^\d+$/.test(key);
}

/** A list's keys are its indexes. Only own keys count, so that a room may be named `constructor`. */
export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value: unknown, key) => {
    if (Array.isArray(value)) return isIndex(key) ? value[Number(key)] : undefined;
    return isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }, root);
}

export function listAt(root: unknown, path: Path): readonly unknown[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

export function fieldsAt(root: unknown, path: Path): Fields {
  const value = valueAt(root, path);
  return isFields(value) ? value : {};
}

function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  const inner = rest.length === 0 ? value : withValue(valueAt(root, [key]), rest, value);
  if (Array.isArray(root) && isIndex(key)) {
    return root.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner]));
  }
  const fields = isFields(root) ? root : {};
  const { [key]: _, ...others } = fields;
  return inner === undefined ? others : { ...fields, [key]: inner };
}

/** A copy of `fields` with one edit made. A group such as `layout` goes with its last option. */
export function withEdit(fields: Fields, [path, value]: Edit): Fields {
  if (isSame(valueAt(fields, path), value)) return fields;
  const edited = withValue(fields, path, value);
  const isEmptied = value === undefined && isSame(valueAt(edited, [path[0]]), {});
  return (isEmptied ? withValue(edited, [path[0]], undefined) : edited) as Fields;
}

export function withEdits(fields: Fields, edits: readonly Edit[]): Fields {
  return edits.reduce(withEdit, fields);
}

/** The smallest edits that make `before`, which stands at `path`, into `after`. Removals come last. */
export function editsBetween(before: unknown, after: unknown, path: Path = []): Edit[] {
  if (isSame(before, after)) return [];
  const areLists = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  if (!areLists && !(isFields(before) && isFields(after))) return [[path, after]];
  const keys = new Set([...Object.keys(after as object), ...Object.keys(before as object)]);
  return Array.from(keys).flatMap((key) =>
    editsBetween(valueAt(before, [key]), valueAt(after, [key]), [...path, key]),
  );
}
