import { expect, test } from "vitest";
import { pairOf } from "../rules/pair.ts";
import { Frontier, NO_PLACE } from "./frontier.ts";

const [opening, first, common, rare] = [0, 2, 4, 6].map((tile) => pairOf(tile, tile + 1));

test("each turning is taken once, from the most promising place first, with the line to it", () => {
  const frontier = new Frontier([opening]);
  const root = frontier.addPlace(NO_PLACE, [opening], 1);
  const next = frontier.addPlace(root, [opening, first], 2);
  frontier.addTurning(root, common);
  frontier.addTurning(next, common);
  expect(frontier.takeTurning()).toEqual({ place: next, line: [opening, first, common] });
  expect(frontier.takeTurning()).toEqual({ place: root, line: [opening, common] });
  expect(frontier.takeTurning()).toBeUndefined();
});

test("a pair that is seldom legal does not wait for all the better places of another", () => {
  const frontier = new Frontier([]);
  const root = frontier.addPlace(NO_PLACE, [], 0);
  frontier.addTurning(root, rare);
  frontier.addTurning(frontier.addPlace(root, [opening], 5), common);
  frontier.addTurning(frontier.addPlace(root, [first], 4), pairOf(5, 4));
  const taken = [0, 1, 2].map(() => frontier.takeTurning().line.at(-1));
  expect(taken).toEqual([common, rare, common]);
});

test("a pair keeps only its six most promising places", () => {
  const frontier = new Frontier([]);
  const promises = [3, 8, 1, 5, 9, 2, 7, 4, 6];
  for (const promise of promises)
    frontier.addTurning(frontier.addPlace(NO_PLACE, [], promise), common);
  const taken = Array.from({ length: 7 }, () => promises[frontier.takeTurning()?.place]);
  expect(taken).toEqual([9, 8, 7, 6, 5, 4, undefined]);
});

test("it keeps track of at most 1,024 pairs", () => {
  const frontier = new Frontier([]);
  const root = frontier.addPlace(NO_PLACE, [], 0);
  for (let tile = 1; tile <= 1100; tile++) frontier.addTurning(root, pairOf(0, tile));
  let turnings = 0;
  while (frontier.takeTurning() !== undefined) turnings++;
  expect(turnings).toBe(1024);
});
