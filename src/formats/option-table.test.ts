import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { boardOptionsSchema } from "../board/options.ts";
import { generateBoard } from "../library/board/index.ts";
import { generateMap } from "../library/map/index.ts";
import { generateSpireMap } from "../library/spire/index.ts";
import { mapOptionsSchema } from "../map/options.ts";
import { spireOptionsSchema } from "../spire/options.ts";
import { OPTIONS } from "./option-table.ts";

const nest = (field, value) => field.reduceRight((inner, key) => ({ [key]: inner }), value);

function fieldsOf({ entries }) {
  return Object.entries(entries).flatMap(([name, { wrapped }]) =>
    wrapped.entries ? fieldsOf(wrapped).map((inner) => `${name}.${inner}`) : name,
  );
}

describe.each([
  ["board", boardOptionsSchema, generateBoard],
  ["map", mapOptionsSchema, generateMap],
  ["spire", spireOptionsSchema, generateSpireMap],
])("the table of %s options agrees with the library", (name, schema, generate) => {
  const table = OPTIONS[name];
  const accepts = ({ field, type }, value) =>
    v.is(schema, nest(field, type === "list" ? [value] : value));

  test("on which options there are", () => {
    const withFlags = fieldsOf(schema).filter((field) => field !== "rooms" && field !== "fixed");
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
      expect(generate(explicit), option.flag).toEqual(generate(base));
    }
  });
});
