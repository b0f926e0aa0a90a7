/** A campaign's data, its effort, and the files that its stages name. */
import { expect, test } from "vitest";
import { chartPoint, drawChart, readCampaign } from "../../src/formats/index.ts";
import { generatePack, planPack } from "../../src/index.ts";
import {
  campaignFile,
  canUndo,
  dropFile,
  dropFiles,
  eventually,
  noticeOf,
  press,
  reload,
  saveBy,
  settled,
  shownLevel,
  stateInLink,
  undo,
  unzip,
  usePlayground,
  write,
} from "./page.ts";

const site = usePlayground();

const CAMPAIGN = `seed: s
stages:
  - { name: first, files: [made/first.csv], data: { time: 60 } }
  - name: garden
    levels: 2
    board: { shape: { file: cat.txt }, partners: { file: words.csv }, difficulty: 0.5 }
    data: { coins: { from: 10, to: 50 } }
`;
const FILES = {
  "first.csv": "a,b\na,b\n",
  "cat.txt": "xxx.\nxxx.\n",
  "words.csv": "cat,猫\ndog,狗\n",
};
const campaign = readCampaign(CAMPAIGN, { sideFile: (path) => FILES[path.replace("made/", "")] });
const levels = [...generatePack(campaign)];
const attached = (page) => page.locator(".attachment code").allTextContents();

test("a campaign dropped with its files makes its levels, in a link and in its zip too", async () => {
  const page = await site.open();
  await dropFiles(page, { ...FILES, "game.yaml": CAMPAIGN, "other.csv": "z,z" });
  expect(await noticeOf(page)).toMatch(/Opened other.csv/);
  expect(await attached(page)).toEqual(Object.keys(FILES));
  expect(await shownLevel(page)).toEqual(levels[0]);
  expect(await page.locator(".snippet").count()).toBe(0);
  expect(await page.locator(".recorded").textContent()).toBe("time: 60\n");
  await press(page, "Next level");
  await eventually(() => stateInLink(page)).toContain('"index":1');
  expect(await shownLevel(await site.open({ url: page.url() }))).toEqual(levels[1]);

  await page.getByText("3 of 3 measured").waitFor();
  expect(await page.locator(".curve").textContent()).toMatch(/Effort/);
  const zip = unzip(await saveBy(page, "Download the pack"));
  expect(String(zip["curve.svg"])).toBe(
    drawChart(planPack(campaign).stages, levels.map(chartPoint)),
  );
  const again = readCampaign(zip["campaign.yaml"], { sideFile: (path) => zip[path] });
  expect([...generatePack(again)]).toEqual(levels);
});

test("a missing file is named, can be dropped or chosen later, and its removal undone", async () => {
  const page = await site.open({ tab: "campaign" });
  await write(page, campaignFile, CAMPAIGN);
  await page.locator(".editor .explanation", { hasText: "made/first.csv" }).waitFor();
  await dropFile(page, "first.csv", FILES["first.csv"]);
  await page.locator(".editor .explanation", { hasText: "cat.txt" }).waitFor();
  const picker = page.locator('main [type="file"]');
  const chosen = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await picker.setInputFiles(["cat.txt", "words.csv"].map((name) => chosen(name, FILES[name])));
  await page.getByText("3 of 3 measured").waitFor();
  await press(page, "Remove: first.csv");
  await page.locator(".stage .old-mark").waitFor();
  await undo(page);
  expect(await shownLevel(page)).toEqual(levels[0]);

  await picker.setInputFiles(chosen("huge.csv", "a".repeat(1_000_001)));
  await page.getByText("huge.csv was not added").waitFor();
  expect(await attached(page)).toEqual(Object.keys(FILES));
  await write(page, campaignFile, "stages: [{ name: a, files: [one/first.csv, two/first.csv] }]");
  await settled(page);
  await page.locator(".editor .explanation", { hasText: "two/first.csv" }).waitFor();
});

test("a large file is held once in a link, and costs no undo step at a reload", async () => {
  const page = await site.open({ tab: "campaign" });
  const buffer = Buffer.alloc(600_000, "abc");
  await page.locator('main [type="file"]').setInputFiles({ name: "a.csv", mimeType: "", buffer });
  await page.getByText("not used").waitFor();
  await settled(page);
  for (let step = 0; step < 5; step++) await write(page, campaignFile, `stages: ${step}`);
  await eventually(() => stateInLink(page).includes("stages: 4")).toBe(true);
  expect(stateInLink(page).split(buffer.toString("base64")).length).toBe(2);
  const other = await site.open({ url: page.url() });
  expect(await other.locator(".stage .old-mark").count()).toBe(1);
  await reload(page);
  for (let step = 0; step < 6; step++) await undo(page);
  expect(await attached(page)).toEqual([]);
  expect(await canUndo(page)).toBe(false);
});

test("in the dark theme, the curve's titles are light", async () => {
  const page = await site.open({ tab: "campaign", colorScheme: "dark" });
  const title = page.locator(".curve p", { hasText: "Effort" });
  await page.getByText("32 of 32 measured").waitFor();
  expect(await title.evaluate((text) => getComputedStyle(text).color)).toBe("rgb(201, 162, 245)");
});
