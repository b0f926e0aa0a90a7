import { expect, test } from "vitest";
import { generateMap, generatePack, generateSpireMap } from "../../src/index.ts";
import { listRoutes } from "../oracles/map-routes.ts";
import {
  campaignFile,
  choose,
  eventually,
  press,
  rulesFile,
  settled,
  shownLevel,
  statusOf,
  type,
  usePlayground,
} from "./page.ts";

const site = usePlayground();
const options = {
  seed: "pathloom",
  preset: "lively",
  layout: { orientation: "right" },
};
const map = generateMap(options);
const nodesIn = (page, state) =>
  page
    .locator(`.node${state}`)
    .evaluateAll((nodes) => nodes.map(({ dataset }) => Number(dataset.node)));

async function openTab(name) {
  const page = await site.open();
  await press(page, name);
  await settled(page);
  await page.waitForSelector("[data-level]");
  return page;
}

test("a map is Node's own, lights what a node can reach, and is walked to the boss under fog", async () => {
  const page = await openTab("Maps");
  expect(await shownLevel(page)).toEqual(map);
  await page.locator('[data-node="30"]').hover({ force: true });
  const reach = new Set(listRoutes(map, [map.nodes[30]]).flat());
  expect(await nodesIn(page, '[data-state="lit"]')).toEqual(
    map.nodes.filter((node) => reach.has(node)).map(({ id }) => id),
  );
  await choose(page, "+2");
  expect(await nodesIn(page, ':not([data-state="fog"])')).toHaveLength(
    map.nodes.filter(({ floor }) => floor < 2).length,
  );
  for (const { id } of listRoutes(map)[0]) await page.locator(`[data-node="${id}"]`).click();
  expect(await statusOf(page)).toBe("The run is complete!");
});

test("a clash is explained at its field while the last good map stays, and form and file agree", async () => {
  const page = await openTab("Maps");
  const field = page.locator('[data-field="rooms.elite.perRoute"]');
  const file = rulesFile(page);
  await page.locator("summary", { hasText: "Elite" }).click();
  await field.locator("input").last().fill("9");
  const good = await shownLevel(page);
  await field.locator("input").first().fill("8");
  await eventually(() => field.textContent()).toMatch(
    /Impossible. every route must pass 8 "elite"/,
  );
  expect(await shownLevel(page)).toEqual(good);
  expect(await file.inputValue()).toMatch(/elite: \{ perRoute: \[8, 9\] \}/);
  await file.fill("# mine\nfloors: 5\n");
  await type(page, "New room", "constructor");
  await press(page, "Add: New room");
  expect(Object.keys((await shownLevel(page)).options.rooms)).toEqual(
    expect.arrayContaining(["constructor", "elite"]),
  );
  expect(await file.inputValue()).toMatch(/^# mine/);
});

test("a Slay the Spire seed gives that map", async () => {
  const page = await openTab("Spire");
  await type(page, "Seed", "18isl35fyk4");
  await type(page, "Ascension", 20);
  expect(await shownLevel(page)).toEqual(
    generateSpireMap({ seed: "18ISL35FYK4", ascension: 20, layout: options.layout }),
  );
});

test("a campaign's curve fills in, and a click on it opens that level", async () => {
  const page = await openTab("Campaigns");
  const campaign = {
    seed: "s",
    stages: [
      {
        name: "<img src=x>",
        levels: 5,
        board: { rows: 4, cols: 6, difficulty: { from: 0, to: 1 } },
      },
    ],
  };
  await campaignFile(page).fill(JSON.stringify(campaign));
  await page.getByText("5 of 5 measured").waitFor();
  await page.locator('[data-index="3"]').click();
  expect(await shownLevel(page)).toEqual([...generatePack(campaign)][3]);
  expect(await page.locator(".curve img").count()).toBe(0);
});
