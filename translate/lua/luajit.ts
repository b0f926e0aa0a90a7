/** What LuaJIT must not compile. */
import type { Program } from "../model.ts";
import { declarationsOf } from "../walk.ts";
import { memberName, nameOf } from "./scope.ts";
import { INDENT } from "./syntax.ts";

/** Exported functions, and methods of exported classes. */
export const INTERPRETED: readonly string[] = [
  "Links.set",
  "Position.play",
  "Position.rewind",
  "LooseGame.try_kind",
  "LooseGame.frees",
  "LinkedKinds.test_ends",
  "CarefulPlay.next_risk",
  "CarefulPlay.play_safely",
  "play_safe_moves",
  "PairLedger.follow_move",
  "PairLedger.test_all",
  "PairLedger.test_tile",
  "PairLedger.test_ends",
  "Search.next_pair",
  "Explorer.choose",
  "MoveSense.harm_of",
  "MoveSense.count_above",
  "SpireWalks.reconsider",
  "WalkGrid.list_links",
  // Builds from before June 2022 miss that a list has shrunk, if it did so under another name.
  "Search.explore",
];

const REASON = `-- LuaJIT compiles each way through a function once for each way that leads to it. These have so many
-- that its cache of code, which is also the game's, would fill and be emptied over and over: a board
-- then takes ten times as long as it does with them left to the interpreter.`;

/** Lua that switches the compiler off for those that a program has. */
export function printInterpreted(program: Program): string {
  const calls = declarationsOf(program)
    .filter(({ isExported }) => isExported)
    .flatMap((each) =>
      each.kind === "class"
        ? each.methods.map((method) => `${nameOf(each)}.${memberName(method)}`)
        : [nameOf(each)],
    )
    .filter((name) => INTERPRETED.includes(name))
    .map((name) => `${INDENT}jit.off(kernel.${name})`);
  const opening = 'local jit = rawget(_G, "jit")\nif jit and jit.off then';
  return [REASON, opening, ...calls, "end"].join("\n");
}
