import assert from "node:assert/strict";

/** What a call gives, or its refusal. The call is well formed, so only what it asks for can be refused. */
export function attempt(call) {
  try {
    return { value: call() };
  } catch (error) {
    if (error.name !== "PathloomError") throw error;
    assert.ok(["impossible", "gave-up", "too-large"].includes(error.code), error.message);
    assert.ok(error.reason && !/undefined|NaN|\{\w+\}/.test(error.message), error.message);
    return { refusal: error };
  }
}

/** The same for a level, whose refusal must name the options that stand in its way. */
export function attemptLevel(generate, options) {
  const { value: level, refusal } = attempt(() => generate(options));
  if (refusal) assert.ok(refusal.fields.length > 0, `no option is blamed: ${refusal.message}`);
  return { level, refusal };
}

/** A level's record must give that level again. */
export function checkRepeats(generate, level) {
  assert.deepEqual(generate({ ...level.options, seed: level.seed }), level);
}
