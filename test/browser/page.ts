import { once } from "node:events";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import axe from "axe-core";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../chromium.ts";
import { startPathloom } from "../command.ts";

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

/** The options of a new visit, on a desktop. */
export const FIRST_BOARD = { seed: "pathloom" };

/** The limit on any wait, which only catches a hang. */
const HANG_MS = 120_000;

/** Looks again until the page has caught up. */
export const eventually = (look) => expect.poll(look, { timeout: HANG_MS });

/** Serves the playground with the real command, for one file of tests. */
export function useServer() {
  const site = {};
  beforeAll(async () => {
    site.server = startPathloom("playground --port 0 --no-open");
    site.url = String(await once(site.server.stdout, "data")).trim();
  });
  afterAll(() => site.server?.kill());
  return site;
}

/**
 * Also opens it in Chromium. Every page fails its test if it logs an error or asks another host
 * for anything.
 */
export function usePlayground() {
  const site = useServer();
  beforeAll(async () => {
    // With no graphics card, an emulated one is far slower than none.
    site.browser = await launchChromium(["--disable-gpu"]);
  });
  afterAll(() => site.browser?.close());
  site.open = async ({ url = site.url, tab, ...settings } = {}) => {
    const context = await site.browser.newContext({
      viewport: { width: 1400, height: 900 },
      locale: "en",
      ...settings,
    });
    const page = await context.newPage();
    page.setDefaultTimeout(HANG_MS);
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) =>
        /^https?:/.test(request.url()) &&
        !request.url().startsWith(site.url) &&
        faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(tab === undefined ? url : `${url}#tab=${tab}`);
    await page.waitForSelector("[data-level]");
    return page;
  };
  return site;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const undo = (page) => page.keyboard.press("Control+z");
export const canUndo = async (page) =>
  (await page.getByRole("button", { name: /^Undo the/ }).getAttribute("aria-disabled")) !== "true";
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const cell = (page, index) => page.locator(`[data-cell="${index}"]`);
export const rulesFile = (page) => textEditor(page, "Rules file");
export const campaignFile = (page) => textEditor(page, "Campaign file");
export const noticeOf = (page) => page.locator(".notice").textContent();
export const statusOf = (page) => page.locator(".status").textContent();
export const settled = (page) =>
  page.waitForSelector('.results[aria-busy="false"]', { state: "attached" });

/** Answers the next question, and gives its words. */
export function answer(page, isAccepted) {
  return new Promise((resolve) =>
    page.once("dialog", async (dialog) => {
      await (isAccepted ? dialog.accept() : dialog.dismiss());
      resolve(dialog.message());
    }),
  );
}

/** With a textarea's two methods, which must reach past the lines that happen to be drawn. */
export function textEditor(page, name = /./) {
  const box = page.locator(".code-box").getByRole("textbox", { name });
  return Object.assign(box, {
    inputValue: () => box.evaluate(({ cmTile }) => cmTile.root.view.state.doc.toString()),
    async fill(text) {
      await box.press("Control+a");
      await box.evaluate((element, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text);
    },
  });
}

/** What the address bar holds, which follows the page a moment late. */
export function stateInLink(page) {
  const state = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("state");
  return state === null ? "" : String(inflateSync(Buffer.from(state, "base64url")));
}

export async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(String(text));
  await settled(page);
}

export async function write(page, editor, text) {
  await editor(page).fill(text);
  await editor(page).blur();
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export async function play(page, ...moves) {
  for (const { a, b } of moves) for (const index of [a, b]) await cell(page, index).click();
}

export async function walk(page, steps) {
  for (let step = 0; step < steps; step++) {
    await page.locator('.node[aria-disabled="false"]').last().click();
  }
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Draws a finger from one point to another, in steps, as a scroll or a drag would. */
export async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const [x, y] = ["x", "y"].map((axis) => from[axis] + share * (to[axis] - from[axis]));
    await touch("touchMove", { x, y });
  }
  await touch("touchEnd");
}

/** The visited nodes of a run, or the row and column of each tile that is left. */
export function readPosition() {
  const view = document.querySelector("pathloom-board, pathloom-map")?.shadowRoot;
  const all = (selector) => Array.from(view?.querySelectorAll(selector) ?? []);
  const nodes = all('.node:is([data-state="visited"], [data-state="current"])');
  const tiles = all('.tile:not([data-state="removed"])').map(({ style }) =>
    ["--row", "--col"].map((name) => style.getPropertyValue(name)).join(":"),
  );
  return [...nodes.map(({ dataset }) => dataset.node), ...tiles].join(" ");
}

export const positionOf = (page) => page.evaluate(readPosition);

export async function saveBy(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const [name, bytes] = [file.suggestedFilename(), readFileSync(await file.path())];
  return { name, bytes, text: String(bytes) };
}

export function unzip({ bytes }) {
  const entries = Object.entries(unzipSync(bytes));
  return Object.fromEntries(entries.map(([name, data]) => [name, Buffer.from(data)]));
}

export const download = async (page, format) => (await saveBy(page, `Download ${format}`)).bytes;

export async function shownLevel(page) {
  await settled(page);
  return JSON.parse((await saveBy(page, /^(Download|下载) json$/)).text);
}

/** @param files Each one's text, by its name. */
export async function dropFiles(page, files) {
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, Object.entries(files));
  await page.locator(".notice", { hasText: Object.keys(files)[0] }).waitFor();
  await settled(page);
}

export const dropFile = (page, name, text) => dropFiles(page, { [name]: text });

export async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}
