/** Tries one request on many seeds, and keeps what failed and how long each took. */
import { readOptions } from "../kernel/core/options.ts";
import { Refusal } from "../kernel/core/refusal.ts";
import { anything, defaulted, limited, optional, optionsOf, whole } from "../kernel/core/schema.ts";
import type { ErrorCode, FieldPath } from "./error.ts";
import type { Seed } from "./types.ts";
import { type Voice, withPhrase } from "./voice.ts";

/** The seeds that were refused for one reason. */
export interface SurveyFailure {
  count: number;
  /** The first of them, whose refusal the other fields are from. */
  seed: string;
  code: ErrorCode;
  reason: string;
  fields: readonly FieldPath[];
  message: string;
}

export interface Trials {
  seeds: number;
  /** How many of the seeds were refused. */
  failed: number;
  /** The commonest first. */
  failures: SurveyFailure[];
  /** The time that one seed took. It alone differs from run to run. */
  milliseconds: { median: number; p99: number; slowest: number };
}

export interface Trial<Made> {
  /** The seeds are `seed/0`, `seed/1`… or without it 0, 1 and so on. */
  seed: Seed | undefined;
  make(seed: string): Made | Refusal;
  /** Is not timed. */
  take?(made: Made): void;
}

const MOST_SEEDS = 1_000_000;
export const USUAL_SEEDS = 1000;

/** @throws PathloomError only for a request that is malformed, whatever the seed. */
export function runTrials<Made>(trial: Trial<Made>, options: unknown, voice: Voice): Trials {
  const entry = defaulted("seeds", limited(whole(1, MOST_SEEDS)), USUAL_SEEDS, "");
  const schema = optionsOf([entry, optional("onProgress", anything(), "")]);
  const seeds = voice.answer(readOptions(schema, options, "survey-options")).whole("seeds");
  const onProgress = (options as { onProgress?(tried: number): void } | undefined)?.onProgress;
  voice.checkFunction("onProgress", onProgress);
  const failures = new Map<string, SurveyFailure>();
  const times: number[] = [];
  let failed = 0;
  let malformed: Refusal | undefined;
  for (let index = 0; index < seeds; index++) {
    const seed = trial.seed === undefined ? String(index) : `${trial.seed}/${index}`;
    const began = now();
    const made = trial.make(seed);
    times.push(now() - began);
    onProgress?.(index + 1);
    if (!(made instanceof Refusal)) {
      trial.take?.(made);
      continue;
    }
    failed++;
    noteFailure(failures, made, seed, voice);
    if (made.code === "invalid-input" || made.code === "too-large") malformed ??= made;
  }
  if (failed === seeds && malformed !== undefined) voice.answer(malformed);
  return {
    seeds,
    failed,
    failures: Array.from(failures.values()).sort((a, b) => b.count - a.count),
    milliseconds: summarize(times),
  };
}

function noteFailure(
  failures: Map<string, SurveyFailure>,
  { code, fields, phrase }: Refusal,
  seed: string,
  voice: Voice,
): void {
  const { reason } = phrase;
  const key = JSON.stringify([reason, fields]);
  const failure =
    failures.get(key) ??
    withPhrase({ count: 0, seed, code, reason, fields, message: voice.word(phrase) }, phrase);
  failure.count++;
  failures.set(key, failure);
}

/** Not every game engine has the finer clock, nor `globalThis` by which to look for it. */
function now(): number {
  return typeof performance === "undefined" ? Date.now() : performance.now();
}

function summarize(times: number[]): Trials["milliseconds"] {
  times.sort((a, b) => a - b);
  const at = (share: number): number =>
    Math.round(1000 * times[Math.ceil(share * times.length) - 1]) / 1000;
  return { median: at(0.5), p99: at(0.99), slowest: at(1) };
}
