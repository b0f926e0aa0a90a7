/**
 * Small programs in the subset, one for each construct, that every printer's tests run in the real
 * engine. A sample is an exported function that takes nothing and returns one line of text.
 */
import { fileURLToPath } from "node:url";
import { readProgram } from "../front/index.ts";
import type { FunctionDeclaration, Program } from "../model.ts";
import { optimized, routineNames } from "../optimize/index.ts";
import type { Tuning } from "../optimize/tuning.ts";
import { declarationsOf } from "../walk.ts";

export interface Sample {
  declaration: FunctionDeclaration;
  /** What it returns in JavaScript. */
  expected: string;
}

const FOLDER = fileURLToPath(new URL("samples", import.meta.url));

/** The samples as they are written, and with every routine rewritten as if it were a hot spot. */
export function formsOf(program: Program, tuning: Tuning): Record<string, Program> {
  const all = [...routineNames(program).values()];
  return {
    written: program,
    optimized: optimized(program, tuning, { callers: all, callees: all }),
  };
}

export async function readSamples(): Promise<{ program: Program; samples: Sample[] }> {
  const program = readProgram(FOLDER);
  const samples: Sample[] = [];
  for (const declaration of declarationsOf(program)) {
    if (declaration.kind !== "function" || !declaration.isExported) continue;
    if (declaration.parameters.length > 0 || declaration.module.includes("/")) continue;
    const module: Record<string, () => string> = await import(`${FOLDER}/${declaration.module}.ts`);
    samples.push({ declaration, expected: module[declaration.name]() });
  }
  return { program, samples };
}
