import { stopIfMostAreRefused, trialOf } from "./mixes.ts";

const MOST_FAULTS = 10;

/** A give-up's reason and the options that it blames, without the names that a user chose. */
function kindOf({ reason, fields }) {
  const options = fields.map((path) => (path[0] === "rooms" ? (path[2] ?? path[0]) : path[0]));
  return `${reason}: ${[...new Set(options)].sort().join(", ")}`;
}

/** Judges the requests of a mix, from the seed `from` on, until `levels` of them have been made. */
export function judgeMix(pathloom, mix, from, levels) {
  const outcomes = { made: 0, impossible: 0, "gave-up": 0 };
  const [giveUps, faults] = [new Map(), []];
  for (let seed = from; outcomes.made < levels && faults.length < MOST_FAULTS; seed++) {
    const { options, judge } = trialOf(mix, seed);
    try {
      const { refusal, steps } = judge(pathloom);
      count(outcomes, refusal?.code ?? "made");
      for (const [member] of steps ?? []) {
        if (member === "spawn" || member === "edit") count(outcomes, `${member}s`);
      }
      if (refusal?.code === "gave-up") {
        const kind = kindOf(refusal);
        giveUps.set(kind, { count: (giveUps.get(kind)?.count ?? 0) + 1, seed });
      }
    } catch (error) {
      faults.push(`seed ${seed}, ${JSON.stringify(options)}\n${error.stack}`);
    }
    stopIfMostAreRefused(mix, seed - from, outcomes.made);
  }
  return { outcomes, giveUps, faults };
}

export function count(outcomes, outcome) {
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
}
