/**
 * Prints the runtimes from the kernel: all, or those that are named.
 * `--check` writes nothing, and fails if one is stale. `--subset` only checks the kernel.
 */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { readProgram, SubsetError } from "./front/index.ts";
import { SENTENCES } from "./sentences.ts";
import { TARGETS } from "./targets.ts";

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function main(): void {
  const { values, positionals } = parseArgs({
    options: { check: { type: "boolean" }, subset: { type: "boolean" } },
    allowPositionals: true,
  });
  const names = TARGETS.map(({ name }) => name);
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) {
    fail(`There is no runtime "${unknown}": choose from ${names.join(", ")}.`);
    return;
  }
  const program = readProgram();
  if (values.subset) return;
  for (const target of TARGETS) {
    if (positionals.length > 0 && !positionals.includes(target.name)) continue;
    for (const [path, text] of Object.entries(target.print(program, SENTENCES))) {
      if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
      if (values.check) {
        fail(`${path} is stale: run \`npm run runtimes\`.`);
      } else {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text);
        console.log(`Wrote ${path}`);
      }
    }
  }
}

try {
  main();
} catch (error) {
  if (!(error instanceof SubsetError)) throw error;
  fail(error.message);
}
