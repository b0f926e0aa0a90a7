/** The overrides that reroll a level and that pin it. */
import { OPTIONS } from "../../src/formats/index.ts";
import {
  type Edit,
  type Fields,
  fieldsAt,
  isFields,
  listAt,
  type Path,
  valueAt,
} from "../state/fields.ts";
import { merged, wayOf } from "./ways.ts";

/** What a map has besides the library's table of options. */
const RULES = ["rooms", "fixed", "widthAt", "pools"];

function namesOf(type: "board" | "map"): string[] {
  const names = OPTIONS[type].map(({ field }) => field[0]).filter((name) => name !== "seed");
  return type === "map" ? [...names, ...RULES] : names;
}

/** Whether an override's options leave nothing to its stage. */
export function isPinned(type: "board" | "map", options: Fields): boolean {
  return namesOf(type).every((name) => options[name] !== undefined);
}

/** Changes the override at `path`. One that is left empty goes, and with the last so does `overrides`. */
export function overrideEdits(campaign: Fields, path: Path, changes: Fields): Edit[] {
  const parts = Object.values({ ...fieldsAt(campaign, path), ...changes });
  if (parts.some((part) => part !== undefined)) {
    return Object.entries(changes).map(([name, value]) => [[...path, name], value]);
  }
  const all = path.slice(0, -1);
  const isLast = Object.keys(fieldsAt(campaign, all)).every((key) => key === path.at(-1));
  return [[isLast ? all : path, undefined]];
}

/** Options as one level has them. Where a ramp has come to is read from what that level `recorded`. */
export function onLevel(value: unknown, turn: number, recorded: unknown): unknown {
  const way = wayOf(value);
  if (way === "ramp") return recorded;
  if (way === "cycle") {
    const turns = listAt(value, ["cycle"]);
    return onLevel(turns[turn % turns.length], Math.floor(turn / turns.length), recorded);
  }
  const partOn = (part: unknown, key: string | number): unknown =>
    onLevel(part, turn, valueAt(recorded, [`${key}`]));
  if (Array.isArray(value)) return value.map(partOn);
  if (!isFields(value)) return value;
  const parts = Object.entries(value).map(([key, part]) => [key, partOn(part, key)]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

/** @param layers A level's options, each over those before. The rest are taken away by `null`. */
export function pinned(type: "board" | "map", layers: readonly Fields[]): Fields {
  const { file: _, seed: __, ...given } = layers.reduce(merged);
  const absent = namesOf(type).filter((name) => given[name] === undefined);
  return { ...given, ...Object.fromEntries(absent.map((name) => [name, null])) };
}
