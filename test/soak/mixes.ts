// The kinds of request that the soak draws, how often, and the judge of each.
import { boardOptions, drawDifficulty, drawWinRate } from "./draw/board.ts";
import { diceFor } from "./draw/dice.ts";
import { mapOptions, spireOptions } from "./draw/map.ts";
import { judgeBoard } from "./judge/board.ts";
import { judgeGame } from "./judge/game.ts";
import { judgeMap, judgeSpireMap } from "./judge/map.ts";

/** Small levels are the commonest: they have most corners, and the cost grows fast with size. */
const SIZES = [
  { share: 0.5, side: 4, floors: 4 },
  { share: 0.44, side: 6, floors: 7 },
  { share: 0.055, side: 10, floors: 12 },
  { share: 0.00499, side: 20, floors: 20 },
  { share: 0.00001, side: 100, floors: 500 },
];

function drawSize({ random }) {
  let left = random();
  for (const size of SIZES) {
    left -= size.share;
    if (left < 0) return size;
  }
  return SIZES[0];
}

const boards = (longest, style) => (dice) =>
  boardOptions(dice, Math.min(longest, drawSize(dice).side), style);
const maps = (least, most) => (dice) =>
  mapOptions(dice, drawSize(dice).floors, dice.whole(least, most));

const BOARD = { call: "generateBoard", judge: judgeBoard };
const MAP = { call: "generateMap", judge: judgeMap };

/** `share` is the mix's part of a soak's levels. The dearer a mix is, the smaller its share. */
export const MIXES = [
  { name: "boards", share: 0.68, ...BOARD, draw: boards(100) },
  { name: "crowded boards", share: 0.01, ...BOARD, draw: boards(20, { isCrowded: true }) },
  {
    name: "boards at a difficulty",
    share: 0.02,
    ...BOARD,
    draw: boards(100, { tune: drawDifficulty }),
  },
  {
    name: "boards at a win rate",
    share: 0.00002,
    ...BOARD,
    draw: boards(10, { tune: drawWinRate }),
  },
  { name: "games", share: 0.05, ...BOARD, draw: boards(20), judge: judgeGame, isPlayed: true },
  { name: "maps", share: 0.18, ...MAP, draw: maps(0, 0) },
  { name: "maps with a rule", share: 0.049, ...MAP, draw: maps(1, 1) },
  { name: "maps with a few rules", share: 0.005, ...MAP, draw: maps(2, 3) },
  { name: "maps with many rules", share: 0.001, ...MAP, draw: maps(4, 10) },
  {
    name: "Spire maps",
    share: 0.00498,
    call: "generateSpireMap",
    draw: spireOptions,
    judge: judgeSpireMap,
  },
];

/** The options that a mix draws for a seed, and a way to judge them, which throws at a fault. */
export function trialOf(mix, seed) {
  const dice = diceFor(seed * MIXES.length + MIXES.indexOf(mix));
  const options = mix.draw(dice);
  return { options, judge: (pathloom) => mix.judge(pathloom, options, dice) };
}

/** A mix that gives hardly any level tests little, and a run of it would never end. */
export function stopIfMostAreRefused(mix, asked, made) {
  if (asked > 1000 + 2 * made) throw new Error(`${mix.name}: too many are refused`);
}
