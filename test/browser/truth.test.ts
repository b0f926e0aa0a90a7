import { expect, test } from "vitest";
import { readCampaign, readRules } from "../../src/formats/index.ts";
import { BoardGame, generateMap, generatePack, generateSpireMap, solve } from "../../src/index.ts";
import { fixtureJson } from "../fixture.ts";
import {
  answer,
  campaignFile,
  cell,
  choose,
  dropFile,
  eventually,
  field,
  PHONE,
  play,
  press,
  reload,
  rulesFile,
  saveBy,
  settled,
  shownLevel,
  statusOf,
  type,
  usePlayground,
  write,
} from "./page.ts";

const site = usePlayground();
const fixedFloors = (page) => page.locator('[data-field^="fixed."] label').allTextContents();

test("a file with no seed is downloaded with the page's, and makes the levels on show", async () => {
  const page = await site.open({ tab: "map" });
  await write(page, rulesFile, '{"floors": 5}');
  const rules = await saveBy(page, "rules.json");
  expect(JSON.parse(rules.text)).toEqual({ floors: 5, seed: "pathloom" });
  expect(generateMap(readRules(rules.text))).toEqual(await shownLevel(page));
  await press(page, "Campaigns");
  await write(page, campaignFile, "stages:\n  - { name: a, levels: 1, board: {} } # one\n");
  const campaign = readCampaign((await saveBy(page, "campaign.yaml")).text);
  expect([...generatePack(campaign)]).toEqual([await shownLevel(page)]);
});

test("a painting that is refused deals no earlier shape, and can be mended after a reload", async () => {
  const page = await site.open();
  await press(page, "Paint");
  await cell(page, 0).click();
  await settled(page);
  expect(await page.getByTitle("Play it").getAttribute("aria-disabled")).toBe("true");
  expect(await statusOf(page)).toMatch(/143 tiles.*paint or erase one/);
  await reload(page);
  await cell(page, 1).click();
  await settled(page);
  await press(page, "Play it");
  expect(await statusOf(page)).toMatch(/^142 tiles/);
});

test("with refused options the old level stays, marked so on its downloads too", async () => {
  const page = await site.open();
  const { name } = await saveBy(page, "Download json");
  await type(page, "Kinds", 99);
  await press(page, "Maps");
  await press(page, "Boards");
  await settled(page);
  expect(await page.getByRole("alert").textContent()).toMatch(/99 kinds need 198 tiles/);
  await page
    .getByRole("region", { name: "Take it away" })
    .getByText("Old", { exact: true })
    .waitFor();
  expect((await saveBy(page, "Download json")).name).toBe(`old-${name}`);
});

test("a campaign's level that cannot be made shows no other, and a sampled curve says so", async () => {
  const page = await site.open({ tab: "campaign" });
  const stages = [
    { name: "fine", levels: 1, board: { rows: 2, cols: 2 } },
    { name: "shut", levels: 1, board: { rows: 4, cols: 4, kinds: 1, winRate: 0.1 } },
    { name: "many", levels: 498, board: { rows: 1, cols: 2 } },
  ];
  await write(page, campaignFile, JSON.stringify({ stages }));
  await page.getByText("The curve is a sample: 400 of the 500 levels").waitFor();
  await press(page, "Next level");
  await settled(page);
  expect(await page.locator("[data-level]").count()).toBe(0);
  expect(await page.getByRole("alert").last().textContent()).toMatch(/shut/);
});

test("a file's board takes a gravity, and a file's map shows its own rules", async () => {
  const page = await site.open();
  await dropFile(page, "pets.csv", "cat,dog\ncat,dog");
  await choose(page, "down");
  expect(await shownLevel(page)).toMatchObject({ names: ["cat", "dog"], gravity: "down" });
  await press(page, "Close the file");
  expect(await shownLevel(page)).toMatchObject({ seed: "pathloom", gravity: "none" });

  const map = generateMap({ seed: "007", floors: 5, method: "walk" });
  await dropFile(page, "act.json", JSON.stringify(map));
  expect(await page.locator("aside").textContent()).toMatch(/floors: 5/);
  expect(await field(page, "Floors").count()).toBe(0);
  await press(page, "Edit its options");
  expect(await field(page, "Floors").inputValue()).toBe("5");
  expect(await shownLevel(page)).toEqual(map);
});

