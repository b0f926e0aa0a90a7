import { expect, test } from "vitest";
import { pathloom } from "../command.ts";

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
