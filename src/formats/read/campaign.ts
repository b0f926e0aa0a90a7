import { BOARD_OPTIONS } from "../../kernel/board/options/table.ts";
import { dictionaryOf, listOf, optional, recordOf, text, whole } from "../../kernel/core/schema.ts";
import { MAP_OPTIONS } from "../../kernel/map/options/table.ts";
import type { Campaign, FileStage, Stage } from "../../library/pack/types.ts";
import type { Fields } from "../fields.ts";
import { invalid } from "../voice.ts";
import { type CampaignOptions, withCampaignFiles } from "./campaign-files.ts";
import { decode, type Source } from "./decode.ts";
import { loosen } from "./loosen.ts";
import { checkOptions } from "./options.ts";
import { readSettings } from "./settings.ts";

/** Any settings that people type are shorter. Megabytes of levels would take YAML minutes to refuse. */
const LONGEST_WITHOUT_STAGES = 250_000;

/** The parts of a campaign whose values may be loosely typed. `planPack` checks the whole. */
function loosened(campaign: unknown): Fields {
  const layer = [optional("board", BOARD_OPTIONS, ""), optional("map", MAP_OPTIONS, "")];
  const overrides = optional("overrides", dictionaryOf(text(), recordOf(layer)), "");
  const stage = recordOf([optional("levels", whole(1, Infinity), ""), overrides, ...layer]);
  return loosen(recordOf([optional("stages", listOf(stage), "")]), campaign) as Fields;
}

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
  const options = checkOptions([], given);
  const written = decode(source);
  if (written.length > LONGEST_WITHOUT_STAGES && !written.includes("stages")) {
    throw invalid("file-is-no-campaign");
  }
  return withCampaignFiles(loosened(readSettings(written, "stages:")), options);
}
