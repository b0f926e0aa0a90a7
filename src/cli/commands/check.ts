import type { Command } from "commander";
import { PathloomError } from "../../core/error.ts";
import type { Problem } from "../../core/problem.ts";
import { plural } from "../../core/wording.ts";
import { isMap } from "../../formats/level.ts";
import { inPart } from "../../formats/read/refusal.ts";
import { readRules } from "../../formats/read/settings.ts";
import { checkBoard } from "../../library/board/index.ts";
import { checkMap } from "../../map/check.ts";
import type { MapOptions } from "../../map/types.ts";
import { EXIT, invalid, recordStatus, reportRefusal } from "../exit.ts";
import { addBudgetFlag } from "../flags.ts";
import { addExamples } from "../help.ts";
import { readDocument } from "../input/document.ts";
import { addRuleFlags, LEVEL_FILE_HELP, type RuleFlags, readEntries } from "../input/levels.ts";
import { addReportFlags, Reporter } from "../output/reports.ts";
import type { OutputFlags } from "../output/target.ts";

interface Flags extends OutputFlags, RuleFlags {
  budget?: number;
  rules?: string;
}

interface Finding {
  file: string;
  index?: number;
  seed?: string;
  ok: boolean;
  problems: Problem[];
}

export function define(command: Command): void {
  command
    .description("check levels against their rules, as in a game's own CI")
    .argument("<files...>", LEVEL_FILE_HELP)
    .option("--rules <file>", "judge maps by these rules, not by those that they record");
  addBudgetFlag(command);
  addRuleFlags(command);
  addReportFlags(command);
  addExamples(command, ["check levels.jsonl", "check map.json --rules rules.yaml --format json"]);
  command.action(run);
}

/** A finding for each level, with its lines of text. A file that cannot be read is a finding too. */
async function* checkFile(
  file: string,
  flags: Flags,
  rules: MapOptions | undefined,
): AsyncGenerator<{ data: Finding; lines: string[] }> {
  try {
    for await (const { level, index, name } of readEntries(file, flags)) {
      const problems = inPart(name, () =>
        isMap(level) ? checkMap(level, rules) : checkBoard(level, { budget: flags.budget }),
      );
      for (const { code } of problems) {
        recordStatus(code === "undecided" ? EXIT.undecided : EXIT.negative);
      }
      yield {
        data: { file, index, seed: level.seed, ok: problems.length === 0, problems },
        lines: problems.map(({ code, message }) => `${name}: ${message} [${code}]`),
      };
    }
  } catch (error) {
    if (!(error instanceof PathloomError)) throw error;
    reportRefusal(error);
    const problems = [{ code: "unreadable", message: error.message }];
    yield { data: { file, ok: false, problems }, lines: [] };
  }
}

function tallyLine(checked: number, failed: number, unreadable: number): string {
  const outcome = failed === 0 ? "no problems" : `${failed} with problems`;
  const rest = unreadable === 0 ? "" : `; ${plural(unreadable, "file")} could not be read`;
  return `checked ${plural(checked, "level")}: ${outcome}${rest}`;
}

async function run(files: string[], flags: Flags): Promise<void> {
  if ([flags.rules, ...files].filter((file) => file === "-").length > 1) {
    throw invalid("standard input can be read only once: name a file for the other");
  }
  const reporter = new Reporter(flags);
  const rules = flags.rules === undefined ? undefined : await readDocument(flags.rules, readRules);
  const tally = { passed: 0, failed: 0, unreadable: 0 };
  for (const file of files) {
    for await (const report of checkFile(file, flags, rules)) {
      const { data, lines } = report;
      if (data.ok) tally.passed++;
      else tally[data.problems[0].code === "unreadable" ? "unreadable" : "failed"]++;
      if (!reporter.isText || lines.length > 0) await reporter.add(report);
    }
  }
  const line = tallyLine(tally.passed + tally.failed, tally.failed, tally.unreadable);
  if (reporter.isText) await reporter.add({ data: tally, lines: [line] });
  await reporter.finish();
}
