/** The page's call, run in the real engine with the page's download, gives the level on show. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeLevel } from "../../src/formats/index.ts";
import { commandFor, compile, run, sourcesIn } from "../csharp/toolchain.ts";
import { GODOT_3, GODOT_4, runGodot } from "../engines/godot/engines.ts";
import { runProgram } from "../engines/programs.ts";
import { jsonLines } from "../fixture.ts";
import { scratchFolder } from "../scratch.ts";
import {
  choose,
  dropFile,
  field,
  press,
  saveBy,
  shownLevel,
  type,
  unzip,
  usePlayground,
} from "./page.ts";

const site = usePlayground();

const RULES = `seed: "it's \\"猫\\" \\\\ \\t%s {0}"
preset: standard
floors: 6
branching: 1.2345678901234567
fixed: { 0: end, -1: null }
rooms: { elite: null, end: { weight: 3 }, 猫: {}, shop: { minFloor: null } }
`;

/** Each leaves another level on show. */
const STEPS = [
  async (page) => {
    await type(page, "Rows", 4);
    await page.getByText("Obstacles and word pairs").click();
    await type(page, "Ice", 3);
    await field(page, "Gravity after move 2").selectOption("left");
  },
  async (page) => {
    await field(page, "Partners").check();
    await type(page, "Word pairs", 'cat\t猫\n"say ""hi"""\ta\\b');
  },
  async (page) => {
    await field(page, "Partners").uncheck();
    for (const name of ["gravity", "ice"]) await field(page, `Draw the ${name}`).check();
    await choose(page, "Keep gaps");
  },
  (page) => press(page, "Maps"),
  (page) => dropFile(page, "rules.yaml", RULES),
  (page) => press(page, "Spire"),
  (page) =>
    dropFile(page, "pack.yaml", "stages: [{ name: a, levels: 1, board: { shape: [oo#, .oo] } }]"),
];

const LANGUAGES = ["Lua", "GDScript", "Godot 3", "C#"];

/** For each language: the level of every step, its call's two lines, and the runtime's files. */
async function visit() {
  const page = await site.open();
  const scripts = [];
  // The detector of encodings and the text editor are fetched on demand too, and are no runtimes.
  const isRuntime = (url) => url.endsWith(".js") && !/jschardet|code-mirror/.test(url);
  page.on("request", (request) => isRuntime(request.url()) && scripts.push(request.url()));
  const levels = [];
  const taken = Object.fromEntries(LANGUAGES.map((name) => [name, { levels, calls: [] }]));
  for (const step of STEPS) {
    await step(page);
    const { stage: _, ...level } = await shownLevel(page);
    levels.push(level);
    for (const language of LANGUAGES) {
      await choose(page, language);
      const call = await page.locator(".snippet code").last().textContent();
      taken[language].calls.push(call.split("\n"));
    }
  }
  for (const [loaded, language] of LANGUAGES.entries()) {
    await choose(page, language);
    expect(scripts).toHaveLength(loaded);
    const file = await saveBy(page, /^Download pathloom/);
    const files = file.name.endsWith(".zip") ? unzip(file) : { [file.name]: file.bytes };
    taken[language].files = Object.entries(files).map(([name, data]) => ({ name, data }));
  }
  return taken;
}

let visited: ReturnType<typeof visit> | undefined;

/** One visit to the page serves every engine. */
async function takeAway(language) {
  visited ??= visit();
  return (await visited)[language];
}

test("in Lua", async () => {
  const { levels, calls, files } = await takeAway("Lua");
  const checks = calls.map(
    (call, at) => `do ${call.join("\n")}\nprint(same(level, require("shown-${at}"))) end`,
  );
  const script = `local function same(a, b)
    if type(a) ~= "table" or type(b) ~= "table" then return a == b end
    for key, value in pairs(a) do if not same(value, b[key]) then return false end end
    for key in pairs(b) do if a[key] == nil then return false end end
    return true
  end\n${checks.join("\n")}`;
  const shown = levels.flatMap((level, at) => writeLevel(level, "lua", { name: `shown-${at}` }));
  const cwd = scratchFolder([...files, ...shown, { name: "main.lua", data: script }]);
  for (const lua of ["lua5.1", "lua5.4", "luajit"]) {
    expect(runProgram(lua, ["main.lua"], { cwd }).stdout, lua).toBe("true\n".repeat(STEPS.length));
  }
});

/** Godot 3 prints a fraction to six places. */
const rounded = (data) =>
  JSON.parse(JSON.stringify(data), (_, it) => (typeof it === "number" ? Math.round(it * 1e3) : it));

test.each([
  ["GDScript", GODOT_4, 'JSON.stringify(level, "", false, true)', (data) => data],
  ["Godot 3", GODOT_3, "to_json(level)", rounded],
])("in %s", async (language, engine, json, asPrinted) => {
  const { levels, calls, files } = await takeAway(language);
  const script = [
    "extends SceneTree",
    calls[0][0],
    ...calls.map(([, call], at) => `func make_${at}():\n\t${call}\n\tprint(${json})`),
    `func _init():${calls.map((_, at) => `\n\tmake_${at}()`).join("")}\n\tquit()\n`,
  ].join("\n");
  const folder = scratchFolder([
    ...files,
    { name: "project.godot", data: engine.settings },
    { name: "main.gd", data: script },
  ]);
  const { lines } = runGodot(engine, folder, ["-s", "main.gd"]);
  expect(asPrinted(lines.map((line) => JSON.parse(line)))).toEqual(asPrinted(levels));
});

test("in C#", async () => {
  const { levels, calls, files } = await takeAway("C#");
  const blocks = calls.map(([, call]) => `{ ${call} System.Console.WriteLine(level.ToJson()); }`);
  const utf8 = "System.Console.OutputEncoding = new System.Text.UTF8Encoding(false);";
  const main = { name: "Main.cs", data: [calls[0][0], utf8, ...blocks].join("\n") };
  const folder = scratchFolder([...files, main]);
  const sources = [
    join(folder, main.name),
    ...sourcesIn(join(folder, "com.pathloom.levels/Runtime")),
  ];
  const printed = run(commandFor(".NET", compile(".NET", join(folder, "main.exe"), sources)));
  expect(jsonLines(printed)).toEqual(levels);
});
