import type { Random } from "../core/random.ts";
import { drawLegalPair, legalPairs } from "./legal-pairs.ts";
import { countTurns } from "./path.ts";
import type { Position } from "./position.ts";
import { firstOf, NO_PAIR, type Pair, secondOf } from "./roster.ts";

/** Past this many matches, a position's legal pairs are estimated from as many draws. */
const COUNTED_MATCHES = 1024;

/** Running totals over the games played on one board. */
export interface Tally {
  games: number;
  wins: number;
  /** The moves of the games that were watched, by the turns in their paths. */
  movesByTurns: [number, number, number];
  /** The legal pairs, summed over the positions of those moves. */
  choices: number;
}

export function emptyTally(): Tally {
  return { games: 0, wins: 0, movesByTurns: [0, 0, 0], choices: 0 };
}

/** Plays one game, picking uniformly among the legal pairs, and puts the tiles back. */
export function playCarelessly(position: Position, random: Random, tally: Tally): void {
  playOut(position, tally, () => drawLegalPair(position, random));
}

/** As `playCarelessly`, and also tallies the choices and paths, which costs several times more. */
export function watchCarelessPlay(position: Position, random: Random, tally: Tally): void {
  playOut(position, tally, () => {
    const { pair, choices } = surveyChoices(position, random);
    if (pair === NO_PAIR) return pair;
    const { field, links, cellOf } = position;
    tally.movesByTurns[countTurns(field, links, cellOf[firstOf(pair)], cellOf[secondOf(pair)])]++;
    tally.choices += choices;
    return pair;
  });
}

function playOut(position: Position, tally: Tally, choose: () => Pair): void {
  const start = position.journal.length;
  for (let pair = choose(); pair !== NO_PAIR; pair = choose()) position.play(pair);
  tally.games++;
  if (position.roster.size === 0) tally.wins++;
  position.rewind(start);
}

function surveyChoices(position: Position, random: Random): { pair: Pair; choices: number } {
  const { roster } = position;
  if (roster.matches <= COUNTED_MATCHES) {
    const pairs = legalPairs(position);
    const pair = pairs.length === 0 ? NO_PAIR : pairs[random.below(pairs.length)];
    return { pair, choices: pairs.length };
  }
  let hits = 0;
  let pair = NO_PAIR;
  for (let draws = 0; draws < COUNTED_MATCHES; draws++) {
    const match = roster.drawMatch(random);
    if (!position.linked(firstOf(match), secondOf(match))) continue;
    pair = match;
    hits++;
  }
  if (pair === NO_PAIR) pair = drawLegalPair(position, random);
  return { pair, choices: (hits * roster.matches) / COUNTED_MATCHES };
}
