// Times one speed case of one build, a turn at a time. Each build has a process of its own: in a
// shared one, two copies of the same build differ by up to a quarter on the quick cases.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { speedCases } from "./cases.ts";
import { turnOf } from "./interleave.ts";

const [root, name] = process.argv.slice(2);
const library = await import(pathToFileURL(resolve(root, "dist/esm/index.js")).href);
const run = speedCases(library)[name];
run(0);

const turn = turnOf(run);
process.on("message", ([first, calls]: [number, number]) => process.send?.(turn(first, calls)));
