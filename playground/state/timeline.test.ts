import { expect, test } from "vitest";
import { begun, edited, redone, undone } from "./timeline.ts";

const cropTo = (length) => (text) => text.slice(0, length).padEnd(length, ".");

test("a gesture is one step, and each of its edits starts from what it found", () => {
  const typed = [1, 10].reduce((line, rows) => edited(line, cropTo(rows), "rows"), begun("abc"));
  expect(typed.present).toBe("abc.......");
  expect(undone(typed)).toEqual({ past: [], present: "abc", future: ["abc......."] });
});

test("a gesture that ends where it began is no step, and an edit that changes nothing keeps redo", () => {
  const back = [1, 3].reduce((line, rows) => edited(line, cropTo(rows), "rows"), begun("abc"));
  expect(back).toEqual(begun("abc"));
  const line = undone(edited(begun("abc"), cropTo(1)));
  expect(redone(edited(line, cropTo(3))).present).toBe("a");
});
