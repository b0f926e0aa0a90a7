import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { writeLevel } from "../../src/formats/index.ts";
import * as library from "../../src/index.ts";
import { MAIN } from "../command.ts";
import { FROZEN_CALLS, frozenOutputs } from "../frozen/calls.ts";
import {
  download,
  dropFile,
  eventually,
  FIRST_BOARD,
  PHONE,
  seriousFindings,
  settled,
  shownLevel,
  stateInLink,
  usePlayground,
} from "./page.ts";

const site = usePlayground();
const generators = { generateBoard: library.generateBoard, generateMap: library.generateMap };

test("it is served on loopback, and nothing outside its folder is", async () => {
  expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await fetch(`${site.url}..%2Fcli%2Fmain.js`)).status).toBe(404);
});

test("from a script tag, the browser's levels are Node's, byte for byte", async () => {
  const page = await site.open();
  await page.addScriptTag({ path: "dist/pathloom.min.js" });
  const outputs = await page.evaluate(
    `(${frozenOutputs})(Pathloom, ${JSON.stringify(FROZEN_CALLS)})`,
  );
  expect(outputs).toEqual(frozenOutputs(library, FROZEN_CALLS));
});

test("a download is the library's own file", async () => {
  const page = await site.open();
  const board = library.generateBoard(FIRST_BOARD);
  for (const format of ["text", "jsonl", "svg", "lua", "csv"]) {
    expect(String(await download(page, format))).toBe(writeLevel(board, format)[0].data);
  }
  expect((await download(page, "png")).toString("latin1", 1, 4)).toBe("PNG");
});

test.each([
  ["shape.txt", "xx#\n.xx", "generateBoard"],
  ["rules.yaml", "seed: it's\nrooms: { 猫: {}, __proto__: { weight: 3 } }", "generateMap"],
])(
  "with %s dropped in, the command and the code make the level that is shown",
  async (name, text, generator) => {
    const page = await site.open();
    await dropFile(page, name, text);
    const level = await shownLevel(page);
    const [command, code] = await page.locator(".snippet code").allTextContents();
    const shell = `pathloom() { "${process.execPath}" "${MAIN}" "$@"; }; ${command} --format json`;
    expect(JSON.parse(execSync(shell))).toEqual(level);
    expect(
      new Function(generator, `${code.split("\n")[1]} return level;`)(generators[generator]),
    ).toEqual(level);
  },
);

test("text from a file stays text, in the page and in its link; a bad file is refused by line", async () => {
  const page = await site.open();
  const name = "<img/src=x/onerror=alert(1)>";
  await dropFile(page, "level.csv", `${name},${name}`);
  await page.getByRole("button", { name }).first().waitFor();
  await eventually(() => stateInLink(page)).toContain(name);
  const reopened = await site.open({ url: page.url() });
  expect(await reopened.getByRole("button", { name }).count()).toBe(2);
  expect(await page.locator("main img").count()).toBe(0);
  await dropFile(page, "ragged.csv", "a,a\nb,b\nc");
  expect(await page.locator(".notice").textContent()).toMatch(/line 3 has 1 cell/);
  const map = library.generateMap({ seed: 1 });
  map.nodes[0].next = [40];
  await dropFile(page, "skipping.json", JSON.stringify(map));
  expect(await page.locator(".notice").textContent()).toMatch(/a link must go up one floor/);
});

test("a damaged link says so, and opens on a board", async () => {
  const page = await site.open({ url: `${site.url}#state=eJy` });
  await page.getByText("This link is damaged").waitFor();
  expect(await page.locator(".tile").count()).toBe(144);
});

test.each([
  ["light English on a desktop", {}, "en"],
  ["dark Chinese on a phone", { ...PHONE, colorScheme: "dark", locale: "zh-CN" }, "zh-CN"],
])(
  "in %s, every tab fits the screen and has no serious accessibility finding",
  async (_, settings, language) => {
    const page = await site.open(settings);
    expect(await page.locator("html").getAttribute("lang")).toBe(language);
    for (const tab of await page.locator("nav button").all()) {
      await tab.click();
      await settled(page);
      await page.waitForSelector(".snippet");
      await page
        .locator("details")
        .evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
      expect(await seriousFindings(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        page.viewportSize().width,
      );
    }
  },
);
