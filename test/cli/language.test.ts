import { expect, test } from "vitest";
import { pathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

const locale = (variables) => ({ env: { LC_ALL: "", LC_MESSAGES: "", LANG: "", ...variables } });

test.each([
  ["board --rows 0", { LANG: "zh_CN.UTF-8" }, "错误"],
  ["board --rows 0", { LANG: "zh_CN.UTF-8", LC_ALL: "C" }, "error"],
  ["board --rows 0", { LANG: "en_US.UTF-8", LC_ALL: "zh_SG" }, "错误"],
  ["board --rows 0", { LANG: "fr_FR.UTF-8" }, "error"],
  ["board --rows 0 --lang en", { LANG: "zh_CN.UTF-8" }, "error"],
  ["--lang zh board --rows 0", {}, "错误"],
])("%s under %j says %s", (args, variables, opening) => {
  expect(pathloom(args, locale(variables)).stderr.split(/[:：]/)[0]).toBe(opening);
});

test.each([
  ["bord", /"bord" is not a command: did you mean "board"/, /没有 "bord".*是不是想写 "board"/],
  ["time", /choose from board, map/, /请从 board、map/],
  ["board --colz 5", /did you mean "--cols"/, /是不是想写 "--cols"/],
  ["board --time 5", /"--time": see "pathloom board --help"/, /用法见 "pathloom board --help"/],
  ["solve", /<file> is missing/, /缺少参数 <file>/],
  ["solve a b", /"b" is one argument too many/, /"b" 是多余的/],
  ["map --route 1 --best-route a=1", /cannot be used with/, /不能与/],
  ["board --count 0", /--count must be a whole number, 1 or more/, /--count 必须是不小于 1 的整数/],
  ["solve - --gravity 向下", /choose from none/, /请从 none/],
  [
    "solve none.json",
    /cannot read none.json: no such file/,
    /无法读取 none.json：文件或文件夹不存在/,
  ],
])("%s is refused in either language", (args, english, chinese) => {
  expect(pathloom(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(english) });
  expect(pathloom(`${args} --lang zh`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(chinese),
  });
});

test("a flag without its value, and an unknown language, are refused", () => {
  expect(pathloom("board --lang zh --rows").stderr).toMatch(/--rows <n> 缺少取值/);
  expect(pathloom("board --lang fr").stderr).toMatch(/--lang cannot be "fr": choose from en, zh/);
});

/** Two English words in a row are a sentence that was not translated. */
const ENGLISH = /[a-z]{2,} [a-z]{2,}/;

test("verdicts, problems and ratings are in Chinese", () => {
  for (const command of ["solve", "check", "rate"]) {
    const { stdout } = pathloom(`${command} - --lang zh`, { input: "AB\nBA" });
    expect(stdout).toMatch(/\p{Script=Han}/u);
    expect(stdout).not.toMatch(ENGLISH);
  }
});

test("a refusal on a worker thread is worded as one on the main thread is", () => {
  const args = "board --seed s --rows 2 --cols 2 --kinds 1 --win-rate 0.5 --count 4 --lang zh";
  const [one, two] = [1, 2].map((jobs) => pathloom(`${args} --jobs ${jobs}`).stderr);
  expect(two).toBe(one);
  expect(one).toMatch(/^错误：棋盘 0，种子 "s\/0"：/);
  expect(one).not.toMatch(ENGLISH);
});

test("the locale changes no file", () => {
  const cwd = scratchFolder();
  const draw = (variables) => pathloom("map --seed 1 -f svg", { cwd, ...locale(variables) }).stdout;
  const usual = draw({});
  expect(usual).toContain("Map of 15 floors");
  expect(draw({ LANG: "zh_CN.UTF-8" })).toBe(usual);
});
