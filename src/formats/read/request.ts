/** Files that ask for levels, and hold none of their own making. */
import { BOARD_OPTIONS } from "../../kernel/board/options/table.ts";
import { MAP_OPTIONS } from "../../kernel/map/options/table.ts";
import type { BoardOptions } from "../../library/board/types.ts";
import type { LevelRequest } from "../request.ts";
import { readCampaign } from "./campaign.ts";
import type { CampaignOptions } from "./campaign-files.ts";
import { decode, type Source } from "./decode.ts";
import { kindByNames } from "./file-kind.ts";
import { loosen } from "./loosen.ts";
import { readRules, readSettings } from "./settings.ts";

/** What a file asks for; or nothing, if it holds levels or a shape. */
export function requestKind(source: Source): LevelRequest["kind"] | undefined {
  const { kind, names } = kindByNames(source);
  if (kind === "campaign") return kind;
  const [ofBoards, ofMaps] = [BOARD_OPTIONS, MAP_OPTIONS].map(({ entries }) =>
    names.filter((name) => entries.some((entry) => entry.name === name)),
  );
  // A level shares `rows` and `cols` with the options, and has other fields too.
  if (kind !== "rules" && ofBoards.length < names.length) return undefined;
  if (ofBoards.some((name) => !ofMaps.includes(name))) return "options";
  return kind === "rules" ? kind : undefined;
}

export function readRequest(source: Source, options: CampaignOptions): LevelRequest | undefined {
  const kind = requestKind(source);
  if (kind === undefined) return undefined;
  if (kind === "campaign") return { kind, value: readCampaign(source, options) };
  if (kind === "rules") return { kind, value: readRules(source) };
  const settings = readSettings(decode(source), "rows: 8");
  return { kind, value: loosen(BOARD_OPTIONS, settings) as BoardOptions };
}
