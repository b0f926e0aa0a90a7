/** SVG to PNG by resvg's WebAssembly build, which runs wherever Node does. */
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Phrase } from "../../library/error.ts";
import { phrase } from "../speech.ts";
import { Canvas } from "./canvas.ts";
import { assetPath, fontsFor } from "./fonts.ts";
import { Pieces } from "./pieces.ts";

type Tree = InstanceType<typeof Resvg>;

/** resvg takes some 12 bytes a pixel, and gives none back, so a large picture is drawn in strips. */
const MOST_WHOLE_PIXELS = 4_000_000;
const MOST_WHOLE_MARKUP = 500_000;
const STRIP_PIXELS = 500_000;
/** How far strokes and smoothing may reach past a piece's box, in pixels. */
const OVERHANG = 16;
const MOST_NAMED = 12;
const TEXT = /(<text[^>]*>)([^<]*)/g;
const ONLY_EMOJI = /^[\p{Extended_Pictographic}\p{Emoji_Component}]+$/u;
const EMOJI_JOINTS = /(?<=\p{Extended_Pictographic}\ufe0f?)(?:\p{Emoji_Modifier}|\u200d)+/gu;

// Left alone, V8 recompiles most of resvg for one small picture, which costs a second and 60 MB.
setFlagsFromString("--wasm-tiering-budget=2000000000");
await initWasm(readFileSync(assetPath("index_bg.wasm")));

/** Among letters, resvg draws an emoji only as one glyph a character, so sequences are parted. */
function partEmoji(svg: string): string {
  return svg.replace(TEXT, (whole, tag: string, text: string) => {
    if (ONLY_EMOJI.test(text)) return whole;
    return tag + text.replace(EMOJI_JOINTS, "").replace(/\p{Regional_Indicator}/gu, "$&\u200c");
  });
}

function textOf(svg: string): string {
  return Array.from(svg.matchAll(TEXT), (match) => match[2]).join("");
}

/** WebAssembly's memory is not collected, so a tree lives only while `use` runs. */
function withTree<Result>(svg: string, use: (tree: Tree) => Result): Result {
  const tree = new Resvg(partEmoji(svg), { font: { fontBuffers: fontsFor(textOf(svg)).buffers } });
  try {
    return use(tree);
  } finally {
    tree.free();
  }
}

function draw(svg: string, form: "png" | "pixels"): Uint8Array {
  const image = withTree(svg, (tree) => tree.render());
  try {
    return form === "png" ? image.asPng() : image.pixels;
  } finally {
    image.free();
  }
}

function numbersOf(svg: string, attribute: string): number[] {
  return (new RegExp(` ${attribute}="([^"]*)"`).exec(svg)?.[1] ?? "").split(" ").map(Number);
}

/** Strips lie across the longer side, and each is drawn from just the pieces that reach it. */
function drawInStrips(svg: string, width: number, height: number): Promise<Uint8Array> {
  // Each piece leaves garbage, of which V8 would otherwise let 80 MB gather.
  setFlagsFromString("--optimize-for-size");
  const [, , viewWidth, viewHeight] = numbersOf(svg, "viewBox");
  const scale = Math.min(width / viewWidth, height / viewHeight);
  const isWide = width > height;
  const pieces = new Pieces(svg);
  const reaches = pieces.all.map((piece) =>
    withTree(pieces.document([piece]), (tree) => {
      const box = tree.getBBox();
      if (box === undefined) return { from: 0, to: Number.POSITIVE_INFINITY };
      const [start, length] = isWide ? [box.x, box.width] : [box.y, box.height];
      box.free();
      return { from: start * scale - OVERHANG, to: (start + length) * scale + OVERHANG };
    }),
  );
  const canvas = new Canvas(width, height, Math.ceil(STRIP_PIXELS / width));
  const length = Math.max(width, height);
  const step = Math.ceil(STRIP_PIXELS / (isWide ? height : width));
  for (let from = 0; from < length; from += step) {
    const to = Math.min(from + step, length);
    const box = isWide ? [from, 0, to - from, height] : [0, from, width, to - from];
    const inside = pieces.all.filter((_, at) => reaches[at].from < to && reaches[at].to > from);
    const viewBox = box.map((pixels) => pixels / scale).join(" ");
    const strip = pieces.document(inside, { width: box[2], height: box[3], viewBox });
    canvas.paste(draw(strip, "pixels"), box[0], box[1], box[2]);
  }
  return canvas.toPng();
}

/** A PNG of one of our SVGs, at its own size. */
export async function rasterize(svg: string, onNote: (note: Phrase) => void): Promise<Uint8Array> {
  const { missing } = fontsFor(textOf(svg));
  if (missing.length > 0) {
    onNote(phrase("glyphs-missing", { characters: missing.slice(0, MOST_NAMED).join("") }));
  }
  const [[width], [height]] = [numbersOf(svg, "width"), numbersOf(svg, "height")];
  const isSmall = width * height <= MOST_WHOLE_PIXELS && svg.length <= MOST_WHOLE_MARKUP;
  return isSmall ? draw(svg, "png") : drawInStrips(svg, width, height);
}
