import { BOARD } from "./board.ts";
import { CLI } from "./cli.ts";
import { CORE } from "./core.ts";
import { FORMATS } from "./formats.ts";
import { MAP } from "./map.ts";
import { PACK } from "./pack.ts";
import { PICTURES } from "./pictures.ts";
import { UPGRADE } from "./upgrade.ts";
import { WORDS } from "./words.ts";

/** The whole table. It is kept in parts, so that a game's bundle holds only what it can be told. */
export const CHINESE: readonly Record<string, string>[] = [
  CORE,
  BOARD,
  MAP,
  PACK,
  FORMATS,
  PICTURES,
  WORDS,
  CLI,
  UPGRADE,
];
