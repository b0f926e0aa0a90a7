/** A campaign built by its form, the text editor beside it, and a survey of a map's rules. */
import { expect, test } from "vitest";
import { drawSurvey, readCampaign, readRules } from "../../src/formats/index.ts";
import { generatePack, planPack, survey } from "../../src/index.ts";
import {
  campaignFile,
  choose,
  eventually,
  field,
  press,
  rulesFile,
  saveBy,
  settled,
  shownLevel,
  type,
  undo,
  usePlayground,
  write,
} from "./page.ts";

const site = usePlayground();
const textOf = (page) => campaignFile(page).inputValue();
const campaignOf = async (page) => readCampaign(await textOf(page));
const pick = (page, label, choice) => field(page, label).selectOption({ label: choice });
const unfold = (page, title) => page.locator("summary", { hasText: title }).first().click();
const marked = async (page) =>
  (await page.locator(".cm-lintRange-error").allTextContents()).join("");

async function openWith(text) {
  const page = await site.open({ tab: "campaign", viewport: { width: 1280, height: 800 } });
  await write(page, campaignFile, text);
  return page;
}

const FIRST = "  # gentle\n  - name: a # first\n    levels: 2\n    board: { rows: 2, cols: 4 }\n";

test("the form builds stages, ramps, cycles, timers and data, and each comment stays by its own", async () => {
  const page = await openWith(`seed: s\nstages:\n${FIRST}`);
  await press(page, "Add a stage: Boards");
  await type(page, "Name", "b");
  await type(page, "Levels", 3);
  await pick(page, "Vary", "Columns");
  await type(page, "Columns: first level", 4);
  await pick(page, "Vary", "Gravity");
  await pick(page, "Turn 2", "down");
  await unfold(page, "Board options");
  await type(page, "Rows", 3);
  await unfold(page, "Timers and data");
  await press(page, "Add a timer");
  await type(page, "New value", "coins");
  await press(page, "Add: New value");
  await pick(page, "coins: how it is given", "Ramp");
  await type(page, "coins: last level", 50);
  await press(page, "Move the stage earlier");
  expect((await textOf(page)).endsWith(FIRST)).toBe(true);
  const campaign = await campaignOf(page);
  expect(campaign.stages[0]).toEqual({
    name: "b",
    levels: 3,
    board: { rows: 3, cols: { from: 4, to: 8, step: 2 }, gravity: { cycle: ["none", "down"] } },
    data: { time: { base: 20, perLook: 0.05 }, coins: { from: 0, to: 50 } },
  });
  expect(await shownLevel(page)).toEqual(planPack(campaign).level(0));

  await choose(page, "Maps");
  await page.locator('[data-field="stages.0.data.time"] .explanation').waitFor();
  await choose(page, "Boards");
  expect(await campaignOf(page)).toEqual(campaign);
  await press(page, "Remove the stage");
  expect(await textOf(page)).toBe(`seed: s\nstages:\n${FIRST}`);
});

test("a level is named as its override is, and a reroll or a pin touches no other", async () => {
  const tides = "  - { name: tides, levels: 3, board: { rows: 4, cols: { from: 4, to: 8 } } }\n";
  const page = await openWith(`seed: s\nstages:\n${FIRST}${tides}`);
  const levelsOf = async () => [...generatePack(await campaignOf(page))];
  const before = await levelsOf();
  await page.getByText("5 of 5 measured").waitFor();
  await page.locator('[title^="tides, level 1"]').click();
  expect(await field(page, "Level").inputValue()).toBe("1");
  await press(page, "Reroll");
  expect(Object.keys((await campaignOf(page)).stages[1].overrides)).toEqual(["1"]);
  const rerolled = await shownLevel(page);
  expect(rerolled.seed).not.toBe(before[3].seed);
  expect(await levelsOf()).toEqual(before.with(3, rerolled));

  await press(page, "Pin");
  await type(page, "Columns: last level", 12);
  await pick(page, "Vary", "Walls");
  await type(page, "Walls: last level", 4);
  expect(await shownLevel(page)).toEqual(rerolled);
  await press(page, "Pin");
  expect(await shownLevel(page)).toMatchObject({ seed: rerolled.seed, cols: 8 });

  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [".curve", ".stage"]) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    expect([x >= 0, y >= 0, x + width <= 1280, y + height <= 800], part).not.toContain(false);
  }
});

