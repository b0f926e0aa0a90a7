import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { parse } from "acorn";
import { buildSync, transformSync } from "esbuild";
import { getQuickJS } from "quickjs-emscripten";
import ts from "typescript";
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { FROZEN_CALLS, frozenOutputs } from "../frozen/calls.ts";

const bundle = readFileSync("dist/pathloom.min.js", "utf8");
const bundled = (contents, more) =>
  buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    write: false,
    format: "esm",
    ...more,
  });

/** What small engines lack, and what gives different results from one engine to the next. */
const WITHHELD = `
  for (const name of ["BigInt", "Proxy", "eval", "Function", "WeakRef"]) delete globalThis[name];
  delete Date.now;
  for (const name of ["exp", "log", "pow", "sin", "cos", "random"]) delete Math[name];
  for (const name of ["values", "entries", "fromEntries", "hasOwn"]) delete Object[name];
  for (const name of ["flat", "flatMap", "at"]) delete Array.prototype[name];
  for (const name of ["padStart", "padEnd", "replaceAll", "matchAll", "at"]) delete String.prototype[name];`;

test("a bare QuickJS gives Node's levels, byte for byte", async () => {
  const source = readFileSync("test/frozen/calls.ts", "utf8");
  const { code } = transformSync(source.slice(source.indexOf("function frozenOutputs")), {
    loader: "ts",
  });
  const script = `${WITHHELD}\n${bundle}\n${code}\nfrozenOutputs(Pathloom, ${JSON.stringify(FROZEN_CALLS)})`;
  expect((await getQuickJS()).evalCode(script)).toEqual(frozenOutputs(library, FROZEN_CALLS));
});

test("every file of the core parses as ES2015, and needs no other package", () => {
  const files = (folder) =>
    readdirSync(folder, { recursive: true }).filter(
      (name) => name.endsWith(".js") && !/(formats|reading)\.js$/.test(name),
    );
  parse(bundle, { ecmaVersion: 2015 });
  for (const [folder, sourceType] of [
    ["dist/cjs", "script"],
    ["dist/esm", "module"],
  ]) {
    for (const name of files(folder)) {
      const code = readFileSync(`${folder}/${name}`, "utf8");
      parse(code, { ecmaVersion: 2015, sourceType });
      expect(
        ts
          .preProcessFile(code, true, true)
          .importedFiles.filter(({ fileName }) => !fileName.startsWith(".")),
      ).toEqual([]);
    }
  }
  expect(JSON.parse(readFileSync("package.json", "utf8")).main).toMatch(/\.js$/);
});

test("the core spreads and loops over nothing but arrays, which is all that Cocos Creator compiles rightly", () => {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const program = ts.createProgram(
    ["src/index.ts"],
    ts.parseJsonConfigFileContent(config, ts.sys, ".").options,
  );
  const checker = program.getTypeChecker();
  const found = { arrays: 0, others: [] };
  const visit = (node) => {
    if (ts.isSpreadElement(node) || ts.isForOfStatement(node)) {
      const type = checker.getTypeAtLocation(node.expression);
      const isArray = (type.isUnion() ? type.types : [type]).every((each) =>
        checker.isArrayLikeType(each),
      );
      if (isArray) found.arrays++;
      else found.others.push(node.expression.getText());
    }
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles())
    if (!file.fileName.includes("node_modules")) visit(file);
  expect(found.others).toEqual([]);
  expect(found.arrays).toBeGreaterThan(50);
});

test.each([
  ["generateBoard", "pathloom"],
  ["generateBoard", "pathloom/board"],
  ["generateMap", "pathloom"],
  ["generateMap", "pathloom/map"],
])("%s from %s costs under 45 kB gzipped, and holds no Chinese sentence", (name, entry) => {
  const [{ contents, text }] = bundled(`export { ${name} } from "${entry}";`, {
    minify: true,
    charset: "utf8",
  }).outputFiles;
  expect(gzipSync(contents).length).toBeLessThan(45_000);
  expect(text.match(/\p{Script=Han}+/gu)).toBeNull();
});

test("the script of the two tags costs under 180 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/pathloom-elements.min.js")).length).toBeLessThan(180_000);
});

test.each([
  ["require", 'globalThis.formats = require("pathloom/formats")'],
  ["import", 'import * as formats from "pathloom/formats"; globalThis.formats = formats'],
])("the formats, by %s, bundle for a browser and run without Node", (_, source) => {
  const [{ text }] = bundled(source, { platform: "browser", format: "iife" }).outputFiles;
  const use =
    'JSON.stringify([formats.readLevel("1,2,2,1").cells, formats.readRules("floors: 4")])';
  const read = runInNewContext(`${text};${use}`, { TextDecoder, TextEncoder });
  expect(JSON.parse(read)).toEqual([[1, 2, 2, 1], { floors: 4 }]);
});
