import { expect, test } from "vitest";
import * as pathloom from "../../src/index.ts";
import { soakBoard } from "./boards.ts";
import { soakMap } from "./maps.ts";
import { soakNewMap } from "./new-maps.ts";

test.each([
  ["boards", soakBoard],
  ["maps", soakMap],
])("%s from random options keep every guarantee, or are refused by name", (_, soak) => {
  const outcomes = Array.from({ length: 3000 }, (_, seed) => soak(pathloom, seed));
  expect(outcomes.filter((outcome) => outcome === "made").length).toBeGreaterThan(2200);
  expect(outcomes).toContain("impossible");
});

test("so do maps from the options of generator 2", () => {
  const outcomes = Array.from({ length: 400 }, (_, seed) => soakNewMap(pathloom, seed));
  expect(outcomes.filter((outcome) => outcome === "made").length).toBeGreaterThan(300);
  expect(outcomes).toContain("impossible");
});
