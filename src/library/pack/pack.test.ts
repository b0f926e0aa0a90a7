import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf } from "../../../test/expectations.ts";
import { generateBoard } from "../board/index.ts";
import { PathloomError } from "../error.ts";
import { generateMap } from "../map/index.ts";
import { generatePack, planPack } from "./index.ts";

const small = { rows: 2, cols: 4 };

function optionsOf(levels, stage) {
  const pack = generatePack({ seed: "s", stages: [{ name: "a", levels, ...stage }] });
  return Array.from(pack, (level) => level.options);
}

function refusal(campaign) {
  const error = refusalOf(() => generatePack(campaign));
  expect(error).toBeInstanceOf(PathloomError);
  return error;
}

describe("a pack's levels", () => {
  const campaign = {
    seed: "spring",
    stages: [
      { name: "intro", levels: 2, board: small },
      { name: "终章", levels: 1, map: { preset: "bare" } },
    ],
  };

  test("are those that their seeds and options give alone, with the stage added", () => {
    expect(Array.from(generatePack(campaign))).toEqual([
      { ...generateBoard({ ...small, seed: "spring/intro/0" }), stage: "intro" },
      { ...generateBoard({ ...small, seed: "spring/intro/1" }), stage: "intro" },
      { ...generateMap({ preset: "bare", seed: "spring/终章/0" }), stage: "终章" },
    ]);
  });

  test("stay as they were when a stage is added before them", () => {
    const stages = [{ name: "new", levels: 3, board: small }, ...campaign.stages];
    const longer = Array.from(generatePack({ ...campaign, stages }));
    expect(longer.slice(3)).toEqual(Array.from(generatePack(campaign)));
  });

  test("can be made in any order, and only within the pack", () => {
    const pack = planPack(campaign);
    expect([2, 1, 0].map(pack.level).reverse()).toEqual(Array.from(generatePack(campaign)));
    expect(() => pack.level(3)).toThrow("from 0 to 2");
  });

  test("share one chosen seed when the campaign has none", () => {
    const pack = planPack({ stages: campaign.stages });
    expect(pack.level(1).seed).toBe(`${pack.seed}/intro/1`);
  });

  test("are made on demand, however many there are", () => {
    const board = { rows: { from: 2, to: 20, step: 2 }, gravity: { cycle: ["none", "down"] } };
    const levels = generatePack({ seed: 1, stages: [{ name: "a", levels: 1e12, board }] });
    expect(levels.next().value.seed).toBe("1/a/0");
  });

  test("do not change when the description does afterwards", () => {
    const copy = structuredClone(campaign);
    const pack = planPack(copy);
    expect(copy).toEqual(campaign);
    copy.stages[0].board.rows = 6;
    expect(pack.level(0).rows).toBe(2);
  });

  test("keep within the limit on a seed under the longest names", () => {
    const stages = [{ name: "n".repeat(256), levels: 1, board: small }];
    expect(planPack({ seed: "s".repeat(512), stages }).level(0).seed).toHaveLength(771);
  });
});

describe("ramps and cycles", () => {
  test.each([
    [5, { from: 2, to: 6 }, [2, 3, 4, 5, 6]],
    [4, { from: 2, to: 4 }, [2, 3, 3, 4]],
    [5, { from: 8, to: 4, step: 2 }, [8, 8, 6, 6, 4]],
    [3, { from: 2, to: 7, step: 2 }, [2, 4, 6]],
    [1, { from: 3, to: 9 }, [3]],
    [5, { cycle: [2, 5] }, [2, 5, 2, 5, 2]],
    [6, { cycle: [1, { cycle: [2, 3] }] }, [1, 2, 1, 3, 1, 2]],
    [5, { cycle: [{ from: 2, to: 6 }, 1] }, [2, 1, 4, 1, 6]],
  ])("%i levels of rows %j are %j", (levels, rows, expected) => {
    const options = optionsOf(levels, { board: { rows, cols: 2 } });
    expect(options.map((each) => each.rows)).toEqual(expected);
  });

  test("a fraction moves smoothly, without binary noise", () => {
    const options = optionsOf(5, { map: { floors: 3, branching: { from: 0, to: 0.4 } } });
    expect(options.map((each) => each.branching)).toEqual([0, 0.1, 0.2, 0.3, 0.4]);
  });

  test("a pair ramps as a whole or by its parts", () => {
    const widths = (width) => optionsOf(2, { map: { width } }).map((each) => each.width.join("-"));
    expect(widths({ from: [2, 3], to: [4, 6] })).toEqual(["2-3", "4-6"]);
    expect(widths([3, { from: 3, to: 5 }])).toEqual(["3-3", "3-5"]);
  });

  test("rooms may be named as the keys of a ramp are, and may ramp inside", () => {
    const rooms = JSON.parse('{"from":{"weight":{"from":1,"to":2}},"cycle":{},"__proto__":{}}');
    const options = optionsOf(3, { map: { rooms } });
    expect(Object.keys(options[0].rooms).sort()).toEqual(["__proto__", "cycle", "from"]);
    expect(options.map((each) => each.rooms.from.weight)).toEqual([1, 1.5, 2]);
  });
});

