import { expect, test } from "vitest";
import { readCampaign } from "../../src/formats/index.ts";
import { generatePack } from "../../src/index.ts";
import { jsonLines } from "../fixture.ts";
import {
  campaignFile,
  dropFile,
  dropFiles,
  field,
  noticeOf,
  press,
  rulesFile,
  saveBy,
  shownLevel,
  type,
  unzip,
  usePlayground,
  write,
} from "./page.ts";

const site = usePlayground();
const stage = (name, levels, board = { rows: 2, cols: 4 }) => ({ name, levels, board });

async function savePack(page) {
  await page.locator('[title="Download the pack"][aria-disabled="false"]').waitFor();
  return saveBy(page, "Download the pack");
}

test("each file is opened as what it is, and what became of each is told", async () => {
  const page = await site.open();
  const campaign = JSON.stringify({
    format: "pathloom-campaign",
    version: 1,
    stages: [stage("a", 1)],
  });
  await dropFiles(page, {
    "forest.csv": "Level 1: Forest\ncat,dog\ncat,dog\n",
    "game.json": campaign,
    "second.csv": "a,a",
    "package.json": '{ "name": "game", "version": "1.0.0", "scripts": {} }',
  });
  expect(await noticeOf(page)).toMatch(
    /Opened forest.csv.*Opened game.json.*second.csv was not opened.*package.json could not be/,
  );
  expect((await shownLevel(page)).names).toEqual(["cat", "dog"]);
  await press(page, "Dismiss");
  await press(page, "Campaigns");
  expect(await campaignFile(page).inputValue()).toBe(campaign);
  await press(page, "Maps");
  expect(await rulesFile(page).inputValue()).toMatch(/^seed: pathloom/);
});

test("a reader's note is shown, in the page's own words", async () => {
  const page = await site.open();
  const text = "cat,-,dog\ncat,-,dog\n";
  await dropFile(page, "forest.csv", text);
  expect(await page.locator(".notice .note").allTextContents()).toEqual([
    '"-" was read as a tile: if it marks an empty cell, write a full stop there',
  ]);
});

test("two boards for Tiled share no file name, and each is zipped with its tileset", async () => {
  const page = await site.open();
  const first = unzip(await saveBy(page, "Download tiled"));
  await type(page, "Kinds", 5);
  const second = unzip(await saveBy(page, "Download tiled"));
  expect(new Set(Object.keys({ ...first, ...second })).size).toBe(4);
  for (const files of [first, second]) {
    const { image } = JSON.parse(Object.values(files)[0]).tilesets[0];
    expect(files[image].toString("latin1", 1, 4)).toBe("PNG");
  }
});

test("the whole pack is downloaded with its chart and a file that makes it again", async () => {
  const page = await site.open({ tab: "campaign" });
  const stages = [stage("a", 11), { name: "b/c", levels: 1, map: { floors: 4 } }];
  await write(page, campaignFile, JSON.stringify({ stages }));
  const files = unzip(await savePack(page));
  const levels = [...generatePack(readCampaign(files["campaign.json"]))];
  expect(jsonLines(files["levels.jsonl"])).toEqual(levels);
  expect(String(files["curve.svg"]).match(/data-index/g)).toHaveLength(12);
  await field(page, "Format").selectOption("json");
  const each = unzip(await savePack(page));
  expect(JSON.parse(each["levels/00-a.json"])).toEqual(levels[0]);
  expect(JSON.parse(each["levels/11-b-c.json"])).toEqual(levels[11]);
});

test("a pack with a gap says so in its name, and a long one shows progress and can be cancelled, even after a visit to another tab", async () => {
  const page = await site.open({ tab: "campaign" });
  const shut = stage("shut", 1, { rows: 4, cols: 4, kinds: 1, winRate: 0.1 });
  await write(page, campaignFile, JSON.stringify({ stages: [stage("a", 2), shut] }));
  expect((await savePack(page)).name).toMatch(/\.incomplete\.zip$/);
  expect(await noticeOf(page)).toMatch(/1 of its levels could not be made.*shut/);
  await press(page, "Dismiss");
  await write(page, campaignFile, JSON.stringify({ stages: [stage("a", 1_000_000)] }));
  await press(page, "Download the pack");
  await page.getByText(/^[1-9]\d* of 1000000 levels made/).waitFor();
  await press(page, "Boards");
  await press(page, "Campaigns");
  expect(await page.locator("progress").count()).toBe(1);
  await press(page, "Cancel");
  expect(await page.locator("progress").count()).toBe(0);
});

test("a pack whose campaign is changed while it is made is named as old", async () => {
  const page = await site.open({ tab: "campaign" });
  expect((await savePack(page)).name).toMatch(/^pack-/);
  const saved = page.waitForEvent("download");
  // Both clicks fall in one task, so that the pack cannot be finished between them.
  await page.evaluate(() => {
    const buttons = Array.from(document.querySelectorAll("button"));
    for (const label of ["Download the pack", "Arcade"]) {
      buttons.find((button) => button.textContent === label).click();
    }
  });
  expect((await saved).suggestedFilename()).toMatch(/^old-pack-/);
});
