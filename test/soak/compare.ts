import { departure } from "../conformance/departure.ts";
import { answer } from "../conformance/drivers/javascript.ts";
import { optionsFor, stopIfMostAreRefused } from "./mixes.ts";

const BATCH = 2000;

/** Puts the requests of `judgeMix` to a runtime, and counts the answers that are not the library's. */
export function compareMix(pathloom, driver, mix, from, levels) {
  const outcomes = { made: 0, refused: 0, fault: 0 };
  let seed = from;
  while (outcomes.made < levels && outcomes.fault === 0) {
    const requests = Array.from({ length: Math.min(BATCH, levels - outcomes.made + 20) }, () => ({
      call: mix.call,
      input: [optionsFor(mix, seed++)],
      quotesIndex: true,
    }));
    driver.ask(requests).forEach((got, at) => {
      const wanted = answer(pathloom, requests[at]);
      const found = departure(driver.runtime.language, requests[at], wanted, got);
      outcomes[found !== undefined ? "fault" : wanted.error ? "refused" : "made"]++;
      if (found !== undefined) console.error(`${found}\n    in ${JSON.stringify(requests[at])}`);
    });
    stopIfMostAreRefused(mix, seed - from, outcomes.made);
  }
  return { outcomes };
}
