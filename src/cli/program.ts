import type { Command } from "commander";
import { description, version } from "../../package.json" with { type: "json" };
import { LANGUAGES } from "../formats/describe.ts";
import { oneOf } from "../kernel/core/schema.ts";
import { addExamples } from "./help.ts";
import { Parser } from "./parser.ts";
import { checkFlag, chooseLanguage } from "./speech.ts";

type CommandModule = { define(command: Command): void };

/** Loaded on demand: start-up is most of the time that one level takes. */
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  board: () => import("./commands/board.ts"),
  map: () => import("./commands/map.ts"),
  spire: () => import("./commands/spire.ts"),
  solve: () => import("./commands/solve.ts"),
  check: () => import("./commands/check.ts"),
  rate: () => import("./commands/rate.ts"),
  survey: () => import("./commands/survey.ts"),
  convert: () => import("./commands/convert.ts"),
  pack: () => import("./commands/pack.ts"),
  upgrade: () => import("./commands/upgrade.ts"),
  runtime: () => import("./commands/runtime.ts"),
  playground: () => import("./commands/playground.ts"),
};

const EXIT_HELP = `
Exit status:
  0  success
  1  a negative verdict: a board is unsolvable, or a rule is broken
  2  bad input, or an impossible request
  3  undecided, gave up within the budget, or left a part unchecked`;

const LANG_HELP = `the language of messages: ${LANGUAGES.join(", ")} (default: as LANG says)`;

/** The program with the command named `wanted`, or with them all if there is no such command. */
export async function buildProgram(
  wanted: string | undefined,
  writeOut: (help: string) => void,
): Promise<Command> {
  const program = new Parser("pathloom")
    .description(description)
    .version(version)
    .exitOverride()
    .option("--lang <name>", LANG_HELP, (text) => {
      chooseLanguage(checkFlag("--lang", oneOf(LANGUAGES), text));
    })
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut });
  addExamples(program, [
    "board --gravity down --out board.svg",
    "map --preset balanced --seed run-42",
    "playground",
  ]);
  program.addHelpText("after", EXIT_HELP);
  const isKnown = wanted !== undefined && Object.hasOwn(COMMANDS, wanted);
  for (const name of isKnown ? [wanted] : Object.keys(COMMANDS)) {
    (await COMMANDS[name]()).define(program.command(name));
  }
  return program;
}
