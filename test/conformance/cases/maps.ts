// Maps with every rule, and flights.
import { EVERY_OPTION, METHODS, TIGHT_RULES } from "../../map-rules.ts";
import { diceFor } from "../../soak/draw/dice.ts";
import { mapOptions } from "../../soak/draw/map.ts";
import type { Case, Cases, Step } from "../protocol.ts";

const MIXES = 30;

const generate = (options): Case => ({ call: "generateMap", input: [options] });

/** To give up takes an interpreter too long for a test. */
function endsSoon(library, options): boolean {
  try {
    return library.generateMap(options) !== undefined;
  } catch (error) {
    return error.code !== "gave-up";
  }
}

export default ((library) => {
  const map = library.generateMap({ seed: 1, floors: 3 });
  const far = map.nodes.findLast(({ floor }) => floor === 1).id;
  const fly = (id): Step => ["visit", id, { fly: true }];
  const steps: Step[] = [fly(0), ["visit", far], fly(far + 1), fly(far), ["choices"], ["save"]];
  const mixes = Array.from({ length: MIXES }, (_, seed) => mapOptions(diceFor(seed), 12, 4));
  return [
    ...METHODS.flatMap((method) => [
      generate({ seed: 1, method, preset: "balanced" }),
      generate({ seed: "龙", method, preset: "risky", layout: { orientation: "outward" } }),
      generate({ ...EVERY_OPTION, seed: 2, method }),
    ]),
    ...Object.values(TIGHT_RULES).map((rules) => generate({ ...rules, seed: 1 })),
    ...mixes.filter((options) => endsSoon(library, options)).map(generate),
    {
      call: "newRun",
      input: [map],
      steps: [...steps, ["restore"], ["visited"], ["undo"], ["save"]],
    },
  ];
}) satisfies Cases;
