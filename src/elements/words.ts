/** What the elements say. Refusals and the names of rooms are the library's. */
import type { Language } from "../formats/describe.ts";
import type { PathloomError } from "../library/error.ts";
import { Voice } from "../library/voice.ts";
import { BOARD } from "../sentences/zh/board.ts";
import { CORE } from "../sentences/zh/core.ts";
import { MAP } from "../sentences/zh/map.ts";

const ENGLISH = {
  working: "Making the level…",
  refused: (error: PathloomError): string => error.message,
  undo: "Undo",
  board: "Board",
  hint: "Hint",
  shuffle: "Shuffle",
  cells: { 0: "empty", "-1": "wall", "-2": "hole" } as Record<number, string>,
  /** Clockwise from the right. */
  slides: ["slides right", "slides down", "slides left", "slides up"],
  cell: (what: string, row: number, col: number): string => `${what}, row ${row}, column ${col}`,
  sliding: (cell: string, way: string): string => `${cell}, ${way}`,
  frozenTile: (tile: string): string => `frozen ${tile}`,
  stackedTile: (tile: string, beneath: string): string => `${tile} on top of ${beneath}`,
  left: (tiles: number): string => `${tiles} left`,
  rejected: {
    "no-path": "No path of at most two turns joins those.",
    frozen: "That tile is frozen. Clear one beside it first.",
  } as Record<string, string | undefined>,
  hinted: (first: string, second: string): string => `Hint: ${first}, and ${second}.`,
  searching: "Looking for a safe move…",
  noHint: "No move was found that is sure to be safe.",
  stuck: "No move is left.",
  lost: "This position cannot be won.",
  rescued: "Some tiles have moved, so that you can go on.",
  won: "Cleared!",
  map: "Map",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  hidden: "unknown",
  withVariant: (room: string, variant: string): string => `${room} (${variant})`,
  node: (room: string, floor: number, column: number): string =>
    `${room}, floor ${floor}, column ${column}`,
  start: "Pick a room on the first floor. Point at any to see where it leads.",
  on: (floor: number, room: string): string => `Floor ${floor}: ${room}.`,
  finished: "The run is complete!",
  deadEnd: "This is a dead end.",
};

export type Words = typeof ENGLISH;

const CHINESE: Words = {
  working: "正在生成关卡…",
  // `describe` would bring the sentences of files and of the command into the script.
  refused: (error) => new Voice([CORE, BOARD, MAP]).word(error),
  undo: "撤销",
  board: "棋盘",
  hint: "提示",
  shuffle: "洗牌",
  cells: { 0: "空格", "-1": "墙", "-2": "洞" },
  slides: ["向右滑", "向下滑", "向左滑", "向上滑"],
  cell: (what, row, col) => `${what}，第 ${row} 行，第 ${col} 列`,
  sliding: (cell, way) => `${cell}，${way}`,
  frozenTile: (tile) => `冻住的${tile}`,
  stackedTile: (tile, beneath) => `${tile}，下面是${beneath}`,
  left: (tiles) => `还剩 ${tiles} 张`,
  rejected: {
    "no-path": "这两张牌无法在两次转弯内连通。",
    frozen: "这张牌被冻住了，请先消去它旁边的牌。",
  },
  hinted: (first, second) => `提示：${first}；${second}。`,
  searching: "正在寻找安全的一步…",
  noHint: "没有找到确定安全的一步。",
  stuck: "无牌可消。",
  lost: "这个局面已经无法通关。",
  rescued: "已移动几张牌，可以继续了。",
  won: "通关！",
  map: "地图",
  zoomIn: "放大",
  zoomOut: "缩小",
  hidden: "未知",
  withVariant: (room, variant) => `${room}（${variant}）`,
  node: (room, floor, column) => `${room}，第 ${floor} 层，第 ${column} 列`,
  start: "请在起始层选一个房间。指向任一房间，可看它通向哪里。",
  on: (floor, room) => `第 ${floor} 层：${room}。`,
  finished: "已走完全程！",
  deadEnd: "这里是死路。",
};

export const WORDS: Record<Language, Words> = { en: ENGLISH, zh: CHINESE };

function tagOf(element: Element): string {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own || (root instanceof ShadowRoot ? tagOf(root.host) : navigator.language);
}

/** That of the nearest `lang`, or else the browser's. */
export function languageOf(element: Element): Language {
  return /^zh\b/i.test(tagOf(element)) ? "zh" : "en";
}
