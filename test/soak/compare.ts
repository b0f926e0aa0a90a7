import { departure } from "../conformance/departure.ts";
import { answer } from "../conformance/drivers/javascript.ts";
import { stopIfMostAreRefused, trialOf } from "./mixes.ts";
import { count } from "./tally.ts";

const BATCH = 2000;

/** The request for a seed's level, and then for the game that its judge plays, if it plays one. */
function requestsOf(pathloom, mix, seed) {
  const { options, judge } = trialOf(mix, seed);
  const making = { call: mix.call, input: [options], quotesIndex: true };
  const { level, steps } = mix.isPlayed ? judge(pathloom) : {};
  return steps ? [making, { call: "newGame", input: [level], steps, quotesIndex: true }] : [making];
}

/** Puts the requests of `judgeMix` to a runtime. An answer that is not the library's is a fault. */
export function compareMix(pathloom, driver, mix, from, levels) {
  const [outcomes, faults] = [{ made: 0, refused: 0 }, []];
  let seed = from;
  while (outcomes.made < levels && faults.length === 0) {
    const length = Math.min(BATCH, levels - outcomes.made);
    const requests = Array.from({ length }, () => requestsOf(pathloom, mix, seed++)).flat();
    driver.ask(requests).forEach((got, at) => {
      const wanted = answer(pathloom, requests[at]);
      const found = departure(driver.runtime.language, requests[at], wanted, got);
      if (found !== undefined) faults.push(`${found}\n    in ${JSON.stringify(requests[at])}`);
      else count(outcomes, requests[at].steps ? "played" : wanted.error ? "refused" : "made");
    });
    stopIfMostAreRefused(mix, seed - from, outcomes.made);
  }
  return { outcomes, faults };
}
