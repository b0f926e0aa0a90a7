import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";

/** The size of a PNG file, and the colour of any pixel as `#rrggbb`. */
export function readPng(path) {
  const bytes = readFileSync(path);
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  const image = `<image width="${width}" height="${height}" href="data:image/png;base64,${bytes.toString("base64")}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${image}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const colorAt = (x, y) =>
    `#${pixels.toString("hex", 4 * (y * width + x), 4 * (y * width + x) + 3)}`;
  return { width, height, colorAt };
}

export const rasterize = (svg) =>
  new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng();
