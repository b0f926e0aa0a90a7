import { BOARD_OPTIONS } from "../../kernel/board/options/table.ts";
import type { Schema } from "../../kernel/core/schema.ts";
import { MAP_OPTIONS } from "../../kernel/map/options/table.ts";
import { decode, type Source } from "./decode.ts";
import { fileKind } from "./file-kind.ts";
import { attempt } from "./refusal.ts";
import { readSettings } from "./settings.ts";

/** A file that asks for levels: `options` are a board's, and `rules` a map's. */
export type RequestKind = "campaign" | "rules" | "options";

const takes = ({ entries }: Schema, name: string): boolean =>
  entries.some((entry) => entry.name === name);

/** What a file asks for; or nothing, if it holds levels or a shape. */
export function requestKind(source: Source): RequestKind | undefined {
  const kind = fileKind(source);
  if (kind === "campaign") return kind;
  const names = Object.keys(attempt(() => readSettings(decode(source), "")) ?? {});
  const ofBoards = names.filter((name) => takes(BOARD_OPTIONS, name));
  // A level shares `rows` and `cols` with the options, and has other fields too.
  if (kind !== "rules" && ofBoards.length < names.length) return undefined;
  if (ofBoards.some((name) => !takes(MAP_OPTIONS, name))) return "options";
  return kind === "rules" ? kind : undefined;
}
