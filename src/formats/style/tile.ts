import { whole } from "../../kernel/core/schema.ts";
import { MOST_INT } from "../../kernel/prelude/numbers.ts";
import { abridge, printable } from "../characters.ts";
import type { Language } from "../describe.ts";
import { LANGUAGE, styleVoice } from "../language.ts";
import { DARK_INK, edgeOf, inkOn } from "./color.ts";
import { numberIcon } from "./icon.ts";
import { TILE_ICONS } from "./icon-data.ts";
import type { Icon, Style } from "./types.ts";
import { CHINESE_NAMES } from "./zh-tiles.ts";

const FACES = [
  "#fff1b8",
  "#cdf3d6",
  "#cbe7ff",
  "#ffd9e4",
  "#e0d6ff",
  "#c6f3f1",
  "#ffdfc2",
  "#e6f5b9",
  "#fffaf0",
];
/** The faces of odd and even kinds among partners. */
const WORD_FACES = ["#fff6d5", "#e3f7e6"];
const PICTURE_FACES = ["#fffaf0", "#7d62c9"];
const LONGEST_TEXT = 9;
const KIND = /* @__PURE__ */ whole(1, MOST_INT);

/** Keeps named tiles apart even where their names have no font. */
function cornerNumber(kind: number): Icon {
  return numberIcon(kind, "#6f6a80").map((path) => ({
    ...path,
    transform: `translate(23.5 -4) scale(0.36) ${path.transform}`,
  }));
}

function builtInPicture(
  kind: number,
  ink: string,
  language: Language,
): Pick<Style, "label" | "icon"> {
  const { name, icon } = TILE_ICONS[kind - 1] ?? {
    name: String(kind),
    icon: numberIcon(kind, ink),
  };
  return { label: language === "zh" ? (CHINESE_NAMES[name] ?? name) : name, icon };
}

/** A word shows only its side of the list. With no words, the picture must say who matches whom. */
function partnerStyle(kind: number, language: Language, names: readonly string[] = []): Style {
  const side = (kind - 1) % 2;
  const color = (names.length > 0 ? WORD_FACES : PICTURE_FACES)[side];
  const face = { color, edge: edgeOf(color), ink: inkOn(color) };
  if (names.length > 0) {
    const text = printable((names[kind - 1] ?? String(kind)).replace(/\s+/g, " "));
    return { ...face, label: text, icon: [], text };
  }
  const { label, icon } = builtInPicture(Math.ceil(kind / 2), face.ink, language);
  return { ...face, label: `${label} ${"AB"[side]}`, icon };
}

function pictureOf(
  kind: number,
  name: string | undefined,
  language: Language,
): Pick<Style, "label" | "icon" | "text"> {
  if (name === undefined) return builtInPicture(kind, DARK_INK, language);
  const wanted = name.toLowerCase().replace("\ufe0f", "");
  const match = TILE_ICONS.find((tile) => tile.name === wanted || tile.emoji === wanted);
  const label = printable(name);
  return match === undefined
    ? { label, icon: cornerNumber(kind), text: abridge(name, LONGEST_TEXT) }
    : { label, icon: match.icon };
}

/**
 * How the SVG draws a kind of tile, so that a game or an editor can match it. The first 72 kinds
 * have pictures and the rest are numbered. A named kind shows its name, or the picture that it
 * names (`"cat"`, `"🐱"`).
 *
 * @param names The board's `names`, if it has any.
 * @param match The board's `match`. A named partner is its whole name, with no picture or number to
 * give it away. Partners without names share a picture, on a light tile and a dark one.
 * @param language Of the labels of the built-in pictures.
 */
export function tileStyle(
  kind: number,
  names?: readonly string[],
  match?: "partner",
  language: Language = "en",
): Style {
  styleVoice.parse(LANGUAGE, language, "", ["language"]);
  styleVoice.parse(KIND, kind, "style-kind");
  if (match === "partner") return partnerStyle(kind, language, names);
  const color = FACES[(kind - 1) % FACES.length];
  return {
    color,
    edge: edgeOf(color),
    ink: DARK_INK,
    ...pictureOf(kind, names?.[kind - 1], language),
  };
}
