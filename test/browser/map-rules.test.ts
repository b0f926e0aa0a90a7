/** The rarer rules of a map, in the form, on the map and in a survey. */
import { expect, test } from "vitest";
import { drawSurvey, readRules } from "../../src/formats/index.ts";
import { generateMap, survey } from "../../src/index.ts";
import {
  choose,
  field,
  positionOf,
  press,
  reload,
  rulesFile,
  saveBy,
  settled,
  shownLevel,
  statusOf,
  type,
  usePlayground,
  walk,
  write,
} from "./page.ts";

const site = usePlayground();
const input = (page, path) => page.locator(`[data-field="${path}"] :is([type="number"], select)`);
const openAll = (page) =>
  page.locator("details").evaluateAll((all) => all.map((it) => it.setAttribute("open", "")));
const rulesOf = async (page) => readRules(await rulesFile(page).inputValue());

/** Adds an entry to the group that has this title, within the room if one is named. */
async function add(page, title, key, room) {
  const holder = room ? page.locator(`.room:has([data-field="rooms.${room}.weight"])`) : page;
  const group = holder.locator(`details:has(> summary:text-matches("^${title}"))`);
  await group.locator("[data-unsent]").fill(key);
  await group.getByRole("button", { name: /^Add:/ }).click();
  await openAll(page);
}

const EVERY_RULE = `seed: 007
preset: standard
floors: [15, 17] # drawn
starts: [3, 5]
widthAt: { 7: 1, -1: [2, 3] }
pools:
  1..2: { monster: 3, event: 1 } # gentle
rooms:
  key: { weight: 4 }
  vault: { weight: 4, after: key, total: 1 }
  shop: { perFloor: [0, 2], notAfter: [rest], perRouteIn: { 8..-2: [0, 2] } }
  elite: { someRoute: { atMost: 1 } }
  monster:
    variantGap: 1
    variants: { slime: { weight: 3, maxFloor: 5 }, bat: {}, rat: {}, wolf: {} }
  boss: { variants: { dragon: {}, lich: {} } }
`;

test("an edit in the form changes one value of a file that has every new rule", async () => {
  const page = await site.open({ tab: "map" });
  let text = EVERY_RULE;
  await write(page, rulesFile, text);
  await openAll(page);
  for (const [path, end, value, before, after] of [
    ["floors", 0, 16, "[15, 17]", "[16, 17]"],
    ["mostFloors", 0, 18, "[16, 17]", "[16, 18]"],
    ["starts", 1, 4, "[3, 5]", "[3, 4]"],
    ["widthAt.-1", 1, 4, "[2, 3]", "[2, 4]"],
    ["pools.1..2.event", 0, 2, "event: 1", "event: 2"],
    ["rooms.vault.weight", 0, 5, "4, after", "5, after"],
    ["rooms.shop.perFloor", 1, 3, "perFloor: [0, 2]", "perFloor: [0, 3]"],
    ["rooms.shop.perRouteIn.8..-2", 1, 3, "-2: [0, 2]", "-2: [0, 3]"],
    ["rooms.elite.someRoute.atMost", 0, 2, "atMost: 1", "atMost: 2"],
    ["rooms.monster.variants.slime.maxFloor", 0, 6, "maxFloor: 5", "maxFloor: 6"],
    ["rooms.boss.variants.lich.weight", 0, 2, "lich: {}", "lich: { weight: 2 }"],
  ]) {
    await input(page, path).nth(end).fill(String(value));
    text = text.replace(before, after);
    expect(await rulesFile(page).inputValue(), path).toBe(text);
  }
  expect(await shownLevel(page)).toEqual(generateMap(readRules(text)));
});

test("the new rules can be made in the form, and a preset's keeps its other parts", async () => {
  const page = await site.open({ tab: "map" });
  await openAll(page);
  await add(page, "Widths of floors", "5");
  await add(page, "Pools", "1..2");
  await add(page, "Variants", "slime", "monster");
  await add(page, "On every route, within", "1..3", "shop");
  await input(page, "rooms.shop.perRouteIn.1..3").last().fill("1");
  await input(page, "rooms.rest.after").selectOption("monster");
  await input(page, "rooms.shop.notAfter").selectOption("rest");
  const rules = await rulesOf(page);
  const { shop } = generateMap({ seed: 1, preset: "lively" }).options.rooms;
  expect(rules).toMatchObject({ widthAt: { 5: 1 }, pools: { "1..2": { monster: 1, event: 1 } } });
  expect(rules.rooms).toEqual({
    monster: { variants: { slime: {} } },
    shop: { notAfter: ["rest"], perRouteIn: { ...shop.perRouteIn, "1..3": [0, 1] } },
    rest: { after: "monster" },
  });
  expect(await shownLevel(page)).toEqual(generateMap(rules));
  await add(page, "Widths of floors", "soon");
  await page.locator('[data-field="widthAt.soon"] .explanation').waitFor();
  for (const key of ["soon", "5"]) await press(page, `Remove: ${key}`);
  expect((await rulesOf(page)).widthAt).toBeUndefined();
});

