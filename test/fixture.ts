import { readFileSync } from "node:fs";

export const fixtureBytes = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export const fixture = (name) => String(fixtureBytes(name));

export const fixtureJson = (name) => JSON.parse(fixture(name));

export const jsonLines = (text) =>
  String(text)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const fixtureLines = (name) => jsonLines(fixture(name));
