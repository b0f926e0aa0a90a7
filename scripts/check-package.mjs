// Installs the package as users do, from a tarball and from a git URL, and uses it every way.
// It needs the npm registry, and the git URL holds only what has been committed.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";

const scratch = mkdtempSync(join(tmpdir(), "pathloom-"));
const run = (command, cwd) =>
  execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const CALL = "generateBoard({ seed: 1 })";

function useFrom(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  run(`npm install --no-audit --no-fund "${source}"`, project);
  const print = `console.log(toJson(${CALL}))`;
  writeFileSync(
    join(project, "a.mjs"),
    `import { generateBoard } from "pathloom"; import { toJson } from "pathloom/formats"; ${print}`,
  );
  writeFileSync(
    join(project, "a.cjs"),
    `const { generateBoard } = require("pathloom/board"), { toJson } = require("pathloom/formats"); ${print}`,
  );
  const script = readFileSync(join(project, "node_modules/pathloom/dist/pathloom.min.js"), "utf8");
  const fromScriptTag = JSON.parse(runInNewContext(`${script};JSON.stringify(Pathloom.${CALL})`));
  for (const command of [
    "node a.mjs",
    "node a.cjs",
    "npx --no pathloom board --seed 1 --format json",
  ]) {
    assert.deepEqual(JSON.parse(run(command, project)), fromScriptTag);
  }
  run("npx --no pathloom map --count 4 --jobs 2 --format png --out maps/", project);
  console.log(`The package works from ${name}.`);
}

try {
  run(`npm pack --silent --pack-destination "${scratch}"`);
  const tarball = join(
    scratch,
    `pathloom-${JSON.parse(readFileSync("package.json", "utf8")).version}.tgz`,
  );
  execSync(`npx --no publint run --strict "${tarball}"`, { stdio: "inherit" });
  execSync(`npx --no attw "${tarball}"`, { stdio: "inherit" });
  useFrom("a tarball", tarball);
  useFrom("git", `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
