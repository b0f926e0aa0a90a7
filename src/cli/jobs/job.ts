/** A run of many levels, as plain data that can be handed to a worker, and the work itself. */

import { type ChartPoint, chartPoint, recordedPoint } from "../../formats/chart-point.ts";
import { isMap, type Level, type LevelKind } from "../../formats/level.ts";
import { Random } from "../../kernel/core/random.ts";
import { tilesOfBoard } from "../../kernel/pack/effort.ts";
import { findStage } from "../../kernel/pack/pack.ts";
import { PathloomError, type Phrase } from "../../library/error.ts";
import { LEVEL_TYPES } from "../../library/pack/level-types.ts";
import { planPack } from "../../library/pack/pack.ts";
import type { Campaign, FileStage, Stage } from "../../library/pack/types.ts";
import { missedScaleAmong } from "../missed-scale.ts";
import { type Highlight, renderLevel } from "../output/render.ts";
import type { LevelFile } from "../output/sink.ts";
import { type Columns, type Row, tableRow } from "../output/table.ts";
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
  source: Batch | Campaign<Stage | FileStage>;
  target: Target;
  highlight: Highlight;
  /** One level in this many is measured for a chart. Absent when there is no chart. */
  chartStride?: number;
  /** Absent when there is no table. */
  columns?: Columns;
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
  /** All the measures if the level is charted or tabled, and otherwise those that it records. */
  point: ChartPoint;
  isCharted: boolean;
  /** Its line of the table. */
  row?: string;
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
  level(index: number): Level;
  origin(index: number): Pick<Row, "inStage" | "file">;
}

function batchLevels({ kind, options, seed, count }: Batch): Levels {
  return {
    size: count,
    origin: (index) => ({ inStage: index }),
    level(index) {
      const own = `${seed}/${index}`;
      const subject = phrase(`${kind}-of-batch`, { index, seed: own });
      return concerning(subject, () => LEVEL_TYPES[kind].generate({ ...options, seed: own }));
    },
  };
}

function campaignLevels(campaign: Campaign<Stage | FileStage>): Levels {
  const pack = planPack(campaign);
  return {
    ...pack,
    origin(index) {
      const position = findStage(pack.stages, index);
      const stage = campaign.stages[position];
      const inStage = index - pack.stages[position].first;
      const own = "files" in stage ? stage.files[inStage] : undefined;
      return { inStage, file: (stage.overrides?.[inStage]?.file ?? own)?.file };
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
  columns,
}: Job): (span: Span) => Promise<Outcome> {
  const levels = "stages" in source ? campaignLevels(source) : batchLevels(source);
  const digits = Math.max(3, String(levels.size - 1).length);

  async function make(index: number, notes: Phrase[]): Promise<MadeLevel> {
    const level = levels.level(index);
    const isCharted = chartStride !== undefined && isSampled(index, chartStride);
    const rendered = await renderLevel(level, target, highlight, { index, digits });
    notes.push(...rendered.notes);
    const miss = levels.origin(index).file === undefined ? missedScaleAmong(level) : undefined;
    if (miss !== undefined) notes.push(miss);
    const size = isMap(level) ? level.nodes.length : tilesOfBoard(level);
    const isMeasured = isCharted || columns !== undefined;
    const point = (isMeasured ? chartPoint : recordedPoint)(level, index);
    const row =
      columns && tableRow(columns, { index, ...levels.origin(index), level, size, point });
    return { index, files: rendered.files, size, point, isCharted, row };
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
