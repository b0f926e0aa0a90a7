/** Both elements, played by real clicks and keys in each browser. */
import { expect, test } from "vitest";
import { generateBoard, generateMap } from "../../src/index.ts";
import { listRoutes } from "../oracles/map-routes.ts";
import { useSite } from "./elements-page.ts";
import { eventually } from "./page.ts";
import { BROWSERS, drive } from "./webdriver.ts";

const site = useSite();

async function start(name) {
  if (name !== "Chromium") return drive(BROWSERS[name]);
  const page = await site.newPage();
  return {
    open: (url) => page.goto(url),
    run: (code, argument) => page.evaluate(code, argument),
    clickAt: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
  };
}

function keysBetween(from, to, cols) {
  const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
  return [
    ...steps(Math.floor(to / cols) - Math.floor(from / cols), "ArrowUp", "ArrowDown"),
    ...steps((to % cols) - (from % cols), "ArrowLeft", "ArrowRight"),
  ];
}

test.each(["Chromium", ...Object.keys(BROWSERS)])("%s plays a board and a map", async (name) => {
  const browser = await start(name);
  const heard = (type) =>
    browser.run(
      (type) => heard.filter(([each]) => each === type).map(([, detail]) => detail),
      type,
    );
  const press = async (...keys) => {
    for (const key of keys) await browser.press(key);
  };
  const clickIn = ({ x, y, width, height }) => browser.clickAt(x + width / 2, y + height / 2);
  async function open(tag) {
    await browser.open(site.urlOf(tag));
    await eventually(() => heard("level-ready")).toHaveLength(1);
    return browser.run(() => view.level);
  }

  const board = generateBoard({ seed: "7", rows: 3, cols: 4, gravity: "down", ice: 1, stacks: 2 });
  expect(
    await open(
      '<pathloom-board id="view" seed="7" rows="3" cols="4" gravity="down" ice="1" stacks="2"></pathloom-board>',
    ),
  ).toEqual(board);
  const [{ a, b }, ...others] = board.solution;
  await press("Tab", ...keysBetween(0, a, 4), "Enter");
  expect(await browser.run(() => view.selected)).toBe(a);
  await press("Escape");
  expect(await browser.run(() => view.selected)).toBe(null);
  await press("Enter", ...keysBetween(a, b, 4), " ");
  for (const cell of others.flatMap(({ a, b }) => [a, b])) {
    await clickIn(await browser.run((cell) => view.cellRect(cell).toJSON(), cell));
  }
  await eventually(() => heard("won")).toHaveLength(1);
  expect(await heard("matched")).toHaveLength(board.solution.length);
  expect(await browser.run(() => view.shadowRoot.querySelector(".ending").textContent)).toMatch(
    "Cleared!",
  );
  expect(await browser.run(() => faults)).toEqual([]);

  const map = generateMap({ seed: "run", preset: "lively" });
  expect(await open('<pathloom-map id="view" seed="run" preset="lively"></pathloom-map>')).toEqual(
    map,
  );
  // The first stop is the map itself, which the arrows scroll, and the second its first choice.
  await press("Tab", "Tab", "ArrowRight", "Enter", "Enter");
  const route = listRoutes(map, [map.nodes[1]]).find(([, { id }]) => id === map.nodes[1].next[0]);
  for (const { id } of route.slice(2)) {
    // Nothing here scrolls the map: it must bring each choice into view, and come to rest.
    await eventually(() =>
      browser.run(() => view.shadowRoot.querySelector(".chart").getAnimations().length),
    ).toBe(0);
    await clickIn(await browser.run((id) => view.nodeRect(id).toJSON(), id));
    await eventually(() => browser.run(() => view.run.current.id)).toBe(id);
  }
  await eventually(() => heard("finished")).toHaveLength(1);
  expect(await heard("node-chosen")).toEqual(route);
  expect(await browser.run(() => view.shadowRoot.querySelector(".ending").textContent)).toMatch(
    "complete",
  );
  expect(await browser.run(() => faults)).toEqual([]);
});
