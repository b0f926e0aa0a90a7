/**
 * The corpus: calls, with a hash of what was answered by the release that froze them, which is 1.0
 * for `version-1` and 1.1 for `version-2`. A line of it is `{ call, input, hash, cost }`, where
 * `cost` is roughly the milliseconds that the release took.
 *
 * `input` lists the call's arguments. A level among them may be written as
 * `{ "from": [call, options] }`, to save room, and `"(undefined)"` stands for what JSON lacks.
 * Besides the library's functions there are the calls `game` and `run`, whose input is a level and
 * the steps to take on it, each `[member, ...arguments]`.
 */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";

export type Version = 1 | 2;

export interface Call {
  version: Version;
  call: string;
  input: unknown[];
}

export interface Case extends Call {
  hash: string;
  cost: number;
}

const VERSIONS: Version[] = [1, 2];

const folderOf = (version: Version) =>
  new URL(`../fixtures/version-${version}/corpus/`, import.meta.url);

/** A file of the corpus is known by its version and name, such as `1/board-plain`. */
export const versionOf = (file: string) => Number(file[0]) as Version;

export const pathOf = (file: string) =>
  new URL(`${file.slice(2)}.jsonl`, folderOf(versionOf(file)));

export function corpusFiles(): string[] {
  return VERSIONS.filter((version) => existsSync(folderOf(version))).flatMap((version) =>
    readdirSync(folderOf(version))
      .sort()
      .map((name) => `${version}/${name.replace(".jsonl", "")}`),
  );
}

export function readCases(file: string): Case[] {
  const lines = readFileSync(pathOf(file), "utf8").split("\n");
  const version = versionOf(file);
  return lines.filter((line) => line !== "").map((line) => ({ version, ...JSON.parse(line) }));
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
  return copyOf(input).map((each) =>
    each?.from?.length === 2 ? library[each.from[0]](each.from[1]) : each,
  );
}

/** What a call answers, less what may improve: the words of a refusal, and how a solver got there. */
export function frozenAnswer(library, each: Call) {
  return orRefusal(library, () => {
    const input = argumentsOf(library, each);
    if (each.call === "game") return takeSteps(library, library.BoardGame, input);
    if (each.call === "run") return takeSteps(library, library.MapRun, input);
    if (each.call === "generateMap" && each.version === 1) {
      return firstGenerationMap(library, input[0]);
    }
    const result = library[each.call](...input);
    if (each.call === "solve") return result.verdict;
    return each.call === "generatePack" ? Array.from(result) : result;
  });
}

/** What 1.0 refused for lack of a feature now goes to generator 2, and 1 must still refuse it. */
function firstGenerationMap(library, options) {
  const mustRefuse = () => {
    if (options?.generator === undefined) library.generateMap({ ...options, generator: 1 });
  };
  let map: { generator: string };
  try {
    map = library.generateMap(options);
  } catch (error) {
    if (error.reason === "no-map-found") mustRefuse();
    throw error;
  }
  if (map.generator === "map/2") mustRefuse();
  return map;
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
