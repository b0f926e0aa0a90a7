import type { Command } from "commander";
import { isMap, type Level } from "../../formats/level.ts";
import { obstaclesOf } from "../../formats/obstacles.ts";
import { solve } from "../../library/board/index.ts";
import type { Board, SolveResult } from "../../library/board/types.ts";
import { alignColumns } from "../columns.ts";
import { EXIT, recordStatus } from "../exit.ts";
import { addBudgetFlag } from "../flags.ts";
import { addExamples } from "../help.ts";
import { addReadFlags, LEVEL_FILE_HELP, type ReadFlags } from "../input/levels.ts";
import { addReportFlags, type Report, reportOnEach } from "../output/reports.ts";
import type { OutputFlags } from "../output/target.ts";
import { invalid, sentence, word } from "../speech.ts";

interface Flags extends OutputFlags, ReadFlags {
  budget?: number;
}

const STATUSES = { solvable: EXIT.success, unsolvable: EXIT.negative, undecided: EXIT.undecided };

export function define(command: Command): void {
  command
    .description("decide whether a board can be won, and print a solution")
    .argument("<file>", LEVEL_FILE_HELP);
  addBudgetFlag(command);
  addReadFlags(command);
  addReportFlags(command);
  addExamples(command, ["solve board.json", "solve sheet.csv --gravity down --format json"]);
  command.action((file: string, flags: Flags) =>
    reportOnEach(file, flags, ({ level }) => judge(level, flags)),
  );
}

function describe(board: Board, result: SolveResult): string[] {
  const { cols, gravity } = board;
  const { verdict, solution = [], reason, steps } = result;
  if (verdict === "undecided") return [sentence("solve-undecided", { steps })];
  if (verdict === "unsolvable") {
    const why = reason === undefined ? sentence("solve-always-stuck") : word(result);
    return [sentence("solve-unsolvable", { why })];
  }
  if (solution.length === 0) return [sentence("solve-cleared")];
  const place = (cell: number): string => `(${Math.floor(cell / cols)}, ${cell % cols})`;
  const { gravitySequence, gravityMap } = obstaclesOf(board);
  const slides = gravity !== "none" || (gravitySequence ?? gravityMap) !== undefined;
  return [
    sentence(slides ? "solve-moves-sliding" : "solve-moves", { moves: solution.length }),
    ...alignColumns(solution.map(({ a, b }, turn) => [`${turn + 1}.`, place(a), place(b)])),
  ];
}

function judge(level: Level, { budget }: Flags): Report {
  if (isMap(level)) throw invalid("solve-on-map");
  const result = solve(level, { budget });
  recordStatus(STATUSES[result.verdict]);
  return { data: result, lines: describe(level, result) };
}
