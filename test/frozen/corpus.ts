/**
 * The corpus: calls, with a hash of what was answered by the release that froze them, which is 1.0
 * for `version-1`, 1.1 for `version-2` and 2.0 for `version-3`. A line of it is
 * `{ call, input, hash, cost }`, where `cost` is roughly the milliseconds that the call takes.
 *
 * `input` lists the call's arguments. A stored level among them may be written as
 * `{ "from": [call, options] }` if 1.1 could make it, and `"(undefined)"` stands for what JSON lacks.
 * Besides the library's functions there are the calls `game` and `run`, whose input is a level and
 * the steps to take on it, each `[member, ...arguments]`.
 */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { releasedBoard, releasedMap } from "../../src/upgrade/index.ts";

export interface Call {
  call: string;
  input: unknown[];
}

export interface Case extends Call {
  hash: string;
  cost: number;
}

/** A level that users stored is the one that the release made, whichever generator that took. */
const RELEASED = { generateBoard: releasedBoard, generateMap: releasedMap };

export function corpusFiles(): string[] {
  return readdirSync("test/fixtures", { recursive: true, encoding: "utf8" })
    .filter((path) => /corpus.[\w-]+\.jsonl$/.test(path))
    .sort()
    .map((path) => `test/fixtures/${path}`);
}

export function readCases(file: string): Case[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter((line) => line !== "").map((line) => JSON.parse(line));
}

export function readCorpus(): Case[] {
  return corpusFiles().flatMap(readCases);
}

/**
 * Cases that cost at most `budget` in all. The cheapest are taken from each file in turn, up to an
 * equal share, so that the costly kinds of case are not left out.
 */
export function corpusSlice(budget: number): Case[] {
  const total = (cases: Case[]) => cases.reduce((sum, { cost }) => sum + cost, 0);
  const files = corpusFiles().map(readCases);
  let left = budget;
  return files
    .sort((a, b) => total(a) - total(b))
    .flatMap((cases, done) => {
      let share = budget === Infinity ? budget : left / (files.length - done);
      return cases
        .sort((a, b) => a.cost - b.cost)
        .filter(({ cost }) => {
          if (cost > share) return false;
          share -= cost;
          left -= cost;
          return true;
        });
    });
}

function copyOf(value: unknown) {
  if (value === "(undefined)") return undefined;
  if (Array.isArray(value)) return value.map(copyOf);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, copyOf(each)]));
}

/** A copy of a call's arguments, with each level that is named by `from` generated. */
export function argumentsOf(library, { input }: Call) {
  return copyOf(input).map((each) => {
    if (each?.from?.length !== 2) return each;
    const [call, options] = each.from;
    return (RELEASED[call] ?? library[call])(options);
  });
}

/** What a call answers, less what may improve: the words of a refusal, and how a solver got there. */
export function frozenAnswer(library, each: Call) {
  return orRefusal(library, () => {
    const input = argumentsOf(library, each);
    if (each.call === "game") return takeSteps(library, library.BoardGame, input);
    if (each.call === "run") return takeSteps(library, library.MapRun, input);
    const result = library[each.call](...input);
    if (each.call === "solve") return result.verdict;
    if (each.call === "analyzeMap") return releasedFigures(result);
    return each.call === "generatePack" ? Array.from(result) : result;
  });
}

/** An analysis may gain figures, and those that were frozen stay as they were. */
function releasedFigures({ longestStreak, longestCorridor, fewestChoices, ...released }) {
  return released;
}

export function hashOf(answer: unknown): string {
  return createHash("sha256").update(JSON.stringify(answer)).digest("base64url").slice(0, 8);
}

/** The step `restore` goes on with a copy made from a save. */
function takeSteps(library, Played, [level, steps]) {
  let played = new Played(level);
  return steps.map(([member, ...input]) =>
    orRefusal(library, () => {
      if (member === "restore") {
        played = Played.restore(JSON.parse(JSON.stringify(played.save())));
        return null;
      }
      const value = played[member];
      const result = typeof value === "function" ? value.apply(played, input) : value;
      return result?.ok === false ? { ok: false, reason: result.reason } : result;
    }),
  );
}

function orRefusal(library, answer: () => unknown) {
  try {
    return answer();
  } catch (error) {
    if (!(error instanceof library.PathloomError)) throw error;
    return { refused: error.code, fields: error.fields };
  }
}
