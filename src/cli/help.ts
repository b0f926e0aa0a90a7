import type { Command } from "commander";

/** Ends a command's help with examples, each given without the leading `pathloom`. */
export function addExamples(command: Command, examples: readonly string[]): void {
  const lines = examples.map((example) => `  $ pathloom ${example}`);
  command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}
