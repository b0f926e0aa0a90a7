import { useMemo, useState } from "preact/hooks";
import { editText } from "../settings/edit.ts";
import { fieldsOf } from "../settings/read.ts";
import type { Surveyed, SurveyOrder } from "../work/survey.ts";
import { type Job, useJob } from "../work/use-job.ts";

export interface Surveying extends Job<Surveyed> {
  order: SurveyOrder | undefined;
  /** With no count of seeds, it cancels. */
  run(seeds?: number): void;
  /** One of its seeds that is on show, and the rules with that seed. The file keeps its own. */
  trial: { seed: string; text: string } | undefined;
  show(seed: string | undefined): void;
}

/** For a component that outlasts the Maps tab, as the survey does. */
export function useSurvey(text: string): Surveying {
  const [order, setOrder] = useState<SurveyOrder | undefined>(undefined);
  const [shown, setShown] = useState<{ seed: string; ownSeed: unknown } | undefined>(undefined);
  const job = useJob("survey", order);
  const trial = useMemo(() => {
    const fields = shown && fieldsOf(text);
    // A seed that is typed later is the one that the user means to see.
    if (shown === undefined || fields === undefined || fields.seed !== shown.ownSeed)
      return undefined;
    return { seed: shown.seed, text: editText(text, [[["seed"], shown.seed]]) };
  }, [shown, text]);
  return {
    ...job,
    order,
    run: (seeds) => setOrder(seeds === undefined ? undefined : { text, seeds }),
    trial,
    show: (seed) =>
      setShown(seed === undefined ? undefined : { seed, ownSeed: fieldsOf(text)?.seed }),
  };
}
