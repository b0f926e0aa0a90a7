import { expect, test } from "vitest";
import { generateBoard } from "../../src/index.ts";
import { legalMoves } from "../oracles/board.ts";
import {
  cell,
  choose,
  dropFile,
  eventually,
  FIRST_BOARD,
  middleOf,
  PHONE,
  play,
  press,
  settled,
  shownLevel,
  stateInLink,
  statusOf,
  swipe,
  type,
  undo,
  usePlayground,
} from "./page.ts";

const site = usePlayground();
const layout = (page) =>
  page.locator(".cell").evaluateAll((cells) => cells.map((each) => each.ariaLabel));

test("a gravity board is Node's own, and is cleared by clicks", async () => {
  const page = await site.open();
  await type(page, "Rows", 5);
  await type(page, "Columns", 8);
  await choose(page, "merge");
  await choose(page, "Difficulty");
  const board = generateBoard({
    ...FIRST_BOARD,
    rows: 5,
    cols: 8,
    gravity: "merge",
    difficulty: 0.5,
  });
  expect(await shownLevel(page)).toEqual(board);
  await play(page, board.solution[0]);
  expect(await page.locator(".link polyline").count()).toBe(1);
  await play(page, ...board.solution.slice(1));
  expect(await statusOf(page)).toBe("Cleared!");
});

test("hint, undo, redo and reshuffle work, and a shared link reopens the game where it stands", async () => {
  const page = await site.open();
  const start = await layout(page);
  await press(page, "Hint");
  expect(await page.locator('.tile[data-state="hinted"]').count()).toBe(2);
  await play(page, generateBoard(FIRST_BOARD).solution[0]);
  await press(page, "Undo");
  expect(await layout(page)).toEqual(start);
  await press(page, "Redo");
  const played = await layout(page);
  await press(page, "Reshuffle");
  await eventually(() => layout(page)).not.toEqual(played);
  await eventually(() => stateInLink(page)).toContain("reshuffle");
  const other = await site.open({ url: page.url() });
  expect(await layout(other)).toEqual(await layout(page));
  await press(other, "Undo");
  expect(await layout(other)).toEqual(played);
});

test("a lost position is called so before it is stuck, and the solution can be replayed", async () => {
  const page = await site.open();
  await dropFile(page, "trap.txt", "AABBCC\n.AB...\n.BA...");
  await eventually(() => statusOf(page)).toMatch(/^10 tiles left/);
  await play(page, { a: 0, b: 1 }, { a: 2, b: 3 });
  await eventually(() => statusOf(page)).toMatch(/cannot be won/);
  await press(page, "Solution");
  await eventually(() => page.locator('.cell[data-value="1"]').count()).toBe(0);
  await eventually(() => statusOf(page)).toMatch(/cannot be won/);
});

test("a shape and a wall are painted with the mouse", async () => {
  const page = await site.open();
  await type(page, "Rows", 3);
  await type(page, "Columns", 4);
  await press(page, "Paint");
  await page.mouse.move(...Object.values(await middleOf(cell(page, 0))));
  await page.mouse.down();
  await page.mouse.move(...Object.values(await middleOf(cell(page, 2))));
  await page.mouse.up();
  await eventually(() => statusOf(page)).toMatch(/9 tiles, and tiles go in pairs/);
  await undo(page);
  await eventually(() => statusOf(page)).toMatch(/^12 tiles/);
  await press(page, /^Redo the/);
  await choose(page, "Wall");
  await cell(page, 5).click();
  await settled(page);
  await press(page, "Play it");
  expect((await shownLevel(page)).options.shape).toEqual(["...o", "o#oo", "oooo"]);
});

test("and with a finger, on a phone", async () => {
  const page = await site.open(PHONE);
  await press(page, "Paint");
  await swipe(page, await middleOf(cell(page, 0)), await middleOf(cell(page, 21)));
  await eventually(() => statusOf(page)).toMatch(/^52 tiles/);
});

test("a move is played by keyboard", async () => {
  const page = await site.open();
  const [{ a, b }] = legalMoves(generateBoard(FIRST_BOARD));
  await cell(page, 0).focus();
  for (const [from, to] of [
    [0, a],
    [a, b],
  ]) {
    const across = (to % 18) - (from % 18);
    const keys = Array(Math.floor(to / 18) - Math.floor(from / 18)).fill("ArrowDown");
    keys.push(...Array(Math.abs(across)).fill(across < 0 ? "ArrowLeft" : "ArrowRight"), "Enter");
    for (const key of keys) await page.keyboard.press(key);
  }
  expect(await statusOf(page)).toMatch(/^142 tiles left/);
});

test("slow work is cancelled by the next change, and the largest board can be shown", async () => {
  const page = await site.open();
  await type(page, "Rows", 100);
  await type(page, "Columns", 100);
  expect(await statusOf(page)).toMatch(/^10000 tiles left/);
  const ended = Promise.race(
    page.workers().map((worker) => new Promise((resolve) => worker.once("close", resolve))),
  );
  await choose(page, "Win rate");
  await page.waitForTimeout(200);
  await page.getByLabel("Rows", { exact: true }).fill("2");
  await choose(page, "A fair deal");
  await ended;
  await settled(page);
  expect(await statusOf(page)).toMatch(/^200 tiles left/);
});
