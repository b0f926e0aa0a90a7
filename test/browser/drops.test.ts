/** Folders, and files that are not quite what the page expects. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readCampaign } from "../../src/formats/index.ts";
import { generateBoard, generatePack } from "../../src/index.ts";
import { jsonLines } from "../fixture.ts";
import { scratchFolder } from "../scratch.ts";
import {
  answer,
  campaignFile,
  dropFile,
  eventually,
  field,
  noticeOf,
  press,
  rulesFile,
  saveBy,
  settled,
  shownLevel,
  unzip,
  usePlayground,
  write,
} from "./page.ts";

const site = usePlayground();

/** Writes the files to disk, and drags their topmost files and folders in as a desktop does. */
async function dragIn(page, files) {
  const root = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(path.endsWith("/") ? join(root, path) : dirname(join(root, path)), {
      recursive: true,
    });
    if (!path.endsWith("/")) writeFileSync(join(root, path), content);
  }
  if (await page.locator(".notice").count())
    await page.getByTitle("Dismiss").dispatchEvent("click");
  const tops = new Set(Object.keys(files).map((path) => join(root, path.split("/")[0])));
  const data = { items: [], files: [...tops], dragOperationsMask: 1 };
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 700, y: 20, data });
  }
  const notice = await noticeOf(page);
  await settled(page);
  return { root, notice };
}

const packAt = (path) => [
  ...generatePack(
    readCampaign(readFileSync(path), {
      sideFile: (file) => readFileSync(join(dirname(path), file)),
    }),
  ),
];

const CAMPAIGN = `seed: s # Two files share a name, and one is outside.
stages:
  - { name: made, files: [one/level.csv, two/level.csv] }
  - name: cat
    levels: 1
    board: { shape: { file: ../shapes/cat.txt } }
`;
const GAME = {
  "game/levels/campaign.yaml": CAMPAIGN,
  "game/levels/one/level.csv": "a,a\nb,b\n",
  "game/levels/two/level.csv": "c,c\nd,d\n",
  "game/levels/cat.txt": "xx\nxx\n",
  "game/shapes/cat.txt": "xxx.\nxxx.\n",
  "game/README.md": "# My game\n",
  "game/.git/HEAD": "ref: main\n",
};

async function savePack(page) {
  await page.getByText("3 of 3 measured").waitFor();
  const files = unzip(await saveBy(page, "Download the pack"));
  return [files, jsonLines(files["levels.jsonl"])];
}

test("a folder opens its campaign, whose unzipped pack makes the same levels again", async () => {
  const page = await site.open();
  const { root, notice } = await dragIn(page, GAME);
  expect(notice).toMatch(/Opened campaign.yaml.*2 other files were left/);
  const [zip, levels] = await savePack(page);
  expect(levels).toEqual(packAt(join(root, "game/levels/campaign.yaml")));

  for (const folder of ["pack/", ""]) {
    const other = await site.open();
    const unzipped = Object.entries(zip).map(([path, bytes]) => [folder + path, bytes]);
    const again = await dragIn(other, Object.fromEntries(unzipped));
    expect(again.notice).not.toMatch(/could not/);
    expect(packAt(join(again.root, folder, "campaign.yaml"))).toEqual(levels);
    expect((await savePack(other))[1]).toEqual(levels);
    expect(await campaignFile(other).inputValue()).toContain("# Two files share a name");
  }

  await dragIn(page, {
    "next.yaml": "stages: [{ name: a, levels: 1, board: { shape: { file: cat.txt } } }]",
  });
  await page.locator(".explanation", { hasText: "cat.txt" }).first().waitFor();
  expect(await page.locator(".attachment").count()).toBe(0);
});

test("a folder of levels opens its first, and one with nothing to open says so", async () => {
  const page = await site.open();
  const levels = { "all/10.csv": "x,x", "all/2.csv": "y,y", "all/0.png": "\x89PNG\0" };
  expect((await dragIn(page, levels)).notice).toMatch(/^Opened 2.csv.*2 other files/);
  expect((await dragIn(page, { "empty/": "" })).notice).toMatch(/holds no files/);
  expect((await dragIn(page, { "art/0.png": "\x89PNG\0" })).notice).toMatch(/0.png could not/);
});

