import { BOARD_OPTIONS } from "../../kernel/board/options/table.ts";
import {
  anything,
  dictionaryOf,
  listOf,
  optional,
  optionsOf,
  recordOf,
  text,
  UNBOUNDED,
  whole,
} from "../../kernel/core/schema.ts";
import { MAP_OPTIONS } from "../../kernel/map/options/table.ts";
import type { Campaign, FileStage, Stage } from "../../library/pack/types.ts";
import { checkFunction, voice } from "../voice.ts";
import { type CampaignOptions, withCampaignFiles } from "./campaign-files.ts";
import { decode, type Source } from "./decode.ts";
import { loosen } from "./loosen.ts";
import { readSettings } from "./settings.ts";

const LAYER = [
  /* @__PURE__ */ optional("board", BOARD_OPTIONS, ""),
  /* @__PURE__ */ optional("map", MAP_OPTIONS, ""),
];

/** The parts of a campaign whose values may be loosely typed. `planPack` checks the whole. */
const CAMPAIGN_VALUES = /* @__PURE__ */ recordOf([
  optional(
    "stages",
    listOf(
      recordOf([
        optional("levels", whole(1, UNBOUNDED), ""),
        optional("overrides", dictionaryOf(text(), recordOf(LAYER)), ""),
        ...LAYER,
      ]),
    ),
    "",
  ),
]);

const CAMPAIGN_OPTIONS = /* @__PURE__ */ optionsOf([
  optional("sideFile", anything(), ""),
  optional("onNote", anything(), ""),
]);

/**
 * Reads a campaign in YAML or JSON. Its stages are checked when it is planned or generated.
 * With `sideFile`, the files that it names are read into it, so the result stands alone.
 *
 * @example
 * const pack = planPack(readCampaign(text, { sideFile: (path) => contents[path] }));
 */
export function readCampaign(source: Source, options: CampaignOptions): Campaign<Stage | FileStage>;
export function readCampaign(source: Source): Campaign;
export function readCampaign(source: Source, given: CampaignOptions = {}): unknown {
  // `files.map(readCampaign)` passes an index.
  const options = typeof given === "number" ? {} : given;
  voice.parse(CAMPAIGN_OPTIONS, options, "read-options");
  checkFunction("sideFile", options.sideFile);
  checkFunction("onNote", options.onNote);
  const campaign = loosen(CAMPAIGN_VALUES, readSettings(decode(source), "stages:"));
  return withCampaignFiles(campaign as Record<string, unknown>, options);
}
