/**
 * Generator 1 draws links and fits rooms to them, and draws the links again when no rooms are found
 * to fit. Every number in this folder, and the order of its arithmetic, decides maps that players
 * already have, so nothing here may change.
 */
import { Random } from "../../core/random.ts";
import { gaveUp, type Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { MapPlan } from "../options/plan.ts";
import { Filling } from "../rooms/filling.ts";
import { keepsRules, listRoomRules } from "../rooms/rule-list.ts";
import type { Blame } from "./constraint.ts";
import { dealRooms } from "./deal.ts";
import { drawAllLinks } from "./links.ts";
import { RoomRepair } from "./repair.ts";

const MOST_ATTEMPTS: int = 30;
/** Caps the search on large maps, and is beyond the reach of those of a usual size. */
const MOST_STEPS: float = 30_000_000;
/** Drawing the links and setting up a repair take about as long as this many sweeps. */
const SETUP_SWEEPS: int = 4;
/** New links are often quicker than more sweeps, but patience grows with the map and the failures. */
const FIRST_SWEEPS: int = 100;
const MORE_SWEEPS: int = 10;

/** A filling that has passed the exact check of every rule. */
export function searchFirstGeneration(plan: MapPlan, seed: string): Filling | Refusal {
  const { shape, book } = plan;
  const rules = listRoomRules(book);
  const linkRandom = new Random(seed, "links");
  const roomRandom = new Random(seed, "rooms");
  const blames: Blame[] = [];
  let steps: float = 0;
  let attempts = 0;
  while (attempts < MOST_ATTEMPTS && steps < MOST_STEPS) {
    const graph = drawAllLinks(shape, linkRandom);
    const filling = new Filling(book, graph, dealRooms(book, graph, roomRandom));
    if (keepsRules(rules, filling)) return filling;

    const repair = new RoomRepair(filling, roomRandom);
    const sweeps = FIRST_SWEEPS + filling.rooms.length / 2 + MORE_SWEEPS * attempts;
    steps += SETUP_SWEEPS * repair.sweepSteps;
    let isMended = repair.review(blames);
    for (let sweep = 0; !isMended && sweep < sweeps && steps < MOST_STEPS; sweep++) {
      repair.sweep();
      steps += repair.sweepSteps;
      isMended = repair.review(blames);
    }
    if (isMended && keepsRules(rules, filling)) return filling;
    attempts++;
  }
  const field = mostBlamed(blames);
  return gaveUp("no-rooms-found", { attempts, field }, [field]);
}

function mostBlamed(blames: readonly Blame[]): string[] {
  let field = ["rooms"];
  let most = 0;
  for (const blame of blames) {
    if (blame.reviews <= most) continue;
    field = blame.field;
    most = blame.reviews;
  }
  return field;
}
