import { createHash } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import { stringify } from "flatted";
import { expect, test } from "vitest";
import { generateBoard, generateMap } from "../../src/index.ts";
import { fixtureJson } from "../fixture.ts";
import {
  campaignFile,
  choose,
  eventually,
  FIRST_BOARD,
  field,
  noticeOf,
  play,
  positionOf,
  press,
  rulesFile,
  shownLevel,
  stateInLink,
  type,
  undo,
  usePlayground,
  walk,
  write,
} from "./page.ts";

const site = usePlayground();

/** Copied from the address bar of a release's page, with what that page showed. */
const linksOf = (version) => fixtureJson(`version-${version}/playground-links.json`);
const LINKS = linksOf(1);

test.each([1, 2, 3])("every link of version %i opens its level and position", async (version) => {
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

test("a link holds only its tab, and following one leaves the reader's work as it is", async () => {
  const sender = await site.open({ tab: "campaign" });
  await write(sender, campaignFile, "stages: [{ name: secret, levels: 1, board: {} }]");
  await press(sender, "Boards");
  await type(sender, "Seed", "theirs");
  await eventually(() => stateInLink(sender)).toContain("theirs");
  expect(Object.keys(JSON.parse(stateInLink(sender)))).toEqual(["version", "board"]);

  const page = await site.open();
  const seed = () => eventually(() => field(page, "Seed").inputValue());
  await type(page, "Seed", "mine");
  await page.goto(sender.url());
  await seed().toBe("theirs");
  expect(await noticeOf(page)).toMatch(/a project of its own/);
  await type(page, "Seed", "theirs, changed");
  await page.goBack();
  await seed().toBe("mine");
  await press(page, "Projects: My levels");
  await press(page, "From a link");
  await seed().toBe("theirs, changed");
});

test("what 1.1 kept over a reload opens its level, and becomes a project", async () => {
  const { hash, level } = linksOf(2).find(({ name }) => name.includes("board that names no"));
  const state = new URLSearchParams(hash.slice(1)).get("state");
  const { board } = JSON.parse(inflateSync(Buffer.from(state, "base64url")));
  const timeline = (present, ...past) => ({ past, present, future: [] });
  const timelines = {
    board: timeline(board, { source: { seed: "before", generator: 1 } }),
    map: timeline({ source: "seed: kept\ngenerator: 2\n" }),
    spire: timeline({ source: { seed: "ABC" } }),
    campaign: timeline({ source: "" }),
  };
  const page = await site.open();
  await page.addInitScript(
    (session) => location.search && sessionStorage.setItem("pathloom-session", session),
    stringify({ hash: "#left", view: { tab: "board" }, timelines }),
  );
  await page.goto(`${site.url}?again#left`);
  const shown = JSON.stringify(await shownLevel(page));
  expect(createHash("sha256").update(shown).digest("hex")).toBe(level);
  await undo(page);
  expect(await shownLevel(page)).toEqual(generateBoard({ seed: "before" }));
  const later = await page.context().newPage();
  await later.goto(`${site.url}#tab=map`);
  expect((await shownLevel(later)).seed).toBe("kept");
});
