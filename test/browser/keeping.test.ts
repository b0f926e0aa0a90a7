/** An edit changes nothing else, and undo brings back what it replaced. */
import { expect, test } from "vitest";
import { generateBoard } from "../../src/index.ts";
import {
  campaignFile,
  canUndo,
  cell,
  choose,
  dropFile,
  eventually,
  FIRST_BOARD,
  field,
  middleOf,
  noticeOf,
  PHONE,
  play,
  positionOf,
  press,
  reload,
  rulesFile,
  settled,
  shownLevel,
  stateInLink,
  statusOf,
  swipe,
  type,
  undo,
  usePlayground,
  write,
} from "./page.ts";

const site = usePlayground();
const shapeOf = async (page) => (await shownLevel(page)).options.shape;

async function retype(page, label, keys) {
  await field(page, label).selectText();
  await page.keyboard.press("Delete");
  await page.keyboard.type(keys, { delay: 20 });
  await settled(page);
}

test("the form changes one value of the rules, and options that a choice rules out come back", async () => {
  const page = await site.open({ tab: "map" });
  const text = "seed: 007\nfloors: 12 # note\nwidth: [3, 5]\nbranching: 2\n";
  await write(page, rulesFile, text);
  await retype(page, "Floors", "13");
  expect(await rulesFile(page).inputValue()).toBe(text.replace("12", "13"));
  expect(await field(page, "Seed").inputValue()).toBe("007");
  await undo(page);
  expect(await field(page, "Floors").inputValue()).toBe("12");
  const map = await shownLevel(page);
  await choose(page, "Walk");
  expect((await shownLevel(page)).options.method).toBe("walk");
  await reload(page);
  await choose(page, "Two-pass");
  expect(await shownLevel(page)).toEqual(map);
});

test("typing a size crops no painting on the way, and an arrow steps from the value in force", async () => {
  const page = await site.open();
  await field(page, "Columns").press("ArrowUp");
  expect(await field(page, "Columns").inputValue()).toBe("19");
  await settled(page);
  await field(page, "Kinds").press("ArrowDown");
  expect(await field(page, "Kinds").inputValue()).toBe("37");
  await type(page, "Kinds", "");
  const drawing = ["oo.", "o#o", ".oo"];
  await dropFile(page, "shape.txt", drawing.join("\n"));
  await retype(page, "Rows", "10");
  expect(await shapeOf(page)).toEqual([...drawing, ...Array(7).fill("...")]);
  await choose(page, "diamond");
  expect(await shownLevel(page)).toMatchObject({ rows: 10, cols: 3 });
  await undo(page);
  await undo(page);
  expect(await shapeOf(page)).toEqual(drawing);
});

test("a game outlasts a refused value and a reload, and Restart can be undone", async () => {
  const page = await site.open();
  await play(page, ...generateBoard(FIRST_BOARD).solution.slice(0, 2));
  const position = await positionOf(page);
  await retype(page, "Rows", "101");
  expect(await positionOf(page)).toBe(position);
  await retype(page, "Rows", "8");
  await reload(page);
  expect(await positionOf(page)).toBe(position);
  await press(page, "Restart");
  expect(await statusOf(page)).toMatch(/^144 tiles/);
  await undo(page);
  expect(await positionOf(page)).toBe(position);
});

test("a sample asks first and can be undone, and a name or a floor that is taken is not overwritten", async () => {
  const page = await site.open({ tab: "campaign" });
  const mine = "stages: [{ name: mine, levels: 1, board: {} }]";
  await write(page, campaignFile, mine);
  // A question that nobody answers is declined.
  await press(page, "Arcade");
  expect(await campaignFile(page).inputValue()).toBe(mine);
  page.once("dialog", (question) => question.accept());
  await press(page, "Arcade");
  await eventually(() => campaignFile(page).inputValue()).not.toBe(mine);
  await undo(page);
  expect(await campaignFile(page).inputValue()).toBe(mine);

  await press(page, "Maps");
  const rules = "preset: standard\nrooms: { boss: { label: Dragon } }\n";
  await write(page, rulesFile, rules);
  await page.getByText("Fixed floors").click();
  for (const [label, name, objection] of [
    ["New room", "boss", "belongs to the boss"],
    ["New room", "shop", "already a room"],
    ["Another floor", "8", "already fixed"],
    ["Another floor", "14", "That is floor -1"],
    ["Another floor", "15", "from -15 to 14"],
  ]) {
    await type(page, label, name);
    await press(page, `Add: ${label}`);
    await page.getByText(objection).waitFor();
  }
  expect(await rulesFile(page).inputValue()).toBe(rules);
});

