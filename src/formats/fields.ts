/** Plain objects, whose names a user may have chosen. */

export type Fields = Record<string, unknown>;

export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function mapFields(
  fields: Fields,
  change: (field: unknown, name: string) => unknown,
): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, it]) => [name, change(it, name)]));
}

export function definedEntries(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, field]) => field !== undefined);
}

export function without<Whole extends object>(fields: Whole, names: readonly string[]): Whole {
  const kept = Object.entries(fields).filter(([name]) => !names.includes(name));
  return Object.fromEntries(kept) as Whole;
}

/** Only own keys count, so that a name may be `constructor`. */
export function valueAt(whole: unknown, path: readonly string[]): unknown {
  return path.reduce(
    (part, name) => (isRecord(part) && Object.hasOwn(part, name) ? part[name] : undefined),
    whole,
  );
}
