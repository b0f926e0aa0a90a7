/** A run of many levels, as plain data that can be handed to a worker, and the work itself. */

import { type ChartPoint, chartPoint } from "../../formats/chart.ts";
import { isMap, type LevelKind } from "../../formats/level.ts";
import { Random } from "../../kernel/core/random.ts";
import { PathloomError, type Phrase } from "../../library/error.ts";
import { type GeneratedLevel, LEVEL_TYPES } from "../../pack/level-types.ts";
import { planPack } from "../../pack/pack.ts";
import type { Campaign } from "../../pack/types.ts";
import { type Highlight, renderLevel } from "../output/render.ts";
import type { LevelFile } from "../output/sink.ts";
import type { Target } from "../output/target.ts";
import { concerning, phrase, type Refused, toRefused } from "../speech.ts";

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

export interface RefusedLevel extends Refused {
  index: number;
}

export interface Outcome {
  made: MadeLevel[];
  refused: RefusedLevel[];
  notes: Phrase[];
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
      const subject = phrase(`${kind}-of-batch`, { index, seed: own });
      return concerning(subject, () => LEVEL_TYPES[kind].generate({ ...options, seed: own }));
    },
  };
}

/** The level is picked by a hash, so that a sample never falls in step with a cycle. */
function isSampled(index: number, stride: number): boolean {
  return index % stride === new Random(String(Math.floor(index / stride)), "chart").below(stride);
}

/** The function that makes any span of a job's levels. */
export function prepareJob({
  source,
  target,
  highlight,
  chartStride,
}: Job): (span: Span) => Promise<Outcome> {
  const levels = "stages" in source ? planPack(source) : batchLevels(source);
  const digits = Math.max(3, String(levels.size - 1).length);

  async function make(index: number, notes: Phrase[]): Promise<MadeLevel> {
    const level = levels.level(index);
    const isCharted = chartStride !== undefined && isSampled(index, chartStride);
    const isTuned = !isMap(level) && level.rating !== undefined;
    const rendered = await renderLevel(level, target, highlight, { index, digits });
    notes.push(...rendered.notes);
    return {
      index,
      files: rendered.files,
      size: isMap(level) ? level.nodes.length : level.cells.filter((cell) => cell > 0).length,
      point: isCharted || isTuned ? chartPoint(level, index) : undefined,
      isCharted,
    };
  }

  return async ({ start, end }) => {
    const began = performance.now();
    const made: MadeLevel[] = [];
    const refused: RefusedLevel[] = [];
    const notes: Phrase[] = [];
    for (let index = start; index < end; index++) {
      try {
        made.push(await make(index, notes));
      } catch (error) {
        if (!(error instanceof PathloomError)) throw error;
        refused.push({ index, ...toRefused(error) });
      }
    }
    return { made, refused, notes, milliseconds: performance.now() - began };
  };
}
