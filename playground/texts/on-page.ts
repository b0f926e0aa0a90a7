/** The library's sentences that speak of flags or of a file's marks, said for someone at the page. */
import type { Phrase } from "../../src/formats/index.ts";
import type { Language } from "../state/workspace.ts";

type Sentence = (details: Phrase["details"]) => string;

/** Each reading with its encoding's name, and no flag. */
const bare = (readings: unknown): string =>
  (readings as string[]).join(", ").replaceAll("--encoding ", "");

const ENGLISH = {
  "odd-tiles": ({ tiles }) =>
    `the shape has ${tiles} tiles, and tiles go in pairs: paint or erase one`,
  "no-tiles": () => "the shape has no tiles: paint at least two",
  "not-in-encoding": ({ encoding }) => `it is not text in ${encoding}: save it as UTF-8`,
  "file-is-not-text": () => "it is not text: save it as UTF-8",
  "encoding-unclear": ({ readings }) =>
    `its encoding is unclear, and it may read ${bare(readings)}: save it as UTF-8`,
  "file-is-settings": () => "it is settings, and no grid: open it as rules or as a campaign",
  "tile-may-be-empty": ({ mark }) =>
    `"${mark}" was read as a tile: if it marks an empty cell, write a full stop there`,
  "tile-may-be-wall": ({ mark }) =>
    `"${mark}" was read as a tile: if it marks a wall, write # there`,
  "zero-read-as-empty": () =>
    '"0" was read as an empty cell: if it is a tile, give it another name',
  "minus-one-read-as-wall": () =>
    "-1 was read as a wall, and 0 as an empty cell: if -1 is empty too, write 0 there",
  "kinds-renumbered": ({ got }) =>
    `"${got}" stands among numbers, so every tile was read as a name: to keep the numbers, write one there`,
  "board-looks-like-shape": () =>
    "it was read as a board, but has only the marks of a shape: to fill it with tiles, press Paint",
  "sequence-replaced": () => "the gravity that was chosen replaced the board's own",
} satisfies Record<string, Sentence>;

const CHINESE: Record<keyof typeof ENGLISH, Sentence> = {
  "odd-tiles": ({ tiles }) => `形状里有 ${tiles} 张牌，而牌必须成对：请再画一张，或擦掉一张`,
  "no-tiles": () => "形状里没有牌：请至少画两张",
  "not-in-encoding": ({ encoding }) => `这不是 ${encoding} 编码的文本：请另存为 UTF-8`,
  "file-is-not-text": () => "这不是文本文件：请另存为 UTF-8",
  "encoding-unclear": ({ readings }) =>
    `无法确定文件的编码，内容可能是 ${bare(readings)}：请另存为 UTF-8`,
  "file-is-settings": () => "这是配置文件，不是网格：请把它作为规则或关卡包打开",
  "tile-may-be-empty": ({ mark }) => `“${mark}”被当作牌读入：如果它表示空格子，请改写成英文句点`,
  "tile-may-be-wall": ({ mark }) => `“${mark}”被当作牌读入：如果它表示墙，请改写成 #`,
  "zero-read-as-empty": () => "“0”被当作空格子读入：如果它是一种牌，请换一个名称",
  "minus-one-read-as-wall": () =>
    "-1 被当作墙、0 被当作空格子读入：如果 -1 也表示空格子，请改写成 0",
  "kinds-renumbered": ({ got }) =>
    `数字中夹有“${got}”，因此所有牌都按名称读入：要保留原编号，请把它改成数字`,
  "board-looks-like-shape": () =>
    "文件被当作棋盘读入，但其中只有形状的记号：要用牌填充它，请点“绘制”",
  "sequence-replaced": () => "所选的重力取代了棋盘原有的重力",
};

export const ON_PAGE: Record<Language, Record<string, Sentence>> = { en: ENGLISH, zh: CHINESE };