test("the editor loads on demand, indents, completes, and marks slips and refusals in place", async () => {
  const page = await site.open();
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntries()
        .map(({ name }) => name)
        .join(),
    );
  expect(await fetched()).not.toContain("code-mirror");
  await press(page, "Maps");
  await rulesFile(page).fill("layout:");
  expect(await fetched()).toContain("code-mirror");
  await page.keyboard.type("\nnodeR");
  await page.getByRole("option", { name: /^nodeRadius/ }).click();
  await page.keyboard.type("9");
  expect(await rulesFile(page).inputValue()).toBe("layout:\n  nodeRadius: 9");
  expect(await page.locator(".cm-lineNumbers").innerText()).toMatch(/1\s+2$/);

  await write(page, rulesFile, "floors: 9\nboss: true: x\nwidth: 3\n");
  await eventually(() => marked(page)).toBe("true: x");
  await press(page, "Campaigns");
  await write(page, campaignFile, `stages:\n${FIRST.replace("cols: 4", "cols: -4")}`);
  await eventually(() => marked(page)).toBe("cols: -4");
  await page.locator('[data-field="cols"] .explanation').waitFor();
  await undo(page);
  await eventually(() => marked(page)).toBe("");
});

test("a survey tries the command's seeds, outlasts its tab, and shows a seed without taking it", async () => {
  const page = await site.open({ tab: "map" });
  const text = "floors: 2\nwidth: [1, 3]\nrooms: { a: {}, b: { total: 5 } }\n";
  await write(page, rulesFile, text);
  await page.getByRole("button", { name: "Try 100 seeds" }).evaluate(async (button) => {
    button.click();
    await Promise.resolve();
    window.bar = document.querySelector("progress")?.max;
  });
  expect(await page.evaluate(() => window.bar)).toBe(100);
  await press(page, "Boards");
  await press(page, "Maps");
  const expected = survey(readRules(text), { seeds: 100 });
  expect((await saveBy(page, "survey.svg")).text).toBe(drawSurvey(expected, readRules(text)));

  await write(page, rulesFile, "rooms: { a: { repeat: false } }\n");
  await press(page, "Try 100 seeds");
  await press(page, "Show the first of 100: 0");
  await page.getByText("the survey's seed 0.").waitFor();
  await write(page, rulesFile, text);
  expect((await shownLevel(page)).seed).toBe("0");
  expect(await rulesFile(page).inputValue()).toBe(text);
  await press(page, "Back to their seed");
  expect((await shownLevel(page)).seed).toBe("pathloom");
});

test("a reshuffle says that it is of this game only, and an edited level takes one level's place", async () => {
  const page = await site.open({ tab: "campaign" });
  const { cells } = await shownLevel(page);
  await press(page, "Reshuffle");
  await page.getByText("in this game only").waitFor();
  await press(page, "Make this the level");
  await settled(page);
  const kept = await shownLevel(page);
  expect(kept.cells).not.toEqual(cells);
  expect(kept.cells.toSorted()).toEqual(cells.toSorted());
  await press(page, "Use it as level 0");
  expect((await campaignOf(page)).stages[0].overrides[0].file).toMatch(/\.json$/);
  expect(await shownLevel(page)).toMatchObject({ stage: "intro", cells: kept.cells });
});

test("an edited level keeps none of its stage's data for itself", async () => {
  const page = await site.open({ tab: "campaign" });
  const stage = "name: a, levels: 1, board: { rows: 4, cols: 4 }";
  await write(page, campaignFile, `stages: [{ ${stage}, data: { coins: 5, lives: 3 } }]`);
  await press(page, "Reshuffle");
  await press(page, "Make this the level");
  await settled(page);
  await press(page, "Use it as level 0");
  expect((await shownLevel(page)).data).toEqual({ coins: 5, lives: 3 });
  const text = await campaignFile(page).inputValue();
  await write(page, campaignFile, text.replace("coins: 5, ", ""));
  expect((await shownLevel(page)).data).toEqual({ lives: 3 });
});
