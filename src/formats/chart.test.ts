import { expect, test } from "vitest";
import { fixtureJson } from "../../test/fixture.ts";
import { generateBoard, rate } from "../library/board/index.ts";
import { generateMap } from "../library/map/index.ts";
import { drawChart } from "./chart.ts";
import { chartPoint } from "./chart-point.ts";

const stages = [{ name: "<b>关卡</b>", type: "board", first: 0, levels: 4 }];
const points = [
  { index: 0, winRate: 1, choices: 10 },
  { index: 1, winRate: 0.5, choices: 5 },
  { index: 2 },
  { index: 3, winRate: 0, choices: 0 },
];

test("a stored rating is charted as it is, another board by play, and a map not at all", () => {
  const stored = fixtureJson("version-1/board.json");
  const rating = { ...rate(stored, { games: 10 }), winRate: 0.25, choices: 3 };
  expect(chartPoint({ ...stored, rating }, 7)).toEqual({ index: 7, winRate: 0.25, choices: 3 });
  const onePair = generateBoard({ rows: 1, cols: 2 });
  expect(chartPoint(onePair, 0)).toMatchObject({ index: 0, winRate: 1, choices: 1 });
  expect(chartPoint(generateMap(), 3)).toEqual({ index: 3 });
});

test("a tuned board adds its effort, and its win rate is still the careless one", () => {
  const board = generateBoard({ seed: 1, rows: 4, cols: 6, difficulty: 0.5 });
  const { winRate, choices } = rate(board, { games: 200, seed: 1 });
  const point = chartPoint(board, 0);
  expect(point).toEqual({ index: 0, winRate, choices, effort: board.rating.effort });
  expect(drawChart(stages, [point])).toContain("Effort");
  expect(drawChart(stages, points)).not.toContain("Effort");
});

test("each line falls in proportion to its measure, and breaks at a map", () => {
  const lines = Array.from(drawChart(stages, points).matchAll(/"M(\S+ \S+L[^"]+)"/g));
  expect(lines).toHaveLength(2);
  for (const [, line] of lines) {
    expect(line.replace(/[^LM]/g, "")).toBe("LM");
    const [top, middle, bottom] = line.split(/[LM]/).map((at) => Number(at.split(" ")[1]));
    expect(top).toBeLessThan(bottom);
    expect(middle).toBe((top + bottom) / 2);
  }
});

test("points may come in any order, or not yet at all", () => {
  expect(drawChart(stages, points.toReversed())).toBe(drawChart(stages, points));
  expect(drawChart(stages, [])).not.toMatch(/NaN|Infinity/);
});

test("a stage's name stays text", () => {
  expect(drawChart(stages, points)).toContain(">&lt;b&gt;关卡&lt;/b&gt;<");
});

test("a point that is not a measure is refused", () => {
  expect(() => drawChart(stages, [{ index: 0, choices: Infinity }])).toThrow("choices");
  expect(() => drawChart(stages, [{ index: 4 }])).toThrow("index");
});