test("on a phone, a scroll from a slider changes nothing, and a drag does", async () => {
  const page = await site.open(PHONE);
  const slider = page.locator('[data-field="rows"] [type="range"]');
  const spot = async (dx) => {
    await slider.evaluate((range) => range.scrollIntoView({ block: "center" }));
    const { x, y } = await middleOf(slider);
    return { x: x + dx, y };
  };
  const start = await spot(0);
  await swipe(page, start, { ...start, x: start.x + 45 });
  const dragged = await field(page, "Rows").inputValue();
  expect(Number(dragged)).toBeGreaterThan(8);
  await settled(page);
  const from = await spot(-50);
  const top = await page.evaluate(() => scrollY);
  await swipe(page, from, { ...from, y: from.y + 160 });
  await eventually(() => page.evaluate(() => scrollY)).toBeLessThan(top);
  expect(await field(page, "Rows").inputValue()).toBe(dragged);
});

test("and neither does a scroll from the curve", async () => {
  const page = await site.open({ ...PHONE, tab: "campaign" });
  await page.getByText("32 of 32 measured").waitFor();
  const from = await middleOf(page.locator('[data-index="5"]'));
  await page.touchscreen.tap(from.x, from.y);
  await eventually(() => field(page, "Level").inputValue()).toBe("5");
  await undo(page);
  await swipe(page, from, { ...from, y: from.y - 160 });
  await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await canUndo(page)).toBe(false);
});

test("or from a wide painting, which is painted by taps", async () => {
  const page = await site.open(PHONE);
  await type(page, "Columns", 24);
  await press(page, "Paint");
  await cell(page, 0).tap();
  await cell(page, 1).tap();
  await eventually(() => statusOf(page)).toMatch(/^190 tiles/);
  await swipe(page, await middleOf(cell(page, 56)), await middleOf(cell(page, 50)));
  const scrolled = () => page.locator(".scroller").evaluate((table) => table.scrollLeft);
  await eventually(scrolled).toBeGreaterThan(0);
  await settled(page);
  expect(await statusOf(page)).toMatch(/^190 tiles/);
});

test("a slow reshuffle never lands on the next board", async () => {
  const page = await site.open();
  await type(page, "Rows", 40);
  await type(page, "Columns", 40);
  await page.evaluate(() => {
    for (const name of ["Reshuffle", "New seed"])
      document.querySelector(`[title="${name}"]`).click();
  });
  await settled(page);
  const seed = await field(page, "Seed").inputValue();
  await eventually(() => stateInLink(page)).toContain(seed);
  await reload(page);
  expect(await page.locator(".notice").count()).toBe(0);
  expect(await page.getByTitle("Undo", { exact: true }).getAttribute("aria-disabled")).toBe("true");
});

test("neither the form nor typing makes the rules longer than a reload can bring back", async () => {
  const page = await site.open({ tab: "map" });
  const text = "floors: 9\n# ".padEnd(100_000, "x");
  await write(page, rulesFile, text);
  await type(page, "Floors", 10);
  expect(await noticeOf(page)).toMatch(/holds 100000 characters/);
  await rulesFile(page).press("y");
  expect(await rulesFile(page).inputValue()).toBe(text);
  await reload(page);
  expect(await rulesFile(page).inputValue()).toBe(text);
});
