import { once } from "node:events";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../chromium.ts";
import { startPathloom } from "../command.ts";

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

/** Looks again until the page has caught up. The limit only catches a hang. */
export const eventually = (look) => expect.poll(look, { timeout: 60_000 });

/**
 * Serves the playground with the real command for one file of tests. Every page that is opened
 * fails its test if it logs an error or asks another host for anything.
 */
export function usePlayground() {
  const site = {};
  beforeAll(async () => {
    site.server = startPathloom("playground --port 0 --no-open");
    site.url = String(await once(site.server.stdout, "data")).trim();
    site.browser = await launchChromium();
  });
  afterAll(async () => {
    await site.browser?.close();
    site.server?.kill();
  });
  site.open = async ({ url = site.url, ...settings } = {}) => {
    const context = await site.browser.newContext({
      viewport: { width: 1400, height: 900 },
      locale: "en",
      ...settings,
    });
    const page = await context.newPage();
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
    await page.goto(url);
    await page.waitForSelector("[data-level]");
    return page;
  };
  return site;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const statusOf = (page) => page.locator(".status").textContent();
export const settled = (page) =>
  page.waitForSelector('.results[aria-busy="false"]', { state: "attached" });

/** What the address bar holds, which follows the page a moment late. */
export function stateInLink(page) {
  const state = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("state");
  return state === null ? "" : String(inflateSync(Buffer.from(state, "base64url")));
}

export async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(String(text));
  await settled(page);
}

export async function download(page, format) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, `Download ${format}`),
  ]);
  return readFileSync(await file.path());
}

export async function shownLevel(page) {
  await settled(page);
  return JSON.parse(await download(page, "json"));
}

export async function dropFile(page, name, text) {
  await page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [name, text],
  );
  await page.locator(".notice", { hasText: name }).waitFor();
}

export async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}
