import { expect, test } from "vitest";
import { departure } from "./departure.ts";
import { requestFor } from "./dialect.ts";

const SOLVE = { call: "solve" };
const stepping = (member) => ({ call: "newGame", steps: [[member]] });
const stepped = (answer) => ({ value: [answer] });
const error = { code: "impossible", reason: "odd", message: "has 3", fields: [["rows"]] };

test("Lua is sent cells that count from 1, but not in a save", () => {
  const input = [{ cells: [1, 1], solution: [{ a: 0, b: 1 }] }];
  const steps = [["wouldLose", 0, "1", { budget: 5 }]];
  expect(requestFor("lua", { call: "newGame", input, steps })).toEqual({
    call: "newGame",
    input: [{ cells: [1, 1], solution: [{ a: 1, b: 2 }] }],
    steps: [["wouldLose", 1, "1", { budget: 5 }]],
  });
  expect(requestFor("lua", { call: "restoreGame", input }).input).toEqual(input);
});

test.each([
  ["lua", SOLVE, { value: { a: 0, list: [], none: null } }, { value: { list: {}, a: 1 } }],
  ["lua", stepping("save"), stepped({ value: { a: 0 } }), stepped({ value: { a: 0 } })],
  ["gdscript", { call: "newGame" }, { error }, { error: {} }],
  ["csharp", SOLVE, { value: 0.1 + 0.2 }, { value: 0.3 }],
])("%s conforms in %j with %j", (language, asked, wanted, got) => {
  expect(departure(language, asked, wanted, got)).toBeUndefined();
});

test.each([
  ["lua", SOLVE, { value: { a: 0 } }, { value: { a: 0 } }],
  ["lua", SOLVE, { error }, { error: { ...error, message: "has 4" } }],
  ["lua", stepping("reshuffle"), stepped({ error }), stepped({ error: { code: "gave-up" } })],
  ["lua", stepping("undo"), stepped({ value: null }), { value: [] }],
  ["lua", stepping("undo"), stepped({ value: null }), stepped({ crash: "nil" })],
  ["gdscript", SOLVE, { error }, { error: { code: "impossible" } }],
  ["gdscript", SOLVE, { value: [] }, { value: {} }],
  ["gdscript", SOLVE, { value: false }, { value: null }],
  ["csharp", stepping("reshuffle"), stepped({ error }), stepped({ error: {} })],
  ["csharp", SOLVE, { value: [1] }, { value: [1, 2] }],
  ["csharp", SOLVE, { value: {} }, { value: { more: 0 } }],
  ["csharp", SOLVE, { value: 0.1234 }, { value: 0.12340001 }],
])("%s departs in %j from %j with %j", (language, asked, wanted, got) => {
  expect(departure(language, asked, wanted, got)).toContain("wanted");
});
