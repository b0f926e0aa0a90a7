/** A run of many levels, as plain data that can be handed to a worker, and the work itself. */
import { type ErrorCode, PathloomError } from "../../core/error.ts";
import { avalanche } from "../../core/random.ts";
import { show } from "../../core/wording.ts";
import { type ChartPoint, chartPoint } from "../../formats/chart.ts";
import { isMap, type LevelKind } from "../../formats/level.ts";
import { blame } from "../../pack/blame.ts";
import { type GeneratedLevel, LEVEL_TYPES } from "../../pack/level-types.ts";
import { planPack } from "../../pack/pack.ts";
import type { Campaign } from "../../pack/types.ts";
import { type Highlight, renderLevel } from "../output/render.ts";
import type { LevelFile } from "../output/sink.ts";
import type { Target } from "../output/target.ts";

export interface Batch {
  kind: LevelKind;
  options: object;
  seed: string;
  count: number;
}

export interface Job {
  /** With its seed chosen, so that every thread makes the same levels. */
  source: Batch | Campaign;
  target: Target;
  highlight: Highlight;
  /** One level in this many is measured for a chart. Absent when there is no chart. */
  chartStride?: number;
}

/** The levels from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface MadeLevel {
  index: number;
  files: LevelFile[];
  /** The tiles of a board, or the nodes of a map. */
  size: number;
  /** Present if the level was tuned, or is charted. */
  point?: ChartPoint;
  isCharted: boolean;
}

export interface RefusedLevel {
  index: number;
  code: ErrorCode;
  message: string;
}

export interface Outcome {
  made: MadeLevel[];
  refused: RefusedLevel[];
  milliseconds: number;
}

interface Levels {
  size: number;
  level(index: number): GeneratedLevel;
}

function batchLevels({ kind, options, seed, count }: Batch): Levels {
  return {
    size: count,
    level(index) {
      const own = `${seed}/${index}`;
      const place = { label: `${kind} ${index}, seed ${show(own)}`, field: [] };
      return blame(place, [], () => LEVEL_TYPES[kind].generate({ ...options, seed: own }));
    },
  };
}

/** The level is picked by a hash, so that a sample never falls in step with a cycle. */
function isSampled(index: number, stride: number): boolean {
  return index % stride === (avalanche(Math.floor(index / stride)) >>> 0) % stride;
}

/** The function that makes any span of a job's levels. */
export function prepareJob({
  source,
  target,
  highlight,
  chartStride,
}: Job): (span: Span) => Outcome {
  const levels = "stages" in source ? planPack(source) : batchLevels(source);
  const digits = Math.max(3, String(levels.size - 1).length);

  function make(index: number): MadeLevel {
    const level = levels.level(index);
    const isCharted = chartStride !== undefined && isSampled(index, chartStride);
    const isTuned = !isMap(level) && level.rating !== undefined;
    return {
      index,
      files: renderLevel(level, target, highlight, { index, digits }),
      size: isMap(level) ? level.nodes.length : level.cells.filter((cell) => cell > 0).length,
      point: isCharted || isTuned ? chartPoint(level, index) : undefined,
      isCharted,
    };
  }

  return ({ start, end }) => {
    const began = performance.now();
    const made: MadeLevel[] = [];
    const refused: RefusedLevel[] = [];
    for (let index = start; index < end; index++) {
      try {
        made.push(make(index));
      } catch (error) {
        if (!(error instanceof PathloomError)) throw error;
        refused.push({ index, code: error.code, message: error.message });
      }
    }
    return { made, refused, milliseconds: performance.now() - began };
  };
}
