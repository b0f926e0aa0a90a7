import { expect, test } from "vitest";
import { pathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

const ring = ["board", "--seed", "1", "--shape", "ring", "--gravity-sequence", "split,merge"];

test("the command says when a difficulty was out of reach, and only then", () => {
  expect(pathloom([...ring, "--difficulty", "1"]).stderr).toMatch(
    /effort of 103\.1 here, which was out of reach, and the nearest board found has \d\d\b/,
  );
  expect(pathloom([...ring, "--difficulty", "0.5"]).stderr).not.toContain("out of reach");
});

test("a batch says so once", () => {
  const { stderr } = pathloom([...ring, "--difficulty", "1", "--count", "3"]);
  expect(stderr.match(/out of reach/g)).toHaveLength(1);
});

test("a pack says so once for each stage that missed, whichever job made it", () => {
  const stage = (name, difficulty) => ({
    name,
    levels: 2,
    board: { shape: "ring", gravitySequence: ["split", "merge"], difficulty },
  });
  const data = JSON.stringify({ seed: 1, stages: [stage("fair", 0.5), stage("steep", 1)] });
  const cwd = scratchFolder([{ name: "c.json", data }]);
  const { status, stderr } = pathloom("pack c.json --out levels.json --jobs 2", { cwd });
  expect(status).toBe(0);
  expect(stderr.match(/out of reach.*?:/g)).toEqual([
    'out of reach for some boards of stage "steep":',
  ]);
});
