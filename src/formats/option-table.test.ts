import { describe, expect, test } from "vitest";
import { BOARD_OPTIONS } from "../kernel/board/options/table.ts";
import { check } from "../kernel/core/check.ts";
import { Refusal } from "../kernel/core/refusal.ts";
import { MAP_OPTIONS } from "../kernel/map/options/table.ts";
import { SPIRE_OPTIONS } from "../kernel/spire/options.ts";
import { generateBoard } from "../library/board/index.ts";
import { generateMap } from "../library/map/index.ts";
import { generateSpireMap } from "../library/spire/index.ts";
import { OPTIONS } from "./option-table.ts";

const nest = (field, value) => field.reduceRight((inner, key) => ({ [key]: inner }), value);

function fieldsOf({ entries }) {
  return entries
    .filter(({ name, schema }) => schema.kind !== "dictionary" && name !== "generator")
    .flatMap(({ name, schema }) =>
      schema.kind === "options" ? fieldsOf(schema).map((inner) => `${name}.${inner}`) : name,
    );
}

describe.each([
  ["board", BOARD_OPTIONS, generateBoard],
  ["map", MAP_OPTIONS, generateMap],
  ["spire", SPIRE_OPTIONS, generateSpireMap],
])("the table of %s options agrees with the library", (name, schema, generate) => {
  const table = OPTIONS[name];
  const accepts = ({ field, type }, value) => {
    const given = type === "list" || type === "sequence" ? [value] : value;
    return !(check(schema, nest(field, given), "", []) instanceof Refusal);
  };

  test("on which options there are", () => {
    const withFlags = fieldsOf(schema);
    expect(table.map(({ field }) => field.join(".")).sort()).toEqual(withFlags.sort());
  });

  test("on their bounds and choices", () => {
    for (const option of table) {
      const { flag, min, max, choices = [] } = option;
      for (const choice of choices) expect(accepts(option, choice), flag).toBe(true);
      for (const [bound, beyond] of [
        [min, min - 1],
        [max, max + 1],
      ]) {
        if (bound === undefined) continue;
        expect([accepts(option, bound), accepts(option, beyond)], flag).toEqual([true, false]);
      }
    }
  });

  test("on their defaults", () => {
    for (const option of table.filter((each) => each.default !== undefined)) {
      const base = { seed: "7", ...(option.description.startsWith("walk:") && { method: "walk" }) };
      const explicit = { ...base, ...nest(option.field, option.default) };
      // A level records the options that were given.
      const made = (options) => ({ ...generate(options), options: undefined });
      expect(made(explicit), option.flag).toEqual(made(base));
    }
  });
});
