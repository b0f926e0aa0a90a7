import { isRecord } from "../../formats/fields.ts";
import { formOfData } from "../../kernel/pack/data.ts";
import type { FieldPath } from "../../library/error.ts";

/** The paths to the values that a checked stage's `data` can give a level. A list is one value. */
export function pathsInData(data: unknown, path: FieldPath = []): FieldPath[] {
  const paths = isRecord(data) ? pathsWithin(data, path) : [];
  return paths.length === 0 && path.length > 0 ? [path] : paths;
}

function pathsWithin(data: Record<string, unknown>, path: FieldPath): FieldPath[] {
  const form = formOfData(data, path.length === 0);
  if (form === "cycle") return (data.cycle as unknown[]).flatMap((item) => pathsInData(item, path));
  if (form !== "names") return [];
  return Object.entries(data).flatMap(([name, part]) => pathsInData(part, [...path, name]));
}
