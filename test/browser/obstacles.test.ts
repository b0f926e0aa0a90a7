import { expect, test } from "vitest";
import { generateBoard, rate } from "../../src/index.ts";
import {
  campaignFile,
  cell,
  choose,
  dropFile,
  eventually,
  FIRST_BOARD,
  field,
  PHONE,
  play,
  press,
  reload,
  settled,
  shownLevel,
  statusOf,
  type,
  undo,
  usePlayground,
  write,
} from "./page.ts";

const site = usePlayground();
const openGroup = (page) => page.getByText("Obstacles and word pairs").click();
const count = (page, selector) => page.locator(`.tile${selector}`).count();

/** The names of the animations that the tiles of one event are given. */
const animationsOf = (page, event, part) =>
  page
    .locator(`.tile[data-event="${event}"]`)
    .evaluateAll(
      (all, part) => all.map((tile) => getComputedStyle(tile, part).animationName),
      part,
    );

test("every obstacle is set in the form, and that board is cleared by clicks", async () => {
  const page = await site.open();
  expect(await field(page, "Ice").isVisible()).toBe(false);
  await openGroup(page);
  const numbers = { Rows: 4, Columns: 6, Walls: 2, Gaps: 2, Ice: 3, Stacks: 4 };
  for (const [label, value] of Object.entries(numbers)) await type(page, label, value);
  await choose(page, "Mirrored");
  await field(page, "Partners").check();
  await field(page, "Gravity after move 2").selectOption("left");
  await choose(page, "down");
  const board = generateBoard({
    ...FIRST_BOARD,
    ...{ rows: 4, cols: 6, walls: 2, gaps: 2, ice: 3, stacks: 4, symmetry: "mirror" },
    ...{ partners: true, gravitySequence: ["down", "left"] },
  });
  expect(await shownLevel(page)).toEqual(board);
  expect([await count(page, "[data-frozen]"), await count(page, " .beneath")]).toEqual([3, 4]);
  expect(await statusOf(page)).toMatch(/^24 tiles left. Pick a tile and its partner/);
  const { effort } = rate(board, { player: "scanning" });
  await page.getByText(`${effort.toFixed(effort < 10 ? 1 : 0)} looks a move`).waitFor();
  for (const [turn, move] of board.solution.entries()) {
    expect(await page.locator(".next-gravity").textContent()).toMatch(turn % 2 ? "left" : "down");
    await play(page, move);
  }
  expect(await statusOf(page)).toBe("Cleared!");
  await field(page, "Gravity after move 2").selectOption("");
  expect(await shownLevel(page)).toMatchObject({ gravity: "down" });
  expect(await page.locator(".next-gravity").count()).toBe(0);
});

test("gravity, ice and stacks are drawn in the form, follow the size, and come back when switched off", async () => {
  const page = await site.open();
  await type(page, "Rows", 3);
  await type(page, "Columns", 4);
  await choose(page, "left");
  await openGroup(page);
  await page.getByText("More", { exact: true }).click();
  for (const name of ["gravity", "ice", "stacks"]) await field(page, `Draw the ${name}`).check();
  await type(page, "Drawn gravity", "vv..\nvv ..\n<<>>\n");
  await type(page, "Ice", "....\n.o..\n....");
  await type(page, "Stacks", "o...\n....\n...o");
  await choose(page, "Keep gaps");
  await type(page, "Rows", 4);
  await choose(page, "Rotated");
  await type(page, "Gaps", 2);
  await type(page, "Kinds", 5);
  await type(page, "Tiles of each kind", "8, 0, 6, 2");
  const options = {
    ...FIRST_BOARD,
    ...{ settle: "shift", symmetry: "rotate", gaps: 2, counts: [8, 0, 6, 2] },
    ice: ["....", ".o..", "....", "...."],
    stacks: ["o...", "....", "...o", "...."],
  };
  const board = generateBoard({ ...options, gravityMap: ["vv..", "vv..", "<<>>", "...."] });
  expect(await shownLevel(page)).toEqual(board);
  await play(page, ...board.solution);
  expect(await statusOf(page)).toBe("Cleared!");
  await field(page, "Draw the gravity").uncheck();
  expect(await shownLevel(page)).toEqual(generateBoard({ ...options, gravity: "left" }));
  await field(page, "Draw the gravity").check();
  expect(await shownLevel(page)).toEqual(board);
});

