/**
 * Prints the runtimes from the kernel: all, or those that are named.
 * `--check` writes nothing, and fails if one is stale. `--subset` only checks the kernel.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { readProgram, SubsetError } from "./front/index.ts";
import { SENTENCES } from "./sentences.ts";
import { TARGETS } from "./targets.ts";

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** What a folder holds that is no longer printed. */
function leftoversIn(folder: string, paths: readonly string[]): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    const within = entry.isDirectory() ? leftoversIn(path, paths) : [];
    const isPrinted = paths.some((each) => each === path || each.startsWith(`${path}/`));
    return isPrinted ? within : [path];
  });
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
    const files = target.print(program, SENTENCES);
    for (const path of target.folder ? leftoversIn(target.folder, Object.keys(files)) : []) {
      if (values.check) fail(`${path} is left over: run \`npm run runtimes\`.`);
      else rmSync(path, { recursive: true });
    }
    for (const [path, text] of Object.entries(files)) {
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
