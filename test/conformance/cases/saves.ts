import { fixtureJson } from "../../fixture.ts";
import type { Case, Cases, Step } from "../protocol.ts";

const GAME_STEPS: Step[] = [
  ["save"],
  ["tiles"],
  ["redo"],
  ["hint"],
  ["undo"],
  ["undo"],
  ["undo"],
  ["reshuffle"],
  ["save"],
];
const RUN_STEPS: Step[] = [["save"], ["current"], ["choices"], ["undo"], ["visited"], ["save"]];

const stored = (name: string) => fixtureJson(`version-1/${name}`);

function savedGame(library) {
  const options = { seed: "存档🀄", rows: 3, cols: 4, gravity: "down" };
  const game = new library.BoardGame(library.generateBoard(options));
  for (const member of ["play", "reshuffle", "removePair", "play"]) {
    const [{ a, b }] = game.moves();
    if (member === "reshuffle") game.reshuffle();
    else game[member](a, b);
  }
  game.undo();
  return game.save();
}

function savedRun(library) {
  const run = new library.MapRun(library.generateMap({ seed: "存档", floors: 3, width: 2 }));
  for (let floor = 0; floor < 2; floor++) run.visit(run.choices()[0].id);
  return run.save();
}

/** A copy with the value at a dotted path replaced, or left out if it is undefined. */
function damaged(saved, path: string, value: unknown) {
  const copy = structuredClone(saved);
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((part, key) => part[key], copy)[last] = value;
  return copy;
}

const GAME_DAMAGE = {
  format: [undefined, "pathloom-run"],
  version: [undefined, 99, "1"],
  board: [undefined, 7],
  "board.rows": [2, 0],
  "board.cells.0": [-3, 1.5, "1", 99],
  "board.gravity": ["sideways", "up"],
  history: [undefined, "none"],
  "history.0": [3],
  "history.0.action": [undefined, "jump", "reshuffle"],
  "history.0.cells": [[0], [0, 0], [0, 99], [0, -1], [0, 1, 2], [0.5, 1], [0, 2 ** 40]],
  "history.1.cells": [[0, 1], undefined],
  "history.1.cells.0": [99],
  "history.1.solution": [undefined, [{ a: 0, b: 99 }], [{ a: 0 }], [{ a: 0, b: 2 ** 40 }]],
  "board.solution.0.a": [2 ** 40],
  undone: [undefined, -1, 0, 5, 0.5, 2 ** 40],
  cells: [undefined, [1]],
  "cells.0": [99, "0"],
  unheard: ["is passed over"],
};

const RUN_DAMAGE = {
  format: [undefined, "pathloom-game"],
  version: [99],
  map: [undefined, "map"],
  "map.floors": [undefined, -1],
  "map.picture": [undefined],
  "map.nodes": [undefined, 3],
  "map.nodes.0.id": [1, "0"],
  "map.nodes.0.room": [undefined, 5],
  "map.nodes.0.next": [[99], [0], [-1], undefined],
  "map.nodes.2.floor": [0, 9],
  visited: [undefined, [99], [0, 0], [2], [-1], [0.5], ["0"], [2 ** 40]],
  unheard: ["is passed over"],
};

function restoring(call: string, steps: Step[], whole, old, damage): Case[] {
  const spoilt = Object.entries(damage).flatMap(([path, values]) =>
    values.map((value) => damaged(whole, path, value)),
  );
  const reordered = Object.fromEntries(Object.entries(whole).reverse());
  return [whole, reordered, old, 7, "save", ...spoilt].map((saved) => ({
    call,
    input: [saved],
    steps,
    quotesIndex: true,
  }));
}

export default ((library) => [
  ...restoring("restoreGame", GAME_STEPS, savedGame(library), stored("game.json"), GAME_DAMAGE),
  ...restoring("restoreRun", RUN_STEPS, savedRun(library), stored("run.json"), RUN_DAMAGE),
]) satisfies Cases;
