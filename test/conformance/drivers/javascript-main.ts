// node DRIVER LIBRARY REQUESTS ANSWERS
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { answer } from "./javascript.ts";

const [libraryPath, requestsPath, answersPath] = process.argv.slice(2);
const started = performance.now();
const library = await import(pathToFileURL(libraryPath).href);
const loaded = { ms: performance.now() - started };

const answers = readFileSync(requestsPath, "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line))
  .map((request) => (request.call === "load" ? loaded : answer(library, request)));
writeFileSync(answersPath, answers.map((each) => `${JSON.stringify(each)}\n`).join(""));
