import { Command } from "commander";
import { description, version } from "../../package.json" with { type: "json" };
import { addExamples } from "./help.ts";
import { tell } from "./terminal.ts";

type CommandModule = { define(command: Command): void };

/** Loaded on demand: start-up is most of the time that one level takes. */
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  board: () => import("./commands/board.ts"),
  map: () => import("./commands/map.ts"),
  spire: () => import("./commands/spire.ts"),
  solve: () => import("./commands/solve.ts"),
  check: () => import("./commands/check.ts"),
  rate: () => import("./commands/rate.ts"),
  convert: () => import("./commands/convert.ts"),
  pack: () => import("./commands/pack.ts"),
  playground: () => import("./commands/playground.ts"),
};

const EXIT_HELP = `
Exit status:
  0  success
  1  a negative verdict: a board is unsolvable, or a rule is broken
  2  bad input, or an impossible request
  3  undecided, or gave up within the budget`;

/** The program with the command named `wanted`, or with them all if there is no such command. */
export async function buildProgram(wanted = ""): Promise<Command> {
  const program = new Command("pathloom")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => tell(message.trimEnd()) })
    .showHelpAfterError('Run "pathloom --help" for the commands.');
  addExamples(program, [
    "board --gravity down --out board.svg",
    "map --preset balanced --seed run-42",
    "playground",
  ]);
  program.addHelpText("after", EXIT_HELP);
  for (const name of Object.hasOwn(COMMANDS, wanted) ? [wanted] : Object.keys(COMMANDS)) {
    const command = program
      .command(name)
      .showHelpAfterError(`Run "pathloom ${name} --help" for its flags and examples.`);
    (await COMMANDS[name]()).define(command);
  }
  return program;
}