test("rules in GBK keep their comments, and a file with a slip opens to be mended", async () => {
  const page = await site.open();
  const comment = Buffer.from("b5dad2bbd5c2b5c4b5d8cdbcb9e6d4f2", "hex");
  await dragIn(page, { "a.yaml": Buffer.concat([Buffer.from("floors: 9\r\n# "), comment]) });
  expect(await rulesFile(page).inputValue()).toBe("floors: 9\n# 第一章的地图规则");
  for (const [editor, text] of [
    [rulesFile, "floors: 9\nwidth: [3, 5\n"],
    [rulesFile, '{ "floors": 9 "seed": 1 }'],
    [campaignFile, "stages:\n  - name: a\n   levels: 2\n"],
  ]) {
    await dragIn(page, { "slip.txt": text });
    expect(await editor(page).inputValue()).toBe(text);
  }
  await dropFile(page, "ragged.csv", "a,a\nb,b\nc");
  await press(page, "Mend it here");
  await field(page, "The file's text").fill("a,a\nb,b\nc,c");
  await press(page, "Open it");
  await eventually(async () => (await shownLevel(page)).names).toEqual(["a", "b", "c"]);
});

test("a word list gives a board of partners, dropped or pasted from a sheet", async () => {
  const page = await site.open({ permissions: ["clipboard-read", "clipboard-write"] });
  const words = async () => (await shownLevel(page)).names?.toSorted();
  await dropFile(page, "words.csv", "word,meaning\ncat,猫\ndog,狗\n");
  expect(await words()).toEqual(["cat", "dog", "狗", "猫"]);
  await page.evaluate(() => {
    const flavours = {
      "text/plain": 'sun\t日\r\n"moon, the"\t月\r\n',
      "text/html": "<table><tr><td>sun<td>日<tr><td>moon, the<td>月</table>",
    };
    return navigator.clipboard.write([new ClipboardItem(flavours)]);
  });
  if (!(await field(page, "Word pairs").isVisible()))
    await page.getByText("Obstacles and word").click();
  await field(page, "Word pairs").selectText();
  await page.keyboard.press("Control+v");
  await eventually(words).toEqual(["moon, the", "sun", "日", "月"]);
});

test("a file asks before it replaces typed text, and not before it replaces another file", async () => {
  const page = await site.open({ tab: "map" });
  await dropFile(page, "first.yaml", "floors: 4\n");
  await dropFile(page, "second.yaml", "floors: 5\n");
  await write(page, rulesFile, "floors: 6 # mine\n");
  const picker = page.locator('header input[type="file"]');
  const third = { name: "third.yaml", mimeType: "text/yaml", buffer: Buffer.from("floors: 7\n") };
  const [question] = await Promise.all([answer(page, false), picker.setInputFiles(third)]);
  expect(question).toMatch("Replace the file that you have changed?");
  await settled(page);
  expect(await rulesFile(page).inputValue()).toBe("floors: 6 # mine\n");
  await Promise.all([answer(page, true), dropFile(page, "third.yaml", "floors: 7\n")]);
  expect(await rulesFile(page).inputValue()).toBe("floors: 7\n");
});

test("a file of board options opens on the boards' tab, with a mistake too", async () => {
  const page = await site.open();
  await press(page, "Maps");
  const options = { seed: "link", rows: 2, cols: 6, gravityMap: ["vv..^^", "<<<>>>"] };
  await dragIn(page, { "board.json": JSON.stringify(options) });
  expect(await shownLevel(page)).toEqual(generateBoard(options));
  await dragIn(page, { "board.yaml": "rows: [many]\ngravity: sideways\n" });
  await eventually(() => page.getByRole("alert").first().textContent()).toMatch(/rows/i);
});
