import { expect, test } from "vitest";
import { OPTIONS } from "../../src/formats/index.ts";
import { TEXTS } from "./index.ts";

const options = Object.values(OPTIONS).flat();

test.each(Object.values(TEXTS))("every option has a label in $languageName", (t) => {
  expect(options.map(({ field }) => field.join(".")).filter((name) => !t.options[name])).toEqual(
    [],
  );
});

test("every choice has a label in Chinese", () => {
  const unlabelled = options
    .filter(({ type }) => type !== "sequence")
    .flatMap(({ field, choices = [] }) =>
      choices.filter((choice) => !TEXTS.zh.choices[field.join(".")]?.[choice]),
    );
  expect(unlabelled).toEqual([]);
});
