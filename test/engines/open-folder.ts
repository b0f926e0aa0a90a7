import { preview } from "vite";
import { onTestFinished } from "vitest";
import { launchChromium } from "../chromium.ts";

/** Serves a folder on loopback, and opens it. The errors of the page gather in the result. */
export async function openFolder(outDir, query = "") {
  const server = await preview({
    configFile: false,
    logLevel: "silent",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    await server.close();
  });
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(server.resolvedUrls.local[0] + query);
  return { page, errors };
}
