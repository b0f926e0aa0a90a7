import { buildSync } from "esbuild";
import { expect, test } from "vitest";

test.each([
  ["toSvg, writeLevel, describe", false],
  ["readPartners", true],
])("a bundle of %s holds the readers' libraries: %s", (names, isHeld) => {
  const contents = `export { ${names} } from "./dist/esm/formats.js";`;
  const stdin = { contents, resolveDir: "." };
  const [{ text }] = buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles;
  expect(text.includes("includeEncodings")).toBe(isHeld);
});
