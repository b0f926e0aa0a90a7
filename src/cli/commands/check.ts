import type { Command } from "commander";
import { isMap } from "../../formats/level.ts";
import { checkBoard } from "../../library/board/index.ts";
import { PathloomError, type Phrase } from "../../library/error.ts";
import { checkMap } from "../../library/map/index.ts";
import type { MapOptions } from "../../library/map/types.ts";
import type { Problem } from "../../library/types.ts";
import { EXIT, recordStatus, reportRefusal } from "../exit.ts";
import { addBudgetFlag } from "../flags.ts";
import { guardInput } from "../guard.ts";
import { addExamples } from "../help.ts";
import { inputName, refuseStandardInputTwice, surroundingsOf } from "../input/document.ts";
import { type Found, findFiles } from "../input/files.ts";
import { addReadFlags, LEVEL_FILE_HELP, type ReadFlags, readEntries } from "../input/levels.ts";
import { tellsOfUnreadPart, unreadFields } from "../input/passed-over.ts";
import { readRulesFile } from "../input/rules.ts";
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

interface Checked {
  data: Finding;
  lines: string[];
}

type Tally = Record<"passed" | "failed" | "unreadable" | "unchecked", number>;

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

function reportOf(
  about: Pick<Finding, "file" | "index" | "seed">,
  name: Phrase | string,
  problems: Problem[],
): Checked {
  for (const { code } of problems) {
    recordStatus(code === "undecided" || code === "unchecked" ? EXIT.undecided : EXIT.negative);
  }
  return {
    data: { ...about, ok: problems.length === 0, problems },
    lines: problems.map(({ code, message }) => sentence("problem-line", { name, message, code })),
  };
}

/** A finding for each level, for each part that was passed over, and for a file that cannot be read. */
async function* checkFile(
  { file, unread }: Found,
  flags: Flags,
  rules: MapOptions | undefined,
): AsyncGenerator<Checked> {
  const passedOver = new Set(unread && [word(unread)]);
  function onNote(said: Phrase): void {
    if (tellsOfUnreadPart(said, flags.wall)) passedOver.add(word(said));
    else surroundingsOf(file).onNote(said);
  }
  try {
    for await (const { level, index, name } of unread
      ? []
      : readEntries(file, { ...flags, onNote })) {
      const found = concerning(name, () =>
        isMap(level) ? checkMap(level, rules) : checkBoard(level, { budget: flags.budget }),
      );
      for (const said of unreadFields(level)) passedOver.add(word(said));
      const problems = found.map((problem) => ({ ...problem, message: word(problem) }));
      yield reportOf({ file, index, seed: level.seed }, name, problems);
    }
  } catch (error) {
    if (!(error instanceof PathloomError)) throw error;
    reportRefusal(toRefused(error));
    const problems = [{ code: "unreadable", message: word(error) }];
    yield { data: { file, ok: false, problems }, lines: [] };
  }
  for (const message of passedOver) {
    yield reportOf({ file }, inputName(file), [{ code: "unchecked", message }]);
  }
}

function tallyLine({ passed, failed, unreadable, unchecked }: Tally): string {
  const outcome = [phrase(failed > 0 ? "with-problems" : "no-problems", { failed })];
  // What was not checked may have any problem.
  if (failed === 0 && unreadable + unchecked > 0) outcome[0] = phrase("all-passed", { passed });
  if (unreadable > 0) outcome.push(phrase("files-unreadable", { unreadable }));
  if (unchecked > 0) outcome.push(phrase("parts-unchecked", { unchecked }));
  return sentence("checked", { checked: passed + failed, outcome: outcome.map(word).join("") });
}

async function run(named: string[], flags: Flags): Promise<void> {
  refuseStandardInputTwice([flags.rules, ...named]);
  const files = await findFiles(named);
  for (const { file } of files) guardInput(file);
  const reporter = new Reporter(flags);
  const rules = flags.rules === undefined ? undefined : await readRulesFile(flags.rules, {});
  const tally: Tally = { passed: 0, failed: 0, unreadable: 0, unchecked: 0 };
  for (const file of files) {
    for await (const report of checkFile(file, flags, rules)) {
      const { data, lines } = report;
      const code = data.problems[0]?.code;
      tally[code === "unreadable" || code === "unchecked" ? code : data.ok ? "passed" : "failed"]++;
      if (!reporter.isText || lines.length > 0) await reporter.add(report);
    }
  }
  if (reporter.isText) await reporter.add({ data: tally, lines: [tallyLine(tally)] });
  await reporter.finish();
}
