/** A bare page with the elements' script on it, as a game's would be. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../chromium.ts";
import { eventually } from "./page.ts";

const SCRIPT = '<script src="/dist/pathloom-elements.min.js"></script>';
const EVENTS = "level-ready refused matched rejected stuck won node-chosen finished".split(" ");
/** Keeps every event in `heard`, and every error in `faults`. */
const LISTENER = `<script>
  window.heard = [];
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  for (const type of ${JSON.stringify(EVENTS)}) addEventListener(type, (event) => heard.push([type, event.detail]));
</script>`;

export function useSite() {
  const pages = [];
  const site = { requests: [] };
  const server = createServer(({ url }, response) => {
    site.requests.push(url);
    const isScript = /^\/dist\/[\w/-]+(\.min)?\.js$/.test(url);
    response.setHeader("content-type", `text/${isScript ? "javascript" : "html"}; charset=utf-8`);
    response.end(isScript ? readFileSync(`.${url}`) : pages[url.slice(1)]);
  });
  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  afterAll(async () => {
    await site.browser?.close();
    server.close().closeAllConnections();
  });

  site.urlOf = (body, head = SCRIPT) => {
    pages.push(`<!doctype html><html lang="en"><title>Game</title><link rel="icon" href="data:,">
      <meta name="viewport" content="width=device-width">${LISTENER}${head}<body>${body}`);
    return `http://127.0.0.1:${server.address().port}/${pages.length - 1}`;
  };

  site.newPage = async (settings) => {
    site.browser ??= await launchChromium(["--disable-gpu"]);
    const page = await site.browser.newPage({ viewport: { width: 900, height: 700 }, ...settings });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    return page;
  };

  /** In Chromium, once a level or a refusal is on show, unless none is to be made. */
  site.open = async (body, { head, ...settings } = {}) => {
    const page = await site.newPage(settings);
    await page.goto(site.urlOf(body, head));
    if (!body.includes("auto-generate")) await eventually(() => heardOn(page)).not.toEqual([]);
    return page;
  };
  return site;
}

/** The names of the events so far. */
export const heardOn = (page) => page.evaluate(() => heard.map(([type]) => type));

export const board = (attributes) => `<pathloom-board id="view" ${attributes}></pathloom-board>`;
export const map = (attributes) => `<pathloom-map id="view" ${attributes}></pathloom-map>`;
export const levelOn = (page) => page.evaluate(() => view.level);
export const count = (page, selector) => page.locator(selector).count();
