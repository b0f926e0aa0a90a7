/** One stage of a campaign: its check, and the making of its levels. */
import { glimpse } from "../kernel/core/glimpse.ts";
import { say } from "../kernel/core/refusal.ts";
import { anything } from "../kernel/core/schema.ts";
import type { Board } from "../library/board/types.ts";
import type { RouteMap } from "../library/map/types.ts";
import { blame, type Place } from "./blame.ts";
import { settleData } from "./data.ts";
import { effortOf, tilesOf } from "./effort.ts";
import { merge } from "./fields.ts";
import { proveLevel, ratedCopy, readLevelFile, typeOfFiles } from "./hand-made.ts";
import {
  type Frame,
  readLayer,
  readOverrides,
  type ScheduledLayer,
  schemaOfOptions,
} from "./layers.ts";
import { LEVEL_TYPES } from "./level-types.ts";
import { withOverride } from "./options.ts";
import { type StageOutline, stageOutline } from "./outline.ts";
import { valueAt, visitExtremes, visitTellingLevels } from "./schedule.ts";
import type { LevelFile, StagedLevel } from "./types.ts";
import { voice } from "./voice.ts";

export interface CheckedStage extends Frame {
  name: string;
  place: Place;
  common: ScheduledLayer;
  overrides: Map<number, ScheduledLayer>;
  files: LevelFile[];
  /** The level of each file, proved playable. */
  proved: (Board | RouteMap)[];
}

/** Stands in for a level that is not yet made, while its data is checked. */
const unmade = (): { effort: number; moves: number } => ({ effort: 0, moves: 0 });

function stagePlace(input: unknown, position: number): Place {
  const name = (input as { name?: unknown } | null | undefined)?.name;
  const isNamed = typeof name === "string" && name !== "";
  const label = isNamed
    ? say("stage-named", { name: glimpse(name) })
    : say("stage-at", { position });
  return { label, field: ["stages", String(position)] };
}

function levelPlace({ place, files, isHandMade }: CheckedStage, index: number): Place {
  const label = isHandMade
    ? say("stage-file", { stage: place.label, index, file: files[index].file })
    : say("stage-level", { stage: place.label, index });
  return { label, field: place.field };
}

function frameOf({ board, map, levels }: StageOutline, files: readonly LevelFile[]): Frame {
  if (board !== undefined && map !== undefined) throw voice.error("invalid-input", "board-and-map");
  if (files.length > 0) {
    if (levels !== undefined && levels !== files.length) {
      throw voice.error("invalid-input", "levels-beside-files", { count: files.length }, [
        ["levels"],
      ]);
    }
    return { type: typeOfFiles(files), levels: files.length, isHandMade: true };
  }
  if (levels === undefined) throw voice.error("invalid-input", "no-levels", {}, [["levels"]]);
  if (board === undefined && map === undefined) {
    throw voice.error("invalid-input", "no-board-or-map");
  }
  return { type: board === undefined ? "map" : "board", levels, isHandMade: false };
}

function readStage(input: unknown, place: Place): CheckedStage {
  const schema = stageOutline(anything(), anything(), anything(), anything());
  const outline = voice.parse<StageOutline>(schema, input, "the-stage");
  const files = (outline.files ?? []).map(readLevelFile);
  const frame = frameOf(outline, files);
  const common = readLayer(outline, frame, []);
  const table = schemaOfOptions(frame);
  visitExtremes(common.options, (options) =>
    voice.parse(table, options, "the-stage", [frame.type]),
  );
  visitExtremes(common.data, (data) => data === undefined || settleData(data, unmade));
  const overrides = readOverrides(outline, frame);
  return { ...frame, name: outline.name, place, common, overrides, files, proved: [] };
}

function optionsAt({ common, overrides, levels }: CheckedStage, index: number): object {
  const override = overrides.get(index);
  const changes = override && valueAt(override.options, index, levels);
  return withOverride(valueAt(common.options, index, levels), changes) as object;
}

/** That of the level's file, under the stage's, under the override's. */
function dataAt({ common, overrides, levels, proved }: CheckedStage, index: number): unknown {
  const override = overrides.get(index);
  const ofStage = merge(proved[index]?.data, valueAt(common.data, index, levels));
  return merge(ofStage, override && valueAt(override.data, index, levels));
}

function checkLevel(stage: CheckedStage, index: number): void {
  const place = levelPlace(stage, index);
  const options = optionsAt(stage, index);
  if (stage.isHandMade) {
    const rules = blame(place, [stage.type], () =>
      voice.parse<Partial<Board>>(schemaOfOptions(stage), options, "the-stage"),
    );
    const ofFile = { ...place, field: place.field.concat("files", `${index}`) };
    stage.proved[index] = blame(ofFile, [], () => proveLevel(stage.files[index], rules));
  } else {
    blame(place, [stage.type], () => LEVEL_TYPES[stage.type].check(options));
  }
  blame(place, [], () => {
    const data = dataAt(stage, index);
    if (data !== undefined) settleData(data, unmade);
  });
}

/** Checks stage number `position`, the options and data of every level in it, and its files. */
export function checkStage(input: unknown, position: number): CheckedStage {
  const place = stagePlace(input, position);
  const stage = blame(place, [], () => readStage(input, place));
  const { common, levels, overrides } = stage;
  if (stage.isHandMade) {
    for (let index = 0; index < levels; index++) checkLevel(stage, index);
    return stage;
  }
  visitTellingLevels(common.options, levels, (index) => checkLevel(stage, index));
  // A level with an override tells nothing of those a period away, so they are judged too.
  const { period } = common.options;
  overrides.forEach((_, index) => {
    for (const each of [index, index - period, index + period]) {
      if (each >= 0 && each < levels) checkLevel(stage, each);
    }
  });
  return stage;
}

/** Makes level `index` of a stage. */
export function makeLevel(stage: CheckedStage, index: number, campaignSeed: string): StagedLevel {
  const place = levelPlace(stage, index);
  const seed = stage.overrides.get(index)?.seed ?? `${campaignSeed}/${stage.name}/${index}`;
  const level = stage.isHandMade
    ? ratedCopy(stage.proved[index])
    : blame(place, [stage.type], () =>
        LEVEL_TYPES[stage.type].generate({ ...optionsAt(stage, index), seed }),
      );
  blame(place, [], () => {
    const data = dataAt(stage, index);
    if (data === undefined) return;
    const board = level as Board;
    level.data = settleData(data, () => ({ effort: effortOf(board), moves: tilesOf(board) / 2 }));
  });
  // The head is written first, so that `stage` stands beside `seed` in a file.
  const { format, version, generator } = level;
  const origin = {
    ...(generator && { generator }),
    ...(level.seed !== undefined && { seed: level.seed }),
  };
  const tag = { stage: stage.name };
  return { format, version, ...origin, ...tag, ...(level as object), ...tag } as StagedLevel;
}
