// Copies the icons that Pathloom draws out of their sets, as plain paths on a 32 × 32 grid.
// Run `node scripts/icons.mjs` after changing a list, and commit src/formats/style/icon-data.ts.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import svgpath from "svgpath";

const require = createRequire(import.meta.url);
const fluent = require("@iconify-json/fluent-emoji-flat/icons.json");
const fluentCharacters = require("@iconify-json/fluent-emoji-flat/chars.json");
const phosphor = require("@iconify-json/ph/icons.json");

const GRID = 32;

// Kinds 1, 2… as `name` or `name=icon`. Each column falls on one of the nine face colours, so
// an icon sits in a column whose colour sets it off.
const TILES = `
  apple=red-apple panda cat=cat-face frog lemon fox grapes pig=pig-face whale=spouting-whale
  penguin strawberry chick=baby-chick avocado carrot ladybird=lady-beetle fish=tropical-fish
    eggplant watermelon
  gem=gem-stone dog=dog-face sunflower turtle star crab clover=four-leaf-clover mushroom rainbow
  butterfly tulip monkey=monkey-face cactus bee=honeybee doughnut snowflake owl rocket
  koala octopus pineapple broccoli pizza peach umbrella gift=wrapped-gift lollipop
  droplet fire moon=crescent-moon kiwi=kiwi-fruit corn=ear-of-corn leaf=maple-leaf elephant
    balloon unicorn
  rabbit=rabbit-face lion bell pear cheese=cheese-wedge blossom=cherry-blossom sailboat snail
    cupcake
  guitar pepper=hot-pepper tiger=tiger-face tree=evergreen-tree key burger=hamburger
    lantern=red-paper-lantern bolt=high-voltage planet=ringed-planet`;

const ROOMS = `
  sword skull campfire coins question=question-mark-bold chest=treasure-chest crown fire
  shop=storefront-fill anchor=anchor-bold axe bomb book=book-open castle=castle-turret
  dice=dice-five door=door-open eye flag gem=sketch-logo ghost gift hammer heart key lightning moon
  mountain=mountains paw=paw-print portal=spiral-bold potion=flask puzzle=puzzle-piece scroll
  shield star tent tree wand=magic-wand`;

const DIGITS = "zero one two three four five six seven eight nine";

function listed(list) {
  return list
    .trim()
    .split(/\s+/)
    .map((entry) => ({ name: entry.split("=")[0], source: entry.split("=").at(-1) }));
}

function pathsOf(set, source) {
  const { body } = set.icons[source];
  const plain = /^(<g fill="none">|<\/g>|<path fill="([^"]+)" d="([^"]+)"\/>)+$/;
  if (!plain.test(body)) throw new Error(`${source} is more than filled paths: choose another`);
  return Array.from(body.matchAll(/<path fill="([^"]+)" d="([^"]+)"/g), ([, fill, d]) => ({
    d: svgpath(d)
      .scale(GRID / set.width)
      .rel()
      .round(2)
      .toString(),
    fill,
  }));
}

function outlineOf(source) {
  const weighted = /-(bold|fill)$/.test(source) ? source : `${source}-fill`;
  return pathsOf(phosphor, weighted)[0].d;
}

function emojiOf(source) {
  const code = Object.keys(fluentCharacters).find((key) => fluentCharacters[key] === source);
  return String.fromCodePoint(Number.parseInt(code, 16));
}

const tiles = listed(TILES).map(({ name, source }) =>
  JSON.stringify({ name, emoji: emojiOf(source), icon: pathsOf(fluent, source) }),
);
const rooms = listed(ROOMS).map(({ name, source }) => `${name}: "${outlineOf(source)}"`);
const digits = listed(DIGITS).map(({ name }) => `"${outlineOf(`number-${name}-bold`)}"`);
const lines = (items) => items.map((item) => `\n  ${item},`).join("");

writeFileSync(
  new URL("../src/formats/style/icon-data.ts", import.meta.url),
  `// Written by scripts/icons.mjs from Fluent Emoji and Phosphor: see THIRD-PARTY-NOTICES.md.
// biome-ignore-all format: one icon a line
import type { Icon } from "./types.ts";

export const TILE_ICONS: readonly { name: string; emoji: string; icon: Icon }[] = [${lines(tiles)}
];

export const ROOM_OUTLINES: { readonly [icon: string]: string } = {${lines(rooms)}
};

export const DIGIT_OUTLINES: readonly string[] = [${lines(digits)}
];
`,
);
