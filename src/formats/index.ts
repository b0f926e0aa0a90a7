export { PathloomError } from "../core/error.ts";
export type { Level, LevelInput, LevelKind } from "./level.ts";
export { ROOM_ICONS, roomStyle } from "./style/room.ts";
export { tileStyle } from "./style/tile.ts";
export type { Icon, IconPath, Style } from "./style/types.ts";
export { FORMATS, type Format, type FormatName } from "./table.ts";
export type { OutputFile, SvgOptions, TextOptions, WriteOptions } from "./write.ts";
export { toJson, toSvg, toText, writeLevel } from "./write.ts";
