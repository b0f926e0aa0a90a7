import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { editText, swapItems } from "./edit.ts";
import { fieldsOf } from "./read.ts";

const edit = (text, path, value) => editText(text, [[path.split("."), value]]);

test.each([
  ["seed: 007\nfloors: 12 # note\n", "floors", 13, "seed: 007\nfloors: 13 # note\n"],
  [
    "seed: 007 # a\n# b\n",
    "layout.orientation",
    "up",
    "seed: 007 # a\nlayout:\n  orientation: up\n# b\n",
  ],
  ["floors: 12 # note\nboss: true\n", "floors", undefined, "# floors: # note\nboss: true\n"],
  ["# tall\nfloors: 12\nboss: true\n", "floors", undefined, "# tall\n# floors:\nboss: true\n"],
  ["# floors: # note\nboss: true\n", "floors", 9, "floors: 9 # note\nboss: true\n"],
  ["# floors: 20\nboss: true\n", "floors", 9, "# floors: 20\nboss: true\nfloors: 9\n"],
  ["a:\n  # x:\n  y: 1\nb:\n  y: 1\n", "b.x", 2, "a:\n  # x:\n  y: 1\nb:\n  y: 1\n  x: 2\n"],
  ["boss: true\nlayout:\n  nodeRadius: 9\n", "layout.nodeRadius", undefined, "boss: true\n"],
  ["# only this", "seed", "007", '# only this\nseed: "007"\n'],
  ["width:\n  - 3 # least\n  - 5\n", "width", [2, 5], "width:\n  - 2 # least\n  - 5\n"],
  [
    '{\n\t"floors": 5\n}\n',
    "rooms.a.weight",
    2,
    '{\n\t"floors": 5,\n\t"rooms": { "a": { "weight": 2 } }\n}\n',
  ],
  ['{"floors":5,"boss":true}', "floors", undefined, '{"boss":true}'],
  [
    "rooms:\n  a: &x { weight: 3, repeat: false }\n  b: *x\n",
    "rooms.b.weight",
    4,
    "rooms:\n  a: &x { weight: 3, repeat: false }\n  b: { weight: 4, repeat: false }\n",
  ],
  [
    "rooms:\n  a: &x { weight: 3 }\n  b: *x\n",
    "rooms.a.weight",
    4,
    "rooms:\n  a: &x { weight: 4 }\n  b: { weight: 3 }\n",
  ],
])("%j with %s set to %j", (text, path, value, expected) => {
  expect(edit(text, path, value)).toBe(expected);
});

const COMMENTED = `# c1
seed: 007 # c2
floors: &n 12
width: [3, 5]
rooms: # c3
  # c4
  elite: &hard
    weight: 3 # c5
    label: 007
    perRoute:
      - 1 # c6
      - 2
  猫: *hard # c7
  shop:
    <<: *hard
    maxGap: *n
  rest: { weight: 1, # c8
    repeat: false }
  event:
fixed: { 0: rest, -1: shop } # c9
# c10
`;
const PLAIN = { seed: "s", rooms: { elite: { weight: 3 }, 猫: {} }, layout: { nodeRadius: 9 } };
const FILES = [
  ["commented YAML with aliases", COMMENTED],
  ["plain YAML", stringify(PLAIN)],
  ["indented JSON", JSON.stringify(PLAIN, null, 2)],
  ["JSON on one line", JSON.stringify(PLAIN)],
  ["an empty file", ""],
];

const room = fc.constantFrom("elite", "猫", "shop", "rest", "event", "a: b", "null", "constructor");
const words = fc.oneof(fc.constantFrom("007", "true", "#fff", "a # b", "1e3", "猫"), fc.string());
const number = fc.integer({ min: -3, max: 20 });
const bounds = fc.tuple(number, number);
const editOf = (keys, value) =>
  fc.tuple(
    fc.tuple(...keys.map((key) => (typeof key === "string" ? fc.constant(key) : key))),
    fc.option(value, { nil: undefined, freq: 3 }),
  );
