import { afterAll, describe, expect, test } from "vitest";
import { bundledLibrary } from "../bundled-library.ts";
import { hashOf } from "../frozen/corpus.ts";
import { departure } from "./departure.ts";
import { requestFor } from "./dialect.ts";
import { Driver, importFolder, listRuntimes } from "./driver.ts";
import { answer } from "./drivers/javascript.ts";
import type { Answer, Case, Cases } from "./protocol.ts";

/** How many seconds of the corpus each runtime takes, or "all". */
const { CONFORMANCE = "20" } = process.env;
const milliseconds = CONFORMANCE === "all" ? Infinity : 1000 * Number(CONFORMANCE);
/** Only catches hangs. */
const TIMEOUT = Math.min(300_000 + 10 * milliseconds, 2 ** 31 - 1);
const SHOWN_FAILURES = 6;

const library = bundledLibrary();
const suites = await importFolder<Cases>("cases");
const runtimes = (await listRuntimes()).filter(({ name }) => name !== "Node");
const known = new Map<string, Answer>();

function libraryAnswer(each: Case): Answer {
  const request = JSON.stringify(requestFor("javascript", each));
  if (!known.has(request)) known.set(request, answer(library, JSON.parse(request)));
  const { value, error, crash } = known.get(request);
  expect(crash, request).toBeUndefined();
  if (each.hash !== undefined) {
    const frozen = error ? { refused: error.code, fields: error.fields } : value;
    expect(hashOf(frozen), `the library departs from the corpus on ${request}`).toBe(each.hash);
  }
  return known.get(request);
}

test("every supported runtime is registered", () => {
  const supported = ["Lua 5.1", "Lua 5.4", "LuaJIT", "Godot 4", "Godot 3", "Mono", ".NET"];
  expect(runtimes.map(({ name }) => name)).toEqual(expect.arrayContaining(supported));
});

describe.each(runtimes.map((runtime) => [runtime.name, runtime]))("%s", (_, runtime) => {
  const { language, slowdown } = runtime;
  let driver: Driver | undefined;
  afterAll(() => driver?.close());

  test.each(Object.keys(suites))(
    "%s",
    (suite) => {
      driver ??= new Driver(runtime);
      const cases = suites[suite](library, milliseconds / slowdown).filter(
        ({ untyped }) => !untyped || language !== "csharp",
      );
      const answers = driver.ask(cases, TIMEOUT);
      const failures = cases.flatMap((each, at) => {
        const found = departure(language, each, libraryAnswer(each), answers[at]);
        const request = JSON.stringify(requestFor(language, each)).slice(0, 1200);
        return found === undefined ? [] : [`${found}\n    in ${request}`];
      });
      const report = [
        `of ${cases.length} cases, these differ:`,
        ...failures.slice(0, SHOWN_FAILURES),
      ];
      expect(cases.length).toBeGreaterThan(0);
      expect(failures.length, `${report.join("\n")}\n`).toBe(0);
    },
    TIMEOUT,
  );
});
