/** Files that ask for levels, and hold none of their own making. */
import { BOARD_OPTIONS } from "../../kernel/board/options/table.ts";
import { MAP_OPTIONS } from "../../kernel/map/options/table.ts";
import type { BoardOptions } from "../../library/board/types.ts";
import type { Level } from "../level.ts";
import type { LevelRequest } from "../request.ts";
import { readCampaign } from "./campaign.ts";
import type { CampaignOptions } from "./campaign-files.ts";
import { type Content, contentOf, readContent } from "./content.ts";
import { decode, type Source } from "./decode.ts";
import { kindByNames } from "./file-kind.ts";
import { levelsOfContent, withRules } from "./levels.ts";
import { loosen } from "./loosen.ts";
import { checkReadOptions, type ReadOptions } from "./options.ts";
import { attempt } from "./refusal.ts";
import { readRules, readSettings } from "./settings.ts";

export type RequestOrLevels = LevelRequest | Level[] | undefined;

/** What a file asks for; or nothing, if it holds levels or a shape. */
export function requestKind(source: Source, content?: Content): LevelRequest["kind"] | undefined {
  const { kind, names } = kindByNames(source, content);
  if (kind === "campaign") return kind;
  const [ofBoards, ofMaps] = [BOARD_OPTIONS, MAP_OPTIONS].map(({ entries }) =>
    names.filter((name) => entries.some((entry) => entry.name === name)),
  );
  // A level shares `rows` and `cols` with the options, and has other fields too.
  if (kind !== "rules" && ofBoards.length < names.length) return undefined;
  if (ofBoards.some((name) => !ofMaps.includes(name))) return "options";
  return kind === "rules" ? kind : undefined;
}

export function readRequest(
  source: Source,
  options: CampaignOptions,
  content?: Content,
): LevelRequest | undefined {
  const kind = requestKind(source, content);
  if (kind === undefined) return undefined;
  if (kind === "campaign") return { kind, value: readCampaign(source, options) };
  if (kind === "rules") return { kind, value: readRules(source) };
  const settings = readSettings(decode(source), "rows: 8");
  return { kind, value: loosen(BOARD_OPTIONS, settings) as BoardOptions };
}

/** As `readRequest`, or else `readLevels`, on one parse. JSON Lines is left to be streamed. */
export function readRequestOrLevels(source: Source, given: ReadOptions): RequestOrLevels {
  const options = checkReadOptions(given);
  const content = attempt(() => contentOf(source, options));
  if (content?.type === "json-lines") return undefined;
  return (
    readRequest(source, { sideFile: given.sideFile, onNote: given.onNote }, content) ??
    readContent(source, options, levelsOfContent, content).map((level) => withRules(level, options))
  );
}
