/** What boards and maps share in Tiled's JSON map format. */
import { jsonLine } from "../json.ts";

/** The property that keeps what Tiled has no place for, such as a solution, as JSON. */
export const RECORD_PROPERTY = "pathloom";
export const BOARD_LAYER = "board";

const PROPERTY_TYPES: Readonly<Record<string, string>> = {
  string: "string",
  number: "int",
  boolean: "bool",
};

export function properties(
  values: Record<string, string | number | boolean | undefined>,
): object[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({ name, type: PROPERTY_TYPES[typeof value], value }));
}

export function layer(id: number, name: string, content: object): object {
  return { id, name, x: 0, y: 0, opacity: 1, visible: true, ...content };
}

export function tiledDocument(content: object): string {
  const header = {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
  };
  const fields = Object.entries({ ...header, ...content }).map(
    ([key, value]) => `  "${key}": ${jsonLine(value)}`,
  );
  return `{\n${fields.join(",\n")}\n}\n`;
}
