import { useLayoutEffect, useState } from "preact/hooks";
import type { JobInput, JobName, JobOutput } from "./jobs.ts";
import { runJob } from "./pool.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

export interface Job<Output> {
  /** The last good result, which stays while later input is worked on or refused. */
  last?: Output;
  /** The same, if it is for the present input. */
  current?: Output;
  refusal?: Refusal;
  isBusy: boolean;
}

interface Outcome<Output> {
  last?: Output;
  /** The input that the rest is about. */
  input?: unknown;
  refusal?: Refusal;
  isDone?: boolean;
}

/** Spares a worker from being ended and replaced at every step of a slider. */
const SETTLING_MS = 30;

/** Runs a job whenever `input` is another object, cancelling the last. With no input it rests. */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | undefined,
): Job<JobOutput<Name>> {
  const [outcome, setOutcome] = useState<Outcome<JobOutput<Name>>>({});

  useLayoutEffect(() => {
    if (input === undefined) return;
    const cancel = new AbortController();
    const take = (last: JobOutput<Name>, isDone = false): void =>
      setOutcome({ last, input, isDone });
    const timer = setTimeout(() => {
      runJob(name, input, { signal: cancel.signal, onPartial: take }).then(
        (output) => take(output, true),
        (error) =>
          setOutcome((old) => ({ ...old, input, refusal: toRefusal(error), isDone: true })),
      );
    }, SETTLING_MS);
    return () => {
      clearTimeout(timer);
      cancel.abort();
    };
  }, [name, input]);

  const { last, refusal } = outcome;
  const isFresh = outcome.input === input;
  return {
    last,
    current: isFresh && refusal === undefined ? last : undefined,
    // An old refusal stays until the next verdict, so that a form does not jump at every key.
    refusal: input === undefined ? undefined : refusal,
    isBusy: input !== undefined && !(isFresh && outcome.isDone),
  };
}
