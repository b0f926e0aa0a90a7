import { expect } from "vitest";

/** The PathloomError that `work` throws. */
export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    if (error.name !== "PathloomError") throw error;
    return error;
  }
  return expect.unreachable("nothing was refused");
}

export function expectRefusal(work, code, message) {
  const refusal = refusalOf(work);
  expect(refusal.message).toMatch(message);
  expect(refusal.code).toBe(code);
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A value that throws if anything in it is changed. */
export function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
