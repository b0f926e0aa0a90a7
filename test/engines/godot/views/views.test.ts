import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../../../scratch.ts";
import {
  GODOT_4,
  makeProject,
  runGodot,
  scriptsUnder,
  scriptText,
  strictSettings,
} from "../engines.ts";
import { sharedFolder } from "./project.ts";
import { FILES } from "./wanted.ts";

const SCRIPTS = ["player.gd", "board.gd", "map.gd", "sources.gd"];
const folder = sharedFolder();

beforeAll(() => {
  const scripts = [...SCRIPTS, "samples.gd", "list-names.gd"].map((name) => [
    name,
    scriptText(`views/${name}`),
  ]);
  makeProject(GODOT_4, folder, { ...FILES, ...Object.fromEntries(scripts) });
  runGodot(GODOT_4, folder, ["--import"]);
});

/** Runs Godot while one file of the project has other text. */
function runWith(file, change, args) {
  const text = readFileSync(join(folder, file), "utf8");
  writeFileSync(join(folder, file), change(text));
  try {
    return runGodot(GODOT_4, folder, args);
  } finally {
    writeFileSync(join(folder, file), text);
  }
}

const testsOf = (script) => scriptText(`views/${script}`).match(/(?<=^func )test_\w+/gm);

test("the nodes and resources have the public names of the snapshot", async () => {
  const names = new Set(runGodot(GODOT_4, folder, ["-s", "list-names.gd"]).lines.sort());
  await expect(`${[...names].join("\n")}\n`).toMatchFileSnapshot(
    "../../../fixtures/godot-nodes-api.txt",
  );
});

test.each(SCRIPTS.slice(1))("all that %s expects holds", (script) => {
  expect(runGodot(GODOT_4, folder, ["-s", script]).lines).toEqual(testsOf(script));
});

test("levels are made in place where an export has no threads", () => {
  // Only the web has such exports, so a feature that this Godot has stands in for theirs.
  const asIfWithout = (text) => text.replace('"nothreads"', '"threads"');
  const args = ["-s", "sources.gd", "--", "in-place"];
  const { lines } = runWith("addons/pathloom/views/job.gd", asIfWithout, args);
  expect(lines).toEqual(testsOf("sources.gd"));
});

const scripts = scriptsUnder("runtimes/godot").filter((path) => !path.includes("/kernel/"));

test.each(["board", "map"])(
  "with only the %s, its view plays and the other is left out",
  (part) => {
    const alone = scratchFolder();
    const engine = {
      ...GODOT_4,
      runtime: { from: `dist/runtimes/${part}/godot/addons`, to: "addons" },
    };
    const name = part === "board" ? "PathloomBoardView" : "PathloomMapView";
    makeProject(engine, alone, {
      "main.gd": `extends SceneTree
func _initialize():
\tvar view = ${name}.new()
\troot.add_child(view)
\tawait view.level_ready
\tprint(view.level.format)
\tprint(ProjectSettings.get_global_class_list().filter(func(each): return each.base == "PathloomView").size())
\tquit()`,
    });
    runGodot(engine, alone, ["--import"]);
    expect(runGodot(engine, alone, ["-s", "main.gd"]).lines).toEqual([`pathloom-${part}`, "1"]);
  },
);

test.each(["docs/engines.md", "docs/godot-nodes.md"])("the scripts for nodes in %s run", (page) => {
  const blocks = Array.from(
    readFileSync(page, "utf8").matchAll(
      /^```gdscript\n(extends (?:Pathloom|Control)[\s\S]*?)^```$/gm,
    ),
    ([, code]) => code,
  );
  expect(blocks).not.toEqual([]);
  for (const [at, code] of blocks.entries()) writeFileSync(join(folder, `sample-${at}.gd`), code);
  const claims = blocks.join("").match(/(?<=print\(.*# ).*/g);
  const { lines } = runGodot(GODOT_4, folder, ["-s", "samples.gd", "--", `${blocks.length}`]);
  expect(lines).toEqual(claims);
});

test("the nodes load with every warning as an error", () => {
  const preloads = scripts.map((path, at) => `const S${at} = preload("res://${path}")\n`);
  writeFileSync(join(folder, "all.gd"), preloads.join(""));
  const strict = () => strictSettings(scratchFolder());
  expect(runWith("project.godot", strict, ["--check-only", "-s", "all.gd"]).log).toBe("");
});

test("no name of theirs can clash with a game's class", () => {
  const code = scripts
    .filter((path) => !path.endsWith("pathloom.gd"))
    .map((path) => readFileSync(join("runtimes/godot", path), "utf8"));
  const names = code.join("\n").match(/(?<=^(class_name|class|const) )\w*[a-z]\w*/gm);
  expect(names).toContain("PathloomBoardView");
  expect(names.filter((name) => !/^(Pathloom[A-Z]|_)/.test(name))).toEqual([]);
});
