/** What a newcomer meets first, by eye and by keyboard. */
import { expect, test } from "vitest";
import {
  cell,
  eventually,
  field,
  PHONE,
  press,
  rulesFile,
  settled,
  shownLevel,
  usePlayground,
} from "./page.ts";

const site = usePlayground();

test("an example brings its legend, and CSV is offered only for a board that it holds", async () => {
  const page = await site.open(PHONE);
  const legend = page.getByRole("list", { name: "Legend" });
  const csv = page.getByRole("button", { name: "Download csv" });
  expect([await legend.textContent(), await csv.count()]).toEqual([
    expect.not.stringMatching(/Ice/),
    1,
  ]);
  await page.getByRole("button", { name: "Ice and walls" }).tap();
  expect((await shownLevel(page)).frozen).toHaveLength(6);
  expect([await legend.textContent(), await csv.count()]).toEqual([
    expect.stringMatching(/Wall.*Ice.*Stack/),
    0,
  ]);

  const wordless = await page.locator(".masthead button, .stage .button").evaluateAll((buttons) =>
    buttons
      .filter((button) => button.lastChild.clientWidth <= 1)
      .filter((button) => getComputedStyle(button, "::after").content === "none")
      .map(({ title }) => title),
  );
  expect(wordless).toEqual([]);
});

test("Escape lets go of a tile, the focus outlasts Paint, and Enter adds a room", async () => {
  const page = await site.open();
  const picked = () => eventually(() => page.locator('.tile[data-state="selected"]').count());
  await cell(page, 0).click();
  await picked().toBe(1);
  await page.keyboard.press("Escape");
  await picked().toBe(0);

  const focused = () => eventually(() => page.evaluate(() => document.activeElement.ariaLabel));
  await page.getByRole("button", { name: "Paint", exact: true }).press("Enter");
  await focused().toBe("Paint");
  await page.getByRole("button", { name: "Play it" }).press("Enter");
  await focused().toBe("Board");

  await press(page, "Maps");
  await settled(page);
  await field(page, "New room").fill("forge");
  await page.keyboard.press("Enter");
  await eventually(() => rulesFile(page).inputValue()).toContain("forge");
});
