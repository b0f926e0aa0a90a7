// Times one speed case of one build, a turn at a time. Each build has a process of its own: in a
// shared one, two copies of the same build differ by up to a quarter on the quick cases.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { speedCases } from "./cases.ts";

const [root, name] = process.argv.slice(2);
const library = await import(pathToFileURL(join(root, "dist/esm/index.js")).href);
const { run } = speedCases(library).find((each) => each.name === name);
run(0);

process.on("message", ([first, calls]) => {
  const start = process.cpuUsage();
  for (let call = 0; call < calls; call++) run(first + call);
  const { user, system } = process.cpuUsage(start);
  process.send((user + system) / 1000);
});
