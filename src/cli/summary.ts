/** The table with which `pack` ends. It keeps sums, never levels. */

import { abridge } from "../formats/characters.ts";
import { percent } from "../formats/language.ts";
import { findStage } from "../kernel/pack/pack.ts";
import type { PackStage } from "../library/pack/types.ts";
import { Spread } from "../library/spread.ts";
import { alignColumns, cellsOf } from "./columns.ts";
import type { Outcome } from "./jobs/job.ts";
import { sentence } from "./speech.ts";

const LONGEST_NAME = 28;
/** The columns after these are measures, each shown only if some level has it. */
const CONSTANT_COLUMNS = 3;

function showSpread(spread: Spread, spell: (value: number) => string): string {
  if (spread.count === 0) return "";
  const [least, most] = [spell(spread.least), spell(spread.most)];
  return least === most ? least : sentence("spread", { least, most });
}

interface Tally {
  made: number;
  refused: number;
  size: Spread;
  winRate: Spread;
  choices: Spread;
  effort: Spread;
}

export class Summary {
  made = 0;
  refused = 0;
  private readonly stages: readonly PackStage[];
  private readonly tallies: Tally[];

  constructor(stages: readonly PackStage[]) {
    this.stages = stages;
    this.tallies = stages.map(() => ({
      made: 0,
      refused: 0,
      size: new Spread(),
      winRate: new Spread(),
      choices: new Spread(),
      effort: new Spread(),
    }));
  }

  add({ made, refused }: Outcome): void {
    this.made += made.length;
    this.refused += refused.length;
    for (const { index } of refused) this.tallies[findStage(this.stages, index)].refused++;
    for (const { index, size, point } of made) {
      const tally = this.tallies[findStage(this.stages, index)];
      tally.made++;
      tally.size.add(size);
      tally.winRate.add(point.winRate);
      tally.choices.add(point.choices);
      tally.effort.add(point.effort);
    }
  }

  /** A line for each stage that the run reached. */
  table(): string {
    const rows = this.stages.flatMap(({ name, type }, position) => {
      const { made, refused, size, winRate, choices, effort } = this.tallies[position];
      if (made + refused === 0) return [];
      const count = sentence(`${type}-count`, { count: made });
      const row = [
        abridge(name, LONGEST_NAME),
        refused === 0 ? count : sentence("count-and-failed", { count, refused }),
        made === 0 ? "" : sentence(`${type}-size`, { size: showSpread(size, String) }),
        showSpread(winRate, percent),
        showSpread(choices, (value) => value.toFixed(1)),
        showSpread(effort, (value) => value.toFixed(0)),
      ];
      return [row];
    });
    const isShown = (_: string, column: number): boolean =>
      column < CONSTANT_COLUMNS || rows.some((row) => row[column] !== "");
    const heading = cellsOf(sentence("summary-heading"));
    return alignColumns([heading, ...rows].map((row) => row.filter(isShown))).join("\n");
  }
}
