import { expect, onTestFinished, test } from "vitest";
import { toSvg } from "../../src/formats/index.ts";
import { generateBoard } from "../../src/index.ts";
import { launchChromium } from "../chromium.ts";

const COUPLES = [
  ["pneumonoultramicroscopicsilicovolcanoconiosis", "一种因吸入火山灰而引起的肺病，很少见"],
  ["a piece of cake, or something very easy to do", "صباح الخير يا صديقي!"],
  ["(12 × 12 + 6) ÷ 2 − 1 = ?", "👨‍👩‍👧🍎🍎🍎🇨🇳"],
  ["WOMBAT MAMMOTH", "защищающиеся"],
  ["mammogram", "안녕하세요 여러분"],
  ["W".repeat(200), "汉".repeat(200)],
  ["well-to-do", "مستشفيات"],
];

test.each([0, 6])("in Chromium, each word lies on its card, with %i stacks", async (stacks) => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const size = { rows: 2, cols: 7 - stacks / 2 };
  await page.setContent(toSvg(generateBoard({ seed: 1, ...size, stacks, partners: COUPLES })));
  const lines = await page.$$eval("g text", (texts) =>
    texts.map((text) => {
      let card = text;
      while (card.tagName !== "rect") card = card.previousElementSibling;
      const [inner, outer] = [text, card].map((each) => each.getBoundingClientRect());
      const room = Math.min(
        ...["left", "top"].map((side) => inner[side] - outer[side]),
        ...["right", "bottom"].map((side) => outer[side] - inner[side]),
      );
      return { line: text.textContent, room };
    }),
  );
  expect(lines.length).toBeGreaterThan(2 * COUPLES.length);
  expect(lines.filter(({ room }) => room < 0)).toEqual([]);
});
