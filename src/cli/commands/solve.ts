import type { Command } from "commander";
import type { Board, SolveResult } from "../../board/types.ts";
import { plural } from "../../core/wording.ts";
import { isMap, type Level } from "../../formats/level.ts";
import { solve } from "../../library/board/index.ts";
import { alignColumns } from "../columns.ts";
import { EXIT, invalid, recordStatus } from "../exit.ts";
import { addBudgetFlag } from "../flags.ts";
import { addExamples } from "../help.ts";
import { addRuleFlags, LEVEL_FILE_HELP, type RuleFlags } from "../input/levels.ts";
import { addReportFlags, type Report, reportOnEach } from "../output/reports.ts";
import type { OutputFlags } from "../output/target.ts";

interface Flags extends OutputFlags, RuleFlags {
  budget?: number;
}

const STATUSES = { solvable: EXIT.success, unsolvable: EXIT.negative, undecided: EXIT.undecided };

export function define(command: Command): void {
  command
    .description("decide whether a board can be won, and print a solution")
    .argument("<file>", LEVEL_FILE_HELP);
  addBudgetFlag(command);
  addRuleFlags(command);
  addReportFlags(command);
  addExamples(command, ["solve board.json", "solve sheet.csv --gravity down --format json"]);
  command.action((file: string, flags: Flags) =>
    reportOnEach(file, flags, ({ level }) => judge(level, flags)),
  );
}

function describe({ cols, gravity }: Board, result: SolveResult): string[] {
  const { verdict, solution = [], reason, steps } = result;
  if (verdict === "undecided") return [`undecided after ${plural(steps, "step")}: raise --budget`];
  if (verdict === "unsolvable")
    return [`unsolvable: ${reason ?? "every order of moves gets stuck"}`];
  if (solution.length === 0) return ["solvable: no tile is left"];
  const place = (cell: number): string => `(${Math.floor(cell / cols)}, ${cell % cols})`;
  const when = gravity === "none" ? "" : ", as the tiles stand at each move";
  return [
    `solvable in ${plural(solution.length, "move")}, each (row, column) counted from 0${when}`,
    ...alignColumns(solution.map(({ a, b }, turn) => [`${turn + 1}.`, place(a), place(b)])),
  ];
}

function judge(level: Level, { budget }: Flags): Report {
  if (isMap(level)) throw invalid("it is a map, and solve takes a board: use check or rate");
  const result = solve(level, { budget });
  recordStatus(STATUSES[result.verdict]);
  return { data: result, lines: describe(level, result) };
}
