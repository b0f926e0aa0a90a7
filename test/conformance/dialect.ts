/** How a request is put to Lua, which counts from 1. */
import type { Language, Request, Step } from "./protocol.ts";

/** The keys that hold a cell, a row, a column or a node's id, or a list of them. */
const INDEX_KEYS = new Set([
  "a",
  "b",
  "id",
  "cell",
  "tile",
  "from",
  "frozen",
  "to",
  "row",
  "col",
  "next",
  "nodes",
  "remove",
  "open",
  "opened",
  "closed",
  "first",
]);
/** The keys below which the names are the user's. */
const USERS_KEYS = new Set(["options", "rooms", "data", "own", "board", "map"]);
/** How many of a step's first arguments are cells or ids. */
const INDEX_ARGUMENTS: Record<string, number> = {
  play: 2,
  removePair: 2,
  wouldLose: 2,
  visit: 1,
  level: 1,
  edit: 1,
};
/** Which of a call's arguments hold cells or ids. */
const INDEXED_INPUT: Record<string, number[]> = {
  solve: [0],
  rate: [0],
  analyzeMap: [0, 1],
  bestRoute: [0, 2],
  newGame: [0],
  newRun: [0],
  planPack: [0],
};

export function countFrom1(value: unknown, isIndex = false): unknown {
  if (typeof value === "number") return isIndex ? value + 1 : value;
  if (Array.isArray(value)) return value.map((item) => countFrom1(item, isIndex));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    USERS_KEYS.has(key) ? item : countFrom1(item, INDEX_KEYS.has(key)),
  ]);
  return Object.fromEntries(entries);
}

function stepFrom1([member, ...rest]: Step): Step {
  if (member !== "set") {
    return [
      member,
      ...rest.map((each, at) => (at < INDEX_ARGUMENTS[member] ? countFrom1(each, true) : each)),
    ];
  }
  const [path, value] = rest;
  return [
    member,
    countFrom1(path, true),
    (path as unknown[]).includes("next") ? countFrom1(value, true) : value,
  ];
}

export function requestFor(language: Language, { call, input, steps, time }: Request): Request {
  if (language !== "lua") return { call, input, steps, time };
  return {
    call,
    input: input?.map((each, at) => (INDEXED_INPUT[call]?.includes(at) ? countFrom1(each) : each)),
    steps: steps?.map(stepFrom1),
    time,
  };
}
