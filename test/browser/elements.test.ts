import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BoardGame, generateBoard, generateMap, solve } from "../../src/index.ts";
import { board, count, heardOn, levelOn, map, useSite } from "./elements-page.ts";
import { cell, eventually, PHONE, press, seriousFindings } from "./page.ts";

const site = useSite();
/** Its two middle pairs cross, and can be parted only by moving tiles. */
const TRAP = { rows: 2, cols: 4, cells: [1, 2, 3, 3, 2, 1, -1, -1], border: false };

async function show(level, attributes = "", settings = {}) {
  const page = await site.open(board(`auto-generate="false" ${attributes}`), settings);
  await page.evaluate((level) => view.showLevel(level), level);
  return page;
}

test("the manual's page plays, asks for nothing but its script, and is accessible", async () => {
  const manual = readFileSync("docs/elements.md", "utf8");
  const [quickStart, ...samples] = Array.from(
    manual.matchAll(/```html\n(.*?)```/gs),
    ([, code]) => code,
  );
  expect(quickStart.trim().split("\n").length).toBeLessThan(10);
  site.requests.length = 0;
  const page = await site.open(quickStart.replace("node_modules/pathloom", ""), { head: "" });
  await eventually(() => heardOn(page)).toEqual(["level-ready", "level-ready"]);
  expect(site.requests.slice(1)).toEqual(["/dist/pathloom-elements.min.js"]);
  expect(await seriousFindings(page)).toEqual([]);
  for (const sample of samples)
    expect(await heardOn(await site.open(sample))).not.toContain("refused");
});

test("as a module, it plays with the library's own classes", async () => {
  const head = `<script type="module">
    import "/dist/elements/index.js";
    import * as library from "/dist/esm/index.js";
    window.library = library;
  </script>`;
  const page = await site.open(board('seed="1"'), { head });
  expect(await page.evaluate(() => view.game instanceof library.BoardGame)).toBe(true);
});

test.each([
  [
    board('seed="007" shape="oo# .oo" keep-shape border="false"'),
    { seed: "007", shape: ["oo#", ".oo"], keepShape: true, border: false },
  ],
  [
    board('seed="s" rows="2" gravity-sequence="down, left" use-kinds="7"'),
    { seed: "s", rows: 2, gravitySequence: ["down", "left"], useKinds: [7] },
  ],
  [
    map(`seed="s" width="2 3" orientation="left" rooms='{"cave": {}}'`),
    { seed: "s", width: [2, 3], layout: { orientation: "left" }, rooms: { cave: {} } },
  ],
])("attributes are options: %s", async (tag, options) => {
  const generate = tag.includes("board") ? generateBoard : generateMap;
  expect(await levelOn(await site.open(tag))).toEqual(generate(options));
});

test("options win over attributes, the newest request wins, and only a change makes a level", async () => {
  const page = await site.open(board('seed="a" rows="2" cols="4"'));
  const answers = await page.evaluate(async () => {
    view.options = { rows: 60, cols: 60, winRate: 0.5 };
    const slow = view.generate();
    view.options = { rows: 4 };
    view.setAttribute("seed", "b");
    return [await slow, await view.generate()];
  });
  expect(answers).toEqual([null, generateBoard({ seed: "b", rows: 4, cols: 4 })]);
  const isKept = await page.evaluate(async () => {
    const { game } = view;
    view.options = { rows: 4 };
    document.body.append(view);
    await new Promise((resolve) => setTimeout(resolve, 300));
    return view.game === game && heard.length === 2;
  });
  expect(isKept).toBe(true);
});

