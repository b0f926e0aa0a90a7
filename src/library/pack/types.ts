import type { PackStage } from "../../kernel/pack/pack.ts";
import type { Board, BoardInput, BoardOptions, GeneratedBoard } from "../board/types.ts";
import type { GeneratedMap, MapOptions, RouteMap } from "../map/types.ts";
import type { GameData, Seed } from "../types.ts";

/** A number, or a list of numbers, that moves evenly from a stage's first level to its last. */
export interface Ramp<Value = number> {
  from: Value;
  to: Value;
  /**
   * Values round to the nearest step, counted from `from`, and never pass `to`.
   * Default: 1 for whole-number options (2 for `walls`, `gaps` and `stacks`) and for data between
   * whole numbers; otherwise none.
   */
  step?: number;
}

/** Values that a stage's levels take in turn, starting again after the last. */
export interface Cycle<Value> {
  cycle: readonly Varying<Value>[];
}

/** A value, a ramp or a cycle. The parts of a list or an object may vary too. */
export type Varying<Value> =
  | Cycle<Value>
  | (Value extends number ? Ramp : Value extends readonly number[] ? Ramp<Value> : never)
  | (Value extends object ? { [Key in keyof Value]: Varying<Value[Key]> } : Value);

/** A run of boards or of maps. Give exactly one of `board` and `map`. */
export interface Stage {
  /** Unique in the campaign. It is part of each level's seed. */
  name: string;
  /** How many levels the stage has. */
  levels: number;
  board?: Varying<Omit<BoardOptions, "seed">>;
  map?: Varying<Omit<MapOptions, "seed">>;
  /**
   * Each level's `data`. Any part may be a ramp, a cycle or a timer: `{ base, perLook }` gives
   * `base + perLook × effort × moves`, rounded up. `{ literal: value }` is the value as it stands.
   */
  data?: GameData;
  /** By the index of a level in the stage, from 0. */
  overrides?: { [index: number]: Override };
}

/** Changes that are merged into one level. `null` takes one of the stage's options away. */
export interface Override {
  /** The level's whole seed. */
  seed?: Seed;
  /** A level made by hand that takes its place. Only `data` may stand beside it. */
  file?: LevelFile;
  board?: { [Name in Exclude<keyof BoardOptions, "seed">]?: BoardOptions[Name] | null };
  map?: { [Name in Exclude<keyof MapOptions, "seed">]?: MapOptions[Name] | null };
  data?: GameData;
}

/** A level made by hand. `readCampaign` puts these in place of a stage's paths. */
export interface LevelFile {
  /** What messages call it. */
  file: string;
  level: BoardInput | RouteMap;
}

/** A run of levels made by hand. Each is checked, and a board is solved and rated. */
export interface FileStage extends Pick<Stage, "name" | "data" | "overrides"> {
  files: readonly LevelFile[];
  /** Rules in place of those that the files carry. */
  board?: Varying<Pick<BoardOptions, "gravity" | "border">>;
}

/** The description of a whole game's levels. */
export interface Campaign<EachStage = Stage> {
  /** With no seed, one is chosen. Level `i` of a stage has the seed `<seed>/<stage name>/<i>`. */
  seed?: Seed;
  stages: readonly EachStage[];
}

/** A level of a pack. Tell a board from a map by `format`. */
export type PackLevel = (GeneratedBoard | GeneratedMap) & { stage: string };

/** A level of a pack that has files. One made by hand need have no `seed` or `options`. */
export type StagedLevel = (Board | RouteMap) & { stage: string };

export interface PackOptions {
  /** Replaces the campaign's own seed, so that each run of a game may have its own. */
  seed?: Seed;
}

export type { PackStage };

/** A checked campaign, any level of which can be made without the others. */
export interface Pack<Level = PackLevel> {
  /** The campaign's seed, or the one chosen for it. */
  readonly seed: string;
  /** How many levels all the stages have. */
  readonly size: number;
  readonly stages: readonly PackStage[];
  /** Makes level `index` of the pack, from 0 to `size - 1`. An error names the level. */
  level(index: number): Level;
}
