/** A small W3C WebDriver client, for the browsers that Playwright can drive only in its own builds. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { CACHE } from "../installed-programs.ts";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const CONTROL = "\ue009";
export const KEYS = {
  Tab: "\ue004",
  Enter: "\ue007",
  Escape: "\ue00c",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};
const INSTALLED = join(CACHE, "geckodriver/bin/geckodriver");

export const BROWSERS = {
  Firefox: {
    command: (port) => [existsSync(INSTALLED) ? INSTALLED : "geckodriver", `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser, which is closed when the test ends. */
export async function drive({ command, capabilities }) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // In a process group of its own, so that its display and its browser end with it.
  const driver = spawn(program, args, { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  let session = "";
  onTestFinished(async () => {
    if (session) await send("DELETE", session).catch(() => {});
    process.kill(-driver.pid);
  });

  async function send(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const headers = { "content-type": "application/json" };
    const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect.poll(() => send("GET", "/status"), { timeout: 60_000 }).toBeDefined();
  const alwaysMatch = { ...capabilities, timeouts: { implicit: 60_000 } };
  session = `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;

  const post = (path, body = {}) => send("POST", session + path, body);
  const find = async (value) =>
    `/element/${(await post("/element", { using: "css selector", value }))[ELEMENT]}`;
  const keys = (type, values) => values.map((value) => ({ type, value }));
  return {
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    waitFor: find,
    click: async (selector) => post(`${await find(selector)}/click`),
    type: async (selector, text) => post(`${await find(selector)}/value`, { text }),
    run: (code, ...args) =>
      post("/execute/sync", { script: `return (${code})(...arguments)`, args }),
    clickAt(x, y) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    press(name) {
      const actions = ["keyDown", "keyUp"].flatMap((type) => keys(type, [KEYS[name] ?? name]));
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    control(key) {
      const actions = [...keys("keyDown", [CONTROL, key]), ...keys("keyUp", [key, CONTROL])];
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}