test("a level is made in a worker, or in place where the page forbids one", async () => {
  const tag = board('seed="a" difficulty="0.5"');
  const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">
    <script src="/dist/pathloom-elements.min.js"></script>`;
  const [free, strict] = [await site.open(tag), await site.open(tag, { head })];
  expect([free.workers().length, strict.workers().length]).toEqual([1, 0]);
  expect(await levelOn(strict)).toEqual(await levelOn(free));
  expect(await cell(strict, 9).boundingBox()).toEqual(await cell(free, 9).boundingBox());
});

test("a refusal is shown in the page's language and signalled, and a bad save loses nothing", async () => {
  const page = await site.open(`<div lang="zh-CN">${board('rows="3" cols="3"')}</div>`);
  expect(await page.getByRole("alert").textContent()).toMatch("牌必须成对");
  expect(await page.evaluate(() => [heard[0][1].name, heard[0][1].reason])).toEqual([
    "PathloomError",
    "odd-cells",
  ]);
  await page.evaluate(() => view.setAttribute("cols", "4"));
  await eventually(() => count(page, ".tile")).toBe(12);
  expect(await count(page, '[role="alert"]')).toBe(0);
  expect(await page.evaluate(() => [view.restore({}), view.game.tiles.length])).toEqual([
    false,
    12,
  ]);
  expect(await heardOn(page)).toEqual(["refused", "level-ready", "refused"]);
});

test("picks within one frame all count, and a save goes on where it stood", async () => {
  const page = await site.open(board('seed="a" gravity="merge"'));
  const game = new BoardGame(await levelOn(page));
  const moves = (await levelOn(page)).solution.slice(0, 30);
  for (const { a, b } of moves) game.play(a, b);
  const saved = await page.evaluate((moves) => {
    for (const { a, b } of moves) for (const cell of [a, b]) view.pick(cell);
    return view.save();
  }, moves);
  expect(saved).toEqual(game.save());
  await page.evaluate((saved) => view.showLevel(saved.board) && view.restore(saved), saved);
  expect(await count(page, ".tile")).toBe(84);
});

test("a dead end is signalled and rescued, and an undo goes back before it", async () => {
  const page = await show(TRAP, "controls");
  for (const at of [0, 5, 2, 3]) await cell(page, at).click();
  await eventually(() => page.evaluate(() => view.game.status)).toBe("playing");
  expect(
    await page.evaluate(() =>
      heard.slice(1).map(([type, detail]) => (type === "rejected" ? detail : type)),
    ),
  ).toEqual(["no-path", "different-kinds", "matched", "stuck"]);
  await press(page, "Undo");
  expect(await page.evaluate(() => view.game.board.cells)).toEqual(TRAP.cells);
});

test("a hint is a safe move, and a lost position has none", async () => {
  const page = await site.open(board('seed="a" rows="6" cols="8" gravity="down" win-rate="0.1"'));
  const game = new BoardGame(await levelOn(page));
  const { a, b } = await page.evaluate(() => view.hint());
  expect(await count(page, '.tile[data-state="hinted"]')).toBe(2);
  expect([game.play(a, b).ok, solve(game.board).verdict]).toEqual([true, "solvable"]);
  const lost = await show(TRAP, 'auto-rescue="false"');
  expect(await lost.evaluate(() => view.hint())).toBe(null);
  expect([await heardOn(lost), await count(lost, '[data-state="hinted"]')]).toEqual([
    ["level-ready", "stuck"],
    0,
  ]);
});

test("drawn gravity has arrows, tiles shift, and what a game adds or opens is drawn", async () => {
  const cells = [1, 0, 2, 3, 0, 1, 2, -1, 0, 0, 0, 3];
  const page = await show(
    { rows: 2, cols: 6, cells, gravityMap: ["<<<<<<", "......"], settle: "shift" },
    "",
    { reducedMotion: "reduce" },
  );
  expect(await count(page, ".cell[data-arrow]")).toBe(6);
  expect(await cell(page, 0).getAttribute("aria-label")).toBe(
    "apple, row 1, column 1, slides left",
  );
  const misplaced = () =>
    page.evaluate(() => {
      const drawn = view.shadowRoot.querySelectorAll('.tile:not([data-state="removed"])');
      const cells = Array.from(drawn, (tile) => {
        const { x, y, width, height } = tile.getBoundingClientRect();
        return view.cellAt(x + width / 2, y + height / 2);
      });
      return (
        String(cells.sort((a, b) => a - b)) !== String(view.game.tiles.map(({ cell }) => cell))
      );
    });
  for (const at of [0, 5]) await cell(page, at).click();
  expect(await page.evaluate(() => view.game.board.cells.slice(0, 6))).toEqual([0, 2, 3, 0, 0, 0]);
  expect(await misplaced()).toBe(false);
  await page.evaluate(() => view.game.spawn({ pairs: 2 }));
  expect(await count(page, '.tile[data-event="added"]')).toBe(4);
  await page.evaluate(() => view.game.edit({ open: [7] }));
  expect([await count(page, '[part~="wall"]'), await misplaced()]).toEqual([0, false]);
  await page.evaluate(() => view.undo() && view.undo());
  expect([await count(page, '[part~="wall"]'), await misplaced()]).toEqual([1, false]);
});

test("a game restyles and redraws tiles, and its text stays text", async () => {
  const page = await show({ rows: 1, cols: 4, cells: [1, 1, 2, 2] });
  await page.addStyleTag({ content: "pathloom-board::part(kind-2) { background: rgb(1, 2, 3) }" });
  await page.evaluate(() => {
    view.tileArt = { 1: { text: "A" } };
    view.renderTile = ({ kind }) => (kind === 2 ? "<b>" : undefined);
  });
  expect(await page.locator(".tile").allTextContents()).toEqual(["A", "A", "<b>", "<b>"]);
  expect(
    await page
      .locator(".tile")
      .last()
      .evaluate((tile) => getComputedStyle(tile).backgroundColor),
  ).toBe("rgb(1, 2, 3)");
});

test("a page's own variables colour a map, whatever they are called", async () => {
  const page = await site.open(
    `<div style="--paper: rgb(1, 2, 3)">${map('style="--pathloom-background: var(--paper)"')}</div>`,
  );
  expect(await page.evaluate(() => getComputedStyle(view).backgroundColor)).toBe("rgb(1, 2, 3)");
});

test("a board fits the rectangle that it is given, and is played by touch", async () => {
  const page = await site.open(board('seed="a" rows="8" cols="6" style="height: 300px"'), PHONE);
  const { bottom } = await page.evaluate(() => view.cellRect(47).toJSON());
  expect(bottom).toBeGreaterThan(280);
  expect(bottom).toBeLessThan(308);
  const [{ a, b }] = (await levelOn(page)).solution;
  for (const at of [a, b]) await cell(page, at).tap();
  expect(await heardOn(page)).toContain("matched");
});
