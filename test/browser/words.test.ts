import { expect, test } from "vitest";
import { answer, eventually, field, shownLevel, type, usePlayground } from "./page.ts";

const site = usePlayground();

test("a word list is opened or pasted, and its controls settle how it is read", async () => {
  const page = await site.open();
  const scripts = [];
  page.context().on("request", (request) => scripts.push(request.url()));
  const names = () => eventually(async () => (await shownLevel(page)).names);
  await page.getByText("Obstacles and word pairs").click();
  await field(page, "Partners").check();
  await page.getByText("How the list is read").click();

  await type(page, "Word pairs", "Tier=Laut=Zeichen/cat=māo=猫/dog=gǒu=狗");
  await page.getByText("This text is not in use yet").waitFor();
  await type(page, "Separator", "=");
  await type(page, "Row separator", "/");
  await type(page, "Columns to pair", "1,3");
  await names().toEqual(["Tier", "Zeichen", "cat", "猫", "dog", "狗"]);
  await field(page, "First row").selectOption("true");
  await names().toEqual(["cat", "猫", "dog", "狗"]);
  expect(scripts.filter((url) => url.includes("jschardet"))).toEqual([]);

  const open = (hex) =>
    page
      .locator('aside [type="file"]')
      .setInputFiles({ name: "a.csv", mimeType: "", buffer: Buffer.from(hex, "hex") });
  const question = answer(page, true);
  await open(
    "6361742cbfdf0d0a646f672caaaf0d0a6c6962726172792cb9cfaed1c05d0d0a6170706c652cc4abaa470d0a",
  );
  expect(await question).toMatch("word pairs");
  await names().toEqual(["cat", "貓", "dog", "狗", "library", "圖書館", "apple", "蘋果"]);
  await page.getByText("it was read as big5").waitFor();
  await field(page, "Encoding").selectOption("gbk");
  await names().toContain("窟");

  // Two rows are too few to tell an encoding by.
  await open("6361742cbfdf0a6c6962726172792cb9cfaed1c05d");
  await page.getByText("its encoding is unclear").waitFor();
  await field(page, "Encoding").selectOption("big5");
  await names().toEqual(["cat", "貓", "library", "圖書館"]);
});
