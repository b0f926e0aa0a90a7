import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import sirv from "sirv";
import { wholeFlag } from "../flags.ts";
import { openOutlet } from "../output/outlet.ts";
import { invalid, phrase } from "../speech.ts";
import { explainSystemError } from "../system-errors.ts";
import { note, tell } from "../terminal.ts";

interface Flags {
  port?: number;
  open: boolean;
}

const LOOPBACK = "127.0.0.1";
/** A browser keeps projects by port, so even the spare ports are the same each time. */
const USUAL_PORT = 7284;
const STEADY_PORTS = Array.from({ length: 10 }, (_, step) => USUAL_PORT + step);

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

export function define(command: Command): void {
  command
    .description("open the web page where you can play, tune and export levels")
    .option(
      "--port <n>",
      `the port, or 0 for any free one (default: ${USUAL_PORT} if it is free)`,
      wholeFlag("--port", 0, 65_535),
    )
    .option("--no-open", "do not open a browser")
    .action(run);
}

async function listen(server: Server, [wanted, ...spares]: readonly number[]): Promise<number> {
  try {
    await once(server.listen(wanted, LOOPBACK), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    // Another program may have the usual port, or Windows may have reserved it.
    if (spares.length > 0) return listen(server, spares);
    throw explainSystemError(error, "cannot-listen", wanted);
  }
}

function openBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { detached: true, stdio: "ignore" })
    .on("error", () => note(phrase("browser-not-opened")))
    .unref();
}

async function run({ port, open }: Flags): Promise<void> {
  const folder = fileURLToPath(new URL("../playground/", import.meta.url));
  if (!existsSync(`${folder}index.html`)) {
    throw invalid("playground-missing", { folder });
  }
  // With `dev` off, sirv lists the folder once, and no request can name a file outside that list.
  const server = createServer(sirv(folder, { etag: true }));
  const taken = await listen(server, port === undefined ? [...STEADY_PORTS, 0] : [port]);
  const url = `http://${LOOPBACK}:${taken}/`;
  await openOutlet(undefined).write(`${url}\n`);
  if (port === undefined && taken !== USUAL_PORT) {
    note(phrase("playground-moved", { address: `http://${LOOPBACK}:${USUAL_PORT}/` }));
  }
  tell("playground-running");
  if (open) openBrowser(url);
}
