/** One stage of a campaign: its check, and the making of its levels. */
import { glimpse } from "../kernel/core/glimpse.ts";
import { say } from "../kernel/core/refusal.ts";
import { anything } from "../kernel/core/schema.ts";
import { blame, type Place } from "./blame.ts";
import { LEVEL_TYPES } from "./level-types.ts";
import { type StageOutline, stageOutline } from "./outline.ts";
import { readSchedule, type Schedule, valueAt, visitTellingLevels } from "./schedule.ts";
import type { PackLevel, PackStage } from "./types.ts";
import { voice } from "./voice.ts";

/** Cycles of unlike lengths have a long period, but each value shows within a few turns. */
const MOST_TURNS_CHECKED = 1000;

export interface CheckedStage {
  name: string;
  type: PackStage["type"];
  levels: number;
  schedule: Schedule;
  place: Place;
}

function stagePlace(input: unknown, position: number): Place {
  const name = (input as { name?: unknown } | null | undefined)?.name;
  const isNamed = typeof name === "string" && name !== "";
  const label = isNamed
    ? say("stage-named", { name: glimpse(name) })
    : say("stage-at", { position });
  return { label, field: ["stages", String(position)] };
}

function levelPlace(stage: CheckedStage, index: number): Place {
  return {
    label: say("stage-level", { stage: stage.place.label, index }),
    field: stage.place.field,
  };
}

function typeOf(outline: StageOutline): PackStage["type"] {
  const hasBoard = outline.board !== undefined;
  if (hasBoard !== (outline.map !== undefined)) return hasBoard ? "board" : "map";
  throw voice.error("invalid-input", hasBoard ? "board-and-map" : "no-board-or-map");
}

/** Judges both ends of every ramp and every value of a cycle, even those that no level reaches. */
function checkEachOption(type: PackStage["type"], schedule: Schedule): void {
  for (let turn = 0; turn < Math.min(schedule.period, MOST_TURNS_CHECKED); turn++) {
    for (const progress of [0, 1]) {
      const options = schedule.at(progress, turn);
      voice.parse(LEVEL_TYPES[type].schema, options, "the-stage", [type]);
      if ((options as { seed?: unknown }).seed === undefined) continue;
      const field = [type, "seed"];
      throw voice.error("invalid-input", "seed-in-stage", { field }, [field]);
    }
  }
}

function optionsAt(stage: CheckedStage, index: number, seed: string): object {
  return Object.assign(valueAt(stage.schedule, index, stage.levels) as object, { seed });
}

/** Checks stage number `position`, and the options of every level in it. */
export function checkStage(input: unknown, position: number): CheckedStage {
  const place = stagePlace(input, position);
  const stage = blame(place, [], (): CheckedStage => {
    const outline = voice.parse<StageOutline>(
      stageOutline(anything(), anything()),
      input,
      "the-stage",
    );
    const type = typeOf(outline);
    const schedule = readSchedule(outline[type], [type]);
    checkEachOption(type, schedule);
    return { name: outline.name, type, levels: outline.levels, schedule, place };
  });
  visitTellingLevels(stage.schedule, stage.levels, (index) => {
    blame(levelPlace(stage, index), [stage.type], () =>
      LEVEL_TYPES[stage.type].check(optionsAt(stage, index, "")),
    );
  });
  return stage;
}

/** Makes level `index` of a stage. */
export function makeLevel(stage: CheckedStage, index: number, campaignSeed: string): PackLevel {
  const seed = `${campaignSeed}/${stage.name}/${index}`;
  const level = blame(levelPlace(stage, index), [stage.type], () =>
    LEVEL_TYPES[stage.type].generate(optionsAt(stage, index, seed)),
  );
  // The head is written first, so that `stage` stands beside `seed` in a file.
  const { format, version, generator } = level;
  return Object.assign({ format, version, generator, seed, stage: stage.name }, level);
}
