/** Draws links and fits rooms to them, and draws the links again when no rooms are found to fit. */
import { type FieldPath, PathloomError } from "../../core/error.ts";
import { createRandom, type Random } from "../../core/random.ts";
import { showField } from "../../core/schema.ts";
import { plural } from "../../core/wording.ts";
import { zeros } from "../../core/zeros.ts";
import type { FloorChoices } from "../floor-choices.ts";
import { type Graph, reverse } from "../graph.ts";
import { hasCountRule, type RoomRules } from "../rules.ts";
import { deal } from "./deal.ts";
import type { Draft } from "./draft.ts";
import { Repair } from "./repair.ts";

const MOST_ATTEMPTS = 30;
/** Caps the search on large maps, and is beyond the reach of those of a usual size. */
const MOST_STEPS = 30_000_000;
/** Drawing the links and setting up a repair take about as long as this many sweeps. */
const SETUP_SWEEPS = 4;
/** New links are often quicker than more sweeps, but patience grows with the map and the failures. */
const FIRST_SWEEPS = 100;
const MORE_SWEEPS = 10;

/** How many reviews found each option broken. */
type Failures = Map<FieldPath, number>;

/** @throws PathloomError `gave-up` when the budget is spent. */
export function searchRooms(
  drawLinks: (random: Random) => Graph,
  rules: RoomRules,
  choices: FloorChoices,
  seed: string,
): Draft {
  const linkRandom = createRandom(seed, "links");
  const roomRandom = createRandom(seed, "rooms");
  let failures: Failures | undefined;
  let steps = 0;
  let attempt = 0;
  for (; attempt < MOST_ATTEMPTS && steps < MOST_STEPS; attempt++) {
    const graph = drawLinks(linkRandom);
    const rooms = zeros(graph.columns.length);
    const draft: Draft = { graph, down: reverse(graph.up, rooms.length), rules, choices, rooms };
    if (deal(draft, roomRandom) && !rules.rooms.some(hasCountRule)) return draft;
    const repair = new Repair(draft, roomRandom);
    failures ??= new Map();
    steps += SETUP_SWEEPS * repair.sweepSteps;
    const sweeps = FIRST_SWEEPS + rooms.length / 2 + MORE_SWEEPS * attempt;
    for (let sweep = 0; ; sweep++) {
      const broken = repair.review();
      if (broken.length === 0) return draft;
      for (const field of broken) failures.set(field, (failures.get(field) ?? 0) + 1);
      if (sweep >= sweeps || steps >= MOST_STEPS) break;
      repair.sweep();
      steps += repair.sweepSteps;
    }
  }
  throw gaveUp(failures as Failures, attempt);
}

function gaveUp(failures: Failures, attempts: number): PathloomError {
  let worst: FieldPath = [];
  failures.forEach((count, field) => {
    if (count > (failures.get(worst) ?? 0)) worst = field;
  });
  const message = `no rooms were found that keep every rule on ${plural(attempts, "drawing")} of the links; ${showField(worst)} failed most often: loosen it, or try another seed`;
  return new PathloomError("gave-up", message, [worst]);
}
