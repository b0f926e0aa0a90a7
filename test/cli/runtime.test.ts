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
  ["lua", "runtimes/pathloom.lua", "pathloom.lua", ""],
  ["godot3", "runtimes/pathloom.gd", "pathloom.gd", ""],
  ["godot", "runtimes/godot/addons/pathloom", "addons/pathloom", "pathloom.gd"],
  ["unity", "runtimes/unity", "", "Runtime/Levels.cs"],
];

test.each(RUNTIMES)(
  "%s is copied whole, and then brought up to date",
  (engine, source, place, script) => {
    const game = join(scratchFolder(), "new/game");
    expect(copy(engine, game)).toMatchObject({
      status: 0,
      stdout: "",
      stderr: expect.stringMatching(/^copied/),
    });
    expect(contentsOf(join(game, place))).toEqual(contentsOf(source));
    expect(copy(engine, game).stderr).toMatch(/already up to date/);

    appendFileSync(join(game, place, script), "as an earlier release had it\n");
    expect(copy(engine, game).status).toBe(0);
    expect(contentsOf(join(game, place))).toEqual(contentsOf(source));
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
    stderr: expect.stringMatching(/move it away/),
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

test("an upgrade removes the scripts that a release has dropped, and none of the user's", () => {
  const game = scratchFolder();
  copy("unity", game);
  const [old, mine] = ["Runtime/Old.cs", "Runtime/Mine.cs"].map((name) => join(game, name));
  writeFileSync(old, contentsOf("runtimes/unity/Runtime/Levels.cs"));
  writeFileSync(`${old}.meta`, "");
  writeFileSync(mine, "class Mine {}");
  const manifest = join(game, "package.json");
  writeFileSync(manifest, contentsOf(manifest).replace(/"version": ".*"/, '"version": "0.9.0"'));
  expect(copy("unity", game).stderr).toMatch(/removed 1 stale file .*Old\.cs/);
  expect([old, `${old}.meta`, mine].map(existsSync)).toEqual([false, false, true]);
  expect(contentsOf(join(game, "package.json"))).toBe(contentsOf("runtimes/unity/package.json"));

  writeFileSync(join(game, "README.md"), "# My game\n\nMade with Pathloom.\n");
  expect(copy("unity", game).stderr).toMatch(/README.md is not a generated file/);
});

test("a slip in the engine's name, or a missing folder, is explained", () => {
  const game = gameWith({ file: "" });
  expect(copy("untiy", game)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/did you mean "unity"/),
  });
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
