/**
 * The climb builds a map floor by floor, links and rooms together.
 *
 * A try at a floor draws its links by the map's method and its rooms by their odds, as the rules'
 * guides have moved them. The first try is kept if no rule is under strain, so rules that do not
 * bind leave the method and the weights alone. Otherwise the best of a few is kept, and the more
 * strain there is, the more are tried. Where no try keeps the rules, the climb goes back some floors.
 */
import type { Random } from "../../core/random.ts";
import { scaleOfAttempt } from "../../core/restarts.ts";
import { type float, type int, MOST_INT, quotient } from "../../prelude/numbers.ts";
import type { MapPlan } from "../options/plan.ts";
import { Ascent, DEAD_END, type Guide } from "../rooms/ascent.ts";
import type { Offer } from "../rooms/odds.ts";
import type { Rule } from "../rooms/rule.ts";
import { NO_ROOM } from "../rooms/rulebook.ts";
import type { Linker } from "./linker.ts";
import { SteeredLinker } from "./steered-linker.ts";
import { TwoPassLinker } from "./two-pass.ts";
import { WalkLinker } from "./walk-linker.ts";

/** The tries at a floor before the climb goes back, and the strain that each makes bearable. */
const TRIES: int = 16;
const STRAIN_PER_TRY: int = 6;
/** A brisk climb goes back sooner, and takes the best of fewer still if any is legal. */
const BRISK_TRIES: int = 8;
const BRISK_CHOICE: int = 4;
/**
 * Setbacks multiply the tries, and divide the strain that is borne, by 1 up to this in turn: dense
 * links need care, and scarce rooms many quick climbs. It is odd, so each retreat meets each care.
 */
const MOST_CARE: int = 7;
/** Strain can mislead, so at the most care, one floor in so many takes any try that is legal. */
const FLOORS_PER_WHIM: int = 8;
const SHORTEST_RETREAT: int = 2;
/** One room throughout a floor is the cheapest way to put it on every route, and a dull one. */
const NARROWEST_DULL_FLOOR: int = 3;
const DULL_STRAIN: int = 100;

export class Climb {
  /** The rules that have guides, and so need their exact check. No climb can break the others. */
  readonly guided: Rule[] = [];
  readonly ascent: Ascent;
  private readonly linker: Linker;
  private readonly guides: Guide[] = [];
  private readonly random: Random;
  private readonly offers: readonly Offer[];

  constructor(plan: MapPlan, rules: readonly Rule[], branching: float, random: Random) {
    const { shape } = plan;
    const { book } = plan.set;
    const ascent = new Ascent(shape, book);
    this.ascent = ascent;
    this.random = random;
    for (const rule of rules) {
      const guide = rule.guide(ascent);
      if (guide === undefined) continue;
      this.guides.push(guide);
      this.guided.push(rule);
    }
    if (this.guides.length > 0) ascent.advice.prepare(book.rooms.length);
    // Steered links cost more to draw.
    ascent.isBrisk = ascent.wishes !== undefined;
    this.linker = linkerFor(ascent, branching, random);
    this.offers = plan.offers;
  }

  beBrisk(): void {
    this.ascent.isBrisk = true;
  }

  /** Whether the top was reached within the budget. */
  reachTop(budget: int): boolean {
    const { floors } = this.ascent.book;
    let floor = 0;
    let highest = 0;
    // Those since the climb last got higher than ever.
    let setbacks = 0;
    while (floor < floors) {
      if (this.ascent.work > budget) return false;
      if (this.buildFloor(floor, 1 + (setbacks % MOST_CARE))) {
        floor++;
        if (floor > highest) setbacks = 0;
        highest = Math.max(highest, floor);
      } else {
        setbacks++;
        // Nothing tells how far down the fault lies.
        floor = Math.max(0, floor - SHORTEST_RETREAT * scaleOfAttempt(setbacks));
      }
    }
    return true;
  }

