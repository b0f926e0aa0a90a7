import { expect, test } from "vitest";
import { measureCampaign } from "./curve.ts";
import { writeBatch } from "./pack.ts";
import { sampleOf } from "./sample.ts";

const campaignOf = (levels) =>
  `stages: [{ name: a, levels: ${levels}, board: { rows: 2, cols: { cycle: [2, 3] } } }]`;
const oddShareOf = (points) => points.filter(({ index }) => index % 2 === 1).length / points.length;

test("a short pack is measured whole", () => {
  expect(sampleOf(5, 400)).toEqual([0, 1, 2, 3, 4]);
});

test.each([401, 800, 2400, 12_000, 1_000_000])("a sample of %i levels is fair", (size) => {
  const sample = sampleOf(size, 400);
  expect(new Set(sample).size).toBe(400);
  expect(sample).toEqual([...sample].sort((a, b) => a - b));
  expect(sample.at(-1)).toBeLessThan(size);
  for (const period of [2, 3, 4, 5, 6, 10]) {
    for (let phase = 0; phase < period; phase++) {
      const hits = sample.filter((index) => index % period === phase).length;
      expect(hits).toBeGreaterThan(200 / period);
    }
  }
});

test("the curve shows both halves of a cycle", () => {
  const { points } = measureCampaign({ text: campaignOf(800) }, () => {});
  expect(oddShareOf(points)).toBeCloseTo(0.5, 1);
});

test("so does the chart of a downloaded pack", () => {
  const order = { text: campaignOf(2000), format: "jsonl", language: "en" };
  const points = [];
  for (let first = 0; first < 2000; ) {
    const batch = writeBatch({ ...order, first });
    points.push(...batch.points);
    first = batch.next;
  }
  expect(oddShareOf(points)).toBeCloseTo(0.5, 1);
});
