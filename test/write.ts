import { writeLevel } from "../src/formats/index.ts";

/** The contents of a level's first file. Pictures are left blank, as they are slow to draw. */
export const write = (level, format, options) =>
  writeLevel(level, format, { rasterize: () => new Uint8Array(), ...options })[0].data;
