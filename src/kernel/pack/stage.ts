/** One stage of a campaign that has been read: the check and the making of each level. */
import { generateBoard } from "../board/generate.ts";
import { planBoard } from "../board/options/plan.ts";
import { check } from "../core/check.ts";
import { Refusal, say } from "../core/refusal.ts";
import { generateMap } from "../map/generate.ts";
import { planMap } from "../map/options/planner.ts";
import type { float } from "../prelude/numbers.ts";
import { numberText } from "../prelude/text.ts";
import {
  asInt,
  type Dictionary,
  fieldOf,
  getEntry,
  isNull,
  isObject,
  namesOf,
  setEntry,
  type Value,
} from "../prelude/values.ts";
import { blamed, type CampaignPlace } from "./blame.ts";
import { NO_LOOKING, refuseData } from "./data.ts";
import { effortOfBoard, tilesOfBoard } from "./effort.ts";
import { assignFields, copyWithout } from "./fields.ts";
import { provedLevel, ratedCopy, type StageFile } from "./hand-made.ts";
import { type LevelOverride, optionsOfFrame, type StageFrame, type StageLayer } from "./layers.ts";
import { onLevel, TellingLevels } from "./sampling.ts";
import { fixedSchedule, overlaid, type Schedule } from "./schedule.ts";

/** These are written first, so that `stage` stands beside `seed` in a file. */
const LEVEL_HEAD: readonly string[] = ["format", "version", "generator", "seed"];

export class CampaignStage {
  readonly name: string;
  readonly frame: StageFrame;
  readonly place: CampaignPlace;
  private readonly common: StageLayer;
  private readonly files: readonly StageFile[];
  /** By the index of the level, as text. */
  private readonly overrides: Dictionary<LevelOverride> = {};
  private readonly overridden: float[] = [];
  /** The level of each file, proved playable, by its index as text. */
  private readonly proved: Dictionary<Value> = {};

  constructor(
    name: string,
    frame: StageFrame,
    place: CampaignPlace,
    common: StageLayer,
    files: readonly StageFile[],
  ) {
    this.name = name;
    this.frame = frame;
    this.place = place;
    this.common = common;
    this.files = files;
  }

  addOverride(override: LevelOverride): void {
    setEntry(this.overrides, numberText(override.index), override);
    this.overridden.push(override.index);
  }

  /** Checks the options and data of every level, and proves the files playable. */
  checkLevels(): Refusal | undefined {
    const { levels, isHandMade } = this.frame;
    for (let index = 0; index < this.files.length; index++) {
      const refusal = this.proveFile(index) ?? this.checkData(index);
      if (refusal !== undefined) return refusal;
    }
    if (isHandMade) return undefined;
    for (const index of this.overridden) {
      const refusal = this.proveFile(index);
      if (refusal !== undefined) return refusal;
    }
    const telling = new TellingLevels(this.common.options, levels);
    while (telling.advance()) {
      const refusal = this.checkLevel(telling.index);
      if (refusal !== undefined) return refusal;
    }
    // A level with an override tells nothing of those a period away, so they are judged too.
    const { period } = this.common.options;
    for (const index of this.overridden) {
      for (const near of [index, index - period, index + period]) {
        const refusal = near >= 0 && near < levels ? this.checkLevel(near) : undefined;
        if (refusal !== undefined) return refusal;
      }
    }
    return undefined;
  }

  level(index: float, campaignSeed: string): Dictionary<Value> | Refusal {
    const { type } = this.frame;
    const proved = getEntry(this.proved, numberText(index));
    const made = proved === undefined ? this.generate(index, campaignSeed) : ratedCopy(proved);
    if (made instanceof Refusal) return blamed(made, this.placeOf(index), [type]);
    const unfit = this.addData(made, index);
    if (unfit !== undefined) return blamed(unfit, this.placeOf(index), []);
    const level: Dictionary<Value> = {};
    for (const name of LEVEL_HEAD) {
      if (getEntry(made, name) !== undefined) setEntry(level, name, getEntry(made, name));
    }
    setEntry<Value>(level, "stage", this.name);
    assignFields(level, copyWithout(made, ["stage"]));
    return level;
  }

  private generate(index: float, campaignSeed: string): Dictionary<Value> | Refusal {
    const override = this.overrideAt(index);
    const ownSeed = override === undefined ? undefined : override.seed;
    const options = copyWithout(this.optionsAt(index), []);
    setEntry<Value>(
      options,
      "seed",
      ownSeed ?? `${campaignSeed}/${this.name}/${numberText(index)}`,
    );
    if (this.frame.type === "map") {
      const map = generateMap(options);
      if (map instanceof Refusal) return map;
      return copyWithout(map, []);
    }
    const board = generateBoard(options);
    if (board instanceof Refusal) return board;
    return copyWithout(board, []);
  }

