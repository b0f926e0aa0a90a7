/** The library's answers to the protocol's requests, which every runtime must match. */
import type { Answer, Request, Step } from "../protocol.ts";

const OPENERS = {
  newGame: ({ BoardGame }, board) => new BoardGame(board),
  restoreGame: ({ BoardGame }, saved) => BoardGame.restore(saved),
  newRun: ({ MapRun }, map) => new MapRun(map),
  restoreRun: ({ MapRun }, saved) => MapRun.restore(saved),
  planPack: ({ planPack }, campaign, options) => planPack(campaign, options),
};

export function answer(library, { call, input, steps = [], time }: Request): Answer {
  const before = JSON.stringify(input);
  let started = performance.now();
  const result = attempt(library, () => {
    if (!(call in OPENERS)) return library[call](...input);
    // A run holds the very map that it is given, which a step is about to change.
    const isChanged = steps.some(([member]) => member === "set");
    const opened = OPENERS[call](library, ...(isChanged ? structuredClone(input) : input));
    if (steps.length > 0) started = performance.now();
    return takeSteps(library, opened, steps);
  });
  if (time) return { ms: performance.now() - started };
  return JSON.stringify(input) === before ? result : { crash: "the input was changed" };
}

function takeSteps(library, opened, steps: Step[]): Answer[] {
  let played = opened;
  return steps.map(([member, ...input]) =>
    attempt(library, () => {
      if (member === "restore" || member === "reload") {
        played = played.constructor.restore(JSON.parse(JSON.stringify(played.save())));
        return null;
      }
      if (member === "set") {
        const [path, value] = input as [string[], unknown];
        path.slice(0, -1).reduce((part, key) => part[key], played.map)[path.at(-1)] = value;
        return null;
      }
      const value = played[member];
      // A later step may change a node.
      return structuredClone(typeof value === "function" ? value.apply(played, input) : value);
    }),
  );
}

function attempt(library, work: () => unknown): Answer {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof library.PathloomError)) throw error;
    const { code, reason, message, fields } = error;
    return { error: { code, reason, message, fields } };
  }
}
