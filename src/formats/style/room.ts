import { text } from "../../kernel/core/schema.ts";
import type { MapOptions, RoomOptions } from "../../library/map/types.ts";
import { abridge, graphemes, printable } from "../characters.ts";
import type { Language } from "../describe.ts";
import { LANGUAGE, styleVoice, words } from "../language.ts";
import { edgeOf, inkOn, toHexColor } from "./color.ts";
import { ROOM_OUTLINES } from "./icon-data.ts";
import type { Style } from "./types.ts";

/** The names that a room's `icon` may take. Any other is shown as text. */
export const ROOM_ICONS: readonly string[] = /* @__PURE__ */ Object.keys(ROOM_OUTLINES);

/** Rooms that have a look of their own, under the names that designers give them. */
export const KNOWN_ROOMS = [
  {
    icon: "sword",
    color: "#5d6b7e",
    names: "monster enemy battle combat fight 怪物 小怪 敌人 战斗",
  },
  { icon: "skull", color: "#b8323f", names: "elite 精英 精英怪" },
  { icon: "axe", color: "#8a2f6b", names: "miniboss 小首领" },
  { icon: "campfire", color: "#e0762b", names: "rest camp campfire 休息 篝火 营地 火堆" },
  { icon: "coins", color: "#2f8f5b", names: "shop merchant store 商店 商人" },
  { icon: "question", color: "#3f7fc4", names: "event unknown mystery 事件 未知 奇遇" },
  { icon: "chest", color: "#f0bd3c", names: "treasure loot 宝箱 宝藏" },
  { icon: "crown", color: "#55286f", names: "boss 首领" },
  { icon: "hammer", color: "#8a5a3c", names: "forge smith blacksmith 铁匠 铁匠铺" },
];
/** The rooms of the presets, which have a label in each language. */
export const STANDARD_ROOMS = [
  "monster",
  "elite",
  "rest",
  "shop",
  "event",
  "treasure",
  "boss",
] as const;
export const OTHER_COLORS = [
  "#1f8a8c",
  "#a8458f",
  "#6f7f2a",
  "#5b57c2",
  "#96603a",
  "#c2527a",
  "#2b6284",
];
export const BURNING = { icon: "fire", color: "#e8431c" };
const LONGEST_TEXT = 4;

/** Depends on the name alone, so that a room looks the same in every map. */
function otherColor(room: string): string {
  let hash = 0;
  for (let i = 0; i < room.length; i++) hash = (hash * 31 + room.charCodeAt(i)) % 65_521;
  return OTHER_COLORS[hash % OTHER_COLORS.length];
}

function roomOptions(room: string, options: MapOptions | undefined): RoomOptions {
  const rooms = options?.rooms ?? {};
  return (Object.hasOwn(rooms, room) ? rooms[room] : undefined) ?? {};
}

function usualLabel(room: string, language: Language): string {
  const standard = STANDARD_ROOMS.find((name) => name === room);
  if (standard !== undefined) return words(language, `legend-${standard}`);
  return room.charAt(0).toUpperCase() + room.slice(1);
}

/** Two Latin letters, or one character of any other script. */
function initials(label: string): string {
  return /^[A-Za-z][A-Za-z\d]?/.exec(label)?.[0] ?? graphemes(label.slice(0, 32))[0] ?? "";
}

/**
 * How the SVG draws a room, so that a game or an editor can match it. The room's own `label`,
 * `color` and `icon` come first; a room with no icon of its own or by name shows its initials.
 *
 * @param options The map's `options`.
 * @param burning The node's `burning`.
 * @param language Of the labels of the presets' rooms.
 */
export function roomStyle(
  room: string,
  options?: MapOptions,
  burning = false,
  language: Language = "en",
): Style {
  styleVoice.parse(text(), room, "style-room");
  styleVoice.parse(LANGUAGE, language, "", ["language"]);
  const own = roomOptions(room, options);
  const name = room.toLowerCase();
  const known = KNOWN_ROOMS.find(({ names }) => names.split(" ").includes(name));
  const label = printable(own.label ?? usualLabel(room, language));
  const color = burning
    ? BURNING.color
    : (toHexColor(own.color ?? "") ?? known?.color ?? otherColor(room));
  const ink = inkOn(color);
  const icon = burning ? BURNING.icon : own.icon || (known?.icon ?? name);
  return {
    label: burning ? words(language, "legend-burning", { room: label.toLowerCase() }) : label,
    color,
    edge: edgeOf(color),
    ink,
    ...(ROOM_ICONS.includes(icon)
      ? { icon: [{ d: ROOM_OUTLINES[icon], fill: ink }] }
      : { icon: [], text: own.icon ? abridge(own.icon, LONGEST_TEXT) : initials(label) }),
  };
}

/** The rooms whose own `color` cannot be read, and gives way to their usual one. */
export function unreadColors(options: MapOptions | undefined): { room: string; color: string }[] {
  return Object.keys(options?.rooms ?? {}).flatMap((room) => {
    const { color } = roomOptions(room, options);
    return color && toHexColor(color) === undefined ? [{ room, color }] : [];
  });
}

/** A room's place in a legend. Those that share one go by name. */
export function legendRank(room: string): number {
  const rank = KNOWN_ROOMS.findIndex(({ names }) => names.startsWith(`${room} `));
  if (room === "boss") return KNOWN_ROOMS.length + 1;
  return rank === -1 ? KNOWN_ROOMS.length : rank;
}
