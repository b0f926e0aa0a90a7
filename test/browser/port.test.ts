import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { startPathloom } from "../command.ts";
import { eventually } from "./page.ts";

async function serve() {
  const server = startPathloom("playground --no-open --lang en");
  onTestFinished(() => void server.kill());
  let said = "";
  server.stderr.on("data", (text) => {
    said += text;
  });
  const url = String(await once(server.stdout, "data")).trim();
  await eventually(() => said).toMatch("Ctrl-C");
  return { server, url, said };
}

test("a second playground says where the projects are, and has the same address each time", async () => {
  await serve();
  const second = await serve();
  expect(second.said).toMatch("those saved at http://127.0.0.1:7284/");
  second.server.kill();
  await once(second.server, "exit");
  expect((await serve()).url).toBe(second.url);
});