const edits = fc.array(
  fc.oneof(
    editOf(["seed"], words),
    editOf(["floors"], number),
    editOf(["width"], bounds),
    editOf(["layout", fc.constantFrom("nodeRadius", "jitterAlong")], number),
    editOf(["fixed", fc.constantFrom("0", "-1", "3")], fc.option(room)),
    editOf(["rooms", room], fc.constantFrom(null, { weight: 10 })),
    editOf(["rooms", room, fc.constantFrom("weight", "maxGap")], fc.option(number)),
    editOf(["rooms", room, "perRoute"], bounds),
    editOf(["rooms", room, "label"], words),
  ),
  { minLength: 1, maxLength: 6 },
);

/** The same edit, made the plain way on a copy of the data. */
function applied(data, [path, value]) {
  const copy = JSON.parse(JSON.stringify(data));
  let holder = copy;
  for (const key of path.slice(0, -1)) {
    if (!Object.hasOwn(holder, key) || holder[key] === null) {
      if (value === undefined) return copy;
      holder[key] = {};
    }
    holder = holder[key];
  }
  if (value === undefined) delete holder[path.at(-1)];
  else holder[path.at(-1)] = value;
  if (path.length === 2 && Object.keys(holder).length === 0) delete copy[path[0]];
  return copy;
}

const commentsIn = (text) => (text.match(/# c\d+/g) ?? []).sort();

test.each(FILES)("in %s, the form's edits read back, and nothing else changes", (_, first) => {
  const property = fc.property(edits, (list) => {
    const text = editText(first, list);
    expect(JSON.parse(JSON.stringify(fieldsOf(text)))).toEqual(
      list.reduce(applied, fieldsOf(first)),
    );
    expect(commentsIn(text)).toEqual(commentsIn(first));
    if (first.startsWith("{")) expect(JSON.parse(text)).toEqual(parse(text));
    if (first === COMMENTED && list.every(([[name]]) => name !== "seed")) {
      expect(text).toContain("# c1\nseed: 007 # c2\n");
    }
  });
  fc.assert(property, { seed: 18, numRuns: 150 });
});

test.each(FILES)("in %s, an option that is set and cleared leaves the same bytes", (_, text) => {
  for (const path of ["starts", "layout.jitterAlong"]) {
    expect(edit(edit(text, path, 2), path, undefined)).toBe(text);
  }
});

const FIRST = "  # easy\n  - name: a # one\n    data: &d { x: 1 }\n";
const SECOND = "  # hard\n  - { name: b, levels: 2 } # two\n";
const STAGES = `stages:\n${FIRST}${SECOND}# end\n`;

test.each([
  ["stages.0", undefined, `stages:\n${SECOND}# end\n`],
  ["stages.1", undefined, `stages:\n${FIRST}# end\n`],
  ["stages.2", { name: "c" }, `stages:\n${FIRST}${SECOND}  - { name: c }\n# end\n`],
  ["stages.1.levels", 3, STAGES.replace("levels: 2", "levels: 3")],
  ["stages.0.levels", 3, STAGES.replace("1 }\n", "1 }\n    levels: 3\n")],
])("in a list, %s set to %j leaves the other items alone", (path, value, expected) => {
  expect(edit(STAGES, path, value)).toBe(expected);
});

test("items that change places take their comments, and an alias never precedes its anchor", () => {
  expect(swapItems(STAGES, ["stages"], 0)).toBe(`stages:\n${SECOND}${FIRST}# end\n`);
  expect(swapItems(STAGES.replace("levels: 2", "data: *d"), ["stages"], 0)).toBe(
    `stages:\n${SECOND.replace("levels: 2", "data: { x: 1 }")}${FIRST}# end\n`,
  );
  expect(swapItems('{"stages":[{"a":1},{"b":2}]}', ["stages"], 0)).toBe(
    '{"stages":[{"b":2},{"a":1}]}',
  );
});