test("a file's ice melts and its stack opens, and an undo plays both back", async () => {
  const page = await site.open();
  const board = { rows: 1, cols: 5, cells: [1, 1, 2, 2, 3], frozen: [2], under: [3, 0, 0, 0, 0] };
  await dropFile(page, "cold.json", JSON.stringify(board));
  expect(await cell(page, 0).getAttribute("aria-label")).toMatch(/^apple on top of /);
  expect(await cell(page, 2).getAttribute("aria-label")).toMatch(/^frozen /);
  await cell(page, 2).click();
  expect(await statusOf(page)).toMatch(/^That tile is frozen/);
  await play(page, { a: 0, b: 1 });
  expect(await animationsOf(page, "thawed", "::after")).toEqual(["melt"]);
  expect(await animationsOf(page, "uncovered")).toEqual(["surface"]);
  expect(await count(page, "[data-frozen]")).toBe(0);
  await press(page, "Undo");
  expect(await animationsOf(page, "refrozen", "::after")).toEqual(["melt"]);
  expect(await animationsOf(page, "covered")).toEqual(["vanish"]);
  expect([await count(page, "[data-frozen]"), await count(page, " .beneath")]).toEqual([1, 1]);
});

test("a campaign's level shows its obstacles", async () => {
  const page = await site.open({ tab: "campaign" });
  await write(page, campaignFile, "stages: [{ name: a, levels: 1, board: { rows: 4, ice: 5 } }]");
  await eventually(() => count(page, "[data-frozen]")).toBe(5);
});

test("words from a sheet fit their tiles, look unlike their partners, and are never lost", async () => {
  const page = await site.open(PHONE);
  const partners = [
    ["cat", "猫"],
    ["refrigerator", "电冰箱"],
    ["have a good weekend", "祝你周末愉快，再见"],
  ];
  await type(page, "Rows", 2);
  await type(page, "Columns", 3);
  await openGroup(page);
  await field(page, "Partners").check();
  const sheet = [["English", "Chinese"], ...partners].map((row) => row.join("\t")).join("\n");
  await type(page, "Word pairs", sheet);
  const board = generateBoard({ ...FIRST_BOARD, rows: 2, cols: 3, partners });
  expect(await shownLevel(page)).toEqual(board);
  const tiles = await page.locator(".tile").evaluateAll((all) =>
    all.map((tile) => {
      const [face, words] = [tile, tile.querySelector(".words")].map((it) =>
        it.getBoundingClientRect(),
      );
      const fits =
        words.left >= face.left && words.right <= face.right && words.height <= face.height;
      return { text: tile.textContent, fits, pictures: tile.querySelectorAll("path").length };
    }),
  );
  const squeezed = (text) => text.replace(/\s/g, "");
  expect(tiles.map((tile) => ({ ...tile, text: squeezed(tile.text) }))).toEqual(
    board.cells.map((kind) => ({ text: squeezed(board.names[kind - 1]), fits: true, pictures: 0 })),
  );

  await type(page, "Word pairs", `${sheet}\n"bird`);
  await page.getByText("This text is not in use yet").waitFor();
  expect(await shownLevel(page)).toEqual(board);
  await field(page, "Partners").uncheck();
  expect((await shownLevel(page)).names).toBeUndefined();
  await reload(page);
  await openGroup(page);
  await field(page, "Partners").check();
  expect(await shownLevel(page)).toEqual(board);
  expect(await field(page, "Word pairs").inputValue()).toBe(`${sheet}\n"bird`);
  await type(page, "Word pairs", `${sheet}\nbird\t鸟`);
  expect(await page.getByText("This text is not in use yet").count()).toBe(0);
});

test("a painting begun on scattered walls does not get them twice", async () => {
  const page = await site.open();
  await openGroup(page);
  await type(page, "Walls", 4);
  const { cells } = await shownLevel(page);
  await press(page, "Paint");
  for (const at of [cells.findIndex((it) => it > 0), cells.findLastIndex((it) => it > 0)]) {
    await cell(page, at).click();
  }
  await settled(page);
  await press(page, "Play it");
  expect((await shownLevel(page)).cells.filter((it) => it === -1)).toHaveLength(4);
  for (let step = 0; step < 4; step++) await undo(page);
  expect((await shownLevel(page)).cells).toEqual(cells);
});
