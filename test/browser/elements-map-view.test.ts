import { expect, test } from "vitest";
import { count, heardOn, levelOn, map, useSite } from "./elements-page.ts";
import { eventually, middleOf, PHONE, press, swipe } from "./page.ts";

const site = useSite();

test.each(["up", "right", "inward", "outward"])(
  "on a phone, a map that runs %s keeps every choice in view",
  async (orientation) => {
    const page = await site.open(map(`seed="a" orientation="${orientation}"`), {
      ...PHONE,
      reducedMotion: "reduce",
    });
    const hidden = await page.evaluate(() => {
      const frame = view.getBoundingClientRect();
      const hidden = [];
      while (!view.run.finished) {
        const choices = view.run.choices();
        for (const { id } of choices) {
          const { left, top, right, bottom } = view.nodeRect(id);
          if (left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom)
            hidden.push(id);
        }
        view.choose(choices.at(-1).id);
      }
      return hidden;
    });
    expect(hidden).toEqual([]);
  },
);

test("a map zooms, scrolls and fits, hides what is under fog, and draws a flight", async () => {
  const page = await site.open(map('seed="a" fog="2" controls'), PHONE);
  const width = async () => (await page.locator(".chart").boundingBox()).width;
  const top = () => page.evaluate(() => view.nodeRect(0).top);
  const [usual, start] = [await width(), await top()];
  const from = await middleOf(page.locator("#view"));
  await swipe(page, from, { ...from, y: from.y + 150 });
  await eventually(top).toBeGreaterThan(start + 100);
  await press(page, "Zoom in");
  expect(await width()).toBeCloseTo(usual * 1.3, 0);
  await page.evaluate(() => Object.assign(view, { zoom: 1, overview: true }));
  expect(await page.locator(".scroller").evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(
    0,
  );
  const { nodes } = await levelOn(page);
  expect(await count(page, '[part*="room-"]')).toBe(nodes.filter(({ floor }) => floor < 2).length);
  const far = nodes.find(({ id, floor }) => floor === 1 && !nodes[0].next.includes(id));
  expect(await page.evaluate((id) => [view.choose(0), view.choose(id)], far.id)).toEqual([
    true,
    false,
  ]);
  await page.evaluate((id) => view.run.visit(id, { fly: true }), far.id);
  expect(await count(page, '[part="trail"]')).toBe(1);
});

/** How wide the chart is drawn, and which point of it lies under a point of the window. */
async function chartUnder(page, { x, y }) {
  const box = await page.locator(".chart").boundingBox();
  return { width: box.width, x: (x - box.x) / box.width, y: (y - box.y) / box.height };
}

function expectZoom(before, after, factor) {
  expect(after.width / before.width).toBeCloseTo(factor, 2);
  expect(after.x).toBeCloseTo(before.x, 2);
  expect(after.y).toBeCloseTo(before.y, 2);
}

test("Ctrl and the wheel zoom a map about the pointer, and the wheel alone scrolls it", async () => {
  const page = await site.open(map('seed="a" zoom="2"'));
  const point = { x: 300, y: 200 };
  const before = await chartUnder(page, point);
  await page.mouse.move(point.x, point.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await eventually(() => page.evaluate(() => view.zoom)).toBeGreaterThan(2);
  const zoomed = await chartUnder(page, point);
  expectZoom(before, zoomed, 1.49);
  await page.keyboard.up("Control");
  await page.mouse.wheel(0, -100);
  await eventually(async () => (await chartUnder(page, point)).y).toBeLessThan(zoomed.y);
  expect((await chartUnder(page, point)).width).toBe(zoomed.width);
});

test("two fingers zoom a map about their middle, within bounds, and not the page", async () => {
  const page = await site.open(map('seed="a" zoom="2"'), PHONE);
  const middle = { x: 150, y: 250 };
  const session = await page.context().newCDPSession(page);
  async function pinch(...spreads) {
    for (const [step, spread] of spreads.entries()) {
      const touchPoints = [-1, 1].map((side) => ({ ...middle, y: middle.y + (side * spread) / 2 }));
      const type = step === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const before = await chartUnder(page, middle);
  await pinch(160, 200, 240);
  expectZoom(before, await chartUnder(page, middle), 1.5);
  await pinch(240, 200, 160);
  expectZoom(before, await chartUnder(page, middle), 1);
  await pinch(60, 200, 400);
  expect(await page.evaluate(() => [view.zoom, visualViewport.scale])).toEqual([4, 1]);
  expect(await heardOn(page)).toEqual(["level-ready"]);
});

test("a long name is cut short until its node is pointed at", async () => {
  const variants = ["The Ancient Guardian of the Sunken Library of Alexandria"];
  const options = JSON.stringify({ monster: { variants } });
  const page = await site.open(map(`seed="a" rooms='${options}'`));
  const node = page.locator('[data-node="0"]');
  const isCut = () =>
    node.locator(".variant").evaluate((name) => name.scrollHeight > name.clientHeight + 2);
  expect(await isCut()).toBe(true);
  await node.hover({ force: true });
  expect(await isCut()).toBe(false);
});