test("the form lists the floors in force, and can mend any removal of a room", async () => {
  const page = await site.open({ tab: "map" });
  await write(
    page,
    rulesFile,
    "preset: standard\nrooms: { treasure: null }\nfixed: { 14: shop }\n",
  );
  expect(await fixedFloors(page)).toEqual(["Floor 0", "Floor 14"]);
  await write(page, rulesFile, "preset: standard\nrooms: { shop: null }\n");
  await choose(page, "Bare");
  await settled(page);
  expect(await page.locator(".explanation").count()).toBe(0);
  await write(page, rulesFile, "preset: bare\nrooms: { shop: null }\n");
  await page.locator('[data-field="rooms.shop"][data-invalid="true"] .explanation').waitFor();
  await press(page, "Put back: Shop");
  await settled(page);
  expect(await rulesFile(page).inputValue()).toBe("preset: bare\n");
});

test("a lost position names only a way out that is open, or else the cause", async () => {
  const page = await site.open();
  await dropFile(page, "crossed.csv", "a,b\nb,a");
  await eventually(() => statusOf(page)).toBe("No move is left. To go on, rescue or reshuffle.");
  await dropFile(page, "odd.csv", "a,a,a\nb,b,c");
  await eventually(() => statusOf(page)).toMatch(/cannot help: .*odd count/);
  const walled = { rows: 1, cols: 3, cells: [1, -1, 1], border: false };
  await dropFile(page, "walled.json", JSON.stringify(walled));
  await eventually(() => statusOf(page)).toMatch(
    /No move is left. A rescue or a reshuffle cannot help: no arr/,
  );
});

test("at a dead end among walls, it offers a rescue that works", async () => {
  const page = await site.open();
  const saved = fixtureJson("playing/wall-dead-end.save.json");
  await dropFile(page, "walls.json", JSON.stringify(saved.board));
  await play(page, ...saved.history.map(({ cells: [a, b] }) => ({ a, b })));
  await eventually(() => statusOf(page)).toBe(
    "No move is left. To go on, undo, rescue, or reshuffle.",
  );
  const game = BoardGame.restore(saved);
  game.rescue();
  await press(page, "Rescue");
  await eventually(() => statusOf(page)).toMatch(/tiles left/);
  await reload(page);
  await play(page, ...solve(game.board).solution);
  expect(await statusOf(page)).toBe("Cleared!");
});

test("a hint is scrolled to and told, on a line that a phone on its side keeps in sight", async () => {
  const page = await site.open({ ...PHONE, viewport: { width: 740, height: 375 } });
  const isInSight = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all.some((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const found = element.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
        return element.contains(found);
      }),
    );
  expect(await isInSight(".status")).toBe(true);
  const cells = Array(3600).fill(0).fill(1, -2);
  await dropFile(page, "far.json", JSON.stringify({ rows: 60, cols: 60, cells }));
  await press(page, "Dismiss");
  await press(page, "Hint");
  expect(await statusOf(page)).toBe(
    "Hint: apple, row 60, column 59, and apple, row 60, column 60.",
  );
  await eventually(() => isInSight('[data-cell="3598"]')).toBe(true);
});

test("a Spire seed may bring a space", async () => {
  const page = await site.open({ tab: "spire" });
  await type(page, "Seed", "18ISL35FYK4 ");
  const layout = { orientation: "right" };
  expect(await shownLevel(page)).toEqual(generateSpireMap({ seed: "18ISL35FYK4", layout }));
});

test("a level number that the campaign lacks is marked, and a sentence gives the range", async () => {
  const page = await site.open({ tab: "campaign" });
  const level = field(page, "Level");
  await level.fill("10");
  await eventually(() => level.getAttribute("aria-invalid")).toBe("true");
  expect(await page.getByRole("alert").textContent()).toBe("Type a number from 0 to 9.");
  await level.fill("9");
  await eventually(() => level.getAttribute("aria-invalid")).toBe(null);
});

test("a size that a painting cannot take is marked, and a sentence gives the range", async () => {
  const page = await site.open();
  await press(page, "Paint");
  await cell(page, 0).click();
  await type(page, "Rows", 150);
  expect(await field(page, "Rows").getAttribute("aria-invalid")).toBe("true");
  expect(await page.getByRole("alert").textContent()).toBe("Type a number from 1 to 100.");
});

test("a field that is being typed in follows a dropped file", async () => {
  const page = await site.open({ tab: "map" });
  await type(page, "Floors", "09");
  expect(await field(page, "Floors").inputValue()).toBe("09");
  await Promise.all([answer(page, true), dropFile(page, "rules.yaml", "floors: 12\n")]);
  expect(await field(page, "Floors").inputValue()).toBe("12");
});
