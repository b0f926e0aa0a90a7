/** What boards and maps share in Tiled's map format, as its JSON has it. */
import { jsonLine } from "../json.ts";

/** The property that keeps what Tiled has no place for, such as a solution, as JSON. */
export const RECORD_PROPERTY = "pathloom";
/** The property that makes the next three layers part of the board. */
export const OBSTACLES_PROPERTY = "obstacles";
export const UNDER_LAYER = "under";
export const ICE_LAYER = "ice";
export const GRAVITY_LAYER = "gravity";
export const BOARD_LAYER = "board";

/** A map, layer, object, tileset or tile. */
export type Part = Readonly<Record<string, unknown>>;

function typeOf(value: unknown): string {
  if (typeof value === "number") return (value | 0) === value ? "int" : "float";
  return typeof value === "boolean" ? "bool" : "string";
}

export function properties(values: Record<string, string | number | boolean | undefined>): Part[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({ name, type: typeOf(value), value }));
}

export function layer(id: number, name: string, content: Part): Part {
  return { id, name, x: 0, y: 0, opacity: 1, visible: true, ...content };
}

export function tiledMap(content: Part): Part {
  return {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    ...content,
  };
}

export function tiledJson(map: Part): string {
  const fields = Object.entries(map).map(([key, value]) => `  "${key}": ${jsonLine(value)}`);
  return `{\n${fields.join(",\n")}\n}\n`;
}
