/** Draws the inputs of the corpus's campaigns. Their levels are tiny, since the schedule is the point. */
import { drawGravity } from "./boards.ts";

const NAMES = ["intro", "第二章", "a/b", "7"];

function smoothRamp({ whole, oneOf, maybe }, most: number) {
  const end = () => oneOf([0, most, (most * whole(0, 10)) / 10, most / 3]);
  return { from: end(), to: end(), step: maybe(0.4, () => oneOf([0.1, 0.15, 0.25, 0.3])) };
}

function variedBoards(dice) {
  const { whole, oneOf, maybe } = dice;
  const gravity = () => drawGravity(dice, 0);
  const cols = () => ({ from: 2 * whole(1, 3), to: whole(2, 7), step: 2 });
  return {
    rows: oneOf([2, { from: whole(1, 4), to: whole(1, 4) }, { cycle: [1, 2, 3] }]),
    cols: oneOf([4, cols(), { cycle: [cols(), 2] }]),
    gravity: maybe(0.6, () => ({ cycle: [gravity(), { cycle: [gravity(), gravity()] }] })),
    difficulty: maybe(0.15, () => smoothRamp(dice, 0.6)),
  };
}

function variedMaps(dice) {
  const { whole, oneOf, maybe } = dice;
  const room = () => ({ weight: oneOf([1, smoothRamp(dice, 3), { cycle: [1, 9] }]) });
  return {
    floors: { from: whole(1, 5), to: whole(1, 5) },
    width: oneOf([2, { from: [1, 2], to: [2, 4] }, [1, { from: 2, to: 4 }]]),
    branching: maybe(0.6, () => smoothRamp(dice, 2)),
    rooms: { a: {}, [oneOf(["b", "from", "to"])]: room() },
  };
}

function drawCampaign({ whole }, drawStage: () => object) {
  const stages = NAMES.slice(0, whole(1, 4)).map((name) => ({
    name,
    levels: whole(1, 7),
    ...drawStage(),
  }));
  return { seed: whole(0, 99), stages };
}

export function rampedCampaign(dice) {
  return drawCampaign(dice, () =>
    dice.chance(0.5) ? { board: variedBoards(dice) } : { map: variedMaps(dice) },
  );
}

function variedData(dice, hasTimer: boolean) {
  const { whole, oneOf, maybe } = dice;
  const timer = () => ({ base: maybe(0.6, () => whole(0, 9)), perLook: oneOf([0.5, 1000]) });
  return {
    coins: maybe(0.5, () => ({ from: whole(-9, 9), to: oneOf([whole(0, 50), 2.5, 1e15]) })),
    stars: maybe(0.3, () => [1, { from: [0, 1], to: [5, 9] }, { cycle: ["a", null] }]),
    from: maybe(0.2, () => 1),
    gift: maybe(0.5, () =>
      oneOf([{ literal: { from: 1, to: 2 } }, { literal: 1, more: 2 }, { from: "Ann" }, { a: 1 }]),
    ),
    time: maybe(hasTimer ? 0.6 : 0, timer),
  };
}

/** Its moves can come in only one order, so that a better solver finds the same solution. */
function forcedBoard({ whole, oneOf, maybe }) {
  const level = {
    rows: 1,
    cols: 4,
    cells: [1, 2, 2, 1],
    border: false,
    seed: maybe(0.4, () => "kept"),
    generator: maybe(0.4, () => "board/1"),
    options: maybe(0.5, () => ({ kinds: 2 })),
    data: maybe(0.4, () => ({ coins: whole(1, 9), own: true })),
    ...oneOf([{}, { gravity: "down" }, { gravitySequence: ["up", "down"] }]),
  };
  return { file: "forced.json", level };
}

function newStage(dice) {
  const { whole, chance, oneOf, maybe } = dice;
  if (chance(0.25)) {
    const files = Array.from({ length: whole(1, 2) }, () => forcedBoard(dice));
    const board = maybe(0.6, () => ({ gravity: oneOf([undefined, "none", "down", "up"]) }));
    return { levels: maybe(0.5, () => files.length), files, board, data: variedData(dice, true) };
  }
  const isBoard = chance(0.6);
  const obstacle = { [oneOf(["walls", "gaps", "stacks", "ice"])]: { from: 0, to: whole(2, 5) } };
  const rules = { file: { preset: "bare", floors: 9, layout: { nodeSpacing: 50 } } };
  const options = isBoard
    ? { board: { rows: 3, cols: 4, gravity: "left", ...maybe(0.7, () => obstacle) } }
    : { map: { ...maybe(0.5, () => rules), floors: { from: 2, to: 4 } } };
  const override = {
    seed: maybe(0.5, () => oneOf([5, "again"])),
    ...(isBoard ? { board: { gravity: oneOf([null, "up"]) } } : { map: { boss: false } }),
    data: maybe(0.7, () => oneOf([variedData(dice, isBoard), { time: { base: 99 } }])),
  };
  return {
    ...options,
    levels: whole(2, 4),
    data: maybe(0.8, () => variedData(dice, isBoard)),
    overrides: maybe(0.7, () => ({ [whole(0, 1)]: override })),
  };
}

/** With data, timers, overrides, obstacles and files, which release 1.1 brought. */
export function gameCampaign(dice) {
  return drawCampaign(dice, () => newStage(dice));
}
