import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packedFiles } from "./installed.ts";

const listedIn = (path) =>
  Array.from(readFileSync(path, "utf8").matchAll(/^## (\S+) \d/gm), ([, name]) => name);

test("the package declares no dependency of any kind", () => {
  const fields = Object.keys(JSON.parse(readFileSync("package.json", "utf8")));
  expect(fields.filter((field) => /dependencies$/i.test(field))).toEqual(["devDependencies"]);
});

test("the package's notices name each library whose code is in it, and its fonts", () => {
  // The bundler marks where each module begins, or lists them in a source map if it has minified.
  const marks = /(?:^\s*\/\/#region .*|"\.\.\/[^"]*)node_modules\/((?:@[^/]+\/)?[^/]+)/gm;
  const bundled = readdirSync("dist", { recursive: true })
    .filter((name) => /\.js(\.map)?$/.test(name))
    .flatMap((name) => Array.from(readFileSync(`dist/${name}`, "utf8").matchAll(marks)))
    .map(([, name]) => name);
  expect(bundled).toEqual(expect.arrayContaining(["commander", "yaml", "@resvg/resvg-wasm"]));
  const fonts = ["dejavu-fonts-ttf", "@expo-google-fonts/noto-emoji"];
  expect(listedIn("dist/THIRD-PARTY-NOTICES.md")).toEqual(
    expect.arrayContaining([...new Set(bundled), ...fonts]),
  );
  expect(packedFiles()).toContain("dist/THIRD-PARTY-NOTICES.md");
  expect(packedFiles().filter((path) => path.endsWith(".map"))).toEqual([]);
});

test("the playground's folder has the notices of its font, icons and libraries", () => {
  const listed = listedIn("dist/playground/licenses.md");
  const expected = `@fontsource-variable/nunito @iconify-json/fluent-emoji-flat @phosphor-icons/core
    colord fflate fzstd papaparse preact yaml`.split(/\s+/);
  expect(listed).toEqual(expect.arrayContaining(expected));
  expect(listed).not.toContain("commander");
  expect(readFileSync("dist/playground/licenses.md", "utf8")).toContain("SIL OPEN FONT LICENSE");
});

test("the script for a tag opens with its version and licence", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const [banner] = readFileSync("dist/pathloom.min.js", "utf8").split("*/");
  expect(banner.split("\n")[0]).toBe(`/*! pathloom ${version} | MIT`);
  expect(banner).toContain(readFileSync("LICENSE", "utf8").trim());
});
