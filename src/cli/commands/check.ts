import type { Command } from "commander";
import { isMap } from "../../formats/level.ts";
import { readRules } from "../../formats/read/settings.ts";
import { checkBoard } from "../../library/board/index.ts";
import { PathloomError } from "../../library/error.ts";
import { checkMap } from "../../library/map/index.ts";
import type { MapOptions } from "../../library/map/types.ts";
import type { Problem } from "../../library/types.ts";
import { EXIT, recordStatus, reportRefusal } from "../exit.ts";
import { addBudgetFlag } from "../flags.ts";
import { guardInput } from "../guard.ts";
import { addExamples } from "../help.ts";
import { readDocument, refuseStandardInputTwice } from "../input/document.ts";
import { findFiles } from "../input/files.ts";
import { addReadFlags, LEVEL_FILE_HELP, type ReadFlags, readEntries } from "../input/levels.ts";
import { addReportFlags, Reporter } from "../output/reports.ts";
import type { OutputFlags } from "../output/target.ts";
import { concerning, phrase, sentence, toRefused, word } from "../speech.ts";

interface Flags extends OutputFlags, ReadFlags {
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
    .argument("<files...>", `${LEVEL_FILE_HELP}; or a folder, or a pattern`)
    .option("--rules <file>", "judge maps by these rules, not by those that they record");
  addBudgetFlag(command);
  addReadFlags(command);
  addReportFlags(command);
  addExamples(command, [
    "check levels.jsonl",
    "check levels/",
    "check map.json --rules rules.yaml --format json",
  ]);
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
      const found = concerning(name, () =>
        isMap(level) ? checkMap(level, rules) : checkBoard(level, { budget: flags.budget }),
      );
      const problems = found.map((problem) => ({ ...problem, message: word(problem) }));
      for (const { code } of problems) {
        recordStatus(code === "undecided" ? EXIT.undecided : EXIT.negative);
      }
      yield {
        data: { file, index, seed: level.seed, ok: problems.length === 0, problems },
        lines: problems.map(({ code, message }) =>
          sentence("problem-line", { name, message, code }),
        ),
      };
    }
  } catch (error) {
    if (!(error instanceof PathloomError)) throw error;
    reportRefusal(toRefused(error));
    const problems = [{ code: "unreadable", message: word(error) }];
    yield { data: { file, ok: false, problems }, lines: [] };
  }
}

function tallyLine(checked: number, failed: number, unreadable: number): string {
  const outcome = phrase(failed === 0 ? "no-problems" : "with-problems", { failed });
  const reason = unreadable === 0 ? "checked" : "checked-with-unreadable";
  return sentence(reason, { checked, outcome, unreadable });
}

async function run(named: string[], flags: Flags): Promise<void> {
  refuseStandardInputTwice([flags.rules, ...named]);
  const files: string[] = [];
  for (const argument of named) for (const file of await findFiles(argument)) files.push(file);
  for (const file of files) guardInput(file);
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
