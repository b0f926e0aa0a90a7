/** What is drawn on a tile or a room. */
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Style } from "../formats/style/types.ts";
import { fitText } from "../formats/svg/fit.ts";
import type { Art } from "./types.ts";

export interface Look extends Style {
  image?: string;
}

export interface Size {
  width: number;
  height: number;
}

/** A game's own picture or text replaces all of the usual one. */
export function withArt(style: Style, art: Art | undefined): Look {
  const isRedrawn = (art?.image ?? art?.icon ?? art?.text) !== undefined;
  const edge =
    art?.color === undefined ? style.edge : `color-mix(in srgb, ${art.color} 75%, black)`;
  return { ...style, edge, ...(isRedrawn && { icon: [], text: undefined }), ...art };
}

export function colorsOf({ color, edge, ink }: Look): string {
  return `--face:${color};--edge:${edge};--ink:${ink};`;
}

/** A name as one word of a `part` attribute. */
export function partName(name: string): string {
  return name.replace(/\s+/g, "-");
}

/** The largest text, as a share of its box's height: a sign fills it, and words keep near one size. */
const LARGEST = { sign: 0.7, words: 0.42 };

export function letter(text: string, box: Size): ReturnType<typeof fitText> {
  const share = Array.from(text).length <= 2 ? LARGEST.sign : LARGEST.words;
  return fitText(text, { x: 0, y: 0, ...box }, Math.ceil(box.height * share));
}

function drawText(text: string, box: Size): TemplateResult {
  const { lines, size } = letter(text, box);
  const wrapped = lines.map((line) => line.text.trimEnd()).join("\n");
  return html`<span class="words" dir="auto" .style=${`font-size:${size}px`}>${wrapped}</span>`;
}

/** @param box The room for text, in pixels. */
export function drawPicture({ image, icon, text }: Look, box: Size): TemplateResult {
  if (image !== undefined) return html`<img class="picture" part="picture" alt="" src=${image} />`;
  const paths = icon.map(
    ({ d, fill, transform }) => svg`<path d=${d} fill=${fill} transform=${transform ?? nothing} />`,
  );
  const drawn = html`<svg class="picture" part="picture" viewBox="0 0 32 32">${paths}</svg>`;
  return html`${icon.length > 0 ? drawn : nothing}${text ? drawText(text, box) : nothing}`;
}
