import { displayWidth, printable } from "../characters.ts";
import { ICON_SIZE } from "../style/icon.ts";
import type { Style } from "../style/types.ts";

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** A drawing whose size is known, so that it can be scaled for a PNG. */
export interface Drawing {
  width: number;
  height: number;
  title: string;
  parts: string[];
}

/** Unquoted, as resvg misreads a list of quoted names. */
export const FONTS =
  "Segoe UI, Helvetica Neue, DejaVu Sans, Arial, PingFang SC, Microsoft YaHei, Noto Sans CJK SC, sans-serif";
/** The width of one terminal column of bold text, in ems, erring on the wide side. */
export const COLUMN_EMS = 0.66;
const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

export function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/** Attributes are escaped and rounded here; `content` is markup, so text in it needs `escapeXml`. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let tag = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === "number" ? round(value) : escapeXml(value)}"`;
  }
  return content === undefined ? `${tag}/>` : `${tag}>${content}</${name}>`;
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** A line of text whose middle, from top to bottom, is at `y`. */
export function textAt(x: number, y: number, size: number, text: string, more: Attributes): string {
  // Renderers differ over dominant-baseline, so the baseline is placed by hand.
  return element("text", { x, y: y + size * 0.36, "font-size": size, ...more }, escapeXml(text));
}

/** A style's icon and text in a square of side `size` about the origin. */
export function emblem({ icon, text, ink }: Style, size: number): string {
  const paths = icon.map((path) => element("path", { ...path })).join("");
  const transform = `translate(${round(-size / 2)} ${round(-size / 2)}) scale(${round(size / ICON_SIZE)})`;
  const picture = paths === "" ? "" : element("g", { transform }, paths);
  if (text === undefined) return picture;
  const fontSize = size * Math.min(0.78, 1.15 / (displayWidth(text) * COLUMN_EMS));
  const look = { fill: ink, "font-weight": "bold", "text-anchor": "middle" };
  return picture + textAt(0, 0, fontSize, text, look);
}

/** A copy of a shape. It is spelt out each time, because Godot 3 draws nothing for `use`. */
export function placed(shape: string, x: number, y: number, scale = 1): string {
  const scaling = scale === 1 ? "" : ` scale(${scale})`;
  return element("g", { transform: `translate(${x} ${y})${scaling}` }, shape);
}

/** A part a line. Unlike `join`, a template puts off copying, so a large map is copied once. */
export function joinLines(parts: readonly string[]): string {
  return parts.reduce((text, part, at) => (at === 0 ? part : `${text}\n${part}`), "");
}

export function svgDocument({ width, height, title, parts }: Drawing, scale = 1): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width: Math.max(1, Math.floor(width * scale)),
    height: Math.max(1, Math.floor(height * scale)),
    viewBox: `0 0 ${round(width)} ${round(height)}`,
    role: "img",
    "font-family": FONTS,
  };
  const content = joinLines([element("title", {}, escapeXml(title))].concat(parts));
  return `${element("svg", attributes, `\n${content}\n`)}\n`;
}
