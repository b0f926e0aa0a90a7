import { expect, test } from "vitest";
import { pathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

test.each([
  ["--widths", "2,3,4"],
  ["--width", "3,5"],
  ["--best-route", "elite=3,shop=1,monster=-0.5"],
])("%s takes %s with the spaces that PowerShell puts for commas", (flag, value) => {
  const draw = (text) => pathloom(["map", "--seed", "1", flag, text]);
  expect(draw(value.replaceAll(",", " "))).toMatchObject({ status: 0, stdout: draw(value).stdout });
});

test("a room's name may hold a space in either form", () => {
  const cwd = scratchFolder([{ name: "r.yaml", data: "rooms: { big cat: {}, old dog: {} }" }]);
  const draw = (text) =>
    pathloom(["map", "--seed=1", "--rules=r.yaml", "--best-route", text], { cwd });
  expect(draw("big cat=2 old dog=1")).toMatchObject({
    status: 0,
    stdout: draw("big cat=2,old dog=1").stdout,
  });
});

function game() {
  const cwd = scratchFolder([
    { name: "lv/a.csv", data: "1,1,2,2" },
    { name: "lv/[old].CSV", data: "1,1,2,2" },
    { name: "lv/deep/b.csv", data: "1,2\n2,1" },
    { name: "lv/settings.json", data: '{ "floors": 4 }' },
    { name: "lv/picture.png", data: "" },
    { name: "art/picture.png", data: "" },
  ]);
  return (argument) => pathloom(["check", argument], { cwd });
}

test("check takes a folder, and says what it passed over", () => {
  const { status, stdout, stderr } = game()("lv");
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/b.csv: .*\nchecked 3 levels: 1 with/),
  ]);
  expect(stderr).toMatch(/^note: .*settings.json was passed over/);
});

test("check expands a pattern, unless a file has that very name", () => {
  const check = game();
  expect(check("lv/*.csv").stdout).toBe("checked 1 level: no problems\n");
  expect(check("lv/**/?.csv").stdout).toMatch(/checked 2 levels/);
  expect(check("lv/[old].CSV").stdout).toBe("checked 1 level: no problems\n");
});

test("finding nothing to check is no success", () => {
  const check = game();
  expect(check("art")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no level files/),
  });
  expect(check("*.tmj")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no file matches/),
  });
});