test("the rules for choices, encounters and the layout of floors are set in the form", async () => {
  const page = await site.open({ tab: "map" });
  await write(
    page,
    rulesFile,
    "seed: s\npreset: lively\nrooms:\n  monster: { variants: { slime: 3, bat: 1 } }\n  elite: { variants: [ogre, troll] }\n",
  );
  await openAll(page);
  expect(await input(page, "rooms.monster.maxStreak").inputValue()).toBe("3");
  await input(page, "maxCorridor").fill("");
  await field(page, "Branches differ").uncheck();
  await input(page, "distinctForks.except").selectOption("monster");
  await input(page, "rooms.shop.minGap").fill("2");
  await add(page, "In the map, within", "1..3", "shop");
  await input(page, "rooms.shop.totalIn.1..3").last().fill("1");
  await input(page, "rooms.monster.variants.slime.maxFloor").fill("5");
  await page.locator('[data-field="rooms.elite.variants.ogre.unique"] input').check();
  await page.locator('[data-field="rooms.shop.data"] input').fill("stock: 3, mood: calm");
  await add(page, "Layout of floors", "boss");
  await input(page, "layout.at.boss.floorSpacing").fill("160");
  const rules = await rulesOf(page);
  expect(rules).toEqual({
    ...{ seed: "s", preset: "lively", maxCorridor: null, distinctBranches: false },
    distinctForks: { except: ["monster"] },
    layout: { at: { boss: { floorSpacing: 160 } } },
    rooms: {
      monster: { variants: { slime: { weight: 3, maxFloor: 5 }, bat: { weight: 1 } } },
      elite: { variants: { ogre: { unique: true }, troll: {} } },
      shop: { minGap: 2, totalIn: { "1..3": [0, 1] }, data: { stock: 3, mood: "calm" } },
    },
  });
  expect(await shownLevel(page)).toEqual(generateMap(rules));
});

test("variants are shown but not through fog, and rings do not end a run", async () => {
  const page = await site.open({ tab: "map" });
  await write(page, rulesFile, "floors: 4\nrooms: { fight: { variants: { bat: {}, rat: {} } } }\n");
  const { nodes } = await shownLevel(page);
  const variants = (list) => list.flatMap(({ variant }) => variant ?? []);
  expect(await page.locator(".variant").allTextContents()).toEqual(variants(nodes));
  await choose(page, "+1");
  expect(await page.locator(".variant").allTextContents()).toEqual(
    variants(nodes.filter(({ floor }) => floor === 0)),
  );
  await walk(page, 2);
  expect(await statusOf(page)).toMatch(/^Floor 1: .*\((bat|rat)\)/);
  const position = await positionOf(page);
  await openAll(page);
  await choose(page, "Inward");
  await reload(page);
  expect(await page.locator(".chart circle").count()).toBe(4);
  expect(await positionOf(page)).toBe(position);
});

test("a survey is the library's own, leads to a seed that fails, and grows old", async () => {
  const page = await site.open({ tab: "map" });
  const text = "seed: s\nfloors: 2\nwidth: [1, 3]\nrooms: { a: {}, b: { total: 3 } }\n";
  await write(page, rulesFile, text);
  await press(page, "Try 100 seeds");
  const expected = survey(readRules(text), { seeds: 100 });
  expect((await saveBy(page, "survey.svg")).text).toBe(drawSurvey(expected, readRules(text)));
  await page.getByText(`${expected.failed} of 100 seeds failed.`).waitFor();
  await type(page, "Seed", "t");
  await page.getByRole("region", { name: "Survey" }).getByText("Old", { exact: true }).waitFor();
  await press(page, "old-survey.svg");

  const failing = "seed: s\nrooms: { a: { repeat: false } }\n";
  await write(page, rulesFile, failing);
  await press(page, "Try 100 seeds");
  const [{ seed }] = survey(readRules(failing), { seeds: 100 }).failures;
  await press(page, /^Show the first/);
  await settled(page);
  await page.getByText(`the survey's seed ${seed}.`).waitFor();
  expect(await page.locator(".refused.wide .explanation").count()).toBe(1);
});
