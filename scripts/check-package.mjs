// Installs the package as users do, from a tarball and from a git URL, and uses it every way.
// It needs the npm registry, and the git URL holds only what has been committed.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";

const scratch = mkdtempSync(join(tmpdir(), "pathloom-"));
const run = (command, cwd) =>
  execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const CALL = "generateBoard({ seed: 1 })";

/** WeChat's own packer, which "build npm" runs. It is large, so only this check installs it. */
function packForWeChat(project) {
  const tools = join(scratch, "tools");
  mkdirSync(tools);
  writeFileSync(join(tools, "package.json"), "{}");
  run(
    "npm install --no-audit --no-fund --ignore-scripts --loglevel error miniprogram-ci@2.1",
    tools,
  );
  const game = join(scratch, "game");
  mkdirSync(game);
  const paths = { packageJsonPath: join(project, "package.json"), miniprogramNpmDistDir: game };
  writeFileSync(
    join(tools, "pack.cjs"),
    `require("miniprogram-ci").packNpmManually(${JSON.stringify(paths)})
      .then((result) => require("fs").writeFileSync("result.json", JSON.stringify(result)))`,
  );
  run("node pack.cjs", tools);
  const { warnList } = JSON.parse(readFileSync(join(tools, "result.json"), "utf8"));
  assert.deepEqual(warnList, []);
  assert.deepEqual(readdirSync(join(game, "miniprogram_npm")), ["pathloom"]);
  const script = readFileSync(join(game, "miniprogram_npm/pathloom/index.js"), "utf8");
  const call = `${script}\n;JSON.stringify(module.exports.${CALL})`;
  const fromCommand = run("npx --no pathloom board --seed 1 --format json", project);
  assert.deepEqual(JSON.parse(runInNewContext(call, { module: {} })), JSON.parse(fromCommand));
  console.log("The package works after WeChat's packer.");
}

function drawLargest(project) {
  const report =
    'process.on("exit", () => process.stdout.write(String(process.resourceUsage().maxRSS)))';
  writeFileSync(join(project, "peak.cjs"), report);
  for (const level of [
    "board --rows 100 --cols 100 --kinds 5000",
    "map --floors 500 --width 64 --orientation left --lang zh",
  ]) {
    const command = `node_modules/pathloom/dist/cli/main.js ${level} --seed 1 --out large.png`;
    const megabytes = Number(run(`node --require ./peak.cjs ${command}`, project)) / 1024;
    console.log(`A PNG of ${level} peaks at ${Math.round(megabytes)} MB.`);
    assert.ok(megabytes < 256);
  }
}

function useFrom(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  run(`npm install --no-audit --no-fund "${source}"`, project);
  const installed = readdirSync(join(project, "node_modules"));
  assert.deepEqual(
    installed.filter((name) => !name.startsWith(".")),
    ["pathloom"],
  );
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
  return project;
}

try {
  run(`npm pack --silent --pack-destination "${scratch}"`);
  const tarball = join(
    scratch,
    `pathloom-${JSON.parse(readFileSync("package.json", "utf8")).version}.tgz`,
  );
  execSync(`npx --no publint run --strict "${tarball}"`, { stdio: "inherit" });
  // The elements are for browsers, which have no `require`.
  execSync(`npx --no -- attw "${tarball}" --exclude-entrypoints elements`, { stdio: "inherit" });
  const project = useFrom("a tarball", tarball);
  packForWeChat(project);
  drawLargest(project);
  useFrom("git", `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
