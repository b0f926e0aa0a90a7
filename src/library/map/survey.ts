import { readOptions } from "../../kernel/core/options.ts";
import { Refusal } from "../../kernel/core/refusal.ts";
import { defaulted, limited, optionsOf, whole } from "../../kernel/core/schema.ts";
import { generateMap } from "../../kernel/map/index.ts";
import { readMapOptions } from "../../kernel/map/options/plan.ts";
import { withPhrase } from "../voice.ts";
import { RoomCensus } from "./census.ts";
import type { Survey, SurveyFailure, SurveyOptions } from "./survey-types.ts";
import type { MapOptions } from "./types.ts";
import { voice } from "./voice.ts";

const MOST_SEEDS = 1_000_000;

function countSeeds(options: unknown): number {
  const seeds = defaulted("seeds", limited(whole(1, MOST_SEEDS)), 1000, "how many seeds to try");
  return voice.answer(readOptions(optionsOf([seeds]), options, "survey-options")).whole("seeds");
}

/**
 * Tries rules on many seeds, so that none are shipped which fail for some players. The seeds are 0,
 * 1, 2 and so on, or `seed/0`, `seed/1`… if the rules have a `seed`.
 *
 * @example
 * survey({ preset: "risky" }, { seeds: 500 }).failed; // 0
 *
 * @throws PathloomError only for rules that are malformed, whatever the seed.
 */
export function survey(rules: MapOptions = {}, options?: SurveyOptions): Survey {
  voice.answer(readMapOptions(rules));
  const seeds = countSeeds(options);
  const census = new RoomCensus();
  const failures = new Map<string, SurveyFailure>();
  const times: number[] = [];
  let malformed: Refusal | undefined;
  for (let index = 0; index < seeds; index++) {
    const seed = rules.seed === undefined ? String(index) : `${rules.seed}/${index}`;
    const began = now();
    const map = generateMap(Object.assign({}, rules, { seed }));
    times.push(now() - began);
    if (!(map instanceof Refusal)) census.add(map);
    else {
      noteFailure(failures, map, seed);
      if (map.code === "invalid-input" || map.code === "too-large") malformed ??= map;
    }
  }
  if (census.maps === 0 && malformed !== undefined) voice.answer(malformed);
  return {
    seeds,
    failed: seeds - census.maps,
    failures: Array.from(failures.values()).sort((a, b) => b.count - a.count),
    milliseconds: summarize(times),
    ...census.findings(),
  };
}

function noteFailure(failures: Map<string, SurveyFailure>, refusal: Refusal, seed: string): void {
  const { code, fields, phrase } = refusal;
  const key = JSON.stringify([phrase.reason, fields]);
  const first = {
    count: 0,
    seed,
    code,
    reason: phrase.reason,
    fields,
    message: voice.word(phrase),
  };
  const failure = failures.get(key) ?? withPhrase(first, phrase);
  failure.count++;
  failures.set(key, failure);
}

/** Not every game engine has the finer clock, nor `globalThis` by which to look for it. */
function now(): number {
  return typeof performance === "undefined" ? Date.now() : performance.now();
}

function summarize(times: number[]): Survey["milliseconds"] {
  times.sort((a, b) => a - b);
  const at = (share: number): number =>
    Math.round(1000 * times[Math.ceil(share * times.length) - 1]) / 1000;
  return { median: at(0.5), p99: at(0.99), slowest: at(1) };
}
