/** The printer and the prelude, construct by construct, in the real engines. */
import { describe, expect, test } from "vitest";
import { addonFiles, singleFile } from "../../../translate/gdscript/files.ts";
import { link } from "../../../translate/gdscript/link.ts";
import { floatLiteral } from "../../../translate/gdscript/literals.ts";
import { tuneForGodot } from "../../../translate/optimize/tuning.ts";
import { snakeCase } from "../../../translate/print/names.ts";
import { formsOf, readSamples } from "../../../translate/test/samples.ts";
import { scratchFolder } from "../../scratch.ts";
import { ENGINES, GODOT_4, makeProject, runGodot, strictSettings } from "./engines.ts";

const { program, samples } = await readSamples();
const FORMS = Object.entries(formsOf(program, tuneForGodot));

const AWKWARD_FLOATS = [
  ...[0.1 + 0.2, 1 / 3, 0.35, 1e-7, 0.000001, 1e21, 1e23, 2 ** 53, 2 ** 53 - 1, 2 ** 70, 2 ** -20],
  ...[5e-324, Number.MAX_VALUE, -1.5, 123456789.125, 0.9999999999999999, 4.35, 1e300],
  ...Array.from({ length: 200 }, (_, at) => Math.sqrt(at + 2) * 10 ** ((at % 40) - 15)),
];

const CALLER = `extends SceneTree


func _init() -> void:
	var samples: RefCounted = preload("samples/pathloom.gd").new()
	var _nothing: Variant = samples.call("run")
	quit()
`;

/** The line that each expression gives. */
function evaluate(engine, expressions, form = program) {
  const prints = expressions.map((expression) => `\tprint("=", ${expression})`);
  const face = `static func run() -> void:\n${prints.join("\n")}\n`;
  const folder = scratchFolder();
  const isAddon = engine === GODOT_4;
  const printed = isAddon
    ? addonFiles(link(form, face, "typed"))
    : { "pathloom.gd": singleFile(link(form, face, "shared")) };
  makeProject(engine, folder, {
    ...Object.fromEntries(Object.entries(printed).map(([name, text]) => [`samples/${name}`, text])),
    "project.godot": isAddon ? strictSettings(folder) : engine.settings,
    "main.gd": isAddon ? CALLER : CALLER.replace(/: (RefCounted|Variant)/g, ""),
  });
  return runGodot(engine, folder, ["-s", "main.gd"]).lines.map((line) => line.slice(1));
}

describe.each(ENGINES)("$name", (engine) => {
  test.each(FORMS)("gives JavaScript's result for every sample, as %s", (_, form) => {
    const names = samples.map(({ declaration }) => snakeCase(declaration.name));
    const calls = names.map((name) => `Kernel.${name}()`);
    const byName = (lines) => Object.fromEntries(names.map((name, at) => [name, lines[at]]));
    expect(byName(evaluate(engine, calls, form))).toEqual(
      byName(samples.map((each) => each.expected)),
    );
  });

  test("reads and writes floats to the last digit", () => {
    const calls = AWKWARD_FLOATS.map((each) => `_Prelude.number_text(${floatLiteral(each).text})`);
    expect(evaluate(engine, calls)).toEqual(AWKWARD_FLOATS.map(String));
  });
});
