import {
  type FormatName,
  type Level,
  type OutputFile,
  writeLevel,
} from "../../src/formats/index.ts";

/** A worker cannot draw an SVG, so it leaves each PNG for the page to make. */
export interface Undrawn {
  svg: string;
}

export function writeFiles(order: { level: Level; format: FormatName }): OutputFile<Undrawn>[] {
  return writeLevel(order.level, order.format, { rasterize: (svg) => ({ svg }) });
}
