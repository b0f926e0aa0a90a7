/** What a drawn or shifting gravity costs beside `down`, at 8 × 18. */
import { type BoardOptions, generateBoard } from "pathloom";
import { rounded } from "./figures.ts";
import { timeRatio, turnOf } from "./interleave.ts";

const rowsOf = (...rows: string[]): string[] =>
  rows.flatMap((row) => new Array<string>(8 / rows.length).fill(row));

const PINWHEEL = rowsOf(">>>>>>>>>vvvvvvvvv", "^^^^^^^^^<<<<<<<<<");
const RULES: Record<string, BoardOptions> = {
  "drawn, all down": { gravityMap: rowsOf("v".repeat(18)) },
  "drawn, a pinwheel": { gravityMap: PINWHEEL },
  "drawn, a still middle": { gravityMap: rowsOf("<<<<<<......>>>>>>") },
  "down, shifting": { gravity: "down", settle: "shift" },
  "a pinwheel, shifting": { gravityMap: PINWHEEL, settle: "shift" },
};
const TUNINGS: Record<string, BoardOptions> = { plain: {}, "difficulty 0.5": { difficulty: 0.5 } };

export async function measureSliding(filter: RegExp): Promise<void> {
  const rows = [];
  for (const [name, rules] of Object.entries(RULES).filter(([each]) => filter.test(each))) {
    const row: Record<string, string | number> = { gravity: name };
    for (const [tuned, tuning] of Object.entries(TUNINGS)) {
      const ratio = await timeRatio(
        turnOf((seed) => generateBoard({ ...rules, ...tuning, seed })),
        turnOf((seed) => generateBoard({ gravity: "down", ...tuning, seed })),
        3,
      );
      row[`${tuned}, × down`] = rounded(ratio);
    }
    rows.push(row);
  }
  console.table(rows);
}
