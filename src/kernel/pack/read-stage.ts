import { check } from "../core/check.ts";
import { glimpse } from "../core/glimpse.ts";
import { invalid, Refusal, say } from "../core/refusal.ts";
import { anything } from "../core/schema.ts";
import type { int } from "../prelude/numbers.ts";
import {
  asFloat,
  asList,
  asText,
  fieldOf,
  isObject,
  isText,
  type Value,
} from "../prelude/values.ts";
import { blamed, type CampaignPlace } from "./blame.ts";
import { NO_LOOKING, refuseData } from "./data.ts";
import { isMapLevel, readStageFile, refuseMixedFiles, type StageFile } from "./hand-made.ts";
import {
  optionsOfFrame,
  readLayer,
  readOverrides,
  type StageFrame,
  type StageLayer,
} from "./layers.ts";
import { stageOutline } from "./outline.ts";
import { extremesOf } from "./sampling.ts";
import { CampaignStage } from "./stage.ts";

/** Checks stage number `position`, the options and data of every level in it, and its files. */
export function readStage(given: Value, position: int): CampaignStage | Refusal {
  const name = isObject(given) ? fieldOf(given, "name") : undefined;
  const label =
    isText(name) && asText(name) !== ""
      ? say("stage-named", { name: glimpse(name) })
      : say("stage-at", { position });
  const place: CampaignPlace = { label, field: ["stages", `${position}`] };
  const stage = stageAt(place, given);
  if (stage instanceof Refusal) return blamed(stage, place, []);
  const refusal = stage.checkLevels();
  if (refusal !== undefined) return refusal;
  return stage;
}

function stageAt(place: CampaignPlace, given: Value): CampaignStage | Refusal {
  const schema = stageOutline(anything(), anything(), anything(), anything());
  const checked = check(schema, given, "the-stage", []);
  if (checked instanceof Refusal) return checked;
  const outline = checked.value;
  const files = readStageFiles(fieldOf(outline, "files"));
  if (files instanceof Refusal) return files;
  const frame = frameOfStage(outline, files);
  if (frame instanceof Refusal) return frame;
  const common = readLayer(outline, frame, []);
  if (common instanceof Refusal) return common;
  const unfit = refuseExtremes(common, frame);
  if (unfit !== undefined) return unfit;
  const overrides = readOverrides(fieldOf(outline, "overrides"), frame);
  if (overrides instanceof Refusal) return overrides;
  const stage = new CampaignStage(asText(fieldOf(outline, "name")), frame, place, common, files);
  for (const override of overrides) stage.addOverride(override);
  return stage;
}

function readStageFiles(given: Value): StageFile[] | Refusal {
  const files: StageFile[] = [];
  if (given === undefined) return files;
  for (const entry of asList(given)) {
    const file = readStageFile(entry, ["files", `${files.length}`]);
    if (file instanceof Refusal) return file;
    files.push(file);
  }
  return files;
}

function frameOfStage(outline: Value, files: readonly StageFile[]): StageFrame | Refusal {
  const hasBoard = fieldOf(outline, "board") !== undefined;
  const hasMap = fieldOf(outline, "map") !== undefined;
  const levels = fieldOf(outline, "levels");
  if (hasBoard && hasMap) return invalid("board-and-map", {}, []);
  if (files.length === 0) {
    if (levels === undefined) return invalid("no-levels", {}, [["levels"]]);
    if (!hasBoard && !hasMap) return invalid("no-board-or-map", {}, []);
    return { type: hasBoard ? "board" : "map", levels: asFloat(levels), isHandMade: false };
  }
  if (levels !== undefined && asFloat(levels) !== files.length) {
    return invalid("levels-beside-files", { count: files.length }, [["levels"]]);
  }
  const mixed = refuseMixedFiles(files);
  if (mixed !== undefined) return mixed;
  const holdsMaps = isMapLevel(files[0].level);
  return { type: holdsMaps ? "map" : "board", levels: files.length, isHandMade: true };
}

/** Judges each option alone, so that a value that no level happens to take is still refused. */
function refuseExtremes(layer: StageLayer, frame: StageFrame): Refusal | undefined {
  const table = optionsOfFrame(frame);
  for (const options of extremesOf(layer.options)) {
    const checked = check(table, options.settle(NO_LOOKING), "the-stage", [frame.type]);
    if (checked instanceof Refusal) return checked;
  }
  for (const data of extremesOf(layer.data)) {
    const unfit = refuseData(data.settle(NO_LOOKING));
    if (unfit !== undefined) return unfit;
  }
  return undefined;
}
