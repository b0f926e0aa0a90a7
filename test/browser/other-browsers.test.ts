import { expect, test } from "vitest";
import { checkBoard, generateBoard, generateMap } from "../../src/index.ts";
import { fixtureJson } from "../fixture.ts";
import { eventually, FIRST_BOARD, readPosition, unzip, useServer } from "./page.ts";
import { BROWSERS, drive, KEYS } from "./webdriver.ts";

const site = useServer();
const LINKS = fixtureJson("version-1/playground-links.json");
const IDLE = '.results[aria-busy="false"] :is(pathloom-board, pathloom-map)';

/** WebDriver cannot read a download, so the page is made to keep what it would have saved. */
async function download(browser, button) {
  await browser.run(() => {
    window.saved = undefined;
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = Array.from(new Uint8Array(await (await fetch(this.href)).arrayBuffer()));
    };
  });
  // By the keyboard: cards that come late push the button down, and a click then lands beside it.
  await browser.type(button, KEYS.Enter);
  await eventually(() => browser.run(() => window.saved !== undefined)).toBe(true);
  return Buffer.from(await browser.run(() => window.saved));
}

test.each(Object.keys(BROWSERS))("%s takes the main paths", async (name) => {
  const browser = await drive(BROWSERS[name]);
  const status = () => browser.run(() => document.querySelector(".status")?.textContent);
  async function clickInView(selector) {
    const middle = await browser.run((selector) => {
      const view = document.querySelector("pathloom-board, pathloom-map");
      view.scrollIntoView({ block: "center" });
      const { x, y, width, height } = view.shadowRoot
        .querySelector(selector)
        .getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, selector);
    await browser.clickAt(...middle);
  }
  async function shownLevel() {
    await browser.waitFor(IDLE);
    return JSON.parse(await download(browser, '[aria-label="Download json"]'));
  }

  await browser.open(`${site.url}#lang=en`);
  await browser.type('[data-field="rows"] [type="number"]', "4");
  await browser.click('[value="down"]');
  const board = generateBoard({ ...FIRST_BOARD, rows: 4, gravity: "down" });
  expect(await shownLevel()).toEqual(board);
  const [{ a, b }] = board.solution;
  for (const cell of [a, b]) await clickInView(`[data-cell="${cell}"]`);
  await eventually(status).toMatch(/^70 tiles/);
  await browser.reload();
  await eventually(status).toMatch(/^70 tiles/);
  await browser.control("z");
  await eventually(status).toMatch(/^72 tiles/);
  const tiled = unzip({ bytes: await download(browser, '[aria-label="Download tiled"]') });
  expect(Object.values(tiled)[1].toString("latin1", 1, 4)).toBe("PNG");

  await browser.click('[title="Edit"]');
  await browser.click('[value="wall"]');
  await clickInView('[data-cell="0"]');
  await eventually(status).toMatch(/^It cannot be won/);
  await browser.click('[title="Mend"][aria-disabled="false"]');
  await eventually(status).toBe("It can be won.");
  // The notice of the mend lies over the buttons for a while.
  await eventually(() => browser.run(() => !document.querySelector(".notice"))).toBe(true);
  const mended = await shownLevel();
  expect([mended.cells[0], mended.solution.length, checkBoard(mended)]).toEqual([-1, 35, []]);

  await browser.click('[title="Maps"]');
  await browser.type('[data-field="floors"] [type="number"]', "9");
  const layout = { orientation: "right" };
  expect(await shownLevel()).toEqual(
    generateMap({ seed: "pathloom", preset: "lively", floors: 9, layout }),
  );
  await clickInView('.node[aria-disabled="false"]');
  await eventually(status).toMatch(/^Floor 0/);
  await browser.click('[title="Edit"]');
  await browser.click('[data-handle="1"]');
  await browser.click('[title="Add a node beside it"]');
  await eventually(status).toMatch(/^It has \d+ problem/);

  await browser.click('[title="Campaigns"]');
  const pack = await download(browser, '[title="Download the pack"][aria-disabled="false"]');
  expect(
    String(unzip({ bytes: pack })["levels.jsonl"])
      .trim()
      .split("\n"),
  ).toHaveLength(32);

  const { hash, position } = LINKS.find((link) => link.name === "a Spire run");
  await browser.open(site.url + hash);
  await eventually(() => browser.run(readPosition)).toBe(position);
});
