/**
 * Prints the runtimes from the kernel into `runtimes/`: all, or those that are named.
 * `--parts` prints their parts instead, into `dist/runtimes/`, for `pathloom runtime --only`.
 * `--check` writes nothing, and fails if one is stale. `--subset` only checks the kernel.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { MANIFEST, sealed, writeManifest } from "../src/cli/runtime/checksums.ts";
import { readProgram, SubsetError } from "./front/index.ts";
import type { Files } from "./hand-written.ts";
import type { Program, Target } from "./model.ts";
import { FEATURES, type Feature, PARTS } from "./parts.ts";
import { TARGETS } from "./targets.ts";

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** A target's files, with the checksums by which `pathloom runtime` knows an edit. */
function print(target: Target, program: Program, features: readonly Feature[]): Files {
  const files = target.print(program, features);
  const within = `${target.folder}/`;
  const listed: Files = {};
  for (const [path, text] of Object.entries(files)) {
    if (path.startsWith(within)) listed[path.slice(within.length)] = text;
    else files[path] = sealed(text, path.endsWith(".lua") ? "--" : "#");
  }
  return target.folder ? { ...files, [within + MANIFEST]: writeManifest(listed) } : files;
}

/** What a folder holds that is no longer printed. */
function leftoversIn(root: string, folder: string, paths: readonly string[]): string[] {
  if (!existsSync(`${root}/${folder}`)) return [];
  return readdirSync(`${root}/${folder}`, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    const within = entry.isDirectory() ? leftoversIn(root, path, paths) : [];
    const isPrinted = paths.some((each) => each === path || each.startsWith(`${path}/`));
    return isPrinted ? within : [path];
  });
}

/** The paths within `root` that are left over, and those whose text is not as printed. */
function differences(root: string, { folder }: Target, files: Files): [string[], string[]] {
  const paths = Object.keys(files);
  const isCurrent = (path: string): boolean =>
    existsSync(`${root}/${path}`) && readFileSync(`${root}/${path}`, "utf8") === files[path];
  return [folder ? leftoversIn(root, folder, paths) : [], paths.filter((path) => !isCurrent(path))];
}

function compare(root: string, target: Target, files: Files): void {
  for (const path of differences(root, target, files).flat()) {
    fail(`${root}/${path} is stale: run \`npm run runtimes\`.`);
  }
}

function write(root: string, target: Target, files: Files): void {
  const [leftovers, stale] = differences(root, target, files);
  for (const path of leftovers) rmSync(`${root}/${path}`, { recursive: true });
  for (const path of stale) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    writeFileSync(`${root}/${path}`, files[path]);
  }
  console.log(`${root}: wrote ${stale.length} files for ${target.name}`);
}

function main(): void {
  const { values, positionals } = parseArgs({
    options: {
      check: { type: "boolean" },
      subset: { type: "boolean" },
      parts: { type: "boolean" },
    },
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
    if (values.parts) {
      for (const part of PARTS)
        write(`dist/runtimes/${part}`, target, print(target, program, [part]));
    } else {
      (values.check ? compare : write)("runtimes", target, print(target, program, FEATURES));
    }
  }
}

try {
  main();
} catch (error) {
  if (!(error instanceof SubsetError)) throw error;
  fail(error.message);
}
