import { expect, test } from "vitest";
import { checkBoard, checkMap, generateBoard, generateMap, rate } from "../../src/index.ts";
import {
  answer,
  campaignFile,
  cell,
  choose,
  dropFile,
  eventually,
  field,
  middleOf,
  PHONE,
  press,
  reload,
  rulesFile,
  seriousFindings,
  settled,
  shownLevel,
  statusOf,
  swipe,
  type,
  undo,
  usePlayground,
  write,
} from "./page.ts";

const site = usePlayground();
const handle = (page, id) => page.locator(`[data-handle="${id}"]`);
const verdictOf = (page) => page.locator(".verdict").textContent();
const PAIRS = { rows: 2, cols: 4, cells: [1, 1, 2, 2, 3, 3, 4, 4] };

async function use(page, tool, ...cells) {
  await choose(page, tool);
  for (const at of cells) await cell(page, at).click();
}

test("a board is edited with every tool, judged, mended, kept from the options, and put in the campaign", async () => {
  const page = await site.open();
  await dropFile(page, "mine.json", JSON.stringify(PAIRS));
  await press(page, "Edit");
  await use(page, "Swap", 0, 7);
  await use(page, "Erase", 2);
  await use(page, "Wall", 3);
  await use(page, "Ice", 4);
  await use(page, "Stack", 5, 6);
  await use(page, "Gravity", 0);
  await eventually(() => statusOf(page)).toBe("It can be won.");
  const edited = await shownLevel(page);
  expect(edited).toMatchObject({
    ...{ version: 3, cells: [4, 1, 0, -1, 3, 3, 4, 1], frozen: [4] },
    ...{ under: [0, 0, 0, 0, 0, 1, 1, 0], gravityMap: ["v...", "...."], rating: rate(edited) },
  });
  expect([edited.solution.length, checkBoard(edited)]).toEqual([4, []]);
  expect(await seriousFindings(page)).toEqual([]);

  await use(page, "Plain", 4, 5, 6);
  await choose(page, "Tile");
  await choose(page, "panda");
  await cell(page, 1).click();
  await eventually(() => statusOf(page)).toMatch(
    /^It cannot be won: kind "(apple|panda)" has an odd/,
  );
  expect((await shownLevel(page)).solution).toBeUndefined();
  await press(page, "Mend");
  await eventually(() => statusOf(page)).toBe("It can be won.");
  const mended = await shownLevel(page);
  expect(mended.cells.filter((kind, at) => kind !== [4, 2, 0, -1, 3, 3, 4, 1][at])).toHaveLength(1);

  const asked = answer(page, false);
  await press(page, "Discard it");
  expect(await asked).toMatch("edited by hand");
  await reload(page);
  expect(await shownLevel(page)).toEqual(mended);
  await press(page, "Add to the campaign");
  await press(page, "Campaigns");
  expect(await campaignFile(page).inputValue()).toMatch(/files: \[ ?mine-\w+\.json/);
  await field(page, "Stage").selectOption({ index: 3 });
  expect((await shownLevel(page)).cells).toEqual(mended.cells);

  const warned = answer(page, false);
  await press(page, "Arcade");
  expect(await warned).toMatch("1 level made by hand");
  expect((await shownLevel(page)).cells).toEqual(mended.cells);
});

test("a finger's stroke builds walls, and is one step to undo", async () => {
  const page = await site.open(PHONE);
  const { cells } = await shownLevel(page);
  await press(page, "Edit");
  await choose(page, "Wall");
  await swipe(page, await middleOf(cell(page, 0)), await middleOf(cell(page, 3)));
  await eventually(async () => (await shownLevel(page)).cells.slice(0, 5)).toEqual([
    -1,
    -1,
    -1,
    -1,
    cells[4],
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await undo(page);
  expect((await shownLevel(page)).cells).toEqual(cells);
});

test("on a phone, each editor's palette is in sight as soon as it is needed", async () => {
  const page = await site.open(PHONE);
  async function expectInSight() {
    const { y, height } = await page.locator(".palette").boundingBox();
    expect([y > 0, y + height < PHONE.viewport.height]).toEqual([true, true]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  }
  await press(page, "Edit");
  await choose(page, "Tile");
  await expectInSight();
  await press(page, "Maps");
  await press(page, "Edit");
  await handle(page, 1).tap();
  await expectInSight();
});

test("a file that was edited loses its solution and rating, and a rescue mends its download", async () => {
  const page = await site.open();
  const made = generateBoard({ seed: 1, rows: 2, cols: 2, kinds: 2, difficulty: 0.5 });
  await dropFile(page, "crossed.json", JSON.stringify({ ...made, cells: [1, 2, 2, 1] }));
  expect(await verdictOf(page)).toMatch(/^It cannot be won/);
  expect(
    Object.keys(await shownLevel(page)).filter((name) => /solution|rating|options/.test(name)),
  ).toEqual([]);
  await press(page, "Rescue");
  await eventually(() => verdictOf(page)).toBe("It can be won.");
  const rescued = await shownLevel(page);
  expect([rescued.solution.length, checkBoard(rescued)]).toEqual([2, []]);
});

test("a map's rooms, links and nodes are edited, and each broken rule is marked where it is", async () => {
  const page = await site.open({ tab: "map" });
  await write(
    page,
    rulesFile,
    "seed: s\nwidths: [2, 2, 2]\nrooms: { cave: {}, camp: { repeat: false } }\n",
  );
  const map = await shownLevel(page);
  const faulty = () => page.locator(".handle[data-faulty]").allTextContents();
  await press(page, "Edit");
  expect(await page.locator(".floor-number").allTextContents()).toEqual(["0", "1", "2", "3"]);
  await handle(page, 0).click();
  await choose(page, "Camp");
  await field(page, "Encounter").fill("A quiet night");
  await handle(page, 2).click();
  await choose(page, "Camp");
  await eventually(faulty).toEqual(expect.arrayContaining(["0", "2"]));
  expect(await page.locator(".problems").textContent()).toMatch('both are "Camp"');
  await choose(page, "Cave");
  await eventually(() => statusOf(page)).toBe("It keeps all of its rules.");

  await handle(page, 1).click();
  await press(page, "Add a node beside it");
  await eventually(faulty).toContain("2");
  expect(await page.locator(".problems").textContent()).toMatch("no link leaves node 2");
  await press(page, "Links");
  await handle(page, 4).click();
  const wider = await shownLevel(page);
  expect(wider.nodes[2]).toMatchObject({ floor: 0, column: 2, next: [4] });
  expect(await page.locator(".problems li").count()).toBe(checkMap(wider).length);
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, "Remove the node");

  const from = await middleOf(handle(page, 6));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 25, from.y, { steps: 3 });
  await page.mouse.up();
  const { nodes, seed } = await shownLevel(page);
  expect([seed, nodes.map(({ next }) => next)]).toEqual([
    undefined,
    map.nodes.map(({ next }) => next),
  ]);
  expect(nodes[0]).toMatchObject({ room: "camp", variant: "A quiet night" });
  expect([nodes[6].x - map.nodes[6].x, nodes[6].y]).toEqual([20, map.nodes[6].y]);
  await undo(page);
  expect((await shownLevel(page)).nodes[6]).toEqual(map.nodes[6]);
});

test("a finger picks a node, and then drags it", async () => {
  const page = await site.open({ ...PHONE, tab: "map" });
  const { x } = (await shownLevel(page)).nodes[1];
  await press(page, "Edit");
  await handle(page, 1).tap();
  const from = await middleOf(handle(page, 1));
  await swipe(page, from, { ...from, x: from.x + 30 });
  await eventually(async () => (await shownLevel(page)).nodes[1].x).toBeGreaterThan(x + 30);
});

test("an opened map is judged, its dead end is no win, and its options are adopted only on asking", async () => {
  const page = await site.open({ tab: "map" });
  await write(page, rulesFile, "# mine\nfloors: 3\n");
  const map = generateMap({ seed: 1, floors: 5 });
  map.nodes[0].next = [];
  await dropFile(page, "broken.json", JSON.stringify(map));
  expect(await page.locator(".problems li").count()).toBe(checkMap(map).length);
  expect(await page.locator(".notice").getAttribute("data-error")).toBe("true");
  await page.locator('[data-node="0"]').click();
  expect(await statusOf(page)).toBe("This is a dead end, on floor 0.");
  expect(await page.locator(".ending").count()).toBe(0);
  const asked = answer(page, false);
  await press(page, "Edit its options");
  expect(await asked).toMatch(/will be lost.*the file that you have changed/);
  expect(await shownLevel(page)).toEqual(map);
});

test("a number stepped into a clash keeps the last good map, and a slip in the file falsifies no field", async () => {
  const page = await site.open({ tab: "map" });
  await type(page, "Floors", 12);
  const good = await shownLevel(page);
  await field(page, "Floors").blur();
  await type(page, "Floors", 14);
  await type(page, "Floors", 0);
  expect([good.floors, (await shownLevel(page)).floors]).toEqual([12, 14]);
  await write(page, rulesFile, "floors: [");
  expect(await field(page, "Floors").inputValue()).toBe("14");
  await page.getByText("the form shows the last rules").waitFor();
});

test("twelve pairs from a sheet get a board of their size, and a typed pair may follow them", async () => {
  const page = await site.open();
  await page.getByText("Obstacles and word pairs").click();
  await field(page, "Partners").check();
  const sheet = Array.from("abcdefghijkl", (letter) => `${letter}-word\t${letter}-meaning\n`).join(
    "",
  );
  await type(page, "Word pairs", sheet);
  expect((await shownLevel(page)).cells).toHaveLength(24);
  expect(await page.locator("pathloom-board").getAttribute("data-scrolls")).toBe(null);
  await type(page, "Word pairs", `${sheet}cat, chat`);
  expect((await shownLevel(page)).names.slice(-2)).toEqual(["cat", "chat"]);
  await type(page, "Rows", 2);
  await page.getByText("Pairs on the board: 6 of 13.").waitFor();
});

test("at 1280 pixels, neither chart is clipped", async () => {
  const page = await site.open({ tab: "map", viewport: { width: 1280, height: 800 } });
  const hidden = (selector) =>
    page.locator(selector).evaluate((it) => it.scrollWidth - it.clientWidth);
  await press(page, "Try 100 seeds");
  await page.locator(".survey img").evaluate((image) => image.decode());
  expect(await hidden(".survey")).toBe(0);
  await press(page, "Campaigns");
  await settled(page);
  expect(await hidden(".curve")).toBe(0);
});
