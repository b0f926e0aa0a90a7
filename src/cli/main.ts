#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT, reportError } from "./exit.ts";
import { buildProgram } from "./program.ts";

try {
  const program = await buildProgram(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) reportError(error);
  else if (error.exitCode !== 0) process.exitCode = EXIT.badInput;
}
