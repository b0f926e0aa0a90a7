import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { installInto } from "./installed.ts";

const PAGES = [
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  "README.md",
  "README.zh-CN.md",
  "examples/README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const project = mkdtempSync(join(tmpdir(), "pathloom-"));

beforeAll(() => installInto(project));
afterAll(() => rmSync(project, { recursive: true, force: true }));

function blocksOf(page) {
  const fences = readFileSync(page, "utf8").matchAll(
    /^```(\w+)(?: title="(.*)")?\n([\s\S]*?)^```$/gm,
  );
  return Array.from(fences, ([, language, title, code]) => ({ language, title, code }));
}

function runNode(args, cwd) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect(status, `${args.join(" ")}\n${stderr}`).toBe(0);
  return stdout;
}

/** Turns each `value; // => expected` into an assertion, and checks that they were all reached. */
function runSample(code, cwd) {
  const claims = /^( *)(.*); \/\/ => (.*)$/gm;
  const checked = code.replace(claims, '$1assert.deepEqual($2, $3); console.log("checked");');
  const { outputText } = ts.transpileModule(
    `import assert from "node:assert/strict";\n${checked}`,
    {
      compilerOptions: { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 },
    },
  );
  const reached = runNode(["--input-type=module", "-e", outputText], cwd);
  expect(reached).toBe("checked\n".repeat(code.match(claims).length));
}

function runCommands(code, cwd) {
  const { bin } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const line of code.trim().split("\n")) {
    expect(line).toMatch(/^npx pathloom /);
    runNode(
      [join(project, "node_modules/pathloom", bin.pathloom), ...line.split(" ").slice(2)],
      cwd,
    );
  }
}

const isRunnable = ({ language }) => language === "ts" || language === "sh";

test.each(PAGES.filter((page) => blocksOf(page).some(isRunnable)))(
  "the samples of %s work on the installed package",
  (page) => {
    const cwd = join(project, page);
    mkdirSync(cwd, { recursive: true });
    for (const { language, title, code } of blocksOf(page)) {
      if (title !== undefined) {
        mkdirSync(dirname(join(cwd, title)), { recursive: true });
        writeFileSync(join(cwd, title), code);
      }
      if (language === "ts") runSample(code, cwd);
      if (language === "sh") runCommands(code, cwd);
    }
  },
);

test("the samples pass a strict type check, as ES modules and as CommonJS", () => {
  const samples = PAGES.flatMap(blocksOf).filter(({ language }) => language === "ts");
  const files = samples.flatMap(({ code }, index) =>
    ["mts", "cts"].map((extension) => {
      const file = join(project, `sample-${index}.${extension}`);
      writeFileSync(file, code);
      return file;
    }),
  );
  const program = ts.createProgram(files, {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
    skipDefaultLibCheck: true,
  });
  const faults = ts
    .getPreEmitDiagnostics(program)
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
  expect(faults).toEqual([]);
  expect(samples.length).toBeGreaterThan(10);
});

test("every link leads to a file, and to a heading that is there", () => {
  const broken = PAGES.flatMap((page) => {
    const links = readFileSync(page, "utf8").matchAll(/(?:\]\(|<img src=")([^#)"]*)(?:#([^)]+))?/g);
    return Array.from(links)
      .filter(([, target, heading]) => {
        const path = target === "" ? page : join(dirname(page), target);
        if (!existsSync(path)) return true;
        return (
          heading !== undefined &&
          !new RegExp(`^#+ ${heading.replaceAll("-", "[ -]")}$`, "im").test(
            readFileSync(path, "utf8"),
          )
        );
      })
      .map(([link]) => `${page}: ${link}`);
  });
  expect(broken).toEqual([]);
});
