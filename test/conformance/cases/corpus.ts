// As much of the frozen corpus as the runtime has time for.
import { argumentsOf, corpusSlice } from "../../frozen/corpus.ts";
import type { Case, Cases } from "../protocol.ts";

/** The runtimes have no loose `reshuffle`, `listMoves` or `findPath`, so a game is asked instead. */
const AS_STEPS = {
  game: ([board, steps]) => ({ call: "newGame", input: [board], steps }),
  run: ([map, steps]) => ({ call: "newRun", input: [map], steps }),
  reshuffle: ([board]) => ({ call: "newGame", input: [board], steps: [["reshuffle"], ["save"]] }),
  listMoves: ([board]) => ({ call: "newGame", input: [board], steps: [["moves"]] }),
  generatePack: (input) => ({
    call: "planPack",
    quotesIndex: true,
    input,
    steps: [["stages"], ["level", 0], ["level", 1]],
  }),
  findPath: ([board, a, b]) => ({ call: "newGame", input: [board], steps: [["play", a, b]] }),
};

export default ((library, budget) =>
  corpusSlice(budget).map((each): Case => {
    const { call, hash } = each;
    const input = argumentsOf(library, each);
    if (call in AS_STEPS) return AS_STEPS[call](input);
    // Of a solver's answer or an analysis, the corpus holds only a part.
    return call === "solve" || call === "analyzeMap" ? { call, input } : { call, input, hash };
  })) satisfies Cases;
