import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { generateBoard, generateMap } from "../../src/index.ts";
import {
  campaignFile,
  canUndo,
  choose,
  eventually,
  FIRST_BOARD,
  field,
  play,
  positionOf,
  press,
  rulesFile,
  settled,
  shownLevel,
  stateInLink,
  type,
  undo,
  usePlayground,
  walk,
} from "./page.ts";

const site = usePlayground();

/** Copied from the address bar of a release's page, with what that page showed. */
const linksOf = (version) =>
  JSON.parse(readFileSync(`test/fixtures/version-${version}/playground-links.json`, "utf8"));
const LINKS = linksOf(1);

test.each([1, 2])("every link of version %i opens its level and position", async (version) => {
  const page = await site.open();
  for (const { name, hash, tab, level, position } of linksOf(version)) {
    // The query makes it a new visit, and not a move within the page.
    await page.goto(`${site.url}?${encodeURIComponent(name)}${hash}`);
    if (tab) await press(page, tab);
    const shown = JSON.stringify(await shownLevel(page));
    expect(createHash("sha256").update(shown).digest("hex"), name).toBe(level);
    expect(await positionOf(page), name).toBe(position);
    expect(await page.locator(".notice").count(), name).toBe(0);
  }
});

test("an older link's rules and campaign lose generator 1, and its game lasts in a new link", async () => {
  const page = await site.open();
  const visit = (name) =>
    page.goto(`${site.url}?${name.length}${linksOf(2).find((link) => link.name === name).hash}`);
  await visit("a run on a map that names generator 1");
  await press(page, "Close the level");
  expect(await rulesFile(page).inputValue()).toMatch(/^seed: one\n *# as released\npreset/);
  expect(await shownLevel(page)).toEqual(generateMap({ seed: "one", floors: 8 }));
  await visit("a game in a campaign of both generators");
  const [level, position] = [await shownLevel(page), await positionOf(page)];
  expect(await campaignFile(page).inputValue()).toMatch(/# Two worlds.*files:.*ice: 2.*files:/s);
  await eventually(() => stateInLink(page)).toContain('"version":3');
  const other = await site.open({ url: page.url() });
  expect([await shownLevel(other), await positionOf(other)]).toEqual([level, position]);
});

test("a link with moves holds its level, and opens it where the options give another", async () => {
  const page = await site.open();
  const board = generateBoard(FIRST_BOARD);
  await play(page, board.solution[0]);
  await eventually(() => stateInLink(page)).toContain("history");
  const state = JSON.parse(stateInLink(page));
  state.board.source.seed = "as a later release might read it";
  const changed = deflateSync(JSON.stringify(state)).toString("base64url");
  const other = await site.open({ url: `${site.url}#state=${changed}` });
  expect(await shownLevel(other)).toEqual(board);
  expect(await positionOf(other)).toBe(await positionOf(page));

  // A game that its player has left for another level stays aside.
  await type(page, "Seed", "next");
  await eventually(() => stateInLink(page)).toContain("isAside");
  expect((await shownLevel(await site.open({ url: page.url() }))).seed).toBe("next");
});

test("what a messenger adds to a link is passed over", async () => {
  const { hash, position } = LINKS.find(({ name }) => name === "a run under fog");
  for (const added of ["&utm_source=x", "?from=timeline&isappinstalled=0"]) {
    const page = await site.open({ url: site.url + hash + added });
    expect(await positionOf(page)).toBe(position);
  }
});

test("a link made while the options are refused opens the old level and its run", async () => {
  const page = await site.open({ tab: "map" });
  await walk(page, 2);
  await choose(page, "Walk");
  await undo(page);
  await type(page, "Floors", 0);
  await eventually(() => stateInLink(page)).toContain("floors: 0");
  const other = await site.open({ url: page.url() });
  expect(await positionOf(other)).toMatch(/^\d+ \d+$/);
  expect(await positionOf(other)).toBe(await positionOf(page));
  expect(await other.locator(".stage .old-mark").count()).toBe(1);
});

test("following a link over one's own work can be undone", async () => {
  const page = await site.open();
  await type(page, "Seed", "mine");
  await page.goto(
    site.url + linksOf(2).find(({ name }) => name === "a game on a first visit").hash,
  );
  await field(page, "Seed").blur();
  await eventually(() => field(page, "Seed").inputValue()).toBe("pathloom");
  await undo(page);
  await settled(page);
  expect((await shownLevel(page)).seed).toBe("mine");
});

test("a link is no step on a tab that it leaves as it is", async () => {
  const other = await site.open({ tab: "spire" });
  await type(other, "Seed", "ABC");
  await eventually(() => stateInLink(other)).toContain("ABC");
  const page = await site.open();
  await page.goto(other.url());
  await eventually(() => field(page, "Seed").inputValue()).toBe("ABC");
  expect(await canUndo(page)).toBe(true);
  await press(page, "Boards");
  expect(await canUndo(page)).toBe(false);
});