  /** @param care How much harder than at first to try for a floor with little strain. */
  private buildFloor(floor: int, care: int): boolean {
    const { ascent } = this;
    const shelf = ascent.book.floors;
    const isWhim = care === MOST_CARE && this.random.below(FLOORS_PER_WHIM) === 0;
    let leastStrain = DEAD_END;
    const mostTries = (ascent.isBrisk ? BRISK_TRIES : TRIES) * care;
    for (let tries = 1; tries <= mostTries; tries++) {
      ascent.work += ascent.stride;
      if (!this.linker.link(floor)) continue;
      ascent.lots[floor] = this.random.below(MOST_INT);
      if (this.fillForegone(floor)) return true;
      const strain = this.fillFloor(floor, leastStrain, false);
      const bearable = quotient(tries * STRAIN_PER_TRY, care);
      if (strain < leastStrain && (isWhim || strain <= bearable)) return true;
      if (strain < leastStrain) {
        leastStrain = strain;
        ascent.copyFloor(floor, shelf);
      }
      if (leastStrain <= bearable) break;
      if (ascent.isBrisk && leastStrain < DEAD_END && tries >= BRISK_CHOICE * care) break;
    }
    if (leastStrain === DEAD_END) return false;
    ascent.copyFloor(shelf, floor);
    this.fillFloor(floor, DEAD_END, true);
    return true;
  }

  /** Fills a floor that offers one room, if no rule can have a say. Returns whether it did. */
  private fillForegone(floor: int): boolean {
    const { ascent, offers } = this;
    const { only } = offers[floor];
    if (only === NO_ROOM || this.guides.length > 0 || ascent.keepsForksDistinct(floor))
      return false;
    if (floor > 0 && ascent.mayBar(offers[floor - 1], only)) return false;
    const first = floor * ascent.stride;
    const width = ascent.widths[floor];
    for (let node = first; node < first + width; node++) ascent.rooms[node] = only;
    ascent.work += width;
    return true;
  }

  /**
   * Gives a floor's nodes their rooms, and returns its strain. It stops once that reaches `limit`.
   *
   * @param isKept Whether the floor has its rooms, and only the guides need to go over it again.
   */
  private fillFloor(floor: int, limit: int, isKept: boolean): int {
    const { ascent, guides } = this;
    const { rooms, odds } = ascent;
    const offer = this.offers[floor];
    const width = ascent.widths[floor];
    const first = floor * ascent.stride;
    const firstTwin = ascent.keepsForksDistinct(floor) ? first : first + width;
    const isGuided = guides.length > 0;
    // Strain is reckoned by the node, or narrow floors would always win.
    const bound = isGuided && limit < quotient(DEAD_END, width) ? limit * width : DEAD_END;
    let strain = 0;
    let isDull = width >= NARROWEST_DULL_FLOOR;
    for (let node = first; node < first + width; node++) {
      ascent.work++;
      odds.begin(offer);
      ascent.barByLinks(node, firstTwin);
      if (isGuided) this.takeAdvice(floor, node - first);
      const room = isKept ? rooms[node] : odds.draw(offer, this.random);
      if (room === NO_ROOM) return DEAD_END;
      rooms[node] = room;
      if (!isGuided) continue;
      for (const guide of guides) {
        strain += guide.settle(ascent, room);
        if (strain >= bound) return DEAD_END;
      }
      if (room !== rooms[first] || !ascent.advice.isLifted(room)) isDull = false;
    }
    return isGuided ? quotient(strain, width) + (isDull ? DULL_STRAIN : 0) : 0;
  }

  private takeAdvice(floor: int, rank: int): void {
    const { ascent } = this;
    ascent.takeInHand(floor, rank);
    ascent.advice.forget();
    for (const guide of this.guides) guide.advise(ascent);
    ascent.advice.applyTo(ascent.odds, this.offers[floor]);
  }
}

function linkerFor(ascent: Ascent, branching: float, random: Random): Linker {
  const { shape, wishes } = ascent;
  if (shape.isGrid) return new WalkLinker(ascent, random);
  if (wishes !== undefined) return new SteeredLinker(ascent, wishes, branching, random);
  return new TwoPassLinker(ascent, branching, random);
}
