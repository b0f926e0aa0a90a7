import { optionsFor, stopIfMostAreRefused } from "./mixes.ts";

const MOST_FAULTS_SHOWN = 10;

/** A give-up's reason and the options that it blames, without the names that a user chose. */
function kindOf({ reason, fields }) {
  const options = fields.map((path) => (path[0] === "rooms" ? (path[2] ?? path[0]) : path[0]));
  return `${reason}: ${[...new Set(options)].sort().join(", ")}`;
}

/** Judges the requests of a mix, from the seed `from` on, until `levels` of them have been made. */
export function judgeMix(pathloom, mix, from, levels) {
  const outcomes = { made: 0, impossible: 0, "gave-up": 0, fault: 0 };
  const giveUps = new Map();
  for (let seed = from; outcomes.made < levels; seed++) {
    let outcome = "fault";
    try {
      const refusal = mix.judge(pathloom, optionsFor(mix, seed));
      outcome = refusal?.code ?? "made";
      if (outcome === "gave-up") {
        const kind = kindOf(refusal);
        giveUps.set(kind, { count: (giveUps.get(kind)?.count ?? 0) + 1, seed });
      }
    } catch (error) {
      console.error(`${mix.name}, seed ${seed}:`, error);
    }
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    if (outcomes.fault === MOST_FAULTS_SHOWN) break;
    stopIfMostAreRefused(mix, seed - from, outcomes.made);
  }
  return { outcomes, giveUps };
}
