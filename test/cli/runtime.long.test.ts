import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

function contentsOf(path) {
  if (statSync(path).isFile()) return readFileSync(path, "utf8");
  return Object.fromEntries(readdirSync(path).map((name) => [name, contentsOf(join(path, name))]));
}

const copy = (engine, out, ...rest) => pathloom(["runtime", engine, "--out", out, ...rest]);
const gameWith = (files) =>
  scratchFolder(Object.entries(files).map(([name, data]) => ({ name, data })));

const RUNTIMES = [
  ["lua", "pathloom.lua", "pathloom.lua", ""],
  ["lua", "pathloom.d.lua", "pathloom.d.lua", ""],
  ["godot3", "pathloom.gd", "pathloom.gd", ""],
  ["godot", "godot/addons/pathloom", "addons/pathloom", "pathloom.gd"],
  ["unity", "unity", "", "Runtime/Levels.cs"],
];

test.each(RUNTIMES)(
  "%s is copied whole or in part, and keeps an edit",
  (engine, source, place, script) => {
    const game = join(scratchFolder(), "new/game");
    const copied = () => contentsOf(join(game, place));
    expect(copy(engine, game)).toMatchObject({
      status: 0,
      stdout: "",
      stderr: expect.stringMatching(/^copied/),
    });
    expect(copied()).toEqual(contentsOf(`runtimes/${source}`));
    expect(copy(engine, game).stderr).toMatch(/already up to date/);

    const file = join(game, place, script);
    writeFileSync(file, contentsOf(file).replaceAll("\n", "\r\n"));
    expect(copy(engine, game, "--only", "map").status).toBe(0);
    writeFileSync(file, contentsOf(file).replaceAll("\r\n", "\n"));
    expect(copied()).toEqual(contentsOf(`dist/runtimes/map/${source}`));

    writeFileSync(file, contentsOf(file).replace("Pathloom", "My Pathloom"));
    const edited = copied();
    const { status, stderr } = copy(engine, game);
    expect([status, stderr.includes(file), stderr.includes("--force")]).toEqual([2, true, true]);
    expect(copied()).toEqual(edited);
    expect(copy(engine, game, "--force").status).toBe(0);
    expect(copied()).toEqual(contentsOf(`runtimes/${source}`));
  },
);

test.each([
  ["lua", "pathloom.lua"],
  ["godot3", "pathloom.gd"],
  ["godot", "addons/pathloom/pathloom.gd"],
  ["unity", "com.pathloom.levels/README.md"],
  ["lua", "pathloom.lua/notes.txt"],
])("%s is refused, and writes nothing, where the user has %s", (engine, name) => {
  const game = gameWith({ [name]: "mine" });
  const before = contentsOf(game);
  expect(copy(engine, game)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Move them away/),
  });
  expect(contentsOf(game)).toEqual(before);
});

test.each([
  [
    { "Assets/Game.cs": "", "ProjectSettings/ProjectVersion.txt": "" },
    "Packages/com.pathloom.levels",
  ],
  [{ "README.md": "mine", "package.json": "{}" }, "com.pathloom.levels"],
])("the Unity package keeps out of the way of %j", (files, place) => {
  const game = gameWith(files);
  expect(copy("unity", game).status).toBe(0);
  expect(JSON.parse(contentsOf(join(game, place, "package.json"))).name).toBe(
    "com.pathloom.levels",
  );
  for (const [name, data] of Object.entries(files)) expect(contentsOf(join(game, name))).toBe(data);
});

test("a part removes the scripts that it lacks, but none that the user wrote or edited", () => {
  const game = scratchFolder();
  copy("unity", game);
  const [run, mine] = ["Runtime/MapRun.cs", "Runtime/Mine.cs"].map((name) => join(game, name));
  const meta = join(game, "Runtime/Levels.cs.meta");
  writeFileSync(mine, "class Mine {}");
  appendFileSync(meta, "  labels: Unity's own\n");
  appendFileSync(run, "// Mine too.\n");
  expect(copy("unity", game, "--only", "board").stderr).toMatch(/MapRun\.cs.*--force/);
  expect(copy("unity", game, "--only", "board", "--force").stderr).toMatch(
    /removed \d+ stale files/,
  );
  expect([run, `${run}.meta`, mine].map(existsSync)).toEqual([false, false, true]);
  expect(contentsOf(meta)).toMatch(/labels/);
});

test("a file of release 1.1 is replaced unless it was edited", () => {
  const manifest = readFileSync("test/fixtures/version-2/unity-package.json", "utf8");
  expect(copy("unity", gameWith({ "package.json": manifest })).status).toBe(0);
  const edited = manifest.replace("2021.2", "2022.3");
  expect(copy("unity", gameWith({ "package.json": edited })).stderr).toMatch(/--force/);
});

const godot4 = (version) =>
  `config_version=5\n[application]\nconfig/features=PackedStringArray("${version}", "Mobile")\n`;

test.each([
  ["godot", "project.godot", "config_version=4\r\n", /Godot 3:.*godot3/],
  ["godot", "project.godot", godot4("4.2"), /Godot 4\.2:.*godot3/],
  ["godot", "project.godot", godot4("4.4"), /^copied/],
  ["godot", "project.godot", godot4("4.10"), /^copied/],
  ["godot3", "project.godot", "config_version=3\n", /Godot 3\.2 or later/],
  ["unity", "ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2020.3.48f1\n", /2021\.2 or/],
])("%s goes only where it can load, with %s as %j", (engine, name, text, said) => {
  const folder = join(gameWith({ [name]: text }), "libraries");
  const { status, stderr } = copy(engine, folder);
  expect(stderr).toMatch(said);
  expect(existsSync(folder)).toBe(status === 0);
});

test("a slip in the engine's name, or a missing folder, is explained", () => {
  const game = gameWith({ file: "" });
  expect(copy("untiy", game)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/did you mean "unity"/),
  });
  expect(copy("lua", game, "--only", "maps").stderr).toMatch(/--only.*did you mean "map"/);
  expect(pathloom("runtime lua")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--out/),
  });
  expect(copy("lua", join(game, "file"))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not a folder/),
  });
  expect(copy("lua", game, "--lang", "zh").stderr).toMatch(/^已将/);
});
