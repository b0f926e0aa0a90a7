import { expect, test } from "vitest";
import { quoted } from "./source.ts";
import { wrap } from "./wrap.ts";

test.each([
  ["Short(a, b);", ["Short(a, b);"]],
  ["return isFirst && isSecond || isThird;", ["return isFirst && isSecond", "    || isThird;"]],
  ["if (isFirstOfAll && isSecondOfAll)", ["if (isFirstOfAll", "    && isSecondOfAll)"]],
  [
    'Say("one, (two", Inner(three, four));',
    ["Say(", '    "one, (two",', "    Inner(three, four));"],
  ],
  [
    "new Move { A = first, B = second };",
    ["new Move", "{", "    A = first,", "    B = second,", "};"],
  ],
  [
    'text = "no place to break && it ? at : all";',
    ['text = "no place to break && it ? at : all";'],
  ],
])("%s is broken to fit 30 columns", (line, lines) => {
  expect(wrap(line, 30)).toEqual(lines);
});

test("a literal escapes what C# takes for the end of a line, and keeps Chinese", () => {
  expect(quoted('连"\n\u0085\u2028')).toBe('"连\\"\\n\\u0085\\u2028"');
});
