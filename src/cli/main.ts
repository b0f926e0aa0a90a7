#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT, reportError } from "./exit.ts";
import { openOutlet } from "./output/outlet.ts";
import { buildProgram } from "./program.ts";

async function main(): Promise<void> {
  // Help is gathered, and then written as any result is, so that a failed write is explained.
  let help = "";
  const program = await buildProgram(process.argv[2], (text) => {
    help += text;
  });
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) await openOutlet(undefined).write(help);
    else process.exitCode = EXIT.badInput;
  }
}

main().catch(reportError);