describe("the check before anything is made", () => {
  const stage = (fields) => ({ name: "late", levels: 9, ...fields });

  test.each([
    [{ board: { rowz: 4 } }, "invalid-input", /board\.rowz .*did you mean "rows"/],
    [{ board: { rows: { from: 4, to: 101 } } }, "too-large", /board\.rows /],
    [{ board: { rows: { from: 4 } } }, "invalid-input", /board\.rows\.to is missing/],
    [{ board: { rows: { from: 4, to: 8, step: 0 } } }, "invalid-input", /board\.rows\.step/],
    [{ board: { rows: { from: 4, to: 8 }, cols: 5 } }, "impossible", /level 1 .*5 × 5/],
    [{ board: { gravity: { cycle: ["up", "dwon"] } } }, "invalid-input", /board\.gravity .*"down"/],
    [{ board: { gravity: { cycle: [] } } }, "invalid-input", /board\.gravity\.cycle/],
    [{ board: { gravity: { from: "up", to: "down" } } }, "invalid-input", /use a cycle/],
    [{ board: { seed: 1 } }, "invalid-input", /board\.seed/],
    [{ board: null }, "invalid-input", /board must be an object/],
    [{ board: {}, map: {} }, "invalid-input", /both board and map/],
    [{}, "invalid-input", /neither board nor map/],
    [{ levels: 0, map: {} }, "invalid-input", /levels must be/],
    [{ map: { width: { from: 3, to: [4, 5] } } }, "invalid-input", /map\.width cannot ramp/],
    [{ map: { rooms: { elite: { perRoute: [20, 21] } } } }, "impossible", /elite/],
  ])("names the stage and the field in %j", (fields, code, message) => {
    const error = refusal({ stages: [{ name: "early", levels: 1, board: {} }, stage(fields)] });
    expect(error.code).toBe(code);
    expect(error.message).toMatch(/^stage "late"/);
    expect(error.message).toMatch(message);
    expect(error.fields[0].slice(0, 2)).toEqual(["stages", "1"]);
  });

  test.each([
    [null, /must be an object/],
    [{ stages: [] }, /at least one stage/],
    [{ stages: [{ levels: 1, board: {} }] }, /^stages\[0\]: name is missing/],
    [{ stages: [stage({ map: {} }), stage({ map: {} })] }, /used twice/],
    [{ seed: "s".repeat(513), stages: [stage({ map: {} })] }, /512/],
    [{ version: 2, stages: [stage({ map: {} })] }, /newer/],
  ])("refuses the outline %#", (campaign, message) => {
    expect(refusal(campaign).message).toMatch(message);
  });

  test("refuses options that contain themselves", () => {
    const rows = { cycle: [] };
    rows.cycle.push(rows);
    expect(refusal({ stages: [stage({ board: { rows } })] }).code).toBe("too-large");
  });

  test("finds the first odd board of any stage, as looking at every level does", () => {
    const side = fc.integer({ min: 1, max: 9 });
    const sides = fc.array(fc.oneof(side, fc.constantFrom(2, 4)), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(side, side, sides, fc.integer({ min: 2, max: 90 }), (a, b, cycle, levels) => {
        const rowsAt = (i) => Math.round(a + ((b - a) * i) / (levels - 1));
        const indexes = Array.from({ length: levels }, (_, i) => i);
        const odd = indexes.find((i) => (rowsAt(i) * cycle[i % cycle.length]) % 2 === 1);
        const board = { rows: { from: a, to: b }, cols: { cycle } };
        const campaign = { stages: [stage({ levels, board })] };
        if (odd === undefined) expect(planPack(campaign).size).toBe(levels);
        else expect(refusal(campaign).message).toContain(`level ${odd} `);
      }),
      { numRuns: 300 },
    );
  });
});