  private addData(level: Dictionary<Value>, index: float): Refusal | undefined {
    const schedule = this.dataAt(index);
    if (schedule.isAbsent()) return undefined;
    let looking = NO_LOOKING;
    if (schedule.hasTimer) {
      const effort = effortOfBoard(level);
      if (effort instanceof Refusal) return effort;
      looking = { effort, moves: tilesOfBoard(level) / 2 };
    }
    const data = schedule.settle(looking);
    setEntry(level, "data", data);
    return refuseData(data);
  }

  private checkLevel(index: float): Refusal | undefined {
    if (this.fileAt(index) !== undefined) return this.checkData(index);
    const clash = this.refuseOptions(this.optionsAt(index));
    if (clash !== undefined) return blamed(clash, this.placeOf(index), [this.frame.type]);
    return this.checkData(index);
  }

  /** Judges the options together, without generating. */
  private refuseOptions(options: Value): Refusal | undefined {
    if (this.frame.type === "map") {
      const mapPlan = planMap(options);
      if (mapPlan instanceof Refusal) return mapPlan;
      return undefined;
    }
    const boardPlan = planBoard(options);
    if (boardPlan instanceof Refusal) return boardPlan;
    return undefined;
  }

  private checkData(index: float): Refusal | undefined {
    const unfit = refuseData(this.dataAt(index).settle(NO_LOOKING));
    return unfit === undefined ? undefined : blamed(unfit, this.placeOf(index), []);
  }

  /** A stage's rules hold for its own files, and not for an override's. */
  private proveFile(index: float): Refusal | undefined {
    const file = this.fileAt(index);
    if (file === undefined) return undefined;
    const place = this.placeOf(index);
    const key = numberText(index);
    const override = this.overrideAt(index);
    const isOwn = override === undefined || override.file === undefined;
    const none: Dictionary<Value> = {};
    const given: Value = isOwn ? this.optionsAt(index) : none;
    const rules = check(
      optionsOfFrame({ type: this.frame.type, levels: 1, isHandMade: true }),
      given,
      "the-stage",
      [],
    );
    if (rules instanceof Refusal) return blamed(rules, place, [this.frame.type]);
    const level = provedLevel(file.level, rules.value);
    if (level instanceof Refusal) {
      const within: string[] = isOwn ? ["files", key] : ["overrides", key, "file"];
      return blamed(level, { label: place.label, field: place.field.concat(within) }, []);
    }
    setEntry<Value>(this.proved, key, level);
    return undefined;
  }

  private fileAt(index: float): StageFile | undefined {
    const override = this.overrideAt(index);
    if (override !== undefined && override.file !== undefined) return override.file;
    return this.frame.isHandMade ? this.files[asInt(index)] : undefined;
  }

  private overrideAt(index: float): LevelOverride | undefined {
    return getEntry(this.overrides, numberText(index));
  }

  /** In an override, `null` takes one of the stage's options away. */
  private optionsAt(index: float): Value {
    const ofStage = onLevel(this.common.options, index, this.frame.levels);
    const override = this.overrideAt(index);
    if (override === undefined) return ofStage.settle(NO_LOOKING);
    const changes = onLevel(override.layer.options, index, this.frame.levels);
    const options = overlaid(ofStage, changes).settle(NO_LOOKING);
    const removed: string[] = [];
    for (const name of namesOf(changes.fields)) {
      if (isNull(changes.field(name).value)) removed.push(name);
    }
    if (!isObject(options)) return options;
    return copyWithout(options, removed);
  }

  /** That of the level's file, under the stage's, under the override's. */
  private dataAt(index: float): Schedule {
    const { levels } = this.frame;
    const proved = getEntry(this.proved, numberText(index));
    const ofFile = proved === undefined ? undefined : fieldOf(proved, "data");
    const data = overlaid(fixedSchedule(ofFile), onLevel(this.common.data, index, levels));
    const override = this.overrideAt(index);
    if (override === undefined) return data;
    return overlaid(data, onLevel(override.layer.data, index, levels));
  }

  private placeOf(index: float): CampaignPlace {
    const { label, field } = this.place;
    const file = this.fileAt(index);
    if (file === undefined) return { label: say("stage-level", { stage: label, index }), field };
    return { label: say("stage-file", { stage: label, index, file: file.name }), field };
  }
}
